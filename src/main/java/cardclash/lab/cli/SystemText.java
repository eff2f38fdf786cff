package cardclash.lab.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Java decodes arguments by the locale before the lab sees them. A garbled seed would be played as another one. */
record SystemText(Charset charset, boolean windows) {
    private static final char UNREADABLE = '\uFFFD';

    static SystemText here() {
        return new SystemText(
                Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")),
                System.getProperty("os.name", "").startsWith("Windows"));
    }

    /** Returns the text, or refuses it if it may not be what was typed. */
    String intact(String text) {
        boolean utf8 = charset.equals(StandardCharsets.UTF_8);
        // Windows puts a question mark for a character that its code page lacks.
        boolean lost = text.indexOf(UNREADABLE) >= 0 || (windows && !utf8 && text.contains("?"));
        if (!lost && !isMisreadUtf8(text)) {
            return text;
        }
        String fix = utf8
                ? "Convert the script or terminal that it came from to UTF-8."
                : windows
                        ? "Turn on \"Use Unicode UTF-8\" in Windows' region settings."
                        : "Use a UTF-8 locale, such as LC_ALL=C.UTF-8; locale -a lists those installed.";
        throw new BadArgument("Cannot trust \"" + text + "\": the locale's encoding, " + charset
                + ", garbles what is not written in it. " + fix);
    }

    /** A one-byte encoding reads anything, but its own accented text is hardly ever valid UTF-8 as well. */
    private boolean isMisreadUtf8(String text) {
        String asUtf8 = new String(text.getBytes(charset), StandardCharsets.UTF_8);
        return charset.newEncoder().maxBytesPerChar() == 1
                && asUtf8.length() < text.length()
                && asUtf8.indexOf(UNREADABLE) < 0;
    }
}
