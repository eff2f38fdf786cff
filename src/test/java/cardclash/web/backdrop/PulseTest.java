package cardclash.web.backdrop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PulseTest {
    private final Pulse pulse = new Pulse();

    @Test
    void aFloodOfActionsFlashesThreeTimesASecond() {
        int flashes = 0;
        for (int now = 0; now <= 1000; now++) {
            if (pulse.start(0xff0000, now)) flashes++;
        }
        assertThat(flashes).isEqualTo(3);
    }

    @Test
    void aPulseRisesAndIsGoneWithinASecond() {
        pulse.start(0xff0000, 5000);
        pulse.advanceTo(5100);
        assertThat(pulse.strength()).isGreaterThan(0.9);
        pulse.advanceTo(6000);
        assertThat(pulse.strength()).isZero();
        assertThat(pulse.isActive()).isFalse();
    }

    @Test
    void aStoppedPulseLeavesNoColourInTheStillFrame() {
        pulse.start(0xff0000, 0);
        pulse.stop();
        pulse.advanceTo(100);
        assertThat(pulse.strength()).isZero();
    }
}
