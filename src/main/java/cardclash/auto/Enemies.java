package cardclash.auto;

import static cardclash.auto.Enemy.Tier.BOSS;
import static cardclash.auto.Enemy.Tier.EARLY;
import static cardclash.auto.Enemy.Tier.LATE;
import static cardclash.auto.Enemy.Tier.MID;

import java.util.List;

/** The 13 enemies, each with its HP in percent, its trait and its cycle of cards. */
final class Enemies {
    static final List<Enemy> ALL = List.of(
            enemy("green-monster", "👾", EARLY, 100, "", "surprise-attack", "hide"),
            enemy("punchy", "🦘", EARLY, 97, "", "punch", "wind-up", "big-punch", "wind-up", "big-punch"),
            enemy(
                    "armored-lizard",
                    "🐢",
                    EARLY,
                    67,
                    "on start: thick-skin n",
                    "punch",
                    "swipe",
                    "hunker",
                    "punch",
                    "swipe"),
            enemy("cool-bird", "🐦", EARLY, 70, "", "vicious-peck", "rake", "focused", "rake", "vicious-peck", "rake"),
            enemy(
                    "fire-spirit",
                    "🔥",
                    MID,
                    105,
                    "on end: burn 1; on end: me.burn 1",
                    "flare",
                    "maul",
                    "flare",
                    "punch"),
            enemy("frost-lizard", "🦎", MID, 80, "", "frostbite", "ice-bolt", "maul", "cold-snap"),
            enemy(
                    "grumpy-rock",
                    "🪨",
                    MID,
                    150,
                    "on hurt every 3: strength 1",
                    "punch",
                    "iron-hide",
                    "punch",
                    "hunker"),
            enemy("bog-toad", "🐸", MID, 130, "", "spores", "maul", "venom-fang", "mend"),
            enemy("tree-monster", "🌲", LATE, 240, "", "maul", "regeneration", "maul", "evergrowing-club", "mend"),
            enemy("two-tone-ogre", "👹", LATE, 155, "on turn: strength 1", "swipe", "punch", "maul"),
            enemy(
                    "storm-wraith",
                    "🌩️",
                    LATE,
                    180,
                    "",
                    "electric-jab",
                    "thunderstruck",
                    "hide",
                    "left-jab",
                    "finisher",
                    "maul"),
            enemy(
                    "iron-beetle",
                    "🪲",
                    LATE,
                    210,
                    "on start: armor 10",
                    "iron-hide",
                    "maul",
                    "gash",
                    "swipe",
                    "armor-burst"),
            enemy(
                    "giant-lizard",
                    "🦖",
                    BOSS,
                    420,
                    "on turn: strength 1",
                    "maul",
                    "swipe",
                    "wind-up",
                    "big-punch",
                    "hunker",
                    "flare"));

    private Enemies() {}

    private static Enemy enemy(String id, String art, Enemy.Tier tier, int hpPercent, String rule, String... cycle) {
        return new Enemy(id, art, tier, hpPercent, List.of(cycle), Parser.traits(rule));
    }
}
