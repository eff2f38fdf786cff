package cardclash.lab.cli;

import static cardclash.lab.cli.AnalysisOption.number;

import cardclash.bots.play.Bots;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.report.HtmlReport;
import cardclash.lab.report.JsonReport;
import cardclash.lab.report.Legible;
import cardclash.lab.report.Report;
import cardclash.lab.report.TextReport;
import cardclash.lab.study.Progress;
import cardclash.lab.study.Study;
import cardclash.lab.study.Workers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The command line of any analysis. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class AnalysisCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;
    private static final String SITE = "--site";
    private static final String USUAL_SITE = "http://localhost:8080/";
    private static final String GROUP = "--group";
    private static final int MAX_CELLS = 1_000_000;
    private static final List<AnalysisOption> SHARED_OPTIONS = List.of(
            number("fit", Study.LIST_GAMES, "Fit the priority list anew, on so many runs"),
            number("trials", Bots.TRIALS, "Trial battles that the greedy bot gives a draft option"),
            number("resamples", Bots.RESAMPLES, "Resampled battles that the search bot gives a move"),
            number("max-actions", 10000, "A run that needs more is a defect"));
    private static final List<AnalysisOption> BATTLE_TEST_OPTIONS = List.of(
            number("deck", 10, "Cards in a battle test's deck"),
            number("bootstraps", 200, "Resamples behind a bootstrap interval"));

    @CommandLine.Mixin
    CommonOptions common;

    @Option(
            names = "--hero",
            paramLabel = "H",
            description = "A rig or hero (default: the standard rig, or the three leaders in turn).")
    @Nullable
    String hero;

    @Option(
            names = "--bot",
            paramLabel = "B",
            description = "random, simple, greedy, search, priority, hint or lookahead (default: priority).")
    @Nullable
    String botId;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Runs for each fit or evaluation (default: up to a minute's worth).")
    @Nullable
    Integer games;

    @Option(
            names = "--cells",
            paramLabel = "N",
            description = "Battle tests for each deck tried (default: in step with the games).")
    @Nullable
    Integer cells;

    @Option(names = "--seed", paramLabel = "S", description = "Any text (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "Changes the speed, never the result (default: one per core).")
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a report with charts.")
    @Nullable
    Path html;

    @Option(names = "--no-cache", description = "Neither read nor store a cached result.")
    boolean noCache;

    @Option(
            names = "--cache-dir",
            paramLabel = "DIR",
            description = "Where results are kept (default: your cache folder).")
    @Nullable
    Path cacheDir;

    @Option(names = "--quiet", description = "Show no progress.")
    boolean quiet;

    private final Analyses.Entry entry;
    private final List<AnalysisOption> ownOptions;

    private AnalysisCommand(Analyses.Entry entry) {
        this.entry = entry;
        ownOptions = java.util.stream.Stream.of(
                        entry.options(),
                        entry.streams() ? List.<AnalysisOption>of() : BATTLE_TEST_OPTIONS,
                        SHARED_OPTIONS)
                .flatMap(List::stream)
                .toList();
    }

    static CommandLine of(Analyses.Entry entry) {
        AnalysisCommand command = new AnalysisCommand(entry);
        CommandLine line = new CommandLine(command);
        CommandSpec spec = line.getCommandSpec();
        command.ownOptions.stream().map(AnalysisOption::option).forEach(option -> {
            if (spec.findOption(option.longestName()) == null) {
                spec.addOption(option);
            }
        });
        if (entry.name().equals(Analyses.REPORT)) {
            spec.addOption(
                    textOption(SITE, "URL", "The game's address, for replay links (default: " + USUAL_SITE + ")."));
        }
        if (entry.name().equals(Analyses.SHARE)) {
            spec.addOption(textOption(GROUP, "ID,ID", "Draw only the curves of these cards, taken as one group."));
        }
        spec.usageMessage()
                .description(entry.summary())
                .footerHeading("%nExample:%n")
                .footer("  card-clash-lab " + entry.name() + " " + entry.example());
        return line;
    }

    @Override
    public Integer call() {
        Request<?> request = request(common.sweepable().withHero(hero));
        BadArgument.inRange("--threads", threads, 1, MAX_THREADS);
        if (html == null && entry.name().equals(Analyses.REPORT) && !common.json) {
            html = Path.of("report-" + request.subject().mode().id() + ".html");
        }
        checkHtmlTarget();
        PrintWriter err = common.command.commandLine().getErr();
        Report report = noCache || entry.streams()
                ? answer(request, err)
                : new Cache(cacheDir == null ? Cache.usersFolder() : cacheDir, err::println)
                        .get(request.cacheKey(), () -> answer(request, err));
        Map<String, Object> heading = request.heading();
        common.print(JsonReport.of(heading, report), TextReport.of(heading, Legible.of(report)));
        if (html != null) {
            try {
                Files.writeString(
                        html, HtmlReport.of(heading, entry.summary(), Legible.of(report), text(SITE, USUAL_SITE)));
                if (entry.name().equals(Analyses.REPORT)) {
                    err.println("The page is " + html + ".");
                }
            } catch (IOException problem) {
                err.println("--html cannot write " + html + ": " + problem);
                return Lab.LOST_OUTPUT;
            }
        }
        return report.failed() ? 1 : 0;
    }

    private <G extends Game<G>> Request<G> request(Subject<G> subject) {
        BotKind bot = botId == null ? null : Registry.BOTS.get(botId);
        Sizes sizes =
                new Sizes(entry, subject.mode().pace(), bot == null ? BotKind.PRIORITY : bot, subject.comparisons());
        int size = games == null ? sizes.games() : BadArgument.inRange("--games", games, 1, Integer.MAX_VALUE);
        int tests = cells == null ? sizes.cells(size) : BadArgument.inRange("--cells", cells, 1, MAX_CELLS);
        Map<String, Integer> options = new TreeMap<>();
        if (games == null && sizes.fitsList() && size < Study.LIST_GAMES) {
            options.put("fit", Study.LIST_GAMES);
        }
        for (AnalysisOption own : ownOptions) {
            OptionSpec given = common.command.commandLine().getParseResult().matchedOption(own.name());
            if (given != null) {
                options.put(own.name(), own.checked(given.getValue()));
                if (own.name().equals("fit")) {
                    options.put(Study.REFIT, 1);
                }
            }
        }
        return new Request<>(entry, subject, hero, bot, seed, size, tests, options, group(subject.book()));
    }

    private List<String> group(StudyBook<?> book) {
        Registry<Item> cards = new Registry<>(
                "card",
                book.items().stream()
                        .filter(item -> item.kind() == Item.Kind.CARD)
                        .toList(),
                Item::id);
        return Text.split(Text.lowerAscii(text(GROUP, "")), ',').stream()
                .map(Text::trim)
                .filter(id -> !id.isEmpty())
                .map(id -> cards.get(id).id())
                .distinct()
                .toList();
    }

    private static OptionSpec textOption(String name, String label, String help) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(label)
                .description(help)
                .build();
    }

    private String text(String option, String fallback) {
        return common.command.commandLine().getParseResult().matchedOptionValue(option, fallback);
    }

    /** Before the games, so that a slip in the path does not cost a minute. */
    private void checkHtmlTarget() {
        if (html == null) {
            return;
        }
        Path folder = html.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(html)) {
            throw new BadArgument("--html needs a file, but " + html + " is a folder.");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadArgument("--html cannot write " + html + ": there is no folder " + folder + ".");
        }
    }

    private Report answer(Request<?> request, PrintWriter err) {
        boolean oneStep = entry.streams()
                && !request.bot().isFitted()
                && !request.subject().isCompared();
        double planned = oneStep
                ? 0
                : new Sizes(
                                entry,
                                request.subject().mode().pace(),
                                request.bot(),
                                request.subject().comparisons())
                        .seconds(request.games(), request.options().getOrDefault("fit", request.games()));
        try (ProgressBar bar = ProgressBar.on(err, planned)) {
            return request.answer(new Workers(threads, quiet ? Progress.NONE : bar));
        } catch (OutOfMemoryError full) {
            throw new BadArgument(
                    "Memory ran out at --games " + request.games() + ". Ask for fewer, or give Java more with -Xmx.");
        }
    }
}
