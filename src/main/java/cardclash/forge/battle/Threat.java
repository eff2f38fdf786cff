package cardclash.forge.battle;

import cardclash.core.playbook.BattleBook;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Stance;
import java.util.Objects;

/** How much of a fight's enemies is left. Splits and reboots still to come count, so that causing one is progress. */
public final class Threat {
    private Threat() {}

    public static int perMille(Fight fight) {
        int left = 0;
        int present = 0;
        for (int i = 0; i < fight.foes.size(); i++) {
            Foe foe = fight.foes.get(i);
            int toCome = toCome(fight, foe.stance, foe.reboots);
            left += Math.max(0, foe.hp) + toCome;
            present += foe.maxHp + toCome;
        }
        int atFirst = 0;
        for (int i = 0; i < fight.encounter.size(); i++) {
            Enemy enemy = fight.encounter.get(i);
            atFirst += fight.enemyHp(enemy) + toCome(fight, enemy.stances().get(0), 0);
        }
        return BattleBook.perMille(left, Math.max(atFirst, present));
    }

    private static int toCome(Fight fight, Stance stance, int reboots) {
        Ability.Use reboot = stance.find(Ability.REBOOT, fight.floor);
        Ability.Use split = stance.find(Ability.SPLIT, fight.floor);
        return (reboot == null ? 0 : (Ability.REBOOTS - reboots) * fight.enemyHp(reboot.number()))
                + (split == null
                        ? 0
                        : 2
                                * fight.enemyHp(
                                        Objects.requireNonNull(split.spawn()).hp()));
    }
}
