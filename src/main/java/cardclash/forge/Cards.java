package cardclash.forge;

import static cardclash.forge.Deed.Verb.BOOST;
import static cardclash.forge.Deed.Verb.CALM;
import static cardclash.forge.Deed.Verb.DRAIN;
import static cardclash.forge.Deed.Verb.EXHAUST_DRAWN;
import static cardclash.forge.Deed.Verb.GLITCH_DISCARD;
import static cardclash.forge.Deed.Verb.LOSE_HP;
import static cardclash.forge.Deed.Verb.STATIC;
import static cardclash.forge.Deed.Verb.TEMPO;
import static cardclash.forge.Figure.Source.CARDS_PLAYED;
import static cardclash.forge.Figure.Source.FIXED_SHIELD;
import static cardclash.forge.Figure.Source.FIXED_STATIC;
import static cardclash.forge.Figure.Source.LAST_ATTACKS;
import static cardclash.forge.Figure.Source.SPENT_SHIELD;
import static cardclash.forge.Figure.Source.TYPES_PLAYED;
import static cardclash.forge.Keyword.ALL_OF_THEM;
import static cardclash.forge.Keyword.AOE;
import static cardclash.forge.Keyword.BLEED;
import static cardclash.forge.Keyword.BONUS_TURN;
import static cardclash.forge.Keyword.CHAIN;
import static cardclash.forge.Keyword.CURSE;
import static cardclash.forge.Keyword.ECHO;
import static cardclash.forge.Keyword.EMPTIES_STATIC;
import static cardclash.forge.Keyword.ETHEREAL;
import static cardclash.forge.Keyword.EXHAUST;
import static cardclash.forge.Keyword.FILLS_TWO;
import static cardclash.forge.Keyword.FREEZE;
import static cardclash.forge.Keyword.GLITCH;
import static cardclash.forge.Keyword.GROWING;
import static cardclash.forge.Keyword.INNATE;
import static cardclash.forge.Keyword.KEEPS_SHIELD;
import static cardclash.forge.Keyword.LEECH;
import static cardclash.forge.Keyword.MARKED;
import static cardclash.forge.Keyword.MULTIHIT;
import static cardclash.forge.Keyword.PIERCING;
import static cardclash.forge.Keyword.REPEATS;
import static cardclash.forge.Keyword.RETAIN;
import static cardclash.forge.Keyword.RICOCHET;
import static cardclash.forge.Keyword.SIPHON;
import static cardclash.forge.Keyword.STABILIZE;
import static cardclash.forge.Keyword.SUSTAIN;
import static cardclash.forge.Keyword.UNPLAYABLE;
import static cardclash.forge.Keyword.VOLATILE;
import static cardclash.forge.Keyword.VULNERABLE;
import static cardclash.forge.Keyword.WEAK;
import static cardclash.forge.Keyword.WILDCARD;
import static cardclash.forge.Wave.NOISE;
import static cardclash.forge.Wave.PULSE;
import static cardclash.forge.Wave.SAW;
import static cardclash.forge.Wave.SINE;
import static cardclash.forge.Wave.WILD;

import cardclash.core.data.Identified;
import cardclash.forge.Card.Hits;
import java.util.List;
import java.util.Objects;

