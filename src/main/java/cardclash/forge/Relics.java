package cardclash.forge;

import static cardclash.forge.Deed.Verb.CALM;
import static cardclash.forge.Deed.Verb.CREDITS;
import static cardclash.forge.Deed.Verb.DISCOUNT;
import static cardclash.forge.Deed.Verb.DRAW;
import static cardclash.forge.Deed.Verb.DRAW_NEXT_TURN;
import static cardclash.forge.Deed.Verb.HEAL;
import static cardclash.forge.Deed.Verb.SACRIFICE;
import static cardclash.forge.Deed.Verb.SHIELD;
import static cardclash.forge.Deed.Verb.SPEND_STATIC;
import static cardclash.forge.Deed.Verb.TEMPO;
import static cardclash.forge.Moment.BEFORE_OVERLOAD;
import static cardclash.forge.Moment.BURST;
import static cardclash.forge.Moment.EXHAUSTED;
import static cardclash.forge.Moment.GLITCH_CREATED;
import static cardclash.forge.Moment.ROUND_END;
import static cardclash.forge.Moment.SEQUENCE_DONE;
import static cardclash.forge.Moment.SET_UP;
import static cardclash.forge.Moment.THIRD_TYPE;
import static cardclash.forge.Moment.TURN_END;
import static cardclash.forge.Moment.TURN_START;
import static cardclash.forge.Rarity.BOSS;
import static cardclash.forge.Rarity.COMMON;
import static cardclash.forge.Rarity.CURSED;
import static cardclash.forge.Rarity.RARE;
import static cardclash.forge.Rarity.UNCOMMON;
import static cardclash.forge.Stat.BIG_SHIELD_BONUS;
import static cardclash.forge.Stat.CARD_PERCENT;
import static cardclash.forge.Stat.CARD_SHIELD;
import static cardclash.forge.Stat.ECHO_PERCENT;
import static cardclash.forge.Stat.ENEMY_ATTACK;
import static cardclash.forge.Stat.ENEMY_PERCENT;
import static cardclash.forge.Stat.ENERGY;
import static cardclash.forge.Stat.EXHAUST_BONUS;
import static cardclash.forge.Stat.FATIGUE_PERCENT;
import static cardclash.forge.Stat.FIRST_CARD_TWICE;
import static cardclash.forge.Stat.FIRST_OF_TYPE_DISCOUNT;
import static cardclash.forge.Stat.FIRST_PULSE_FREE;
import static cardclash.forge.Stat.FIRST_SAW_BONUS;
import static cardclash.forge.Stat.FORGE_DRAWN_GLITCH;
import static cardclash.forge.Stat.GLITCH_SWAPS;
import static cardclash.forge.Stat.HAND_SIZE;
import static cardclash.forge.Stat.HIT_BONUS;
import static cardclash.forge.Stat.IGNORE_ARMOR;
import static cardclash.forge.Stat.KEEP_SHIELD;
import static cardclash.forge.Stat.LAST_STAND;
import static cardclash.forge.Stat.OPENING_ENERGY;
import static cardclash.forge.Stat.OPENING_HAND;
import static cardclash.forge.Stat.PAIR_BONUS;
import static cardclash.forge.Stat.PURGE_DRAWN_GLITCH;
import static cardclash.forge.Stat.RESHUFFLE_DRAW;
import static cardclash.forge.Stat.REWRITES;
import static cardclash.forge.Stat.SEE_DRAW;
import static cardclash.forge.Stat.SEE_SEQUENCE;
import static cardclash.forge.Stat.SPLASH;
import static cardclash.forge.Stat.STAR_SLOTS;
import static cardclash.forge.Stat.TEMPO_DECAY;
import static cardclash.forge.Stat.THRESHOLD;
import static cardclash.forge.Traits.grants;
import static cardclash.forge.Traits.on;
import static cardclash.forge.Traits.plus;

import java.util.List;

