package cardclash.forge;

/** How much shield a gain comes to (H1 to H6). */
final class Shields {
    static final int BIG = 10;

    private Shields() {}

    static int fromCard(Fight fight, int printed, boolean echo) {
        int shield = printed + fight.stat(Stat.CARD_SHIELD);
        if (echo) {
            shield = Strikes.echoed(fight, shield);
        }
        shield = afterSurroundings(fight, shield * fight.stat(Stat.CARD_PERCENT) / 100);
        return shield >= BIG ? shield + fight.stat(Stat.BIG_SHIELD_BONUS) : shield;
    }

    /** The zone and Gravity, which touch a relic's shield too. */
    static int afterSurroundings(Fight fight, int shield) {
        int zoned = inZone(fight, shield);
        return fight.total(Ability.GRAVITY) > 0 ? zoned / 2 : zoned;
    }

    static int inZone(Fight fight, int shield) {
        return shield * fight.stat(Stat.ZONE_SHIELD_PERCENT) / 100;
    }

    static void giveTo(Fight fight, Foe foe, int printed) {
        int gained = inZone(fight, printed);
        foe.shield = Math.min(Player.MAX_FIGURE, foe.shield + gained);
        fight.emit(ForgeEvent.SHIELD, 0, foe.key, gained);
    }
}
