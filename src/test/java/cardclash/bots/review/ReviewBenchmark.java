package cardclash.bots.review;

import cardclash.Books;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.cli.Registry;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How well reviews find planted blunders. scripts/benchmark-reviews runs it; docs/developers/bots.md gives the method. */
public final class ReviewBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 100);

    private record Result(
            PlantedRun.Kind kind, boolean named, long certain, long wrong, int findings, int turns, int cutShort) {}

    private ReviewBenchmark() {}

    public static void main(String[] args) {
        boolean met = true;
        for (String mode : args.length == 0 ? Books.IDS : List.of(args)) {
            met &= measure(Registry.MODES.get(mode).book());
        }
        System.exit(met ? 0 : 1);
    }

    private static <G extends Game<G>> boolean measure(StudyBook<G> book) {
        List<Result> results = IntStream.range(0, RUNS)
                .parallel()
                .mapToObj(index -> result(book, index))
                .toList();
        long named = results.stream().filter(Result::named).count();
        long wrong = results.stream().mapToLong(Result::wrong).sum();
        System.out.println(book.mode().id() + ": " + named + " of " + RUNS + " blunders named (target 90%)");
        results.stream()
                .collect(Collectors.groupingBy(Result::kind, TreeMap::new, Collectors.toList()))
                .forEach((kind, some) -> System.out.println("  " + Text.idOf(kind) + ": "
                        + some.stream().filter(Result::named).count() + " of " + some.size()));
        System.out.println("  " + wrong + " of "
                + results.stream().mapToLong(Result::certain).sum() + " certain findings false (target 0), among "
                + results.stream().mapToInt(Result::findings).sum() + " findings");
        System.out.println("  " + results.stream().mapToInt(Result::cutShort).sum() + " of "
                + results.stream().mapToInt(Result::turns).sum() + " turns cut short");
        return named * 10 >= RUNS * 9L && wrong == 0;
    }

    private static <G extends Game<G>> Result result(StudyBook<G> book, int index) {
        PlantedRun run = PlantedRun.of(book, index);
        Review<G> review = Review.of(Books.evaluation(book), run.replay(), soFar -> {});
        List<Finding> certain =
                review.findings().stream().filter(Finding::certain).toList();
        return new Result(
                run.kind(),
                run.isNamedIn(review),
                certain.size(),
                certain.stream()
                        .filter(finding -> !Claims.hold(book, run.replay(), finding))
                        .count(),
                review.findings().size(),
                review.turns(),
                review.turnsCutShort());
    }
}
