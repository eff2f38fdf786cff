package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignerCommandsTest {
    @TempDir
    Path folder;

    private static List<String> column(JsonObject report, String table, String column) {
        return report.getAsJsonArray(table).asList().stream()
                .map(row -> row.getAsJsonObject().get(column).getAsString())
                .toList();
    }

    @Test
    void cardGivesAVerdictAFairNumberAndWhoElseUsesIt() {
        JsonObject card = Cli.json("card gash --mode auto --edition 1 --set gash.bleed=0");
        assertThat(card.get("verdict").getAsString()).isEqualTo("weak");
        assertThat(card.get("users").toString()).contains("enemy iron-beetle");
        assertThat(Cli.lab("card Strike --set strike.damage=40").out())
                .contains("Deal 40 damage.", "too strong", "--set strike.damage=", "the starting deck", "#replay=");
    }

    @Test
    void aRangeIsSwept() {
        assertThat(column(Cli.json("card strike --set strike.damage=0..2"), "sweep", "value"))
                .containsExactly("0", "1", "2");
        List<Double> wins =
                column(Cli.json("simulate --bot random --games 300 --set strike.damage=0..240"), "sweep", "winRate")
                        .stream()
                        .map(Double::valueOf)
                        .toList();
        assertThat(wins).hasSize(25);
        assertThat(wins.get(24)).isGreaterThan(wins.get(0) + 0.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "card strik | Did you mean \"strike\"?",
                "play --set strike.damage=1..3 | Only card and the analyses",
                "card strike --set strike.damage=3..1 | from a lower number",
                "card strike --set strike.cost=0..99 | must be from 0",
                "share --group strike,gard | Did you mean \"guard\"?",
                "check --pack #pack=cAAAAAAAAAA | is damaged"
            })
    void aBadQuestionGetsOneLine(String line, String message) {
        Cli result = Cli.lab(line);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
    }

    @Test
    void aChangeSaysIfNoBotHeldTheCardAndWhoElseDoes() {
        assertThat(Cli.json(
                                "simulate --mode auto --edition 1 --bot random --games 20 --set gash.bleed=9 --set punch.damage=4")
                        .get("notes")
                        .toString())
                .contains("Gash is also used by the enemy Iron Beetle", "runs with Punch");
        assertThat(Cli.json("simulate --mode forge --bot random --games 2 --set blade-storm.damage=12")
                        .get("notes")
                        .toString())
                .contains("never picked Blade Storm", "card blade-storm");
    }

    @Test
    void aLinkIsReadAsItIsPastedAndWrittenAsAFile() throws IOException {
        String code =
                Cli.json("check --pack webapp/examples/forge.ini").get("code").getAsString();
        Path file = folder.resolve("hive.ini");
        Path mail = Files.writeString(
                folder.resolve("mail.txt"),
                "Look: <https://example.com/#pack=" + code.substring(0, 50) + "\r\n" + code.substring(50) + ">. Bye");
        assertThat(Cli.run("check", "--pack", mail.toString(), "--out", file.toString())
                        .code())
                .isZero();
        assertThat(file).hasSameTextualContentAs(Path.of("webapp/examples/forge.ini"), StandardCharsets.UTF_8);
        assertThat(Cli.run("check", "--pack", "https://example.com/#pack=" + code + ").", "--out", file.toString())
                        .err())
                .contains("exists already");
    }

    @Test
    void theReportOpensWithFiveFindingsAndShowsAPlantedCard() throws IOException {
        Path page = folder.resolve("report.html");
        assertThat(Cli.run(
                                "report",
                                "--games=150",
                                "--no-cache",
                                "--quiet",
                                "--set=venom.poison=60",
                                "--site=https://example.com/game/",
                                "--html=" + page)
                        .out())
                .containsPattern("Overtuned cards: Venom")
                .contains("Give Venom about");
        assertThat(Files.readString(page))
                .containsSubsequence(
                        "The dominant strategy",
                        "Dead cards",
                        "Overtuned cards",
                        "The difficulty curve",
                        "What to change",
                        "class=face",
                        "Apply 60 poison.",
                        "href=\"https://example.com/game/?at=",
                        "What each archetype holds");
    }

    @Test
    void priorityLeavesFewCardsUnclearAndReadersGetNames() {
        JsonObject report = Cli.json("priority --games 2000 --no-cache --quiet");
        assertThat(column(report, "ranking", "againstAverage"))
                .filteredOn("unclear"::equals)
                .hasSizeLessThanOrEqualTo(3);
        assertThat(column(report, "ranking", "item")).contains("shield-bash");
        assertThat(column(report, "ranking", "trials").stream().distinct()).hasSizeGreaterThan(1);
        assertThat(Cli.lab("priority --games 50 --no-cache --quiet").out())
                .containsPattern("Shield Bash .*Gain 6 block")
                .doesNotContain("shield-bash");
    }

    @Test
    void duelSetsTwoRunsDecksAgainstEachOther() {
        String strong = Cli.json("play --mode auto --bot priority --seed 1")
                .get("replay")
                .getAsString();
        String weak = Cli.json("play --mode auto --edition 1 --bot random --seed 1")
                .get("replay")
                .getAsString();
        assertThat(Cli.json("duel " + strong + " https://example.org/#replay=" + strong)
                        .get("winRate")
                        .getAsDouble())
                .isEqualTo(0.5);
        assertThat(Cli.json("duel " + strong + " " + weak).get("winRate").getAsDouble())
                .isGreaterThan(0.8);
        Cli classic = Cli.lab("duel " + strong + " "
                + Cli.json("play --bot random").get("replay").getAsString());
        assertThat(classic.code()).isEqualTo(2);
        assertThat(classic.err()).contains("Classic has no duels");
    }

    @Test
    void aSmallSampleFailsNoHealthCheck() {
        for (String size : List.of("--games 5", "--games 200 --fit 20")) {
            assertThat(column(Cli.json("health --no-cache --quiet " + size), "checks", "verdict"))
                    .contains("unclear")
                    .doesNotContain("fail");
        }
    }

    @Test
    void aGroupGetsItsOwnCurves() {
        assertThat(Cli.lab("share --group venom,guard --cells 40 --no-cache --quiet")
                        .out())
                .contains("Venom + Guard", "Win rate by copies of Venom and Guard, late")
                .doesNotContain("Strike");
    }

    @Test
    void theHelpLeadsWithADesignersCommands() {
        assertThat(Cli.lab("--help").out())
                .containsSubsequence("Commands:", "check ", "card ", "report ", "health ", "simulate ");
    }
}
