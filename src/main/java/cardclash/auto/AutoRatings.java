package cardclash.auto;

import cardclash.core.playbook.Ratings;
import java.util.List;

/** Auto Battler's ranks and roles. Echo Glove and Giant Belt give up extra plays, Thorn Crown gives up healing, and
 * Bloodbath bleeds its owner too.
 */
final class AutoRatings {
    static final Ratings ALL = new Ratings(
            "punch",
            List.of("echo-glove", "giant-belt", "thorn-crown", "bloodbath"),
            List.of("ice-bolt", "glacier", "hemorrhage"),
            """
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
            """);

    private AutoRatings() {}
}
