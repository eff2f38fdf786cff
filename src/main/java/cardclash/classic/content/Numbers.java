package cardclash.classic.content;

/**
 * Classic's numbers, which {@link ClassicPacks} explains.
 *
 * @param turnLimit the turn after which a battle is lost
 */
public record Numbers(
        int hp, int energy, int handSize, int hpPerBattle, int championHp, int restHeal, int restMaxHp, int turnLimit) {
    public static final int HAND_LIMIT = 7;
    public static final int ENERGY_LIMIT = 9;
    /** Rewards raise max energy to this and no further. */
    public static final int MAX_ENERGY = 5;
}
