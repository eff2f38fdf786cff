package cardclash.bots;

/** Item ids, best first. Written by scripts/update-rankings. */
final class RankedIds {
    static final String FORGE = """
            waveform-tuner demon-core dual-wield momentum-core overclocked-processor energy-conduit oscillator-core
            boot-pulse sine-pulse shattered-mirror static-heart shield-battery fortify adaptive-protocol
            expanded-buffer pulse-guard sine-reflection frequency-lock absolute-zero noise-tap void-shield
            type-master signal-drain sine-barrier sine-weave sine-bridge sustain-wave time-warp overdrive-coil
            ghost-trace system-crash final-cut sine-guard clean-room harmonic-resonator barrier-shift phase-cascade
            signal-amplifier hp-regenerator razor-edge pulse-tap signal-leech exposed-wire glitch-forge
            static-primer sine-loom forge-nova sine-reset saw-anchor overclock perpetual-engine harmonic-convergence
            temporal-anchor recursion signal-mirror chaos-theory chain-lightning omega-pulse wildcard serrated-edge
            echo-cascade glitch-exploit saw-blitz pulse-echo phase-shifter razor-choir damage-echo entropy-bomb
            white-noise phase-strike shield-nova pulse-repeater pattern-forge noise-shard pulse-strike safe-landing
            echo-chamber saw-edge shield-siphon noise-cancel coil-capacitor noise-bloom blackout saw-latch
            noise-burst resonance-pulse resonant-strike razor-cascade fault-lens saw-rush saw-flurry void-harvester
            buzzsaw echo-node blade-storm noise-spike unstoppable-force pattern-mastery signal-boost shield-cascade
            saw-tempest healing-pulse burn-fuel infinity-engine quick-draw static-sink tempo-gear tempo-primer
            stability-core dark-insight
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
