package cardclash.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import cardclash.bots.RandomBot;
import cardclash.core.DataException;
import cardclash.core.Events;
import cardclash.core.Json;
import cardclash.store.SaveContract;
import cardclash.store.SaveFuzzer;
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
        SaveFuzzer fuzzer = new SaveFuzzer(2);
        SaveFuzzer.Damage[] kinds = SaveFuzzer.Damage.values();
        int opened = 0;
        for (int seed = 0; seed < 3000; seed++) {
            ForgeRun run = Runs.anywhere(seed);
            play(run, seed % 40);
            String text = fuzzer.damage(run.save().toString(), kinds[seed % kinds.length]);
            ForgeRun loaded;
            try {
                loaded = Forge.MODE.load(Json.parse(text));
            } catch (DataException refused) {
                assertThat(refused.getMessage()).isNotBlank();
                continue;
            }
            opened++;
            assertThatCode(() -> play(loaded, 40)).as(text).doesNotThrowAnyException();
        }
        assertThat(opened).as("both outcomes are tried").isBetween(300, 1500);
    }

    private static void play(ForgeRun run, int moves) {
        RandomBot<ForgeRun> bot = new RandomBot<>(moves);
        for (int i = 0; i < moves && !run.over(); i++) run.apply(bot.choose(run), Events.NONE);
    }
}
