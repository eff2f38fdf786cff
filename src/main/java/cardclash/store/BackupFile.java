package cardclash.store;

import cardclash.core.data.DataException;

/** A backup's bytes as text, in whichever Unicode encoding an editor has resaved it. */
public final class BackupFile {
    /** Room for all that a browser can store, at three bytes a character. */
    public static final int MAX_BYTES = 16_000_000;

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private BackupFile() {}

    /** Call it before reading the file, so that a huge one is refused at once. */
    public static void checkSize(double bytes) {
        if (bytes > MAX_BYTES) {
            throw new DataException("it is too large: a backup is at most 16 MB");
        }
    }

    public static String decode(byte[] bytes) {
        checkSize(bytes.length);
        // JSON starts with an ASCII character, so a zero byte shows UTF-16 even without a mark.
        boolean bigEndian =
                bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF));
        boolean littleEndian =
                bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE));
        String text = bigEndian || littleEndian ? utf16(bytes, bigEndian ? 0 : 1) : utf8(bytes);
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    private static String utf16(byte[] bytes, int high) {
        char[] units = new char[bytes.length / 2];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) ((bytes[2 * i + high] & 0xFF) << 8 | (bytes[2 * i + 1 - high] & 0xFF));
        }
        return new String(units);
    }

    /** Strict, so that a name is never imported garbled; the library's decoder also costs download size. */
    private static String utf8(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < bytes.length; ) {
            int lead = bytes[at++] & 0xFF;
            int following = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
            int code = following == 0 ? lead : lead & (0x3F >> following);
            boolean valid = following == 0 || (lead >= 0xC2 && lead <= 0xF4 && at + following <= bytes.length);
            for (int i = 0; valid && i < following; i++) {
                valid = (bytes[at] & 0xC0) == 0x80;
                code = code << 6 | (bytes[at++] & 0x3F);
            }
            if (!valid || code > Character.MAX_CODE_POINT) {
                throw new DataException("it is not text in UTF-8 or UTF-16");
            }
            text.appendCodePoint(code);
        }
        return text.toString();
    }
}
