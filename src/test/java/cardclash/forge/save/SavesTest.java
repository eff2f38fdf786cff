package cardclash.forge.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.forge.TestRules;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Runs;
import cardclash.store.SaveContract;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest extends SaveContract<ForgeRun> {
    SavesTest() {
        super(Modes.FORGE);
    }

    @Test
    void playsCanBeUndoneAfterLoading() {
        ForgeRun run = Runs.against("pulse-beetle", "pulse-strike", "sine-guard", "pulse-strike");
        String before = run.save().toString();
        Runs.act(run, Actions.play(2, 0), Actions.play(0, 0), Actions.play(0, 0));
        assertThat(Runs.act(TestRules.RULES.load(run.save()), Actions.undo(0)).save())
                .hasToString(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hand", "queue"})
    void anUndoThatLeadsNowhereIsRefused(String member) {
        Json save = Runs.act(Runs.against("pulse-beetle", "pulse-strike"), Actions.play(0, 0))
                .save();
        String damaged = save.toString().replace('"' + member + "\":0", '"' + member + "\":1");
        assertThatThrownBy(() -> TestRules.RULES.load(Json.parse(damaged)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("undos");
    }

    @Test
    void aSaveWithoutUndosMakesEarlierPlaysFinalButKeepsTheirHits() {
        ForgeRun run = Runs.act(Runs.against("pulse-beetle", "pulse-strike"), Actions.play(0, 0));
        ForgeRun loaded = TestRules.RULES.load(Json.parse(run.save().toString().replace("undos", "unknown")));
        assertThat(loaded.refusal(Actions.undo(0))).startsWith("That play is final");
        assertThat(Runs.act(loaded, Actions.END_TURN).fight().foes.get(0).hp).isEqualTo(11);
    }

    @Test
    void everyPhaseHasAFixture() {
        for (Phase phase : Phase.values()) {
            assertThat(Path.of("src/test/resources/saves/format-2/forge", phase.id() + ".json"))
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
