package cardclash.forge;

import static cardclash.forge.Traits.grants;
import static cardclash.forge.Traits.on;
import static cardclash.forge.Traits.plus;

import cardclash.forge.Deed.Verb;
import java.util.List;

/** The ten zones. The first is the plain one, which is rolled more often. */
final class Zones {
    static final List<Zone> ALL = List.of(
            new Zone("stable-signal", "Stable Signal", "📶"),
            new Zone("amplified-zone", "Amplified Zone", "🔊", plus(Stat.ZONE_DAMAGE_PERCENT, 25)),
            new Zone("dampened-zone", "Dampened Zone", "🌫️", plus(Stat.ZONE_SHIELD_PERCENT, 50)),
            new Zone(
                    "volatile-zone",
                    "Volatile Zone",
                    "🌋",
                    plus(Stat.ZONE_DAMAGE_PERCENT, 50),
                    plus(Stat.ZONE_SHIELD_PERCENT, -25)),
            new Zone("static-field", "Static Field", "🌩️", on(Moment.TURN_START, Verb.STATIC.by(1))),
            new Zone("resonant-zone", "Resonant Zone", "🔔", plus(Stat.BURST_DAMAGE, 8)),
            new Zone("tempo-storm", "Tempo Storm", "🌪️", plus(Stat.TEMPO_CAP, 2)),
            new Zone("healing-grounds", "Healing Grounds", "🌿", on(Moment.ROUND_END, Verb.HEAL_ALL.by(2))),
            new Zone("corrupted-zone", "Corrupted Zone", "☣️", on(Moment.SET_UP, Verb.GLITCH_DRAW.by(1))),
            new Zone("silence-zone", "Silence Zone", "🔇", grants(Stat.SILENCE)));

    private Zones() {}
}
