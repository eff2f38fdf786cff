package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns one mode's runs into their stored form, and back. */
public final class RunFormat<G extends Game<G>> {
    private final ModeName mode;
    private final Mode<G> rules;

    public RunFormat(ModeName mode, Mode<G> rules) {
        this.mode = mode;
        this.rules = rules;
    }

    public ModeName mode() {
        return mode;
    }

    public Mode<G> rules() {
        return rules;
    }

    /**
     * Reads a document of any format.
     *
     * @throws DataException if the run cannot be played on
     */
    public SavedRun read(Json document) {
        if (document.get("format").asInt() == 1) {
            SavedRun old = FormatOne.run(mode, document);
            return FormatOne.completed(old, standing(open(old)));
        }
        SavedRun saved = SavedRun.read(document);
        if (saved.state() != null) {
            open(saved);
        }
        return saved;
    }

    /** {@link #read} as text, for a page of another mode. */
    public String verdictOn(String document) {
        try {
            return read(Json.parse(document)).toJson().toString();
        } catch (DataException e) {
            return Json.object()
                    .put("problem", e.plain())
                    .put("technical", String.valueOf(e.getMessage()))
                    .toString();
        }
    }

    /** Returns or throws what {@link #verdictOn} found. */
    public static SavedRun accept(String verdict) {
        Json found = Json.parse(verdict);
        if (found.has("problem")) {
            throw new DataException(
                    found.get("problem").asText(Integer.MAX_VALUE),
                    found.get("technical").asText(Integer.MAX_VALUE));
        }
        return SavedRun.read(found);
    }

    Run<G> open(SavedRun saved) {
        Json state = saved.state();
        if (state == null) {
            throw new DataException("it is finished");
        }
        Standing standing = saved.standing();
        Run<G> run = new Run<>(standing.run(), standing.seed(), rules.load(state));
        run.moves = saved.moves();
        run.played = standing.played();
        run.daily = standing.daily();
        run.chosenSeed = saved.chosenSeed();
        run.stopped = saved.stopped();
        run.entered = saved.entered();
        run.hinted = standing.hinted();
        run.ranked = standing.ranked();
        state.require(!run.entered || run.hasEnded(), "is not over, though its score is saved");
        state.require(!run.stopped || run.game.won(), "is not won, though its climb is stopped");
        // A log that cannot be trusted costs the run its replay, and no more.
        Replay log = MoveLog.join(saved.log());
        if (log != null
                && log.mode().equals(rules.id())
                && log.rules() == rules.ruleset().version()
                && log.seed().equals(run.seed)
                && log.moves().size() == run.moves) {
            run.log = new MoveLog(log);
        }
        return run;
    }

    public SavedRun save(Run<G> run) {
        return new SavedRun(
                standing(run),
                run.chosenSeed,
                run.stopped,
                run.entered,
                run.moves,
                run.log == null ? List.of() : run.log.pages(),
                run.game.save());
    }

    Standing standing(Run<G> run) {
        Game<G> end = run.game.conclusion();
        return new Standing(
                run.id,
                mode,
                run.seed,
                run.played,
                run.daily,
                run.stopped || end.over(),
                end.won(),
                end.score(),
                end.stage(),
                run.hinted,
                run.ranked,
                inWords(run.game.deckTitles()));
    }

    private static String inWords(List<String> cards) {
        Map<String, Integer> copies = new LinkedHashMap<>();
        for (String card : cards) {
            copies.put(card, copies.getOrDefault(card, 0) + 1);
        }
        String words = "";
        for (Map.Entry<String, Integer> card : copies.entrySet()) {
            String more =
                    (words.isEmpty() ? "" : ", ") + card.getKey() + (card.getValue() > 1 ? " ×" + card.getValue() : "");
            if (words.length() + more.length() >= Standing.DECK_LENGTH) {
                return words + "…";
            }
            words += more;
        }
        return words;
    }
}
