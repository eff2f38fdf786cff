package cardclash.forge;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.store.SaveContract;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SavesTest extends SaveContract<ForgeRun> {
    SavesTest() {
        super(Forge.MODE);
    }

    @Test
    void loadingMakesEarlierPlaysFinalButKeepsTheirHits() {
        ForgeRun run = Runs.act(Runs.against("pulse-beetle", "pulse-strike"), Actions.play(0, 0));
        ForgeRun loaded = Runs.RULES.load(run.save());
        assertThat(run.refusal(Actions.undo(0))).isNull();
        assertThat(loaded.refusal(Actions.undo(0))).startsWith("That play is final");
        assertThat(Runs.act(loaded, Actions.END_TURN).fight().foes.get(0).hp).isEqualTo(11);
    }

    @Test
    void everyPhaseHasAFixture() {
        for (Phase phase : Phase.values()) {
            assertThat(Path.of("src/test/resources/saves/format-1/forge", phase.id() + ".json"))
                    .exists();
        }
    }

    /** The random bot seldom gets far, so the fuzzer also needs saves with bosses, relics and rare cards. */
    @Test
    void aDamagedLateSaveIsRefusedOrPlaysOn() {
        assertThat(damageLateSaves(Runs::anywhere))
                .as("both outcomes are tried")
                .isBetween(300, 1500);
    }
}
