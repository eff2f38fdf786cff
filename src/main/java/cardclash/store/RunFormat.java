package cardclash.store;

import cardclash.core.data.DataException;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.game.Game;
import cardclash.core.game.Ladder;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.pack.PackStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes one mode's runs, from a seed, a replay or their stored form. It alone knows the rules that they play under. */
public final class RunFormat<G extends Game<G>> {
    private final ModeName mode;
    private final ModeCache<? extends Mode<G>> modes;

    public RunFormat(ModeCache<? extends Mode<G>> modes) {
        mode = ModeName.of(modes.rulebook().id());
        this.modes = modes;
    }

    public ModeName mode() {
        return mode;
    }

    public Ladder ladder() {
        return modes.rulebook().ladder();
    }

    public PackStack today() {
        return modes.rulebook().today();
    }

    /** Throws a {@link DataException} if the stack cannot be played. */
    public Mode<G> rules(PackStack stack) {
        return modes.of(stack);
    }

    /** The edition and packs that a replay names. Throws a {@link DataException} with a sentence for the player. */
    public Mode<G> rules(Replay replay) {
        try {
            return rules(modes.rulebook().stackOf(replay));
        } catch (DataException e) {
            throw new DataException("This replay cannot be played: " + e.plain() + ".");
        }
    }

    Run<G> start(String id, String seed, PackStack stack) {
        Mode<G> rules = rules(stack);
        Run<G> run = new Run<>(id, seed, rules.start(Seeds.of(seed)));
        run.log = new MoveLog(Replay.of(rules.ruleset(), seed, new IntList()));
        run.ranked = stack.isBuiltIn();
        return run;
    }

    /**
     * A run taken up part of the way through a replay. It is unranked, since its moves may be someone else's.
     *
     * @throws DataException if the replay cannot be played that far
     */
    public Run<G> follow(String id, Replay replay, int moveCount) {
        Run<G> run = new Run<>(id, replay.seed(), replay.play(rules(replay), moveCount));
        run.log = new MoveLog(replay.part(0, moveCount));
        run.moves = moveCount;
        run.ranked = false;
        return run;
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

    public Run<G> open(SavedRun saved) {
        Json state = saved.state();
        if (state == null) {
            throw new DataException("it is finished");
        }
        Standing standing = saved.standing();
        Mode<G> rules = rules(saved.stack());
        Run<G> run = new Run<>(standing.run(), standing.seed(), rules.load(state));
        run.moves = saved.moves();
        run.played = standing.played();
        run.daily = standing.daily();
        run.chosenSeed = saved.chosenSeed();
        run.stopped = saved.stopped();
        run.entered = saved.entered();
        run.hinted = standing.hinted();
        run.ranked = standing.ranked() && saved.packs().isEmpty();
        state.require(!run.entered || run.hasEnded(), "is not over, though its score is saved");
        state.require(!run.stopped || run.game.won(), "is not won, though its climb is stopped");
        // A log that cannot be trusted costs the run its replay, and no more.
        Replay log = MoveLog.join(saved.log());
        if (log != null
                && log.initial() == rules.id().charAt(0)
                && log.rules() == rules.ruleset().version()
                && log.seed().equals(run.seed)
                && log.moves().size() == run.moves) {
            run.log = new MoveLog(log.withPacks(saved.packs()));
        }
        return run;
    }

    public SavedRun save(Run<G> run) {
        return new SavedRun(
                standing(run),
                run.packs().edition(),
                run.packs().texts(),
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
                inWords(run.game.deckTitles()),
                run.packs().names(),
                run.packs().challenge());
    }

    private static String inWords(List<String> cards) {
        Map<String, Integer> copies = new LinkedHashMap<>();
        for (String card : cards) {
            copies.put(card, copies.getOrDefault(card, 0) + 1);
        }
        String words = "";
        for (Map.Entry<String, Integer> card : copies.entrySet()) {
            String title = card.getKey();
            int count = card.getValue();
            String more = (words.isEmpty() ? "" : ", ") + title + (count > 1 ? " ×" + count : "");
            if (words.length() + more.length() >= Standing.DECK_LENGTH) {
                return words + "…";
            }
            words += more;
        }
        return words;
    }
}
