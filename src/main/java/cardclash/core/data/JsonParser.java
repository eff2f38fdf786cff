package cardclash.core.data;

/** Reads JSON text, refusing nesting deep enough to overflow the stack. */
final class JsonParser {
    private static final int MAX_DEPTH = 32;
    private static final String DIGITS = "0123456789";

    private final String source;
    private int at;

    JsonParser(String source) {
        this.source = source;
    }

    Json document() {
        skipSpace();
        if (at == source.length()) {
            throw new DataException("it is empty");
        }
        Json value = value(0);
        skipSpace();
        if (at < source.length()) {
            throw unexpected();
        }
        return value;
    }

    private Json value(int depth) {
        if (depth > MAX_DEPTH) {
            throw DataException.damaged("it is nested too deeply");
        }
        skipSpace();
        return switch (peek()) {
            case '{' -> container(Json.object(), '}', depth);
            case '[' -> container(Json.array(), ']', depth);
            case '"' -> Json.of(string());
            case 't' -> word("true");
            case 'f' -> word("false");
            case 'n' -> word("null");
            default -> number();
        };
    }

    private Json container(Json into, char end, int depth) {
        at++;
        skipSpace();
        if (accept(end)) {
            return into;
        }
        do {
            if (into.isObject()) {
                skipSpace();
                String name = string();
                skipSpace();
                expect(':');
                into.put(name, value(depth + 1));
            } else {
                into.add(value(depth + 1));
            }
            skipSpace();
        } while (accept(','));
        expect(end);
        return into;
    }

    private String string() {
        expect('"');
        StringBuilder out = new StringBuilder();
        while (!accept('"')) {
            if (peek() < ' ') {
                throw unexpected();
            }
            out.append(accept('\\') ? escaped() : source.charAt(at++));
        }
        return out.toString();
    }

    private char escaped() {
        if (!accept('u')) {
            return "\"\\/\b\f\n\r\t".charAt(oneOf("\"\\/bfnrt"));
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            int digit = oneOf("0123456789abcdefABCDEF");
            code = code * 16 + (digit < 16 ? digit : digit - 6);
        }
        return (char) code;
    }

    private Json word(String word) {
        for (int i = 0; i < word.length(); i++) {
            expect(word.charAt(i));
        }
        return Json.literal(word);
    }

    private Json number() {
        int start = at;
        boolean negative = accept('-');
        double magnitude = digits();
        boolean whole = true;
        if (nextIsIn(".")) {
            at++;
            whole = digits() == 0;
        }
        if (nextIsIn("eE")) {
            at++;
            if (nextIsIn("+-")) {
                at++;
            }
            whole &= digits() == 0;
        }
        double value = negative ? -magnitude : magnitude;
        boolean fits = whole && value >= Integer.MIN_VALUE && value <= Integer.MAX_VALUE;
        return fits ? Json.of((int) value) : Json.literal(source.substring(start, at));
    }

    private double digits() {
        double value = oneOf(DIGITS);
        while (nextIsIn(DIGITS)) {
            value = value * 10 + oneOf(DIGITS);
        }
        return value;
    }

    private void skipSpace() {
        while (nextIsIn(" \t\r\n")) {
            at++;
        }
    }

    private boolean nextIsIn(String characters) {
        return at < source.length() && characters.indexOf(source.charAt(at)) >= 0;
    }

    private int oneOf(String characters) {
        int index = characters.indexOf(peek());
        if (index < 0) {
            throw unexpected();
        }
        at++;
        return index;
    }

    private char peek() {
        if (at == source.length()) {
            throw new DataException("it is cut off");
        }
        return source.charAt(at);
    }

    private boolean accept(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            at++;
        }
        return found;
    }

    private void expect(char wanted) {
        if (!accept(wanted)) {
            throw unexpected();
        }
    }

    private DataException unexpected() {
        return DataException.damaged("it is not valid JSON at character " + (at + 1));
    }
}
