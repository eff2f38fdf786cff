package cardclash.forge.battle;

import cardclash.forge.content.Ability;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Stat;

/** How much shield a gain comes to (H1 to H6). */
final class Shields {
    private Shields() {}

    static int fromCard(Fight fight, int printed, boolean echo) {
        int shield = printed + fight.stat(Stat.CARD_SHIELD);
        if (echo) {
            shield = Strikes.echoed(fight, shield);
        }
        shield = afterSurroundings(fight, Limits.percent(shield, fight.stat(Stat.CARD_PERCENT)));
        return shield >= Stat.BIG_SHIELD ? shield + fight.stat(Stat.BIG_SHIELD_BONUS) : shield;
    }

    /** The zone and Gravity, which touch a relic's shield too. */
    static int afterSurroundings(Fight fight, int shield) {
        int zoned = inZone(fight, shield);
        return fight.total(Ability.GRAVITY) > 0 ? zoned / 2 : zoned;
    }

    static int inZone(Fight fight, int shield) {
        return Limits.percent(shield, fight.stat(Stat.SHIELD_PERCENT));
    }

    static void giveTo(Fight fight, Foe foe, int printed) {
        int gained = inZone(fight, printed);
        foe.shield = Math.min(Limits.MAX_FIGURE, foe.shield + gained);
        fight.emit(ForgeEvent.SHIELD, 0, foe.key, gained);
    }
}
