package cardclash.web.backdrop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ResolutionTest {
    private final Resolution resolution = new Resolution();

    @Test
    void denseAndLargeScreensAreCapped() {
        assertThat(resolution.pixelRatio(390, 844, 3)).isEqualTo(1.5);
        double ratio = resolution.pixelRatio(3840, 2160, 2);
        assertThat(Math.round(3840 * ratio * 2160 * ratio)).isEqualTo(1_600_000);
    }

    @Test
    void occasionalHitchesChangeNothing() {
        for (int frame = 0; frame < 200; frame++)
            assertThat(resolution.adapt(frame % 5 == 0 ? 400 : 50)).isFalse();
    }

    @Test
    void aSlowDeviceDrawsFewerPixelsUntilItRecovers() {
        for (int frame = 0; frame < 100; frame++) resolution.adapt(120);
        assertThat(resolution.pixelRatio(390, 844, 1)).isBetween(0.4, 0.5);
        for (int frame = 0; frame < 2000; frame++) resolution.adapt(50);
        assertThat(resolution.pixelRatio(390, 844, 1)).isEqualTo(1);
    }
}
