package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.forge.content.Wave;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScenarioTest {
    @ParameterizedTest
    @EnumSource(Phase.class)
    void aRunPreparedInAnyPhaseLoadsInTheShippedGame(Phase phase) {
        Scenario scenario = Scenario.today()
                .phase(phase)
                .floor(3)
                .enemies("iron-brute", "saw-wasp")
                .relics("sine-loom")
                .hand("saw-edge+");
        assertThat(scenario.shipped().phase).isEqualTo(phase);
        assertThat(scenario.shipped().save().toString())
                .isEqualTo(scenario.run().save().toString());
    }

    @Test
    void aCompleteSequenceEarnsAForgeBurst() {
        Scenario scenario =
                Scenario.given().sequence(Wave.PULSE, Wave.SINE).turn("pulse-strike", "sine-guard", "pulse-tap");
        assertThat(scenario.foe(0).hp).isEqualTo(73);
    }
}
