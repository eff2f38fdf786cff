package cardclash.auto;

import static cardclash.auto.Colour.GREEN;
import static cardclash.auto.Colour.GREY;
import static cardclash.auto.Colour.PURPLE;
import static cardclash.auto.Colour.RED;

import java.util.ArrayList;
import java.util.List;

/** The 18 heroes, each with the cards that it adds to the common starting deck. */
final class Heroes {
    static final List<Hero> ALL = List.of(
            leader("elder-oak", "🌳", GREEN, 34, "bulk-up"),
            leader("battle-mage", "🧙", RED, 30, "fireball"),
            leader("shadow-boxer", "🥊", PURPLE, 30, "left-jab", "parry"),
            hero("leech", "🦟", RED, 30, "halve-hits; lifesteal-share 100"),
            hero("collector", "🎒", GREY, 32, "owned-weight 50"),
            hero("ascetic", "🧘", GREY, 32, "may-delete"),
            hero("saint", "😇", GREEN, 34, "heal-percent 50; hit-percent -25; hp-goal 50 + 5 per n"),
            hero("devourer", "🪱", GREY, 30, "devour 6"),
            hero("gravedigger", "⚰️", RED, 19, "on turn: trash 1; on turn: cast random-trashed"),
            hero("warden", "🏯", GREEN, 30, "ward; round-limit 10"),
            hero(
                    "daredevil",
                    "🎇",
                    RED,
                    37,
                    "on turn: play 2; all gains(Trash); extra-picks 1",
                    "punch",
                    "punch",
                    "punch",
                    "punch"),
            hero("dancer", "💃", PURPLE, 30, "on dodge: dmg 4", "parry"),
            new Hero(
                    "noble",
                    "🎩",
                    GREY,
                    37,
                    List.of("rapid-jabs", "reap", "searing-blade", "fireball"),
                    false,
                    Parser.traits("enemy-first")),
            hero("bravest", "🦁", GREY, 36, "one-life"),
            hero("thief", "🦝", PURPLE, 26, "on start: cast foe-loot"),
            hero("librarian", "📚", GREY, 30, "order-by-id"),
            hero("tactician", "♟️", GREY, 30, "order-by-damage"),
            hero("twin", "👯", GREY, 25, "all gains(repeat 1); card-limit 3"));

    private Heroes() {}

    private static Hero leader(String id, String art, Colour colour, int hp, String... extra) {
        return new Hero(id, art, colour, hp, deck(extra), true, Parser.traits(""));
    }

    private static Hero hero(String id, String art, Colour colour, int hp, String rule, String... extra) {
        return new Hero(id, art, colour, hp, deck(extra), false, Parser.traits(rule));
    }

    private static List<String> deck(String... extra) {
        List<String> deck = new ArrayList<>(List.of("punch", "punch", "mend"));
        deck.addAll(List.of(extra));
        return deck;
    }
}
