package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.Auto;
import cardclash.auto.AutoRun;
import cardclash.classic.Classic;
import cardclash.classic.ClassicRun;
import cardclash.core.Rng;
import cardclash.core.Seeds;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabTest {
    private record Result(int code, String out, String err) {}

    private static Result lab(String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code =
                Lab.run(new PrintWriter(out), new PrintWriter(err), line.isEmpty() ? new String[0] : line.split(" "));
        return new Result(code, out.toString(), err.toString());
    }

    private static JsonObject json(String line) {
        Result result = lab(line + " --json");
        assertThat(result.err()).isEmpty();
        assertThat(result.code()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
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
    void contentCoversSignalForge() {
        JsonObject content = json("content --mode forge");
        Map.of("cards", 75, "relics", 45, "enemies", 40, "events", 10, "zones", 10)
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
        JsonObject content = json("content --mode auto");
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
        String[] ids = heroes.split(" ");
        List<AutoRun> runs = IntStream.range(0, 100)
                .mapToObj(i -> Simulation.play(
                        Auto.MODE,
                        Auto.MODE.pickHero(ids[i % ids.length]),
                        BotKind.RANDOM,
                        Rng.derive(Seeds.of("1"), i)))
                .toList();
        assertThat(runs)
                .allMatch(AutoRun::over)
                .extracting(run -> run.hero().id())
                .containsOnly(ids);
        for (int threads : new int[] {1, 7}) {
            JsonObject report = json("simulate --mode auto --games 100 --threads " + threads + option);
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
        assertThat(lab("simulate --games 20").out()).contains("Games       20", "Win rate");
        assertThat(lab("simulate --help").out()).contains("--threads");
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
        List<ClassicRun> runs = IntStream.range(0, games)
                .mapToObj(i -> Simulation.play(Classic.MODE, null, BotKind.RANDOM, Rng.derive(Seeds.of("sum"), i)))
                .toList();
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                        | Name a command: content, simulate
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
            simulate --hero twin      | --hero needs --mode auto
            simulate --mode auto --hero twim | Unknown hero "twim". Did you mean "twin"?
            """)
    void badArgumentsGetOneClearLine(String line, String message) {
        Result result = lab(line);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).hasLineCount(1);
    }
}
