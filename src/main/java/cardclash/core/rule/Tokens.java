package cardclash.core.rule;

import cardclash.core.data.IntList;
import cardclash.core.data.Spelling;
import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** A line of a pack as words, numbers and marks, in lower case and without its spaces. */
public final class Tokens {
    private static final String MARKS = ";,:()+%.<>=";
    private static final int MAX_DIGITS = 9;

    final Notes notes;
    private final List<String> tokens = new ArrayList<>();
    private final IntList starts = new IntList();
    private int at;

    public Tokens(String line, Notes notes) {
        this.notes = notes;
        // Editors and keyboards turn hyphens into dashes unasked.
        String text = Text.lowerAscii(line).replace('−', '-').replace('–', '-').replace('‑', '-');
        for (int start = 0; start < text.length(); ) {
            int end = endOfToken(text, start);
            if (!Text.isSpace(text.charAt(start))) {
                char first = text.charAt(start);
                add(first == '×' ? "x" : first == '…' ? ".." : text.substring(start, end), start);
            }
            start = end;
        }
    }

    private static int endOfToken(String text, int start) {
        int end = start + 1;
        if (text.startsWith("..", start) || text.startsWith("<=", start) || text.startsWith(">=", start)) {
            return end + 1;
        }
        if (!isBreak(text.charAt(start))) {
            while (end < text.length() && !isBreak(text.charAt(end))) {
                end++;
            }
        }
        return end;
    }

    private static boolean isBreak(char c) {
        return Text.isSpace(c) || MARKS.indexOf(c) >= 0 || c == '×' || c == '…';
    }

    /** "x 5" is "x5". */
    private void add(String token, int start) {
        int last = tokens.size() - 1;
        if (last >= 0 && tokens.get(last).equals("x") && isNumber(token)) {
            tokens.set(last, "x" + token);
        } else {
            tokens.add(token);
            starts.add(start);
        }
    }

    public static boolean isNumber(String token) {
        int first = token.startsWith("-") ? 1 : 0;
        for (int i = first; i < token.length(); i++) {
            if (token.charAt(i) < '0' || token.charAt(i) > '9') {
                return false;
            }
        }
        return token.length() > first;
    }

    /** The value of a number token, if it is within bounds. */
    public static int bounded(String token, String owner, int least, int most) {
        int value = token.length() > MAX_DIGITS ? Integer.MAX_VALUE : Integer.parseInt(token);
        if (value < least || value > most) {
            throw new Mistake(Text.quoted(owner) + " must be from " + least + " to " + most + ", not "
                    + Text.shortened(token) + ".");
        }
        return value;
    }

    int size() {
        return tokens.size();
    }

    /** The token so far ahead; empty past the end. */
    public String peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead) : "";
    }

    public String take() {
        String token = peek(0);
        at++;
        return token;
    }

    public boolean accept(String token) {
        boolean found = peek(0).equals(token);
        at += found ? 1 : 0;
        return found;
    }

    /** Takes the token; the empty one is the line's end. */
    public void expect(String token) {
        if (!accept(token)) {
            if (peek(0).startsWith("#")) {
                throw new Mistake("A # comment needs a line of its own.");
            }
            throw token.isEmpty()
                    ? new Mistake(Text.quoted(peek(0)) + " is one word too many, or a mark is missing before it.")
                    : missing(Text.quoted(token));
        }
    }

    /** Takes a number that belongs to the word or key {@code owner}, and notes it under the tunable name, if any. */
    public int number(String owner, String name, int least, int most) {
        if (!isNumber(peek(0))) {
            throw missing("a whole number");
        }
        int start = starts.get(at);
        String token = take();
        if (peek(0).equals(".")) {
            throw new Mistake(Text.quoted(owner) + " takes whole numbers, with no full stop.");
        }
        int value = bounded(token, owner, least, most);
        if (!name.isEmpty()) {
            notes.figures().add(new Notes.Figure(name, value, least, most, start, start + token.length()));
        }
        return value;
    }

    /** Takes the id of an entry, which the checker will look for. */
    public String id(String kind) {
        if (isMark()) {
            throw missing("the id of " + Text.withArticle(kind));
        }
        notes.references().add(new Notes.Reference(kind, peek(0)));
        return take();
    }

    /** Takes one of the options, and returns its place. */
    public int choice(String owner, List<String> options) {
        int place = options.indexOf(peek(0));
        if (place < 0) {
            throw new Mistake(Text.quoted(owner) + " takes " + Text.listed(options, "or")
                    + (isMark() ? "." : ", not " + Text.quoted(peek(0)) + "." + Spelling.hint(peek(0), options)));
        }
        at++;
        return place;
    }

    /** Whether a mark or the end comes next. */
    public boolean isMark() {
        return peek(0).isEmpty() || MARKS.indexOf(peek(0).charAt(0)) >= 0;
    }

    /** Whether the phrase ends before the token so far ahead. */
    boolean endsAt(int ahead) {
        return List.of("", ";", ",", ")", ":", "if", "else").contains(peek(ahead));
    }

    Mistake missing(String what) {
        String after = at == 0 ? "at the start" : "after " + Text.quoted(tokens.get(Math.min(at, size()) - 1));
        return new Mistake("Expected " + what + " " + after
                + (peek(0).isEmpty() ? ", but the line ends." : ", not " + Text.quoted(peek(0)) + "."));
    }

    int position() {
        return at;
    }

    /** Goes on to the end of the part that began at a position, so that later mistakes are found too. */
    void skipPart(int from) {
        at = from;
        for (int depth = 0; at < size() && (depth > 0 || !peek(0).equals(";")); at++) {
            depth += peek(0).equals("(") ? 1 : peek(0).equals(")") ? -1 : 0;
        }
    }
}
