package cardclash.core.game;

/** A string of bits, written as the 64 characters that an address carries unchanged. */
final class Bits {
    static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    private static final int PER_CHARACTER = 6;

    private Bits() {}

    static final class Writer {
        private final StringBuilder text = new StringBuilder();
        private int held;
        private int count;

        void fixed(int value, int width) {
            for (int i = width - 1; i >= 0; i--) {
                held = held << 1 | (value >>> i & 1);
                if (++count == PER_CHARACTER) {
                    text.append(ALPHABET.charAt(held));
                    held = 0;
                    count = 0;
                }
            }
        }

        /** An exponential Golomb code: one bit for 0, three for 1 and 2, five up to 6. */
        void number(int value) {
            int width = 0;
            while ((value + 1) >>> width > 1) {
                width++;
            }
            fixed(0, width);
            fixed(value + 1, width + 1);
        }

        /** Its length, then each UTF-16 unit as 0 and 7 bits, or as 1 and 16 bits. */
        void text(String value) {
            number(value.length());
            for (int i = 0; i < value.length(); i++) {
                char c = value.charAt(i);
                fixed(c < 128 ? c : 1 << 16 | c, c < 128 ? 8 : 17);
            }
        }

        String finish() {
            fixed(0, (PER_CHARACTER - count) % PER_CHARACTER);
            return text.toString();
        }
    }

    static final class Reader {
        private final String text;
        private int position;

        Reader(String text) {
            this.text = text;
        }

        int fixed(int width) {
            int value = 0;
            for (int i = 0; i < width; i++, position++) {
                if (isSpent(0)) {
                    throw Replay.damaged("it ends too soon");
                }
                int character = ALPHABET.indexOf(text.charAt(position / PER_CHARACTER));
                value = value << 1 | (character >> (PER_CHARACTER - 1 - position % PER_CHARACTER) & 1);
            }
            return value;
        }

        int number(int max) {
            int width = 0;
            while (width < 30 && fixed(1) == 0) {
                width++;
            }
            int value = (1 << width | fixed(width)) - 1;
            if (width == 30 || value > max) {
                throw Replay.damaged("a number in it is out of range");
            }
            return value;
        }

        String text(int maxLength) {
            StringBuilder value = new StringBuilder();
            for (int left = number(maxLength); left > 0; left--) {
                value.append((char) fixed(fixed(1) == 0 ? 7 : 16));
            }
            return value.toString();
        }

        /** Whether nothing is left but the padding of the last character. */
        boolean isFinished() {
            return isSpent(PER_CHARACTER - 1);
        }

        private boolean isSpent(int slack) {
            return position + slack >= text.length() * PER_CHARACTER;
        }
    }
}