/** The 75 cards. */
final class Cards {
    static final List<Card> ALL = List.of(
            common("pulse-strike", "Pulse Strike", PULSE, 1, "👊").dmg(6),
            common("pulse-tap", "Pulse Tap", PULSE, 0, "👆").dmg(3),
            common("pulse-echo", "Pulse Echo", PULSE, 1, "🔔").dmg(5).with(ECHO),
            common("pulse-guard", "Pulse Guard", PULSE, 1, "🥊").dmg(3).shd(5),
            common("sine-guard", "Sine Guard", SINE, 1, "🛡️").shd(7),
            common("sine-bridge", "Sine Bridge", SINE, 1, "🌉").shd(4).draws(1),
            common("sine-pulse", "Sine Pulse", SINE, 0, "💙").shd(4).does(TEMPO.by(1)),
            common("sine-weave", "Sine Weave", SINE, 1, "🧵").shd(6).with(STABILIZE, 1),
            common("saw-rush", "Saw Rush", SAW, 1, "💨").dmg(5).draws(1),
            common("saw-latch", "Saw Latch", SAW, 1, "🪝").dmg(4).does(TEMPO.by(2)),
            common("saw-blitz", "Saw Blitz", SAW, 1, "⛓️").dmg(4).draws(1).with(CHAIN),
            common("saw-edge", "Saw Edge", SAW, 1, "🪚").dmg(7),
            common("noise-spike", "Noise Spike", NOISE, 2, "📌").dmg(9).does(STATIC.by(1)),
            common("noise-shard", "Noise Shard", NOISE, 1, "🔻").dmg(5).does(GLITCH_DISCARD.by(1)),
            common("noise-tap", "Noise Tap", NOISE, 0, "🥁").dmg(3).does(TEMPO.by(2), STATIC.by(1)),
            common("noise-burst", "Noise Burst", NOISE, 1, "📢").dmg(6).does(STATIC.by(2)),
            uncommon("overdrive-coil", "Overdrive Coil", PULSE, 0, "🌀").dmg(2).with(ECHO),
            uncommon("pulse-repeater", "Pulse Repeater", PULSE, 1, "🔂").dmg(4).does(TEMPO.by(3)),
            uncommon("resonance-pulse", "Resonance Pulse", PULSE, 1, "🎐")
                    .dmg(5)
                    .with(ECHO),
            uncommon("resonant-strike", "Resonant Strike", PULSE, 2, "🔨")
                    .dmg(10)
                    .with(GROWING, 2),
            uncommon("phase-strike", "Phase Strike", PULSE, 1, "🗡️").dmg(7).with(PIERCING),
            uncommon("echo-cascade", "Echo Cascade", PULSE, 2, "🎶")
                    .dmg(8)
                    .does(TEMPO.by(2))
                    .with(ECHO),
            uncommon("signal-boost", "Signal Boost", PULSE, 1, "📡").does(BOOST.by(4)),
            uncommon("sine-barrier", "Sine Barrier", SINE, 2, "🧱").shd(14),
            uncommon("sine-reset", "Sine Reset", SINE, 1, "🔄").shd(3).draws(1).with(STABILIZE, 1),
            uncommon("sustain-wave", "Sustain Wave", SINE, 1, "🌊").shd(5).with(SUSTAIN),
            uncommon("frequency-lock", "Frequency Lock", SINE, 1, "🔐").shd(8).with(RETAIN),
            uncommon("sine-reflection", "Sine Reflection", SINE, 1, "🪞").shd(Figure.of(LAST_ATTACKS, 5)),
            uncommon("barrier-shift", "Barrier Shift", SINE, 1, "🏹").shd(6).dmg(Figure.of(SPENT_SHIELD, 1)),
            uncommon("shield-siphon", "Shield Siphon", SINE, 1, "🧲").with(SIPHON, 8),
            uncommon("saw-flurry", "Saw Flurry", SAW, 2, "🍃").dmg(5).with(AOE),
            uncommon("saw-anchor", "Saw Anchor", SAW, 2, "⚓").dmg(8).shd(4),
            uncommon("razor-edge", "Razor Edge", SAW, 1, "🪒").dmg(8).with(EXHAUST),
            uncommon("razor-cascade", "Razor Cascade", SAW, 2, "🪃").dmg(6).with(RICOCHET),
            uncommon("buzzsaw", "Buzzsaw", SAW, 2, "⚙️").dmg(5).with(MULTIHIT, 2),
            uncommon("serrated-edge", "Serrated Edge", SAW, 1, "🩸").dmg(6).with(BLEED, 3),
            uncommon("noise-bloom", "Noise Bloom", NOISE, 2, "🌺").dmg(7).does(TEMPO.by(2)),
            uncommon("noise-cancel", "Noise Cancel", NOISE, 1, "🎧")
                    .does(CALM.by(2))
                    .with(STABILIZE, 1),
            uncommon("signal-leech", "Signal Leech", NOISE, 2, "🦟").dmg(6).with(LEECH, 50),
            uncommon("static-primer", "Static Primer", NOISE, 1, "🧨")
                    .dmg(4)
                    .draws(1)
                    .does(STATIC.by(3)),
            uncommon("white-noise", "White Noise", NOISE, 2, "📺").dmg(Figure.of(FIXED_STATIC, 3)),
            uncommon("chaos-theory", "Chaos Theory", NOISE, 1, "🎲")
                    .dmg(Figure.rolled(3, 12))
                    .draws(Figure.rolled(0, 2))
                    .with(VOLATILE),
            rare("forge-nova", "Forge Nova", PULSE, 3, "🌟").dmg(18).with(AOE),
            rare("overclock", "Overclock", PULSE, 0, "⏱️").dmg(5).with(ECHO, EXHAUST),
            rare("omega-pulse", "Omega Pulse", PULSE, 3, "☄️").dmg(25).with(ECHO, EXHAUST),
            rare("perpetual-engine", "Perpetual Engine", PULSE, 1, "🎡")
                    .dmg(4)
                    .draws(1)
                    .with(SUSTAIN),
            rare("recursion", "Recursion", PULSE, 2, "🪆").with(REPEATS),
            rare("boot-pulse", "Boot Pulse", PULSE, 1, "🚀")
                    .dmg(4)
                    .shd(4)
                    .with(INNATE, ECHO)
                    .with(WEAK, 2),
            rare("phase-cascade", "Phase Cascade", SINE, 2, "⛲").shd(10).draws(2),
            rare("fortify", "Fortify", SINE, 2, "🏰").shd(12).with(SUSTAIN),
            rare("absolute-zero", "Absolute Zero", SINE, 3, "🧊").shd(30).with(AOE, FREEZE),
            rare("void-shield", "Void Shield", SINE, 2, "🌑").shd(15).with(KEEPS_SHIELD),
            rare("shield-nova", "Shield Nova", SINE, 3, "💠")
                    .dmg(Figure.of(FIXED_SHIELD, 1))
                    .with(AOE),
            rare("razor-choir", "Razor Choir", SAW, 2, "🎻").dmg(14).does(TEMPO.by(3)),
            rare("saw-tempest", "Saw Tempest", SAW, 3, "🌪️").dmg(8).draws(2).with(AOE),
            rare("final-cut", "Final Cut", SAW, 2, "✂️")
                    .dmg(Figure.of(CARDS_PLAYED, 8))
                    .with(EXHAUST),
            rare("chain-lightning", "Chain Lightning", SAW, 2, "⚡").dmg(12).hits(Hits.CASCADE),
            rare("blade-storm", "Blade Storm", SAW, 3, "⚔️").dmg(4).hits(Hits.PER_TEMPO),
            rare("blackout", "Blackout", NOISE, 1, "🕯️").draws(2).with(STABILIZE, ALL_OF_THEM),
            rare("wildcard", "Wildcard", NOISE, 1, "🃏").dmg(3).with(WILDCARD),
            rare("signal-drain", "Signal Drain", NOISE, 2, "🦇")
                    .dmg(10)
                    .with(LEECH, 50)
                    .with(EXHAUST),
            rare("entropy-bomb", "Entropy Bomb", NOISE, 3, "💣")
                    .dmg(Figure.of(FIXED_STATIC, 8))
                    .with(EXHAUST, EMPTIES_STATIC),
            rare("system-crash", "System Crash", NOISE, 2, "💥")
                    .draws(2)
                    .dmg(Figure.of(FIXED_STATIC, 5))
                    .with(AOE, EXHAUST, EMPTIES_STATIC),
            rare("glitch-exploit", "Glitch Exploit", NOISE, 0, "🗝️")
                    .dmg(8)
                    .hits(Hits.PER_GLITCH)
                    .with(EXHAUST),
            rare("exposed-wire", "Exposed Wire", NOISE, 1, "🔌")
                    .dmg(5)
                    .does(STATIC.by(1))
                    .with(VULNERABLE, 2),
            rare("ghost-trace", "Ghost Trace", NOISE, 0, "👣")
                    .dmg(3)
                    .with(MARKED, 2)
                    .with(ETHEREAL),
            rare("pattern-forge", "Pattern Forge", WILD, 2, "⚒️").dmg(8).with(WILDCARD, FILLS_TWO),
            rare("harmonic-convergence", "Harmonic Convergence", WILD, 3, "🌈")
                    .dmg(Figure.of(TYPES_PLAYED, 5))
                    .with(WILDCARD, AOE),
            rare("adaptive-protocol", "Adaptive Protocol", WILD, 1, "🦎")
                    .with(WILDCARD)
                    .modes(
                            protocol().dmg(12),
                            protocol().shd(14),
                            protocol().draws(3),
                            protocol().does(CALM.by(3)).with(STABILIZE, 3)),
            rare("time-warp", "Time Warp", WILD, 4, "⏳").with(WILDCARD, EXHAUST, BONUS_TURN),
            junk("static-burst", "Static Burst", NOISE, 0, "🎇").with(GLITCH, UNPLAYABLE),
            junk("feedback-loop", "Feedback Loop", NOISE, 1, "➰")
                    .draws(1)
                    .does(LOSE_HP.by(3))
                    .with(GLITCH, EXHAUST),
            junk("corrupted-signal", "Corrupted Signal", NOISE, 0, "☣️").with(CURSE, UNPLAYABLE),
            junk("malware", "Malware", NOISE, 0, "🦠").with(CURSE).whenDrawn(DRAIN.by(1), EXHAUST_DRAWN.by(1)),
            junk("overheated-module", "Overheated Module", NOISE, 0, "🥵")
                    .does(STATIC.by(3))
                    .with(CURSE, ETHEREAL)
                    .whenExhausted(LOSE_HP.by(8)));

