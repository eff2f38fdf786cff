package cardclash.browser.gallery;

import cardclash.Modes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Every scene by name. Each is made only when it is asked for, since some take a search. */
final class Scenes {
    /** Takes one mode's scenes. */
    interface Shelf {
        void add(String name, Supplier<Scene> scene);
    }

    private static final Map<String, Supplier<Scene>> ALL = new LinkedHashMap<>();

    static {
        ClassicScenes.addTo(shelf("classic"));
        new ShellScenes<>(Modes.CLASSIC).addTo(shelf("classic"));
        ForgeScenes.addTo(shelf("forge"));
        new ShellScenes<>(Modes.FORGE).addTo(shelf("forge"));
        AutoScenes.addTo(shelf("auto"));
        new ShellScenes<>(Modes.AUTO).addTo(shelf("auto"));
        new ShellScenes<>(Modes.CLASSIC).addPanelsTo(shelf("shared"));
        WorkshopScenes.addTo(shelf("workshop"));
    }

    private Scenes() {}

    private static Shelf shelf(String prefix) {
        return (name, scene) -> ALL.put(prefix + "-" + name, scene);
    }

    static List<String> names() {
        return List.copyOf(ALL.keySet());
    }

    /** The names in which any of some regular expressions, parted by commas, is found. */
    static List<String> matching(String filter) {
        List<String> names = names().stream()
                .filter(Pattern.compile(filter.replace(',', '|')).asPredicate())
                .toList();
        if (names.isEmpty()) {
            throw new IllegalArgumentException("No scene matches '" + filter + "'. Choose from " + names());
        }
        return names;
    }

    /** One at a time, since scenes share the rules and what a search found. */
    static synchronized Scene get(String name) {
        return ALL.get(name).get();
    }
}
