package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Dates;
import cardclash.core.data.Json;
import cardclash.core.game.Replay;
import cardclash.core.pack.Challenge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Migrates format 1, which had two places for runs in each mode and one list of results. An old document is removed
 * only once the store holds all that came of it, and migrating it twice changes nothing.
 */
public final class FormatOne {
    static final String HISTORY = "history";

    private FormatOne() {}

    /** The run in play, then the one behind Undo restart. */
    static List<String> runNames(ModeName mode) {
        return List.of(mode.id() + ":run", mode.id() + ":previous-run");
    }

    /** Whether a mode still has runs that only its rules can migrate. */
    public static boolean awaits(Vault vault, ModeName mode) {
        for (String name : runNames(mode)) {
            if (vault.text(name) != null) {
                return true;
            }
        }
        return false;
    }

    /** The runs that {@link #migrate} would have checked. */
    public static List<RunReader.Unchecked> runsIn(Vault vault) {
        List<RunReader.Unchecked> runs = new ArrayList<>();
        for (ModeName mode : ModeName.ALL) {
            for (String name : runNames(mode)) {
                Json document = document(vault, mode, name);
                if (document != null) {
                    runs.add(new RunReader.Unchecked(mode, document));
                }
            }
        }
        return runs;
    }

    /** What is stored under one of {@link #runNames}. A text that is not JSON is set aside. */
    static @Nullable Json document(Vault vault, ModeName mode, String name) {
        String text = vault.text(name);
        try {
            return text == null ? null : Json.parse(text);
        } catch (DataException e) {
            vault.reject(name, History.label(mode), e);
            return null;
        }
    }

    /** A run that the reader cannot check stays as it is. */
    public static void migrate(Vault vault, ModeName mode, RunReader reader, Calendar calendar) {
        migrateResults(vault);
        if (!awaits(vault, mode)) {
            return;
        }
        String previous = migrateRun(vault, mode, runNames(mode).get(1), reader);
        String current = migrateRun(vault, mode, runNames(mode).get(0), reader);
        Bookmarks bookmarks = new Bookmarks(mode, vault, calendar);
        if (!previous.isEmpty()) {
            bookmarks.move(previous, "");
        }
        if (!current.isEmpty()) {
            bookmarks.move(current, previous.equals(current) ? "" : previous);
        }
    }

    /** Returns the run's new name, or the empty string. */
    private static String migrateRun(Vault vault, ModeName mode, String oldName, RunReader reader) {
        Json document = document(vault, mode, oldName);
        try {
            SavedRun run = document == null ? null : reader.read(mode, document);
            if (run == null) {
                return "";
            }
            String name = new History(vault).add(run);
            vault.removeWhenSafe(oldName);
            return name;
        } catch (DataException e) {
            vault.reject(oldName, History.label(mode), e);
            return "";
        }
    }

    private static void migrateResults(Vault vault) {
        String text = vault.text(HISTORY);
        if (text == null) {
            return;
        }
        Salvage salvage = new Salvage();
        List<SavedRun> results = new ArrayList<>();
        salvage.attempt(() -> results.addAll(results(Json.parse(text), salvage)));
        new History(vault).add(results);
        recallName(vault, results);
        DataException problem = salvage.problem();
        if (problem != null) {
            vault.reject(HISTORY, results.isEmpty() ? "the history" : "part of the history", problem);
        } else {
            vault.removeWhenSafe(HISTORY);
        }
    }

    /** Format 1 kept no name, but its latest result with a leaderboard entry tells the last one used. */
    private static void recallName(Vault vault, List<SavedRun> newestFirst) {
        for (SavedRun result : newestFirst) {
            for (Leader leader : vault.read(new Leaderboard(result.standing().mode()), List.of())) {
                if (leader.run().equals(result.standing().run()) && vault.read(TextSlot.LAST_NAME) == null) {
                    vault.write(TextSlot.LAST_NAME, leader.name());
                }
            }
        }
    }

    static List<SavedRun> results(Json history, Salvage salvage) {
        Slot.checkFormat(history);
        List<SavedRun> results = new ArrayList<>();
        for (Json entry : history.get("runs").asList(0, 1000)) {
            salvage.attempt(() -> results.add(result(entry)));
        }
        return results;
    }

    private static SavedRun result(Json in) {
        String seed = in.get("seed").asText(Run.SEED_LENGTH);
        String ended = Dates.readTime(in.get("ended"));
        boolean ranked = in.get("ranked").asBoolean();
        // Its daily runs were those that ended on their UTC date or the next.
        int late = Dates.number(Dates.dateOf(ended)) - Dates.number(Daily.dateIn(seed));
        Standing standing = new Standing(
                in.get("run").asText(Run.ID_LENGTH),
                in.get("mode").asOneOf(ModeName.ALL, "mode"),
                seed,
                ended,
                ranked && (late == 0 || late == 1) ? Daily.dateIn(seed) : "",
                true,
                in.get("won").asBoolean(),
                in.get("score").asInt(0, Integer.MAX_VALUE),
                in.get("stage").asInt(1, Integer.MAX_VALUE),
                in.get("hinted").asBoolean(),
                ranked,
                in.get("deck").asText(Standing.DECK_LENGTH),
                "",
                Challenge.NONE);
        return new SavedRun(standing, 1, List.of(), false, false, false, 0, log(in.get("replay")), null);
    }

    /** All that the document tells without its mode's rules. {@link #completed} adds the rest. */
    static SavedRun run(ModeName mode, Json in) {
        String seed = in.get("seed").asText(Run.SEED_LENGTH);
        boolean ranked = !in.has("ranked") || in.get("ranked").asBoolean();
        String id = in.get("id").asText(Run.ID_LENGTH);
        String daily = ranked ? Daily.dateIn(seed) : "";
        return new SavedRun(
                new Standing(
                        id,
                        mode,
                        seed,
                        "",
                        daily,
                        false,
                        false,
                        0,
                        1,
                        in.flag("hinted"),
                        ranked,
                        "",
                        "",
                        Challenge.NONE),
                1,
                List.of(),
                !daily.isEmpty(),
                false,
                in.get("entered").asBoolean(),
                in.get("moves").asInt(0, SavedRun.MAX_MOVES),
                in.has("replay") ? log(in.get("replay")) : List.of(),
                in.get("state"));
    }

    static SavedRun completed(SavedRun run, Standing standing) {
        return new SavedRun(
                standing, 1, List.of(), run.chosenSeed(), false, run.entered(), run.moves(), run.log(), run.state());
    }

    private static List<String> log(Json code) {
        try {
            String text = code.asText(Replay.MAX_LENGTH);
            return text.isEmpty() ? List.of() : List.of(text);
        } catch (DataException e) {
            return List.of();
        }
    }
}
