package cardclash.lab.analysis;

import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The health checks that need no strategies: difficulty, its curve, single cards and termination. */
final class RunChecks<G extends Game<G>> {
    static final String STREAM = "health";
    private static final int COMMONS_TRIED = 5;

    /** Random runs are cheap and seldom won, so they are played in greater numbers. */
    private static final long RANDOM_FACTOR = 30;

    private static final int MOST_RANDOM = 20_000;

    final Study<G> study;
    private final StudyBook<G> book;
    final List<Played> random;
    final List<Played> priority;
    /** Each contender for best bot, with its runs on the same seeds. */
    private final Map<String, List<Played>> contenders = new LinkedHashMap<>();

    RunChecks(Study<G> study) {
        this.study = study;
        book = study.book();
        random = study.play(
                STREAM,
                Math.max(study.games(), (int) Math.min(MOST_RANDOM, RANDOM_FACTOR * study.games())),
                (index, seed) -> Bots.random(book, seed));
        priority = Runs.byPriority(study, STREAM, study.games());
    }

    private Map<String, List<Played>> contenders() {
        if (contenders.isEmpty()) {
            contenders.put("priority", priority);
            contenders.put(
                    "adaptive",
                    Runs.drafted(
                            study,
                            STREAM,
                            study.games(),
                            AdaptiveAnalysis.fit(study).drafter()));
            contenders.put("search", searched());
        }
        return contenders;
    }

    List<Played> searched() {
        return study.memo(
                "health search", () -> study.play(STREAM, study.searchGames(), BotKind.SEARCH.maker(book, study)));
    }

    int fewerGames() {
        return Math.max(2, study.games() / 2);
    }

    HealthCheck bestBot(int leastPercent, int mostPercent) {
        String name = Collections.max(
                        contenders().entrySet(),
                        Comparator.comparingDouble(
                                bot -> Study.winRate(bot.getValue()).value()))
                .getKey();
        return HealthCheck.between(
                "Difficulty", "Run wins, best bot (" + name + ")", best(Study::winRate), leastPercent, mostPercent);
    }

    HealthCheck skill() {
        return HealthCheck.atLeast(
                "Difficulty",
                "Best bot's lead over random",
                best(runs -> Estimate.paired(Study.wins(runs), Study.wins(random.subList(0, runs.size())))),
                20);
    }

    private Estimate best(Function<List<Played>, Estimate> measure) {
        return HealthCheck.largest(contenders().values().stream().map(measure).toList());
    }

    List<HealthCheck> curve() {
        return List.of(noEasier(Stage.MID, Stage.EARLY), noEasier(Stage.LATE, Stage.MID));
    }

    private HealthCheck noEasier(Stage stage, Stage before) {
        return HealthCheck.atMost(
                "Curve", "Battle wins, " + stage.label() + " minus " + before.label(), easing(stage, before), 0);
    }

    /** Newcombe's interval for a difference of rates, which stays wide where a stage is seldom reached. */
    private Estimate easing(Stage stage, Stage before) {
        Estimate later = Runs.stageRate(book, priority, stage);
        Estimate earlier = Runs.stageRate(book, priority, before);
        double change = later.value() - earlier.value();
        return new Estimate(
                change,
                change - Math.hypot(later.value() - later.low(), earlier.high() - earlier.value()),
                change + Math.hypot(later.high() - later.value(), earlier.value() - earlier.low()));
    }

    /** A drawback's harm is its design. */
    HealthCheck harmfulCards() {
        List<String> ids = InverseAnalysis.flags(study).stream()
                .map(flag -> book.items().get(flag.item()))
                .filter(item -> item.role() != Item.Role.DRAWBACK)
                .map(Item::name)
                .toList();
        return HealthCheck.none(
                "Cards",
                "Unexplained inverse flags" + (ids.isEmpty() ? "" : " (" + String.join(", ", ids) + ")"),
                ids.size());
    }

    /** What each of the best common cards adds: run wins with it first on the list, against last. */
    HealthCheck strongestCommon() {
        int[] order = PriorityAnalysis.list(study);
        Map<String, Estimate> gains = new LinkedHashMap<>();
        Arrays.stream(order)
                .filter(item -> isCommonCard(book.items().get(item)))
                .limit(COMMONS_TRIED)
                .forEach(card -> gains.put(
                        book.items().get(card).name(),
                        Estimate.paired(
                                winsWith(Plan.promoted(order, item -> item == card)),
                                winsWith(Plan.promoted(order, item -> item != card)))));
        String strongest = gains.entrySet().stream()
                .max(Comparator.comparingDouble(gain -> gain.getValue().value()))
                .map(Map.Entry::getKey)
                .orElse("none");
        return HealthCheck.atMost(
                "Cards",
                "Most run wins added by a common card (" + strongest + ")",
                HealthCheck.largest(List.copyOf(gains.values())),
                25);
    }

    private static boolean isCommonCard(Item item) {
        return item.common() && item.offered() && item.kind() == Item.Kind.CARD;
    }

    private double[] winsWith(int[] order) {
        return Study.wins(Runs.drafted(study, STREAM, fewerGames(), Drafters.priority(book, order)));
    }

    /** Over every game that the study has played so far. */
    HealthCheck defects() {
        return HealthCheck.none("Termination", "Runs that threw or never ended", study.defectCount());
    }

    HealthCheck turnLimit() {
        return HealthCheck.atMost(
                "Termination",
                "Battles that reach the turn limit",
                Runs.rate(
                        priority.stream().flatMap(run -> run.battles().stream()).toList(), Played.Fought::hitLimit),
                3);
    }
}
