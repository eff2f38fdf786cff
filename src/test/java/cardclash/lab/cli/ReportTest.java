package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.lab.report.Estimate;
import cardclash.lab.report.HtmlReport;
import cardclash.lab.report.JsonReport;
import cardclash.lab.report.Report;
import cardclash.lab.report.ReportCodec;
import cardclash.lab.report.TextReport;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Map<String, Object> HEADING = Map.of("analysis", "health", "mode", "toy", "seed", "<b>&");

    private static Report sample() {
        Report report = new Report()
                .fact("gain", "Gain", Estimate.normal(0.01, 0.01).asDifference().asPercent())
                .fact("lone", "Lone", Estimate.mean(new double[] {4}))
                .fact("odd", "Odd", Double.NaN)
                .fail();
        report.table("ranking", "Ranking", Report.Chart.BARS, "item", "winRate")
                .row("axe", Estimate.rate(30, 100))
                .row("bow", Estimate.rate(0, 0));
        report.table("curve", "Curve", Report.Chart.CURVE, "battle", "winRate").row(1, Estimate.rate(9, 10));
        report.table("heat", "Heat", Report.Chart.HEATMAP, "a", "b", "synergy")
                .row("war", "magic", Estimate.normal(2, 0.1).asDifference())
                .row("magic", "luck", Estimate.normal(0.1, 1).asDifference());
        report.table("checks", "Checks", Report.Chart.CHECKS, "check", "verdict")
                .row("Curve", "fail");
        report.table("none", "Nothing", Report.Chart.BARS, "item", "score");
        return report;
    }

    @Test
    void textGivesIntervalsAndCallsNoiseUnclear() {
        assertThat(TextReport.of(HEADING, sample()))
                .contains(
                        "unclear (-1.0 to +3.0)",
                        "30.0% (21.9 to 39.6)",
                        "no data",
                        "too few games",
                        "█+2.00",
                        "(none)");
    }

    @Test
    void jsonHoldsPlainNumbersAndNullWhereThereIsNone() {
        assertThat(JsonReport.of(HEADING, sample()).toString())
                .contains(
                        "\"gain\":0.01,",
                        "\"gainClear\":false",
                        "\"loneLow\":null",
                        "\"odd\":null",
                        "\"winRate\":null",
                        "\"failed\":true");
    }

    @Test
    void thePageDrawsEachChartEscapesTextAndLoadsNothing() {
        String page = HtmlReport.of(HEADING, "Summary", sample(), "");
        assertThat(page.split("<svg ", -1)).hasSize(4);
        assertThat(page.split("<rect class=hot", -1))
                .as("a pair and its mirror")
                .hasSize(3);
        assertThat(page)
                .contains("&lt;b&gt;&amp;", "verdict fail")
                .doesNotContain("<script", "src=", "href=", "url(", "NaN", "{}");
    }

    @Test
    void aStoredReportReadsTheSame() {
        Report stored = ReportCodec.read(ReportCodec.write(sample()));
        assertThat(stored.facts()).isEqualTo(sample().facts());
        assertThat(stored.tables()).isEqualTo(sample().tables());
        assertThat(stored.failed()).isTrue();
    }

    @Test
    void theCommandLineWritesThePageBesideItsText(@TempDir Path folder) {
        Path page = folder.resolve("report.html");
        assertThat(Cli.run("simulate", "--bot=random", "--games=50", "--html=" + page)
                        .out())
                .contains("Win rate");
        assertThat(page)
                .content(java.nio.charset.StandardCharsets.UTF_8)
                .contains("Difficulty by battle number", "<svg");
    }

    @ParameterizedTest
    @CsvSource({
        "0, '[######------------------] 25%  about 30 s left  fit'",
        "200, '[##----------------------] 10%  about 90 s left  fit'"
    })
    void timeLeftCountsThisStepOrThePlannedWorkIfThatIsMore(double planned, String line) {
        double[] now = {0};
        StringWriter err = new StringWriter();
        ProgressBar bar = new ProgressBar(new PrintWriter(err), false, planned, () -> now[0], () -> 2 * now[0]);
        bar.at("fit", 0, 100);
        now[0] = 1;
        bar.at("fit", 2, 100);
        now[0] = 10;
        bar.at("fit", 25, 100);
        assertThat(err.toString().lines()).containsExactly(line);
    }
}
