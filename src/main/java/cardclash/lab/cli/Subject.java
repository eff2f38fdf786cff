package cardclash.lab.cli;

import cardclash.core.game.Game;
import cardclash.core.pack.PackException;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.StudyBook;
import cardclash.core.rule.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a command plays.
 *
 * @param unchanged the chosen edition and packs
 * @param book the same with the pack that {@code --set} makes on top
 * @param changes what {@code --set} does, in the order of the fields' names
 */
record Subject<G extends Game<G>>(LabMode<G> mode, StudyBook<G> unchanged, StudyBook<G> book, List<Change> changes) {
    private static final int HASH_DIGITS = 12;

    record Change(String field, int before, int after) {}

    /** Each of {@code sets} is "id.field=N". The last word on a field counts. */
    static <G extends Game<G>> Subject<G> of(LabMode<G> mode, PackStack packs, List<String> sets) {
        StudyBook<G> unchanged = mode.books().apply(packs);
        if (sets.isEmpty()) {
            return new Subject<>(mode, unchanged, unchanged, List.of());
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
                    mode, unchanged, mode.books().apply(packs.plus(tunables.pack("--set", after))), changes);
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
            throw new BadArgument("--hero needs --mode " + modes + ": " + mode.id() + " has no heroes.");
        }
        String id = new Registry<>("hero", book.heroes(), StudyBook.HeroOption::id)
                .get(hero)
                .id();
        return new Subject<>(mode, unchanged.withHero(id), book.withHero(id), changes);
    }

    /** Every number that can be set, as "id.field". */
    Map<String, Integer> fields() {
        return new Tunables(mode.rulebook().catalog(book.mode().ruleset().packs())).values();
    }

    /** Changes whenever the content does. */
    String hash() {
        PackStack packs = book.mode().ruleset().packs();
        List<Object> sources =
                List.of(mode.rulebook().content(), mode.rulebook().editions(), packs.edition(), packs.texts());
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
