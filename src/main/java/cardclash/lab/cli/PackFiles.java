package cardclash.lab.cli;

import cardclash.core.game.Ruleset;
import cardclash.core.game.Seal;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Packs as files, and as the codes of {@code #pack=} links. */
final class PackFiles {
    /** Enough for the largest pack in UTF-16, with CRLF. What is read of a larger file is itself past the limit. */
    private static final int MOST_READ = 5 * Pack.MAX_BYTES;

    private PackFiles() {}

    /** UTF-8, or what its byte order mark says. */
    static Pack read(Path file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String charset = in.hasBOM() ? in.getBOMCharsetName() : "UTF-8";
            return Pack.read(file.toString(), new String(in.readNBytes(MOST_READ), charset));
        } catch (NoSuchFileException missing) {
            throw new BadArgument("--pack cannot read " + file + ": there is no such file.");
        } catch (IOException problem) {
            throw new BadArgument("--pack cannot read " + file + ": "
                    + (Files.isDirectory(file) ? "it is a folder." : problem.toString()));
        }
    }

    /** The mode's initial, the packs' text in UTF-8 and raw deflate as URL-safe Base64, and a checksum. */
    static String code(Ruleset ruleset) {
        String text = ruleset.packs().packs().stream()
                .map(Pack::source)
                .collect(Collectors.joining(String.valueOf(PackStack.BETWEEN)));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(Deflater.BEST_COMPRESSION, true))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Seal.sealed(ruleset.mode().charAt(0)
                + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray()));
    }
}
