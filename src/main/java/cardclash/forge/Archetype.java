package cardclash.forge;

import cardclash.core.data.Identified;
import java.util.List;

/** A way to build a deck, for How to Play, the collection and the lab. No rule depends on it. */
public record Archetype(
        String id, String name, String plan, List<String> cards, List<String> relics, List<String> counters)
        implements Identified {
    public static final List<Archetype> ALL = List.of(
            new Archetype(
                    "tempo-rush",
                    "Tempo Rush",
                    "Many cheap plays, then a finisher.",
                    List.of("blade-storm", "final-cut", "noise-tap", "pulse-repeater"),
                    List.of("temporal-anchor", "momentum-core", "tempo-primer"),
                    List.of("time-eater", "tempo-leech")),
            new Archetype(
                    "shield-fortress",
                    "Shield Fortress",
                    "Pile up shield and turn it into damage.",
                    List.of("shield-nova", "void-shield", "barrier-shift", "frequency-lock"),
                    List.of("sine-loom", "shield-battery", "shield-cascade", "dark-insight"),
                    List.of("gravity-well", "null-sentinel", "dampener")),
            new Archetype(
                    "static-embrace",
                    "Static Embrace",
                    "Court Static and Glitches, then cash them in.",
                    List.of("entropy-bomb", "system-crash", "white-noise", "glitch-exploit"),
                    List.of("stability-core", "glitch-forge", "overclocked-processor", "static-heart"),
                    List.of("glitch-hound", "heal-sprite", "echo-disruptor")),
            new Archetype(
                    "echo-engine",
                    "Echo Engine",
                    "Pulse cards that land half again as hard.",
                    List.of("omega-pulse", "echo-cascade", "perpetual-engine", "signal-boost"),
                    List.of("echo-chamber", "echo-node", "harmonic-resonator", "dual-wield"),
                    List.of("echo-disruptor")),
            new Archetype(
                    "exhaust-burst",
                    "Exhaust Burst",
                    "Burn one-shot cards early to power the rest.",
                    List.of("signal-drain", "overclock", "razor-edge"),
                    List.of("void-harvester", "burn-fuel", "demon-core"),
                    List.of("the-overwriter")),
            new Archetype(
                    "pattern-master",
                    "Pattern Master",
                    "A Forge Burst every turn.",
                    List.of("pattern-forge", "adaptive-protocol", "harmonic-convergence", "wildcard"),
                    List.of("healing-pulse", "phase-shifter", "type-master", "pattern-mastery"),
                    List.of("pattern-lock", "waveform-guardian")));
}
