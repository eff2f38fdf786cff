package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import java.util.List;

/**
 * A run as its seed and its moves, which the rules turn back into every state that it passed through.
 *
 * @param rules the {@link Ruleset#version} that it was played under
 */
public record Replay(String mode, int rules, String seed, IntList moves) {
    public static final int MAX_LENGTH = 16_000;
    public static final int MAX_MOVES = 20_000;
    public static final int MAX_SEED_LENGTH = 200;

    private static final List<String> MODES = List.of("classic", "forge", "auto");
    private static final int CHECK_LENGTH = 6;
    private static final int MAX_NUMBER = (1 << 29) - 1;

    /**
     * The mode's initial, the packed run, and a checksum. A move is written as its place among the moves seen so far,
     * latest first, so the few that make up most of a run take few bits.
     */
    public String encode() {
        Bits.Writer out = new Bits.Writer();
        out.number(rules);
        out.number(seed.length());
        for (int i = 0; i < seed.length(); i++) {
            char c = seed.charAt(i);
            out.fixed(c < 128 ? c : 1 << 16 | c, c < 128 ? 8 : 17);
        }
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
        return sealed(mode.substring(0, 1) + out.finish());
    }

    /** Its moves from one place up to another. */
    public Replay part(int from, int to) {
        IntList part = new IntList();
        for (int i = from; i < to; i++) {
            part.add(moves.get(i));
        }
        return new Replay(mode, rules, seed, part);
    }

    /**
     * The code in a text that a mail or chat program has wrapped, escaped or added to. It ends where the checksum
     * first fits. If that never happens the text is returned, for {@link #decode} to say what is wrong with it.
     */
    public static String codeIn(String text) {
        StringBuilder code = new StringBuilder();
        int sum = 0;
        for (int i = 0; i < text.length() && i < 4 * MAX_LENGTH && code.length() < MAX_LENGTH; i++) {
            char c = text.charAt(i);
            int escaped =
                    c == '%' && i + 2 < text.length() ? hex(text.charAt(i + 1)) * 16 + hex(text.charAt(i + 2)) : -1;
            if (escaped >= 0) {
                c = (char) escaped;
                i += 2;
            }
            if (Bits.ALPHABET.indexOf(c) >= 0) {
                int body = code.append(c).length() - CHECK_LENGTH;
                if (body > 0) {
                    sum = Rng.derive(sum, code.charAt(body - 1));
                    if (checksum(sum).equals(code.substring(body))) {
                        return code.toString();
                    }
                }
            }
        }
        return text;
    }

    /** Far below zero for anything but a digit. */
    private static int hex(char digit) {
        int place = "0123456789abcdefABCDEF".indexOf(digit);
        return place < 0 ? -256 : place < 16 ? place : place - 6;
    }

    /** Whether {@link #decode} would take its code. Only a marathon of a run is too long. */
    public boolean fits() {
        return moves.size() <= MAX_MOVES && encode().length() <= MAX_LENGTH;
    }

    /**
     * Reads a code without playing it.
     *
     * @throws DataException with a sentence for the player
     */
    public static Replay decode(String code) {
        String body = unsealed(code);
        String mode = modeOf(body.charAt(0));
        Bits.Reader in = new Bits.Reader(body.substring(1));
        int rules = in.number(MAX_NUMBER);
        StringBuilder seed = new StringBuilder();
        for (int left = in.number(MAX_SEED_LENGTH); left > 0; left--) {
            seed.append((char) in.fixed(in.fixed(1) == 0 ? 7 : 16));
        }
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
        return new Replay(mode, rules, seed.toString(), moves);
    }

    /**
     * The game after the first so many moves.
     *
     * @throws DataException if it is from another mode or other rules, or holds a move that they refuse
     */
    public <G extends Game<G>> G play(Mode<G> under, int moveCount) {
        if (!mode.equals(under.id())) {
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

    /** The checksum is all letters, since chat programs leave a final dash out of a link. */
    static String sealed(String body) {
        int sum = 0;
        for (int i = 0; i < body.length(); i++) {
            sum = Rng.derive(sum, body.charAt(i));
        }
        return body + checksum(sum);
    }

    private static String checksum(int sum) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < CHECK_LENGTH; i++) {
            code.append(Bits.ALPHABET.charAt(sum >>> (5 * i) & 31));
        }
        return code.toString();
    }

    private static String unsealed(String code) {
        if (code.length() > MAX_LENGTH) {
            throw tooLong(code.length(), MAX_LENGTH, "character");
        }
        for (int i = 0; i < code.length(); i++) {
            if (Bits.ALPHABET.indexOf(code.charAt(i)) < 0) {
                throw damaged("its character " + (i + 1) + " does not belong in a code");
            }
        }
        if (code.length() <= CHECK_LENGTH) {
            throw damaged("it is too short");
        }
        String body = code.substring(0, code.length() - CHECK_LENGTH);
        if (!sealed(body).equals(code)) {
            throw damaged("its checksum does not match, so part of it was lost or changed");
        }
        return body;
    }

    private static String modeOf(char initial) {
        for (String mode : MODES) {
            if (mode.charAt(0) == initial) {
                return mode;
            }
        }
        throw new DataException("This replay is from a mode that this game does not have.");
    }

    static DataException damaged(String cause) {
        return new DataException("This replay is damaged: " + cause + ".");
    }

    private static DataException tooLong(int size, int limit, String unit) {
        return new DataException(
                "This replay is too long: it has " + Text.count(size, unit) + ", and the limit is " + limit + ".");
    }
}
