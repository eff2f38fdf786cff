package cardclash.bots.judge;

import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Judges some entries side by side, in rounds that double the trials. Work is counted, so a seed gives the same verdicts on every device. */
public final class Judging {
    /** Hears the verdicts as they sharpen. */
    public interface Listener {
        /** Called after every trial, with how far the work has come. */
        default void progress(int percent) {}

        default void verdict(Verdict verdict) {}
    }

    /** The seed of the page's test, and of the lab's by default. */
    public static final int USUAL_SEED = Seeds.of("1");

    private static final int FIRST_PAIRS = 64;
    /** A clear verdict is sharpened this far, and an unclear one as far as the next. */
    private static final int SHARP_PAIRS = 512;

    private static final int MOST_PAIRS = 4096;
    private static final int ROUNDS = 7;
    private static final int PROBE_PAIRS = 128;
    /** Each holds a mode of its own in memory. */
    private static final int AT_ONCE = 12;

    private static final int USERS_NAMED = 6;

    private Judging() {}

    /** The bench's packs must have no problem, and each key must be that of an entry or section. */
    public static <G extends Game<G>> List<Verdict> of(
            Workbench<G> bench, List<String> keys, int seed, Listener listener) {
        Catalog catalog = bench.catalog();
        StudyBook<G> plain = bench.bare().book();
        List<Verdict> verdicts = new ArrayList<>();
        for (int from = 0; from < keys.size(); from += AT_ONCE) {
            List<Judge<G>> judges = new ArrayList<>();
            for (String key : keys.subList(from, Math.min(keys.size(), from + AT_ONCE))) {
                judges.add(new Judge<>(bench, catalog, Objects.requireNonNull(catalog.find(key), key), plain, seed));
            }
            int round = 0;
            for (int pairs = FIRST_PAIRS; pairs <= MOST_PAIRS; pairs *= 2) {
                int done = from * ROUNDS + round++ * judges.size();
                playRound(judges, pairs, done, keys.size() * ROUNDS, listener);
            }
            for (Judge<G> judge : judges) {
                verdicts.add(judge.verdict(true));
                listener.verdict(verdicts.get(verdicts.size() - 1));
            }
        }
        return verdicts;
    }

    /** Every entry gets its verdict before any gets a fair number. */
    private static <G extends Game<G>> void playRound(
            List<Judge<G>> judges, int pairs, int done, int total, Listener listener) {
        for (int i = 0; i < judges.size(); i++) {
            Judge<G> judge = judges.get(i);
            int percent = 100 * (done + i) / total;
            if (pairs <= SHARP_PAIRS || judge.grade() == Grade.UNCLEAR) {
                judge.playTo(pairs, () -> listener.progress(percent));
                listener.verdict(judge.verdict(false));
            }
        }
        for (Judge<G> judge : pairs < PROBE_PAIRS ? List.<Judge<G>>of() : judges) {
            judge.seekFairNumber(PROBE_PAIRS, () -> listener.progress(100 * (done + judges.size() - 1) / total));
            listener.verdict(judge.verdict(false));
        }
    }

    /** As the subject of a sentence. */
    static String nameOf(Entry entry) {
        if (!entry.kind().entries()) {
            return "The change to [" + entry.key() + "]";
        }
        return (entry.isRemoved() ? "The game without " : "") + entry.name();
    }

    /** A sentence on who else holds or names an entry. There must be someone. */
    public static String usersOf(Entry entry, Catalog catalog) {
        List<String> names = new ArrayList<>();
        List<Entry> users = catalog.users(entry);
        for (Entry user : users.subList(0, Math.min(USERS_NAMED, users.size()))) {
            names.add(user.kind().entries() ? "the " + user.kind().id() + " " + user.name() : "the starting deck");
        }
        if (users.size() > names.size()) {
            names.add((users.size() - names.size()) + " more");
        }
        return entry.name() + " is also used by " + Text.listed(names, "and") + ", so a change to it changes "
                + (users.size() == 1 ? "that" : "those") + " too.";
    }
}
