package cardclash.store;

import cardclash.bots.RandomBot;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Seeded damage to real saves of any mode. */
public final class SaveFuzzer {
    private static final String HOLE = "@hole@";

    public enum Damage {
        CUT_OFF,
        NULL,
        WRONG_TYPE,
        OUT_OF_RANGE,
        NEARBY_NUMBER,
        NESTED,
        UNKNOWN_ID,
        SWAPPED_ID,
        NEWER_FORMAT,
        DROPPED,
        DUPLICATED
    }

    /** A value and where it stands: under a name in an object, or at an index in a list. */
    private record Place(JsonElement parent, String name, int index, JsonElement value) {
        void set(JsonElement other) {
            if (parent instanceof JsonObject object) {
                object.add(name, other);
            } else {
                parent.getAsJsonArray().set(index, other);
            }
        }

        JsonElement drop() {
            return parent instanceof JsonObject object
                    ? object.remove(name)
                    : parent.getAsJsonArray().remove(index);
        }

        boolean isNumber() {
            return value instanceof JsonPrimitive primitive && primitive.isNumber();
        }

        boolean isText() {
            return value instanceof JsonPrimitive primitive && primitive.isString();
        }
    }

    private final Rng rng;

    public SaveFuzzer(int seed) {
        rng = new Rng(seed);
    }

    /** The stored text of random runs, by phase. */
    static <G extends Game<G>> Map<String, List<String>> realSaves(Mode<G> rules) {
        Map<String, List<String>> saves = new TreeMap<>();
        for (int seed = 0; seed < 5; seed++) {
            Visit<G> visit = new Visit<>(rules, new FakeStore()).start("sample-" + seed);
            RandomBot<G> bot = new RandomBot<>(seed);
            while (!visit.game().over()) {
                visit.session.act(bot.choose(visit.game()), Events.NONE);
                saves.computeIfAbsent(visit.game().phaseId(), phase -> new ArrayList<>())
                        .add(visit.vault.text("run:sample-" + seed));
            }
        }
        return saves;
    }

    /** Damaged runs, spread evenly over the mode's phases and the kinds of damage. */
    public <G extends Game<G>> List<String> damagedRuns(Mode<G> rules, int count) {
        List<List<String>> phases = List.copyOf(realSaves(rules).values());
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            texts.add(damage(rng.pick(rng.pick(phases)), Damage.values()[i % Damage.values().length]));
        }
        return texts;
    }

    public String damage(String text, Damage kind) {
        JsonObject root = com.google.gson.JsonParser.parseString(text).getAsJsonObject();
        List<Place> all = new ArrayList<>();
        collect(root, all);
        Place any = rng.pick(all);
        Place number = rng.pick(all.stream().filter(Place::isNumber).toList());
        List<Place> words = all.stream().filter(Place::isText).toList();
        Place word = words.isEmpty() ? any : rng.pick(words);
        return switch (kind) {
            case CUT_OFF -> text.substring(0, rng.below(text.length()));
            case NULL -> rng.chance(5) ? "null" : with(root, any, "null");
            case WRONG_TYPE -> with(root, any, oneOf("\"7\"", "7", "true", "[]", "{}", "[[]]", "1.5", "\"\""));
            case OUT_OF_RANGE ->
                with(
                        root,
                        number,
                        oneOf(
                                "-1",
                                "0",
                                "99",
                                "1000000",
                                "999999999",
                                "2147483647",
                                "2147483648",
                                "-2147483648",
                                "1e999"));
            case NEARBY_NUMBER -> with(root, number, String.valueOf(number.value.getAsInt() + rng.between(-3, 3)));
            case NESTED -> {
                int depth = rng.pick(List.of(20, 40, 10_000));
                yield with(
                        root,
                        any,
                        rng.chance(50)
                                ? "[".repeat(depth) + "]".repeat(depth)
                                : "{\"a\":".repeat(depth) + 1 + "}".repeat(depth));
            }
            case UNKNOWN_ID -> with(root, word, oneOf("\"no-such-id\"", "\"__proto__\"", "\"<b>\\ud83d\""));
            case SWAPPED_ID ->
                with(root, word, rng.pick(words.isEmpty() ? all : words).value.toString());
            case NEWER_FORMAT -> {
                root.addProperty("format", Slot.FORMAT + rng.between(1, 9));
                yield root.toString();
            }
            case DROPPED -> {
                any.drop();
                yield root.toString();
            }
            case DUPLICATED ->
                with(
                        root,
                        any,
                        any.value + ","
                                + (any.parent.isJsonObject()
                                        ? Json.of(any.name) + ":" + rng.pick(all).value
                                        : any.value));
        };
    }

    private String oneOf(String... texts) {
        return rng.pick(List.of(texts));
    }

    private static String with(JsonElement root, Place place, String raw) {
        place.set(new JsonPrimitive(HOLE));
        return root.toString().replace('"' + HOLE + '"', raw);
    }

    private static void collect(JsonElement parent, List<Place> out) {
        if (parent instanceof JsonObject object) {
            for (String name : object.keySet()) {
                out.add(new Place(parent, name, -1, object.get(name)));
                collect(object.get(name), out);
            }
        } else if (parent instanceof JsonArray array) {
            for (int i = 0; i < array.size(); i++) {
                out.add(new Place(parent, "", i, array.get(i)));
                collect(array.get(i), out);
            }
        }
    }
}
