package cardclash.bots.judge;

import cardclash.core.data.Lists;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Kind;
import cardclash.core.pack.PackException;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Weighs one entry. It stands alone in the built-in game, with only what it names, so that no other change of its pack sways the verdict. */
final class Judge<G extends Game<G>> {
    /** A built-in item is tried as a copy, which leaves the decks that hold it as they are. */
    private static final String COPY = "on-trial";

    private static final int FEWEST_RESULTS = 24;

    private final Entry entry;
    private final Mean worth = new Mean();
    private final List<String> remarks = new ArrayList<>();
    private final Comparison comparison;
    /** Where it is tried, and its key there. */
    private Workbench<G> world;

    private String tried;
    private int pairs;
    private boolean sought;
    private Verdict.@Nullable Fix fix;

    /** The catalog is the bench's, and {@code plain} its mode without packs. */
    Judge(Workbench<G> bench, Catalog catalog, Entry entry, StudyBook<G> plain, int seed) {
        this.entry = entry;
        world = bench;
        tried = entry.key();
        comparison = compare(bench, catalog, plain, seed);
        List<String> partners = comparison.partners();
        if (!partners.isEmpty()) {
            remarks.add("The coach expects it to work best with " + Text.listed(partners, "and") + ".");
        }
        if (!catalog.users(entry).isEmpty()) {
            remarks.add(Judging.usersOf(entry, catalog));
        }
    }

    private Comparison compare(Workbench<G> bench, Catalog catalog, StudyBook<G> plain, int seed) {
        Workbench<G> bare = bench.bare();
        Catalog builtIn = bare.catalog();
        StringBuilder named = new StringBuilder();
        addNamed(entry, catalog, builtIn, new HashSet<>(List.of(entry.key())), named);
        boolean known = builtIn.find(entry.key()) != null;
        boolean offered = false;
        for (Item item : plain.items()) {
            offered |= item.offered() && item.key().equals(entry.key());
        }
        try {
            if (!entry.isRemoved() && (offered || !known)) {
                String id = known ? COPY : entry.id();
                Workbench<G> alone = bare.plus(named
                        + entry.written(id)
                        + (known && !entry.has(Kind.NAME) ? "name = " + entry.name() + "\n" : ""));
                Comparison forced = ItemComparison.of(alone, entry.kind().id() + " " + id, plain.items(), seed);
                if (forced != null) {
                    world = alone;
                    tried = entry.kind().id() + " " + id;
                    return forced;
                }
            }
        } catch (PackException noCopy) {
            remarks.add("It cannot stand beside the built-in one, so runs with each were compared.");
        }
        try {
            Workbench<G> alone = bare.plus(named + entry.written(entry.id()));
            Comparison runs =
                    new RunComparison<>(alone, plain, tried, RunComparison.canBeMet(entry), seed, new ArrayList<>());
            world = alone;
            return runs;
        } catch (PackException needsTheRest) {
            remarks.add("It needs the rest of its pack, so the whole pack was tried.");
            return new RunComparison<>(bench, plain, tried, RunComparison.canBeMet(entry), seed, new ArrayList<>());
        }
    }

    /** Writes out what an entry names, and what that names, where a pack has made or changed it. */
    private static void addNamed(Entry entry, Catalog catalog, Catalog builtIn, Set<String> seen, StringBuilder out) {
        for (String key : entry.references()) {
            Entry named = catalog.find(key);
            Entry original = builtIn.find(key);
            if (named != null
                    && seen.add(key)
                    && (original == null || !original.written(named.id()).equals(named.written(named.id())))) {
                out.append(named.written(named.id()));
                addNamed(named, catalog, builtIn, seen, out);
            }
        }
    }

    /** Plays on until it has had so many pairs, in the count of a short run. */
    void playTo(int count, Runnable tick) {
        while (pairs < count * comparison.scale()) {
            comparison.play(pairs++, worth);
            tick.run();
        }
    }

    Grade grade() {
        boolean blind = worth.count() < FEWEST_RESULTS || isUnseen();
        return blind
                ? Grade.UNCLEAR
                : comparison.band().grade(worth.value() - worth.reach(), worth.value() + worth.reach());
    }

    private boolean isUnseen() {
        return worth.isAllZero() && comparison.mayBeUnseen();
    }

    /** Once, for an entry that is not fair. */
    void seekFairNumber(int count, Runnable tick) {
        Grade grade = grade();
        if (!sought && (grade == Grade.WEAK || grade == Grade.STRONG)) {
            sought = true;
            fix = new FairNumber(comparison, new Tunables(world.catalog()), count * comparison.scale(), tick)
                    .find(tried, worth.value());
        }
    }

    /** {@code last} says that no more will be played. */
    Verdict verdict(boolean last) {
        Grade grade = grade();
        Band band = comparison.band();
        boolean unfair = grade == Grade.WEAK || grade == Grade.STRONG;
        return new Verdict(
                entry.key(),
                grade,
                sentence(grade, band, last),
                worth.value(),
                worth.reach(),
                band,
                unfair && sought && fix == null ? Lists.plus(remarks, "No single number makes it fair.") : remarks,
                unfair ? fix : null,
                pairs);
    }

    private String sentence(Grade grade, Band band, boolean last) {
        String name = Judging.nameOf(entry);
        if (grade != Grade.UNCLEAR) {
            return name + " is " + grade.words + comparison.standard() + ": " + comparison.meaning(worth.value()) + ".";
        }
        if (!last) {
            return name + " is unclear so far.";
        }
        if (worth.count() < FEWEST_RESULTS) {
            return name + " is unclear: the bots met it too seldom.";
        }
        if (isUnseen()) {
            return name + " is unclear: it changed none of the bots' battles.";
        }
        return name + " is unclear, on the line between fair and "
                + (worth.value() < band.typical() ? Grade.WEAK : Grade.STRONG).words + comparison.standard() + ": "
                + comparison.meaning(worth.value()) + ".";
    }
}
