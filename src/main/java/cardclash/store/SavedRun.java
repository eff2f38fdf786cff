package cardclash.store;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.game.Replay;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run as it is stored. Only {@link RunFormat} can turn its state back into a game.
 *
 * @param packs its own copy of each player's pack that it is played with
 * @param log replay codes that hold its moves between them; empty if those are unknown. They are not checked here,
 *     so one that cannot be played costs the run nothing else.
 * @param state the game's snapshot, which a finished run gives up once it is put away
 */
public record SavedRun(
        Standing standing,
        int edition,
        List<String> packs,
        boolean chosenSeed,
        boolean stopped,
        boolean entered,
        int moves,
        List<String> log,
        @Nullable Json state) {
    static final int MAX_MOVES = 999_999_999;

    /** How one copy of a run relates to another. */
    enum Kinship {
        SAME,
        AHEAD,
        BEHIND,
        PARTED
    }

    public PackStack stack() {
        return PackStack.of(edition, packs).with(standing.challenge());
    }

    public boolean isTouched() {
        return moves > 0 || standing.finished();
    }

    /** The whole run as one code, or the empty string if its moves are unknown or too many. */
    public String replay() {
        if (log.size() == 1 && packs.isEmpty()) {
            return log.get(0);
        }
        Replay moved = MoveLog.join(log);
        Replay whole = moved == null ? null : moved.withPacks(packs);
        return whole != null && whole.fits() ? whole.encode() : "";
    }

    Kinship kinshipTo(SavedRun other) {
        if (!standing.run().equals(other.standing.run())
                || !standing.mode().is(other.standing.mode())
                || !standing.seed().equals(other.standing.seed())
                || edition != other.edition
                || standing.challenge().code() != other.standing.challenge().code()
                || !packs.equals(other.packs)) {
            return Kinship.PARTED;
        }
        if (!log.isEmpty() && log.equals(other.log)) {
            return Kinship.SAME;
        }
        Replay mine = MoveLog.join(log);
        Replay theirs = MoveLog.join(other.log);
        if (mine == null || theirs == null || mine.rules() != theirs.rules()) {
            return looksLike(other) ? Kinship.SAME : Kinship.PARTED;
        }
        IntList a = mine.moves();
        IntList b = theirs.moves();
        for (int i = 0; i < a.size() && i < b.size(); i++) {
            if (a.get(i) != b.get(i)) {
                return Kinship.PARTED;
            }
        }
        return a.size() == b.size() ? Kinship.SAME : a.size() > b.size() ? Kinship.AHEAD : Kinship.BEHIND;
    }

    /** Without their moves, two copies are one only if nothing else tells them apart. */
    private boolean looksLike(SavedRun other) {
        if (state != null && other.state != null) {
            return state.toString().equals(other.state.toString());
        }
        return standing.finished() == other.standing.finished()
                && standing.won() == other.standing.won()
                && standing.score() == other.standing.score()
                && standing.stage() == other.standing.stage();
    }

    /** One copy for two that stand at the same move. */
    SavedRun mergedWith(SavedRun other) {
        SavedRun newer = other.outranks(this) ? other : this;
        SavedRun older = other.outranks(this) ? this : other;
        return new SavedRun(
                newer.standing.with(older.standing),
                edition,
                packs,
                chosenSeed || other.chosenSeed,
                newer.stopped,
                (entered || other.entered) && newer.standing.finished(),
                Math.max(moves, other.moves),
                log.isEmpty() ? other.log : log,
                state == null ? other.state : state);
    }

    /** A run of format 1 has no time, and knows better than its history entry whether it is finished. */
    private boolean outranks(SavedRun other) {
        if (entered != other.entered) {
            return entered;
        }
        String mine = standing.played();
        String theirs = other.standing.played();
        if (mine.isEmpty() != theirs.isEmpty()) {
            return mine.isEmpty() ? other.state == null && !other.stopped : state != null || stopped;
        }
        return mine.compareTo(theirs) > 0 || (mine.equals(theirs) && state != null && other.state == null);
    }

    SavedRun withLog(List<String> codes) {
        return new SavedRun(standing, edition, packs, chosenSeed, stopped, entered, moves, codes, state);
    }

    SavedRun withoutPacks() {
        return new SavedRun(standing, edition, List.of(), chosenSeed, stopped, entered, moves, log, state);
    }

    SavedRun withoutState() {
        return new SavedRun(standing, edition, packs, chosenSeed, stopped, entered, moves, log, null);
    }

    public static SavedRun read(Json in) {
        Slot.checkFormat(in);
        Standing standing = Standing.read(in);
        List<String> log = new ArrayList<>();
        for (Json code : in.get("log").asList(0, MAX_MOVES)) {
            log.add(code.asText(Replay.MAX_LENGTH));
        }
        List<String> packs = new ArrayList<>();
        if (in.has("packs")) {
            for (Json pack : in.get("packs").asList(0, PackStack.MAX_PACKS)) {
                packs.add(pack.asText(Pack.MAX_BYTES));
            }
        }
        return new SavedRun(
                standing,
                in.has("edition") ? in.get("edition").asInt(1, Integer.MAX_VALUE) : 1,
                packs,
                in.flag("chosenSeed"),
                in.flag("stopped"),
                in.flag("entered"),
                in.get("moves").asInt(0, MAX_MOVES),
                log,
                in.has("state") || !standing.finished() ? in.get("state") : null);
    }

    public Json toJson() {
        Json out = Json.object().put("format", Slot.FORMAT);
        standing.write(out);
        if (edition > 1) {
            out.put("edition", edition);
        }
        if (!packs.isEmpty()) {
            out.put("packs", Json.of(packs, Json::of));
        }
        out.flag("chosenSeed", chosenSeed)
                .flag("stopped", stopped)
                .flag("entered", entered)
                .put("moves", moves)
                .put("log", Json.of(log, Json::of));
        return state == null ? out : out.put("state", state);
    }
}
