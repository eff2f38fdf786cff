package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.pack.PackStack;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run as its seed and its moves, which the rules turn back into every state that it passed through.
 *
 * @param initial the first letter of its mode's id
 * @param rules the {@link Ruleset#version} that it was played under
 * @param packs the {@link PackStack#texts} of the players' packs that it was played with
 */
public record Replay(char initial, int rules, List<String> packs, String seed, IntList moves) {
    /** The longest code that is fit for a link. Only one that holds packs may be longer. */
    public static final int MAX_LENGTH = 16_000;

    public static final int MAX_MOVES = 20_000;
    public static final int MAX_SEED_LENGTH = 200;

    private static final int MAX_NUMBER = (1 << 29) - 1;

    /** No rules have this version, so it can announce packs. */
    private static final int PACKS_FOLLOW = 0;

    /** A run with no player's pack. */
    public Replay(String mode, int rules, String seed, IntList moves) {
        this(mode.charAt(0), rules, List.of(), seed, moves);
    }

    public static Replay of(Ruleset ruleset, String seed, IntList moves) {
        return new Replay(
                ruleset.mode().charAt(0), ruleset.version(), ruleset.packs().texts(), seed, moves);
    }

    /**
     * The mode's initial, the packed run, and a checksum. A move is written as its place among the moves seen so far,
     * latest first, so the few that make up most of a run take few bits.
     */
    public String encode() {
        Bits.Writer out = new Bits.Writer();
        if (!packs.isEmpty()) {
            out.number(PACKS_FOLLOW);
            out.number(packs.size());
            for (String pack : packs) {
                out.text(pack);
            }
        }
        out.number(rules);
        out.text(seed);
        out.number(moves.size());
        IntList recent = new IntList();
        for (int i = 0; i < moves.size(); i++) {
            int move = moves.get(i);
            int place = recent.indexOf(move);
            if (place < 0) {
                out.number(recent.size());
                out.number(move);
            } else {
                out.number(place);
                recent.removeAt(place);
            }
            recent.insert(0, move);
        }
        return Seal.sealed(initial + out.finish());
    }

    public Replay withPacks(List<String> texts) {
        return new Replay(initial, rules, texts, seed, moves);
    }

    /** Its moves from one place up to another. */
    public Replay part(int from, int to) {
        IntList part = new IntList();
        for (int i = from; i < to; i++) {
            part.add(moves.get(i));
        }
        return new Replay(initial, rules, packs, seed, part);
    }

    /** Its first so many moves, and then others. */
    public Replay branch(int from, IntList line) {
        Replay branch = part(0, from);
        for (int i = 0; i < line.size(); i++) {
            branch.moves.add(line.get(i));
        }
        return branch;
    }

    /** Whether {@link #decode} would take its code. Only a marathon of a run, or several huge packs, are too long. */
    public boolean fits() {
        return moves.size() <= MAX_MOVES && encode().length() <= (packs.isEmpty() ? MAX_LENGTH : Seal.MAX_LENGTH);
    }

    /**
     * Reads a code without playing it.
     *
     * @throws DataException with a sentence for the player
     */
    public static Replay decode(String code) {
        // PACKS_FOLLOW is the only number whose first bit is 1.
        boolean withPacks = code.length() > 1 && Bits.ALPHABET.indexOf(code.charAt(1)) >= Bits.ALPHABET.length() / 2;
        int limit = withPacks ? Seal.MAX_LENGTH : MAX_LENGTH;
        if (code.length() > limit) {
            throw tooLong(code.length(), limit, "character");
        }
        String body = Seal.opened(code, "replay");
        Bits.Reader in = new Bits.Reader(body.substring(1));
        List<String> packs = new ArrayList<>();
        int rules = in.number(MAX_NUMBER);
        if (rules == PACKS_FOLLOW) {
            for (int left = in.number(PackStack.MAX_PACKS); left > 0; left--) {
                packs.add(in.text(Seal.MAX_LENGTH));
            }
            rules = in.number(MAX_NUMBER);
        }
        String seed = in.text(MAX_SEED_LENGTH);
        int count = in.number(MAX_NUMBER);
        if (count > MAX_MOVES) {
            throw tooLong(count, MAX_MOVES, "move");
        }
        IntList moves = new IntList();
        IntList recent = new IntList();
        while (moves.size() < count) {
            int place = in.number(recent.size());
            int move = place == recent.size() ? in.number(MAX_NUMBER) : recent.removeAt(place);
            recent.insert(0, move);
            moves.add(move);
        }
        if (!in.isFinished()) {
            throw damaged("it goes on after its last move");
        }
        return new Replay(body.charAt(0), rules, packs, seed, moves);
    }

    /** Reads a code, or a link that holds one, however it was pasted. */
    public static Replay in(String text) {
        String mark = "#replay=";
        int at = text.indexOf(mark);
        String code = Seal.codeIn(at < 0 ? text : text.substring(at + mark.length()));
        if (at < 0 && !Seal.isSpeltAsCode(Text.trim(code))) {
            throw new DataException(
                    "That holds no replay link or whole code. Use the one that Share gives at the end of a run.");
        }
        return decode(Text.trim(code));
    }

    /** The game after the first so many moves.
     *
     * @throws DataException if it is from another mode or other rules, or holds a move that they refuse
     */
    public <G extends Game<G>> G play(Mode<G> under, int moveCount) {
        if (initial != under.id().charAt(0)) {
            throw new DataException("This replay is from another mode.");
        }
        if (rules != under.ruleset().version()) {
            throw new DataException("This replay was recorded under other rules: version " + rules
                    + ", while this game has version " + under.ruleset().version() + ".");
        }
        G game = under.start(Seeds.of(seed));
        for (int i = 0; i < moveCount; i++) {
            if (game.refusal(moves.get(i)) != null) {
                throw damaged("the rules do not allow its move " + (i + 1));
            }
            game.apply(moves.get(i), Events.NONE);
        }
        return game;
    }

    /** The first move that the rules refuse, after so many that they allow. */
    public record Stop(int moves, String reason) {}

    /** Where it can go no further, as when a fault that allowed a move has been mended since; null if it ends well. */
    public <G extends Game<G>> @Nullable Stop stop(Mode<G> under) {
        G game = play(under, 0);
        for (int i = 0; i < moves.size(); i++) {
            String refusal = game.refusal(moves.get(i));
            if (refusal != null) {
                return new Stop(i, refusal);
            }
            game.apply(moves.get(i), Events.NONE);
        }
        return null;
    }

    static DataException damaged(String cause) {
        return Seal.damaged("replay", cause);
    }

    private static DataException tooLong(int size, int limit, String unit) {
        return new DataException(
                "This replay is too long: it has " + Text.count(size, unit) + ", and the limit is " + limit + ".");
    }
}
