package cardclash.lab.cli;

import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that alter what is played: the hero, and content numbers. */
final class ContentOptions {
    @Option(
            names = "--hero",
            paramLabel = "H",
            description = "Auto Battler's hero (default: the three leaders in turn).")
    @Nullable
    String hero;

    @Option(
            names = "--set",
            paramLabel = "id.field=N",
            description = "Try another number and report the change. Repeatable; content --fields lists them.")
    List<String> sets = new ArrayList<>();

    <G extends Game<G>> StudyBook<G> withHero(StudyBook<G> book) {
        if (hero == null) {
            return book;
        }
        if (book.heroes().isEmpty()) {
            String modes = Registry.MODES.entries().stream()
                    .filter(mode -> !mode.book().heroes().isEmpty())
                    .map(LabMode::id)
                    .collect(Collectors.joining(" or "));
            throw new BadArgument(
                    "--hero needs --mode " + modes + ": " + book.mode().id() + " has no heroes.");
        }
        return book.withHero(new Registry<>("hero", book.heroes(), StudyBook.HeroOption::id)
                .get(hero)
                .id());
    }

    /** Each field that is set, with its new value. The last word on a field counts. */
    Map<String, Integer> changes(StudyBook<?> book) {
        Map<String, Integer> changes = new java.util.TreeMap<>();
        for (String set : sets) {
            int equals = set.indexOf('=');
            if (equals < 0) {
                throw new BadArgument("--set takes id.field=value, not \"" + set + "\".");
            }
            String field = known(set.substring(0, equals), book.fields());
            try {
                changes.put(field, Integer.parseInt(set.substring(equals + 1)));
            } catch (NumberFormatException notWhole) {
                throw new BadArgument(
                        "--set " + field + " needs a whole number, not \"" + set.substring(equals + 1) + "\".");
            }
        }
        return changes;
    }

    static <G extends Game<G>> StudyBook<G> changed(StudyBook<G> book, Map<String, Integer> changes) {
        StudyBook<G> changed = book;
        for (Map.Entry<String, Integer> change : changes.entrySet()) {
            try {
                changed = changed.with(change.getKey(), change.getValue());
            } catch (IllegalArgumentException refused) {
                throw new BadArgument("--set: " + refused.getMessage());
            }
        }
        return changed;
    }

    private static String known(String field, List<String> fields) {
        if (fields.contains(field)) {
            return field;
        }
        String id = new Registry<>(
                        "id",
                        fields.stream().map(ContentOptions::owner).distinct().toList(),
                        name -> name)
                .get(owner(field));
        throw new BadArgument(Typos.unknown(
                "field",
                field,
                fields.stream().filter(other -> owner(other).equals(id)).toList()));
    }

    private static String owner(String field) {
        int dot = field.indexOf('.');
        return dot < 0 ? field : field.substring(0, dot);
    }
}
