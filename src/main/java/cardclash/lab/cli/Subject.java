package cardclash.lab.cli;

import cardclash.bots.judge.Workbench;
import cardclash.core.data.Lists;
import cardclash.core.game.Game;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.PackException;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.StudyBook;
import cardclash.core.rule.Mistake;
import cardclash.lab.analysis.NumberSweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a command plays.
 *
 * @param unchanged the chosen edition and packs
 * @param book the same with the pack that {@code --set} makes on top
 * @param changes what {@code --set} does, in the order of the fields' names
 * @param sweep the book with each value of a number that {@code --set} gives a range */
record Subject<G extends Game<G>>(
        LabMode<G> mode,
        StudyBook<G> unchanged,
        StudyBook<G> book,
        List<Change> changes,
        List<NumberSweep.Step<G>> sweep) {
    private static final int MOST_STEPS = 25;
    private static final Pattern RANGE = Pattern.compile("([^=]*)=(-?\\d{1,9})\\.\\.(-?\\d{1,9})");

    private static final int HASH_DIGITS = 12;

    record Change(String field, int before, int after) {}

    /** Each of {@code sets} is "id.field=N", and one may be "id.field=A..B". A long range is sampled evenly. */
    static <G extends Game<G>> Subject<G> of(LabMode<G> mode, PackStack packs, List<String> sets) {
        List<Matcher> ranges =
                sets.stream().map(RANGE::matcher).filter(Matcher::matches).toList();
        if (ranges.size() > 1) {
            throw new BadArgument("--set sweeps one number at a time, and " + ranges.size() + " have a range.");
        }
        List<String> fixed =
                sets.stream().filter(set -> !RANGE.matcher(set).matches()).toList();
        Subject<G> plain = changed(mode, packs, fixed);
        List<NumberSweep.Step<G>> sweep = new ArrayList<>();
        for (Matcher range : ranges) {
            int from = Integer.parseInt(range.group(2));
            long length = Long.parseLong(range.group(3)) - from;
            if (length < 1) {
                throw new BadArgument("--set " + range.group() + " needs a range from a lower number to a higher one.");
            }
            long steps = Math.min(MOST_STEPS - 1, length);
            for (int step = 0; step <= steps; step++) {
                int value = (int) (from + length * step / steps);
                sweep.add(new NumberSweep.Step<>(
                        range.group(1),
                        value,
                        changed(mode, packs, Lists.plus(fixed, range.group(1) + "=" + value)).book));
            }
        }
        return new Subject<>(mode, plain.unchanged, plain.book, plain.changes, sweep);
    }

    /** The last word on a field counts. */
    private static <G extends Game<G>> Subject<G> changed(LabMode<G> mode, PackStack packs, List<String> sets) {
        StudyBook<G> unchanged = mode.books().apply(packs);
        if (sets.isEmpty()) {
            return new Subject<>(mode, unchanged, unchanged, List.of(), List.of());
        }
        Tunables tunables = new Tunables(mode.rulebook().catalog(packs));
        Map<String, Integer> before = tunables.values();
        Map<String, Integer> after = new TreeMap<>();
        for (String set : sets) {
            String[] sides = set.split("=", 2);
            if (sides.length < 2) {
                throw new BadArgument("--set takes id.field=value, not \"" + set + "\".");
            }
            try {
                after.put(known(sides[0], before.keySet()), Integer.parseInt(sides[1]));
            } catch (NumberFormatException notWhole) {
                throw new BadArgument("--set " + sides[0] + " needs a whole number, not \"" + sides[1] + "\".");
            }
        }
        List<Change> changes = new ArrayList<>();
        after.forEach((field, value) -> changes.add(new Change(field, before.getOrDefault(field, 0), value)));
        try {
            return new Subject<>(
                    mode, unchanged, mode.books().apply(packs.plus(tunables.pack("--set", after))), changes, List.of());
        } catch (Mistake outOfBounds) {
            throw new BadArgument("--set: " + outOfBounds.sentence());
        } catch (PackException unplayable) {
            throw new BadArgument("--set: " + unplayable.problems().get(0).message());
        }
    }

    /** With every run played by a hero, if one is named. */
    Subject<G> withHero(@Nullable String hero) {
        if (hero == null) {
            return this;
        }
        if (book.heroes().isEmpty()) {
            String modes = Registry.MODES.entries().stream()
                    .filter(other -> !other.book().heroes().isEmpty())
                    .map(LabMode::id)
                    .collect(Collectors.joining(" or "));
            throw new BadArgument(
                    mode.book().heroes().isEmpty()
                            ? "--hero needs --mode " + modes + ": " + mode.id() + " has no heroes."
                            : "--hero needs a later edition: this one has no heroes.");
        }
        String id = new Registry<>("hero", book.heroes(), StudyBook.HeroOption::id)
                .get(hero)
                .id();
        return new Subject<>(
                mode,
                unchanged.withHero(id),
                book.withHero(id),
                changes,
                sweep.stream()
                        .map(step -> new NumberSweep.Step<>(
                                step.field(), step.value(), step.book().withHero(id)))
                        .toList());
    }

    /** How many more times each run is played, to compare numbers. */
    int comparisons() {
        return (changes.isEmpty() ? 0 : 2) + (sweep.isEmpty() ? 0 : sweep.size() + 1);
    }

    boolean isCompared() {
        return comparisons() > 0;
    }

    Workbench<G> bench() {
        return bench(book);
    }

    Workbench<G> bench(StudyBook<G> content) {
        return new Workbench<>(
                mode.rulebook(), mode.books(), content.mode().ruleset().packs());
    }

    /** The entries and sections whose numbers are set or swept. */
    List<Entry> touched(Catalog catalog) {
        Tunables tunables = new Tunables(catalog);
        return Stream.concat(changes.stream().map(Change::field), sweep.stream().map(NumberSweep.Step::field))
                .filter(tunables.values()::containsKey)
                .map(tunables::owner)
                .distinct()
                .toList();
    }

    /** Every number that can be set, as "id.field". */
    Map<String, Integer> fields() {
        return new Tunables(mode.rulebook().catalog(book.mode().ruleset().packs())).values();
    }

    /** Changes whenever the content does. */
    String hash() {
        PackStack packs = book.mode().ruleset().packs();
        List<Object> sources = List.of(
                mode.rulebook().content(),
                mode.rulebook().editions(),
                mode.rulebook().ladder(),
                packs.challenge(),
                packs.edition(),
                packs.texts());
        return Digest.of(sources.toString()).substring(0, HASH_DIGITS);
    }

    private static String known(String field, Set<String> fields) {
        if (fields.contains(field)) {
            return field;
        }
        String id = new Registry<>(
                        "id", fields.stream().map(Subject::owner).distinct().toList(), name -> name)
                .get(owner(field));
        throw new BadArgument(Typos.unknown(
                "field",
                field,
                fields.stream().filter(other -> owner(other).equals(id)).toList()));
    }

    private static String owner(String field) {
        return field.split("\\.", 2)[0];
    }
}
