package cardclash.browser.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GalleryIT {
    private static final Map<String, List<String>> FAULTS = new ConcurrentHashMap<>();

    @BeforeAll
    static void walk() {
        Survey.of(scenes(), View.ALL, FAULTS::put);
    }

    static List<String> scenes() {
        return Scenes.names();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everythingCanBeSeenAndReachedAtEverySize(String name) {
        assertThat(FAULTS.get(name)).as("scripts/gallery check " + name).isEmpty();
    }
}
