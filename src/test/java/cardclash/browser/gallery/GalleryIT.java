package cardclash.browser.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GalleryIT {
    private static Walk walk;

    @BeforeAll
    static void open() {
        walk = new Walk();
    }

    @AfterAll
    static void close() {
        walk.close();
    }

    static List<String> scenes() {
        return Scenes.names();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everythingCanBeSeenAndReachedAtEverySize(String name) {
        assertThat(walk.faults(Scenes.get(name), View.ALL))
                .as("scripts/gallery check " + name)
                .isEmpty();
    }
}
