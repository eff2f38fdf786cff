package cardclash.lab.analysis;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How many copies of a card, or cards of a tag, does a deck want? */
public final class ShareAnalysis implements Analysis {
    private static final int CURVES_SHOWN = 3;

    private final List<String> group;

    /** With the ids of some cards, it draws only the curves of that group. */
    public ShareAnalysis(List<String> group) {
        this.group = group;
    }

    /** A card, or the cards of a tag or a group. */
    @SuppressWarnings("ArrayRecordComponent") // Each subject is made once, so identity is equality.
    record Subject(String name, int[] members) {}

    /** A subject's best number of copies at one stage, and what they gain over none on held-out seeds. */
    record Best(Subject subject, Stage stage, ShareCurve curve, int copies, Estimate gain) {}

    /** Every offered card's curves. */
    public static final class Fit {
        private final StudyBook<?> book;
        private final Map<Integer, Map<Stage, ShareCurve>> curves = new HashMap<>();

        private Fit(Study<?> study) {
            book = study.book();
            int[] cards = DeckResults.cards(book);
            var measured = study.map("share", cards.length, (i, seed) -> measure(study, new int[] {cards[i]}));
            for (int i = 0; i < cards.length; i++) {
                curves.put(cards[i], measured.get(i));
            }
        }

        /** The log-odds that so many copies add to a filler deck; 0 for what is not an offered card. */
        public double value(int item, int copies, int battleNumber) {
            ShareCurve curve = curves.getOrDefault(item, Map.of()).get(Stage.nearest(book, battleNumber));
            return curve == null ? 0 : curve.at(copies).logOdds() - curve.at(0).logOdds();
        }
    }

    public static <G extends Game<G>> Fit fit(Study<G> study) {
        return study.memo("share", () -> new Fit(study));
    }

    private static Map<Stage, ShareCurve> measure(Study<?> study, int[] members) {
        Map<Stage, ShareCurve> curves = new EnumMap<>(Stage.class);
        for (Stage stage : Stage.values()) {
            curves.put(stage, new ShareCurve(study, stage, members, Math.max(1, study.cells() / 4)));
        }
        return curves;
    }

    /** The offered cards of each tag. */
    static Map<String, List<Integer>> tags(StudyBook<?> book) {
        Map<String, List<Integer>> tags = new TreeMap<>();
        for (int card : DeckResults.cards(book)) {
            book.items()
                    .get(card)
                    .tags()
                    .forEach(tag ->
                            tags.computeIfAbsent(tag, key -> new ArrayList<>()).add(card));
        }
        return tags;
    }

    /** For every card and then every tag, its three stages. */
    static List<Best> bests(Study<?> study) {
        StudyBook<?> book = study.book();
        List<Subject> subjects = new ArrayList<>();
        Arrays.stream(DeckResults.cards(book))
                .forEach(card -> subjects.add(new Subject(book.items().get(card).id(), new int[] {card})));
        tags(book)
                .forEach((tag, cards) -> subjects.add(new Subject(
                        "tag:" + tag, cards.stream().mapToInt(card -> card).toArray())));
        return bests(study, subjects);
    }

    private List<Best> bestsOfGroup(Study<?> study) {
        List<String> ids = Identified.ids(study.book().items());
        return bests(
                study,
                List.of(new Subject(
                        String.join(" + ", group),
                        group.stream().mapToInt(ids::indexOf).toArray())));
    }

    private static List<Best> bests(Study<?> study, List<Subject> subjects) {
        Map<Stage, DeckResults> fillers = new EnumMap<>(Stage.class);
        for (Stage stage : Stage.values()) {
            fillers.put(stage, heldOut(study, stage, new int[0], 0));
        }
        return study.map("share", subjects.size(), (i, seed) -> bests(study, subjects.get(i), fillers)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<Best> bests(Study<?> study, Subject subject, Map<Stage, DeckResults> fillers) {
        List<Best> bests = new ArrayList<>();
        measure(study, subject.members()).forEach((stage, curve) -> {
            DeckResults filler = Objects.requireNonNull(fillers.get(stage));
            int copies = curve.best();
            DeckResults best = copies == 0 ? filler : heldOut(study, stage, subject.members(), copies);
            bests.add(new Best(subject, stage, curve, copies, best.gainOver(filler)));
        });
        return bests;
    }

    private static DeckResults heldOut(Study<?> study, Stage stage, int[] members, int copies) {
        return ShareCurve.test(study, "share check", stage, members, copies, study.cells());
    }

    /** Those whose best share beats the filler deck beyond chance, greatest gain first. */
    static List<Best> wanted(List<Best> bests) {
        boolean[] found = Findings.among(bests.stream().map(Best::gain).toList());
        return IntStream.range(0, found.length)
                .filter(i -> found[i])
                .mapToObj(bests::get)
                .filter(best -> best.gain().value() > 0)
                .sorted(Comparator.comparingDouble(best -> -best.gain().value()))
                .toList();
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        List<Best> bests = group.isEmpty() ? bests(study) : bestsOfGroup(study);
        List<Best> wanted = wanted(bests);
        Report report = new Report()
                .fact(
                        "wanted",
                        "Cards and tags that improve a filler deck",
                        wanted.stream().map(Best::subject).distinct().count());
        var table = report.table(
                "bestShares",
                "Best number of copies in a test deck",
                Report.Chart.NONE,
                "cards",
                "stage",
                "bestCopies",
                "gainOverNone",
                "verdict");
        for (Best best : bests) {
            String verdict = wanted.contains(best) ? "wanted" : "no gain found";
            table.row(best.subject().name(), best.stage().label(), best.copies(), best.gain(), verdict);
        }
        Stream.concat(wanted.stream(), bests.stream())
                .distinct()
                .limit(study.option("curves", CURVES_SHOWN))
                .forEach(best -> tabulate(report, best, study.book()));
        return report.note(
                "Curves use a quarter of --cells; the gain at the best share uses all, on held-out seeds. --curves N prints more curves.");
    }

    private static void tabulate(Report report, Best best, StudyBook<?> book) {
        String name = best.subject().name();
        var table = report.table(
                "curve:" + name + ":" + best.stage().label(),
                "Win rate by copies of "
                        + (name.startsWith("tag:")
                                ? name
                                : Text.listed(
                                        Arrays.stream(best.subject().members())
                                                .mapToObj(card ->
                                                        book.items().get(card).name())
                                                .toList(),
                                        "and"))
                        + ", " + best.stage().label(),
                Report.Chart.CURVE,
                "copies",
                "winRate",
                "gainOfThisCopy");
        for (int copies = 0; copies <= best.curve().mostCopies(); copies++) {
            DeckResults cell = best.curve().at(copies);
            table.row(
                    copies,
                    cell.winRate(),
                    copies == 0 ? "" : cell.gainOver(best.curve().at(copies - 1)));
        }
    }
}
