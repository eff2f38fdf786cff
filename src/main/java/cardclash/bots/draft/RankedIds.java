package cardclash.bots.draft;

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
            inferno-engine quiet-mind way-of-the-monk blind-faith fester repeat adrenaline-rush pickpocket
            play-another hourglass phoenix-heart double-up grand-heist phoenix-fire firestorm war-drum
            pillars-of-fire fireball flow take-aim footwork rising-sap bee-swarm wild-jabs war-cry titan-growth
            glacier hidden-blades phantom-jabs sap barbed-oil flash-fire fire-spark smoke-scarf brass-knuckles
            thick-skin shamanic-wisdom searing-blade hemorrhage pumped-up fan-the-fire hit-and-run crit blood-pact
            sucker-punch pyre cold-snap hex rage-mask thorn-bloom blood-rush shock-trap armor-burst reap left-jab
            landslide rapid-jabs trample right-upper ash-storm raise-ashes eternal-wound long-shot wolf-pack mimic
            cyclone madness weak-points family-crest execute needle-ring blood-boil berserker-tooth salamander-cloak
            war-horn riffle pain-link giant-stomp toxic-idol vampire-fang cactus serrate finisher bulk-up overswing
            treefall acorn sprouter anchor potion reckless-swing extra-thick-skin electric-jab ambush morning-fog
            eviscerate red-tide decay shadow-step wild-magic overgrowth duplicate vanish brink spores last-drop
            sidestep killer-rhythm fortify bless frenzy evergrowing-club vengeance regeneration remove boulder-bash
            world-seed pure-strike ice-bolt riposte echo-strike venom-fang deep-roots frostbite rock-breaker
            retaliate sun-blessing feather bamboo bark-plate spiked-plate thunderstruck thundering-strikes
            ember-core lodestone cruel-mirror not-so-gentle stone-form storm-jar sneak-attack anvil cat-eye regrowth
            untrash thorn-crown grudge loaded-dice harvest battle-plan snowball erode iron-hide chain gash
            burn-bridges giant-belt bloodbath echo-glove
            """;

    private RankedIds() {}
}
