package cardclash.forge.content;

/** How far one fight's enemies have grown from their floor-1 figures. */
public record Scaling(Content content, int floor, boolean elite) {
    public int hp(Enemy enemy) {
        int hp = hp(enemy.hp());
        return enemy.tier() == Tier.BOSS
                ? Math.max(1, Limits.percent(hp, content.number(Balance.BOSS_HP_PERCENT)))
                : hp;
    }

    public int hp(int base) {
        return Math.max(
                1, grown(base, Balance.HP_PER_FLOOR, Balance.HP_STEP, Balance.HP_PERCENT, Balance.ELITE_HP_PERCENT));
    }

    /** A move's number, before any bonus. Shield does not grow. */
    public int of(Stance.Move move) {
        return switch (move.kind()) {
            case SHIELD, WIND_UP -> move.value();
            case REPAIR -> hp(move.value());
            default ->
                grown(
                        move.value(),
                        Balance.ATTACK_PER_FLOOR,
                        Balance.ATTACK_STEP,
                        Balance.ATTACK_PERCENT,
                        Balance.ELITE_ATTACK_PERCENT);
        };
    }

    private int grown(int base, Balance perFloor, Balance step, Balance always, Balance ifElite) {
        int growth = floor == 1 ? 0 : content.number(step) + content.number(perFloor) * (floor - 1);
        int percent = Limits.percent(100 + growth, content.number(always));
        return Limits.percent(base, elite ? Limits.percent(content.number(ifElite), percent) : percent);
    }
}
