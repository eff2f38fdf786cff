package cardclash.forge.run;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Threat;

/**
 * How a fight ended, for bots and the lab.
 *
 * @param enemy the id of the first of its encounter
 * @param threat what was left of the enemies, per mille
 */
public record LastFight(String enemy, int rounds, int threat) {
    static LastFight of(Fight fight) {
        return new LastFight(fight.encounter.get(0).id(), fight.round, Threat.perMille(fight));
    }
}
