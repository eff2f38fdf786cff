package cardclash.forge;

import cardclash.core.playbook.Ratings;
import java.util.List;

/** Signal Forge's ranks and roles. Dark Insight raises enemy attacks, for foresight that a careless player never uses. */
final class ForgeRatings {
    static final Ratings ALL = new Ratings("pulse-strike", List.of("dark-insight"), List.of(), """
            waveform-tuner dual-wield momentum-core demon-core energy-conduit overclocked-processor oscillator-core
            shattered-mirror fortify boot-pulse sine-pulse pulse-guard static-heart shield-battery noise-tap
            adaptive-protocol void-shield expanded-buffer frequency-lock sine-bridge sine-reflection system-crash
            phase-cascade sine-guard ghost-trace type-master signal-drain sine-weave absolute-zero sine-barrier
            sustain-wave overdrive-coil final-cut saw-anchor signal-leech signal-mirror harmonic-resonator
            hp-regenerator forge-nova static-primer pulse-tap coil-capacitor sine-loom time-warp overclock
            barrier-shift chaos-theory sine-reset exposed-wire razor-edge serrated-edge temporal-anchor omega-pulse
            wildcard pattern-forge recursion signal-amplifier clean-room saw-blitz saw-rush chain-lightning blackout
            phase-shifter safe-landing harmonic-convergence damage-echo phase-strike noise-cancel noise-bloom
            echo-cascade shield-nova shield-siphon razor-choir pulse-strike saw-edge entropy-bomb white-noise
            razor-cascade glitch-exploit healing-pulse pulse-repeater pulse-echo resonance-pulse fault-lens
            perpetual-engine glitch-forge saw-latch noise-burst pattern-mastery noise-shard void-harvester
            resonant-strike saw-tempest buzzsaw echo-chamber shield-cascade unstoppable-force burn-fuel
            infinity-engine saw-flurry echo-node signal-boost noise-spike quick-draw blade-storm stability-core
            tempo-primer tempo-gear static-sink dark-insight
            """);

    private ForgeRatings() {}
}
