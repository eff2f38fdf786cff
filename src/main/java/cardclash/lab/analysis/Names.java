package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Legible;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds to a report what its ids stand for, and what its archetypes hold. */
public final class Names {
    private static final List<String> KINDS = List.of("card", "relic", "charm", "enemy", "hero");

    private Names() {}

    public static <G extends Game<G>> void add(Report report, Study<G> study) {
        List<Report.Table> tables = List.copyOf(report.tables());
        StudyBook<G> book = study.book();
        List<Strategy> mentioned = Strategy.all(study).stream()
                .filter(strategy -> mentions(tables, strategy.name()))
                .toList();
        if (!mentioned.isEmpty()) {
            var holds =
                    report.table("archetypes", "What each archetype holds", Report.Chart.PROSE, "archetype", "holds");
            mentioned.forEach(strategy -> holds.row(
                    strategy.name(),
                    strategy.items().stream()
                            .sorted()
                            .map(item -> book.items().get(item).name())
                            .collect(Collectors.joining(", "))));
        }
        var names = report.table(Legible.NAMES, "Names", Report.Chart.NONE, "id", "kind", "name", "text");
        List<Listing> catalogue = book.mode().catalogue();
        for (String kind : KINDS) {
            Set<String> ids = cells(tables, column -> Legible.holds(column, kind))
                    .flatMap(cell -> Arrays.stream(cell.split(Pattern.quote(Legible.JOINT))))
                    .collect(Collectors.toSet());
            catalogue.stream()
                    .filter(listing -> listing.group().equals(Listing.groupOf(kind)) && ids.contains(listing.id()))
                    .forEach(listing -> names.row(listing.id(), kind, listing.name(), listing.text()));
        }
    }

    private static boolean mentions(List<Report.Table> tables, String archetype) {
        Pattern word = Pattern.compile("(?<![\\w-])" + Pattern.quote(archetype) + "(?![\\w-])");
        return cells(tables, List.of("strategy", "a", "b", "pair", "closestTag", "cards", "measure")::contains)
                .anyMatch(cell -> word.matcher(cell).find());
    }

    private static Stream<String> cells(List<Report.Table> tables, Predicate<String> columns) {
        return tables.stream()
                .flatMap(table -> IntStream.range(0, table.columns().size())
                        .filter(i -> columns.test(table.columns().get(i)))
                        .boxed()
                        .flatMap(
                                i -> table.rows().stream().map(row -> row.get(i).toString())));
    }
}