/** The 45 relics, each with its price and how many may be owned. */
final class Relics {
    static final List<Relic> ALL = List.of(
            relic("oscillator-core", "Oscillator Core", "🔴", COMMON, 120, 1, grants(FIRST_PULSE_FREE)),
            relic("static-sink", "Static Sink", "🚿", COMMON, 120, 3, on(ROUND_END, CALM.perCopy(1))),
            relic("shield-battery", "Shield Battery", "🔋", COMMON, 120, 3, on(TURN_START, SHIELD.perCopy(2))),
            relic("tempo-gear", "Tempo Gear", "⚙️", COMMON, 120, 3, on(SEQUENCE_DONE, TEMPO.perCopy(1))),
            relic("stability-core", "Stability Core", "⚖️", COMMON, 120, 3, plus(THRESHOLD, 2)),
            relic("signal-amplifier", "Signal Amplifier", "📢", COMMON, 80, 3, plus(HIT_BONUS, 1)),
            relic("waveform-tuner", "Waveform Tuner", "🎛️", COMMON, 90, 3, plus(FIRST_OF_TYPE_DISCOUNT, 1)),
            relic("quick-draw", "Quick Draw Module", "🤠", COMMON, 70, 3, plus(OPENING_HAND, 1)),
            relic("hp-regenerator", "HP Regenerator", "💊", COMMON, 90, 3, on(ROUND_END, HEAL.perCopy(1))),
            relic("tempo-primer", "Tempo Primer", "🥁", COMMON, 70, 3, on(SET_UP, TEMPO.perCopy(2))),
            relic("coil-capacitor", "Coil Capacitor", "🌀", UNCOMMON, 120, 3, plus(OPENING_ENERGY, 1)),
            relic("energy-conduit", "Energy Conduit", "🔌", UNCOMMON, 120, 3, plus(ENERGY, 1)),
            relic("signal-mirror", "Signal Mirror", "🪞", UNCOMMON, 120, 3, plus(FIRST_SAW_BONUS, 3)),
            relic("echo-node", "Echo Node", "📡", UNCOMMON, 120, 3, on(BURST, DRAW_NEXT_TURN.perCopy(1))),
            relic("fault-lens", "Fault Lens", "🔍", UNCOMMON, 120, 3, on(GLITCH_CREATED, CREDITS.perCopy(10))),
            relic("sine-loom", "Sine Loom", "🧶", UNCOMMON, 120, 1, grants(KEEP_SHIELD)),
            relic("burn-fuel", "Burn Fuel", "⛽", UNCOMMON, 140, 3, on(EXHAUSTED, DRAW.perCopy(1))),
            relic(
                    "momentum-core",
                    "Momentum Core",
                    "🏎️",
                    UNCOMMON,
                    150,
                    1,
                    on(TURN_END, new Traits.PlayedAtLeast(4), DISCOUNT.by(1))),
            relic("healing-pulse", "Healing Pulse", "💗", UNCOMMON, 130, 3, on(BURST, HEAL.perCopy(3))),
            relic("type-master", "Type Master", "🎨", UNCOMMON, 150, 3, on(THIRD_TYPE, Deed.Verb.ENERGY.perCopy(1))),
            relic("damage-echo", "Damage Echo", "🎆", UNCOMMON, 140, 3, plus(SPLASH, 5)),
            relic("safe-landing", "Safe Landing", "🪂", UNCOMMON, 160, 1, grants(LAST_STAND)),
            relic("echo-chamber", "Echo Chamber", "🏛️", UNCOMMON, 140, 1, plus(ECHO_PERCENT, 25)),
            relic("shield-cascade", "Shield Cascade", "🔰", UNCOMMON, 130, 3, plus(BIG_SHIELD_BONUS, 3)),
            relic("clean-room", "Clean Room", "🧹", RARE, 120, 1, grants(PURGE_DRAWN_GLITCH))
                    .notWith("glitch-forge"),
            relic("phase-shifter", "Phase Shifter", "⭐", RARE, 120, 2, plus(STAR_SLOTS, 1)),
            relic("harmonic-resonator", "Harmonic Resonator", "🎼", RARE, 120, 3, plus(PAIR_BONUS, 4)),
            relic("expanded-buffer", "Expanded Buffer", "🗃️", RARE, 120, 3, plus(HAND_SIZE, 1)),
            relic("temporal-anchor", "Temporal Anchor", "⚓", RARE, 220, 1, plus(TEMPO_DECAY, 2)),
            relic("void-harvester", "Void Harvester", "🕳️", RARE, 230, 3, plus(EXHAUST_BONUS, 2)),
            relic("dual-wield", "Dual Wield", "⚔️", RARE, 260, 1, grants(FIRST_CARD_TWICE)),
            relic("glitch-forge", "Glitch Forge", "⚒️", RARE, 250, 1, grants(FORGE_DRAWN_GLITCH))
                    .notWith("clean-room"),
            relic("infinity-engine", "Infinity Engine", "♾️", RARE, 200, 3, plus(RESHUFFLE_DRAW, 2)),
            relic(
                    "pattern-mastery",
                    "Pattern Mastery",
                    "🧩",
                    RARE,
                    200,
                    3,
                    on(BURST, SHIELD.perCopy(4)),
                    on(BURST, DRAW_NEXT_TURN.by(1))),
            relic("static-heart", "Static Heart", "💜", RARE, 250, 3, on(BEFORE_OVERLOAD, SPEND_STATIC.perCopy(1))),
            relic("unstoppable-force", "Unstoppable Force", "🦏", RARE, 220, 1, grants(IGNORE_ARMOR)),
            relic("demon-core", "Demon Core", "😈", CURSED, 0, 1, plus(ENERGY, 2), on(SET_UP, SACRIFICE.by(5))),
            relic(
                    "shattered-mirror",
                    "Shattered Mirror",
                    "💔",
                    CURSED,
                    50,
                    1,
                    plus(CARD_PERCENT, 100),
                    plus(ENEMY_PERCENT, 100)),
            relic(
                    "overclocked-processor",
                    "Overclocked Processor",
                    "🌡️",
                    CURSED,
                    80,
                    1,
                    plus(HAND_SIZE, 2),
                    plus(THRESHOLD, -2)),
            relic(
                    "dark-insight",
                    "Dark Insight",
                    "👁️",
                    CURSED,
                    40,
                    1,
                    grants(SEE_SEQUENCE),
                    plus(CARD_SHIELD, 3),
                    plus(ENEMY_ATTACK, 2)),
            relic("debuggers-lens", "Debugger's Lens", "🔬", BOSS, 0, 1, plus(SEE_DRAW, 3)),
            relic("fault-line-crystal", "Fault Line Crystal", "💎", BOSS, 0, 1, plus(GLITCH_SWAPS, 3)),
            relic("overwriters-pen", "Overwriter's Pen", "🖋️", BOSS, 0, 1, plus(REWRITES, 1)),
            relic("modulators-core", "Modulator's Core", "🎚️", BOSS, 0, 1, on(ROUND_END, HEAL.by(1))),
            relic("loop-fragment", "Loop Fragment", "➰", BOSS, 0, 1, plus(FATIGUE_PERCENT, -50)));

    private Relics() {}

    private static Relic relic(
            String id, String name, String art, Rarity rarity, int price, int max, Traits... traits) {
        return new Relic(id, name, art, rarity, price, max, Traits.of(traits));
    }
}
