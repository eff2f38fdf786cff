package cardclash.core.game;

import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import org.jspecify.annotations.Nullable;

/** The code of a {@code #pack=} link: the mode's initial, the packs in raw deflate as URL-safe Base64, and a checksum. Each platform deflates by its own means. */
public final class PackLink {
    public static final String MARK = "#pack=";
    private static final String WHAT = "pack link";

    private PackLink() {}

    public static String code(String mode, String packed) {
        return Seal.sealed(mode.charAt(0) + packed);
    }

    /** The code in a link, however it was pasted. Null for a text with no link, and for a pack, whose comments may hold one. */
    public static @Nullable String codeIn(String text) {
        int mark = text.indexOf(MARK);
        return mark < 0 || Text.lowerAscii(text).contains("[pack]")
                ? null
                : Seal.codeIn(text.substring(mark + MARK.length()));
    }

    /** Throws a {@link DataException} with a sentence for the player. */
    public static String packed(String code) {
        return Seal.opened(code, WHAT).substring(1);
    }

    public static DataException unpackable() {
        return Seal.damaged(WHAT, "it could not be unpacked");
    }
}
