package cardclash.lab.cli;

import static cardclash.lab.cli.Cli.json;
import static cardclash.lab.cli.Cli.lab;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.auto.run.AutoRun;
import cardclash.bots.Bot;
import cardclash.bots.play.Bots;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.Studies;
import cardclash.lab.study.Study;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabTest {
    private static <G extends Game<G>> List<G> playedByHand(StudyBook<G> book, String seed, int games) {
        return Studies.of(book, Seeds.of(seed), games, 1).map("simulate", games, (index, gameSeed) -> {
            G game = book.start(gameSeed, index);
            Bot<G> bot = Bots.random(book, Study.botSeed(gameSeed));
            while (!game.over() && !game.won()) {
                game.apply(bot.choose(game), Events.NONE);
            }
            return game;
        });
    }

    private static JsonObject figures(String options) {
        JsonObject report = json("simulate --mode classic --bot random " + options);
        assertThat(report.remove("seconds").getAsDouble()).isPositive();
        report.remove("seed");
        return report;
    }

    @Test
    void contentListsCardsEnemiesAndNoRelics() {
        JsonObject content = json("content --mode classic");
        assertThat(content.getAsJsonArray("cards"))
                .hasSize(13)
                .first()
                .hasToString("{\"id\":\"strike\",\"name\":\"Strike\",\"text\":\"Deal 6 damage.\",\"cost\":1}");
        assertThat(content.getAsJsonArray("relics")).isEmpty();
        assertThat(content.getAsJsonArray("enemies"))
                .extracting(enemy -> enemy.getAsJsonObject().get("hp").getAsInt())
                .containsExactly(30, 38, 48, 70);
    }

    @Test
    void theLookaheadBotClearlyBeatsThePriorityList() {
        String command = "simulate --mode classic --games 30 --fit 500 --bot ";
        assertThat(json(command + "lookahead").get("winRateLow").getAsDouble())
                .isGreaterThan(json(command + "priority").get("winRateHigh").getAsDouble());
    }

    @Test
    void contentCoversSignalForge() {
        JsonObject content = json("content --mode forge");
        Map.of("cards", 94, "relics", 55, "enemies", 43, "events", 22, "zones", 10, "heroes", 7)
                .forEach((kind, count) -> assertThat(content.getAsJsonArray(kind))
                        .hasSize(count)
                        .allSatisfy(entry -> {
                            for (String field : List.of("id", "name", "text")) {
                                assertThat(entry.getAsJsonObject().get(field).getAsString())
                                        .isNotBlank()
                                        .doesNotContain("<", "#", "@");
                            }
                        }));
        assertThat(content.getAsJsonArray("cards"))
                .allMatch(card -> card.getAsJsonObject().get("cost").getAsInt() >= 0);
        assertThat(content.getAsJsonArray("enemies"))
                .allMatch(enemy -> enemy.getAsJsonObject().get("hp").getAsInt() > 0);
    }

    @Test
    void simulateCoversSignalForgeOnAnyNumberOfThreads() {
        JsonObject alone = json("simulate --mode forge --bot random --games 200 --seed 1 --threads 1");
        JsonObject shared = json("simulate --mode forge --bot random --games 200 --seed 1 --threads 3");
        assertThat(alone.remove("seconds").getAsDouble()).isPositive();
        shared.remove("seconds");
        assertThat(shared).isEqualTo(alone);
        assertThat(alone.get("games").getAsInt()).isEqualTo(200);
        assertThat(alone.get("winRate").getAsDouble())
                .isEqualTo(alone.get("wins").getAsInt() / 200.0);
        assertThat(alone.get("meanScore").getAsDouble()).isPositive();
        assertThat(alone.get("cardPlays").getAsInt()).isGreaterThan(200);
    }

    @Test
    void contentCoversAutoBattler() {
        JsonObject content = json("content --mode auto --edition 1");
        Map.of("cards", 120, "relics", 44, "enemies", 13, "heroes", 18, "charms", 10, "potions", 6)
                .forEach((kind, count) -> assertThat(content.getAsJsonArray(kind))
                        .hasSize(count)
                        .allSatisfy(entry -> {
                            for (String field : List.of("id", "name", "text")) {
                                assertThat(entry.getAsJsonObject().get(field).getAsString())
                                        .isNotBlank()
                                        .doesNotContain("<", "*");
                            }
                        }));
    }

    @ParameterizedTest
    @CsvSource({"'', elder-oak battle-mage shadow-boxer", "' --hero twin', twin"})
    void autoBattlerGamesRotateThroughTheLeadersUnlessAHeroIsNamed(String option, String heroes) {
        StudyBook<AutoRun> book = option.isEmpty() ? Books.AUTO : Books.AUTO.withHero("twin");
        List<AutoRun> runs = playedByHand(book, "1", 100);
        assertThat(runs)
                .allMatch(AutoRun::over)
                .extracting(run -> run.hero().id())
                .containsOnly(heroes.split(" "));
        for (int threads : new int[] {1, 7}) {
            JsonObject report = json("simulate --mode auto --bot random --games 100 --threads " + threads + option);
            assertThat(report.get("cardPlays").getAsInt())
                    .isEqualTo(runs.stream().mapToInt(AutoRun::cardPlays).sum());
            assertThat(report.get("meanScore").getAsDouble())
                    .isEqualTo(runs.stream().mapToInt(AutoRun::score).average().orElseThrow());
        }
    }

    @Test
    void withoutJsonItPrintsTables() {
        assertThat(lab("content").out())
                .contains("cards (13)", "strike       Strike       cost 1  Deal 6 damage.")
                .doesNotContain("relics");
        assertThat(lab("simulate --games 20").out())
                .contains("Content hash", "Win rate", "Difficulty by battle number");
        assertThat(lab("simulate --help").out()).contains("--threads", "Example:");
        assertThat(lab("--help").out()).contains("Examples:", "priority");
        assertThat(lab("content --fields").out()).containsPattern("strike.damage +6");
    }

    @Test
    void threadsNeverChangeAResultButSeedsDo() {
        JsonObject alone = figures("--games 300 --seed @home --threads 1");
        assertThat(figures("--games 300 --seed @home --threads 2")).isEqualTo(alone);
        assertThat(figures("--games 300 --seed @HOME --threads 7")).isEqualTo(alone);
        assertThat(figures("--games 300 --seed away --threads 1")).isNotEqualTo(alone);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 500})
    void theReportAddsUpTheNumberedGames(int games) {
        List<ClassicRun> runs = playedByHand(Books.CLASSIC, "sum", games);
        assertThat(runs).allMatch(run -> run.over() && run.stage() <= 5);
        long wins = runs.stream().filter(ClassicRun::won).count();
        JsonObject report = figures("--seed sum --threads 7 --games " + games);
        assertThat(report.get("games").getAsInt()).isEqualTo(games);
        assertThat(report.get("wins").getAsLong()).isEqualTo(wins);
        assertThat(report.get("winRate").getAsDouble()).isEqualTo((double) wins / games);
        assertThat(report.get("meanScore").getAsDouble())
                .isEqualTo(runs.stream().mapToInt(ClassicRun::score).average().orElseThrow());
        assertThat(report.get("cardPlays").getAsInt())
                .isEqualTo(runs.stream().mapToInt(ClassicRun::cardPlays).sum());
    }

    @Test
    void aStrongerCardShowsAsAClearPairedGain() {
        JsonObject before = figures("--games 300");
        JsonObject after = figures("--games 300 --set strike.damage=12");
        assertThat(after.get("contentHash")).isNotEqualTo(before.get("contentHash"));
        assertThat(after.get("winRateChangeLow").getAsDouble()).isPositive();
        assertThat(after.get("winRateChange").getAsDouble())
                .isCloseTo(
                        after.get("winRate").getAsDouble()
                                - before.get("winRate").getAsDouble(),
                        org.assertj.core.api.Assertions.within(1e-9));
    }

    @Test
    void settingANumberToItselfChangesNothing() {
        assertThat(lab("simulate --games 30 --set strike.damage=6").out())
                .containsPattern("Change in win rate +unclear \\(.0.0 to .0.0\\)");
    }

    @Test
    void aRunThatNeverEndsIsADefectWithItsSeed() {
        Cli result = lab("simulate --bot random --games 30 --max-actions 2");
        String firstSeed =
                Study.seedText(Studies.of(Books.CLASSIC, Seeds.of("1"), 1, 1).seed("simulate"), 0);
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out())
                .containsPattern("counted as lost +30")
                .containsPattern(firstSeed + " .*did not end within 2 actions");
    }

    @Test
    void everyExampleInTheHelpParses() {
        for (Analyses.Entry entry : Analyses.all()) {
            assertThat(AnalysisCommand.of(entry)
                            .parseArgs(entry.example().split(" "))
                            .unmatched())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                        | Name a command: check, card, report, health, simulate
            simulat                   | Did you mean "simulate"?
            contnet --json            | Did you mean "content"?
            content --mode clasic     | Unknown mode "clasic". Did you mean "classic"?
            simulate --bot randm      | Unknown bot "randm". Did you mean "random"?
            simulate --gmaes 4        | Did you mean "--games"?
            simulate --thread=4       | Did you mean "--threads"?
            simulate extra            | Unexpected argument "extra"
            simulate --games 0        | --games must be from 1
            simulate --games many     | is not an int
            simulate --threads 100000 | --threads must be from 1 to 256
            simulate --seed           | Missing required parameter
            simulate --set strik.damage=7 | Unknown id "strik". Did you mean "strike"?
            simulate --set strike.damge=7 | Unknown field "strike.damge". Did you mean "strike.damage"?
            simulate --set strike=7   | Unknown field "strike". Did you mean
            simulate --set strike.damage | --set takes id.field=value
            simulate --set strike.damage=6.5 | needs a whole number, not "6.5"
            priority --set strike.cost=-1 | strike.cost must be from 0
            pairs --cells 0           | --cells must be from 1
            pairs --deck 0            | --deck must be from 1
            simulate --html .         | is a folder
            simulate --html no/such/report.html | there is no folder
            simulate --hero twin      | --hero needs --mode forge or auto
            simulate --mode auto --hero twim | Unknown hero "twim". Did you mean "twin"?
            """)
    void badArgumentsGetOneClearLine(String line, String message) {
        Cli result = lab(line);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).hasLineCount(1);
    }
}
