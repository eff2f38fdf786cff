package cardclash.forge;

/**
 * How a fight ended, for {@link ForgePlaybook}.
 *
 * @param enemy the id of the first of its encounter
 * @param threat what was left of the enemies, per mille
 */
record LastFight(String enemy, int rounds, int threat) {
    static LastFight of(Fight fight) {
        return new LastFight(fight.encounter.get(0).id(), fight.round, Threat.perMille(fight));
    }
}
