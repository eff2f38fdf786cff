package cardclash.store;

import cardclash.core.DataException;
import cardclash.core.Game;
import cardclash.core.Json;
import cardclash.core.Mode;
import cardclash.core.Replay;
import org.jspecify.annotations.Nullable;

/** A mode's saved run, or the run that a restart put away. */
public final class RunSlot<G extends Game<G>> implements Slot<Run<G>> {
    private final Mode<G> rules;
    private final String name;
    private final String label;

    private RunSlot(Mode<G> rules, String name, String label) {
        this.rules = rules;
        this.name = name;
        this.label = label;
    }

    public static <G extends Game<G>> RunSlot<G> current(ModeName mode, Mode<G> rules) {
        return new RunSlot<>(rules, currentName(mode), currentLabel(mode));
    }

    static <G extends Game<G>> RunSlot<G> previous(ModeName mode, Mode<G> rules) {
        return new RunSlot<>(rules, previousName(mode), "the " + mode.name() + " run from before the restart");
    }

    static String currentName(ModeName mode) {
        return mode.id() + ":run";
    }

    static String currentLabel(ModeName mode) {
        return "the saved " + mode.name() + " run";
    }

    static String previousName(ModeName mode) {
        return mode.id() + ":previous-run";
    }

    /** Where the run that this document replaces is put away, or the empty string if it is no saved run. */
    static String previousNameFor(String document) {
        for (ModeName mode : ModeName.ALL) {
            if (document.equals(currentName(mode))) {
                return previousName(mode);
            }
        }
        return "";
    }

    /** What is wrong with a run's text, or the empty string. */
    public String problemWith(String text) {
        try {
            decode(Json.parse(text), new Salvage());
            return "";
        } catch (DataException e) {
            return String.valueOf(e.getMessage());
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public Run<G> read(Json document, Salvage salvage) {
        Run<G> run = new Run<>(
                document.get("id").asText(Run.ID_LENGTH),
                document.get("seed").asText(Run.SEED_LENGTH),
                rules.load(document.get("state")));
        run.moves = document.get("moves").asInt(0, 999_999_999);
        run.entered = document.get("entered").asBoolean();
        document.get("entered").require(!run.entered || run.game.over(), "is true for a run that is not over");
        run.hinted = document.has("hinted") && document.get("hinted").asBoolean();
        run.ranked = !document.has("ranked") || document.get("ranked").asBoolean();
        run.log = document.has("replay") ? log(document.get("replay"), run) : null;
        return run;
    }

    /** A log that cannot be trusted costs the run its replay, and no more. */
    private @Nullable Replay log(Json code, Run<G> run) {
        try {
            Replay log = Replay.decode(code.asText(Replay.MAX_LENGTH));
            boolean ours = log.mode().equals(rules.id()) && log.rules() == rules.rulesVersion();
            return ours && log.seed().equals(run.seed) && log.moves().size() == run.moves ? log : null;
        } catch (DataException e) {
            return null;
        }
    }

    @Override
    public void write(Run<G> run, Json document) {
        document.put("id", run.id)
                .put("seed", run.seed)
                .put("moves", run.moves)
                .put("entered", run.entered)
                .put("state", run.game.save());
        if (run.hinted) {
            document.put("hinted", true);
        }
        if (!run.ranked) {
            document.put("ranked", false);
        }
        if (run.log != null) {
            document.put("replay", run.log.encode());
        }
    }
}