    static final List<String> STARTER_DECK = List.of(
            "pulse-strike",
            "pulse-strike",
            "pulse-strike",
            "pulse-tap",
            "pulse-tap",
            "sine-guard",
            "sine-guard",
            "sine-bridge",
            "sine-bridge",
            "saw-rush",
            "saw-rush",
            "saw-latch",
            "noise-spike",
            "noise-spike",
            "noise-shard");

    /** The junk that the rules create, by the part that each plays. */
    record Junk(Card commonGlitch, Card rareGlitch, Card curse, Card infection) {}

    private Cards() {}

    static Junk junkAmong(List<Card> cards) {
        return new Junk(
                find(cards, "static-burst"),
                find(cards, "feedback-loop"),
                find(cards, "corrupted-signal"),
                find(cards, "malware"));
    }

    private static Card find(List<Card> cards, String id) {
        return Objects.requireNonNull(Identified.find(cards, id), id);
    }

    /** A blank mode of Adaptive Protocol. */
    private static Card protocol() {
        return rare("adaptive-protocol", "Adaptive Protocol", WILD, 1, "🦎");
    }

    private static Card common(String id, String name, Wave wave, int cost, String art) {
        return new Card(id, name, wave, Rarity.COMMON, cost, art);
    }

    private static Card uncommon(String id, String name, Wave wave, int cost, String art) {
        return new Card(id, name, wave, Rarity.UNCOMMON, cost, art);
    }

    private static Card rare(String id, String name, Wave wave, int cost, String art) {
        return new Card(id, name, wave, Rarity.RARE, cost, art);
    }

    private static Card junk(String id, String name, Wave wave, int cost, String art) {
        return new Card(id, name, wave, Rarity.JUNK, cost, art);
    }
}
