package cardclash.bots;

/** Item ids, best first. Written by scripts/update-rankings. */
final class RankedIds {
    static final String FORGE = """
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
            """;

    static final String AUTO = """
            inferno-engine quiet-mind way-of-the-monk blind-faith repeat pickpocket play-another adrenaline-rush
            war-drum grand-heist rising-sap glacier flow titan-growth hourglass double-up footwork phoenix-heart
            take-aim fire-spark fireball war-cry thick-skin bee-swarm blood-rush sap hit-and-run phantom-jabs
            hidden-blades thorn-bloom reap fan-the-fire overgrowth rage-mask barbed-oil brass-knuckles blood-pact
            hex left-jab shock-trap trample wild-jabs sucker-punch smoke-scarf flash-fire pumped-up regeneration
            shamanic-wisdom phoenix-fire right-upper pyre crit ash-storm morning-fog madness blood-boil execute
            armor-burst needle-ring mimic pillars-of-fire wolf-pack eternal-wound raise-ashes bless berserker-tooth
            fester bulk-up decay family-crest salamander-cloak weak-points pain-link landslide electric-jab
            long-shot sprouter war-horn finisher vampire-fang giant-stomp rock-breaker reckless-swing sun-blessing
            extra-thick-skin cactus wild-magic overswing anchor stone-form riffle vengeance toxic-idol fortify
            ambush searing-blade evergrowing-club shadow-step frenzy red-tide potion brink killer-rhythm vanish
            duplicate treefall riposte deep-roots boulder-bash rapid-jabs retaliate sidestep regrowth serrate
            cyclone acorn bamboo world-seed harvest remove not-so-gentle last-drop cold-snap cat-eye pure-strike
            spiked-plate bark-plate erode hemorrhage feather grudge firestorm ice-bolt thundering-strikes
            battle-plan venom-fang sneak-attack cruel-mirror echo-strike eviscerate anvil frostbite untrash
            loaded-dice spores thunderstruck storm-jar lodestone ember-core snowball gash thorn-crown chain
            iron-hide bloodbath burn-bridges giant-belt echo-glove
            """;

    private RankedIds() {}
}
