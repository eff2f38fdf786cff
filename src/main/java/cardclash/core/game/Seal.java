package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.Rng;

/** The checksum that ends a code in a link. It is all letters, since chat programs leave a final dash out of a link. */
public final class Seal {
    /** No code is longer: this holds the largest pack, in any script. */
    public static final int MAX_LENGTH = 800_000;

    private static final int LENGTH = 6;

    private Seal() {}

    public static String sealed(String body) {
        int sum = 0;
        for (int i = 0; i < body.length(); i++) {
            sum = Rng.derive(sum, body.charAt(i));
        }
        StringBuilder code = new StringBuilder(body);
        for (int i = 0; i < LENGTH; i++) {
            code.append(letter(sum, i));
        }
        return code.toString();
    }

    /**
     * The body of a code. {@code what} is "replay" or the like.
     *
     * @throws DataException with a sentence for the player
     */
    public static String opened(String code, String what) {
        int stray = firstStray(code);
        if (stray >= 0) {
            throw damaged(what, "its character " + (stray + 1) + " does not belong in a code");
        }
        if (code.length() <= LENGTH) {
            throw damaged(what, "it is too short");
        }
        String body = code.substring(0, code.length() - LENGTH);
        if (!sealed(body).equals(code)) {
            throw damaged(what, "its checksum does not match, so part of it was lost or changed");
        }
        return body;
    }

    /**
     * The code in a text that a mail or chat program has wrapped, escaped or added to. It ends where the checksum
     * first fits. If that never happens the text is returned, for {@link #opened} to say what is wrong with it.
     */
    public static String codeIn(String text) {
        StringBuilder code = new StringBuilder();
        int sum = 0;
        for (int i = 0; i < text.length() && i < 2 * MAX_LENGTH && code.length() < MAX_LENGTH; i++) {
            char c = text.charAt(i);
            int escaped =
                    c == '%' && i + 2 < text.length() ? hex(text.charAt(i + 1)) * 16 + hex(text.charAt(i + 2)) : -1;
            if (escaped >= 0) {
                c = (char) escaped;
                i += 2;
            }
            if (Bits.ALPHABET.indexOf(c) >= 0) {
                int body = code.append(c).length() - LENGTH;
                if (body > 0) {
                    sum = Rng.derive(sum, code.charAt(body - 1));
                    if (endsWithChecksum(code, sum)) {
                        return code.toString();
                    }
                }
            }
        }
        return text;
    }

    static boolean isSpeltAsCode(String text) {
        return !text.isEmpty() && firstStray(text) < 0;
    }

    private static int firstStray(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Bits.ALPHABET.indexOf(text.charAt(i)) < 0) {
                return i;
            }
        }
        return -1;
    }

    public static DataException damaged(String what, String cause) {
        return new DataException("This " + what + " is damaged: " + cause + ".");
    }

    private static boolean endsWithChecksum(StringBuilder code, int sum) {
        int fitting = 0;
        while (fitting < LENGTH && code.charAt(code.length() - LENGTH + fitting) == letter(sum, fitting)) {
            fitting++;
        }
        return fitting == LENGTH;
    }

    private static char letter(int sum, int place) {
        return Bits.ALPHABET.charAt(sum >>> (5 * place) & 31);
    }

    /** Far below zero for anything but a digit. */
    private static int hex(char digit) {
        int place = "0123456789abcdefABCDEF".indexOf(digit);
        return place < 0 ? -256 : place < 16 ? place : place - 6;
    }
}
