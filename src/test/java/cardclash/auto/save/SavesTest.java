package cardclash.auto.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.auto.battle.Battle;
import cardclash.auto.content.MadeUp;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.auto.run.Phase;
import cardclash.auto.run.Runs;
import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.game.Events;
import cardclash.store.SaveContract;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest extends SaveContract<AutoRun> {
    SavesTest() {
        super(Modes.AUTO);
    }

    @Test
    void everyPhaseHasAFixture() {
        for (Phase phase : Phase.values()) {
            assertThat(Path.of(
                            "src/test/resources/saves/format-1/auto",
                            (phase.isOver() ? "over-" : "") + phase.id() + ".json"))
                    .exists();
        }
    }

    @Test
    void aSavedResultStandsThoughTheBattleWouldNowGoOtherwise() {
        AutoRun loaded = Modes.AUTO.load(
                Runs.advance(Runs.start("elder-oak", 1), 10, Phase.RESULT).save());
        loaded.fought = Kit.EMPTY.withCard(MadeUp.CONTENT.card("wound"));
        Battle battle = loaded.battle();
        battle.play(Events.NONE);
        assertThat(battle.won()).isFalse();
        assertThat(Runs.act(Modes.AUTO.load(loaded.save()), Actions.PROCEED).won())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "link":0                       | kit.deck[0] has a chain that loops or forks
            "items":["feather","anchor"]   | kit.deck[0] cannot hold Anchor
            "items":["chain"]              | kit.deck[0] cannot hold Chain
            "items":["potion"]             | kit.deck[0].items[0] names an unknown item, "potion"
            """)
    void aCardThatBreaksTheRulesIsNamed(String member, String message) {
        String text = Runs.start("elder-oak", 1).save().toString().replaceFirst("\"id\":\"punch\"", "$0," + member);
        assertThatThrownBy(() -> Modes.AUTO.load(Json.parse(text)))
                .isInstanceOf(DataException.class)
                .hasMessage(message);
    }

    /** The random bot seldom gets far, so the fuzzer also needs saves with relics, charms and chains. */
    @Test
    void aDamagedLateSaveIsRefusedOrPlaysOn() {
        assertThat(damageLateSaves(Runs::anywhere))
                .as("both outcomes are tried")
                .isBetween(300, 1500);
    }
}
