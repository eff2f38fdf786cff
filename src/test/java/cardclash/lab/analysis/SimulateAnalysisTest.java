package cardclash.lab.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Planted;
import cardclash.lab.Studies;
import cardclash.lab.cli.Registry;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateAnalysisTest {
    static List<StudyBook<?>> walled() {
        return List.of(
                Planted.classic().unbeatableAt(3).build(),
                Planted.forge().unbeatableAt(3).build(),
                Planted.auto().unbeatableAt(3).build());
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("walled")
    <G extends Game<G>> void noRunPassesAnUnbeatableThirdBattle(StudyBook<G> book) {
        Tally<G> tally = SimulateAnalysis.tally(
                Studies.of(book, 1, 40, 2), (index, seed) -> Bots.drafting(book, Drafters.random(book), seed));
        assertThat(tally.wins.sum()).isZero();
        assertThat(tally.byNumber).containsOnlyKeys(1, 2, 3);
        assertThat(tally.byNumber.get(3).wins.sum()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "forge", "auto"})
    void theStreamedTablesAgreeWithTheRecordedGames(String mode) {
        compare(Registry.MODES.get(mode).book());
    }

    private static <G extends Game<G>> void compare(StudyBook<G> book) {
        Study<G> study = Studies.of(book, 1, 100, 3);
        BotMaker<G> bot = (index, seed) -> Bots.random(book, seed);
        Tally<G> tally = SimulateAnalysis.tally(study, bot);
        List<Played> games = study.play(SimulateAnalysis.STREAM, 100, bot);
        assertThat(study.defects()).isEmpty();
        assertThat(games)
                .allMatch(game ->
                        game.battles().stream().filter(Played.Fought::won).count() == game.battlesWon());
        assertThat(tally.byEnemy.values().stream()
                        .mapToLong(enemy -> enemy.wins.sum())
                        .sum())
                .isEqualTo(games.stream().mapToLong(Played::battlesWon).sum());
        for (int item = 0; item < book.items().size(); item++) {
            int id = item;
            List<Played> picked = games.stream()
                    .filter(game -> game.offers().stream().anyMatch(offer -> offer.taken() == id))
                    .toList();
            assertThat(tally.byItem[item].picked)
                    .isEqualTo(picked.size())
                    .isLessThanOrEqualTo(tally.byItem[item].offered);
            assertThat(tally.byItem[item].won)
                    .isEqualTo(picked.stream().filter(Played::won).count());
        }
    }
}
