package cardclash.lab.cli;

import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import cardclash.core.game.PackLink;
import cardclash.core.game.Ruleset;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Packs as files, and as the codes of {@code #pack=} links. */
final class PackFiles {

    private PackFiles() {}

    /** A file of a pack, a link, or a file that holds a link. */
    static List<Pack> read(String given) {
        String text = given.contains(PackLink.MARK) ? given : textOf(given);
        try {
            String code = PackLink.codeIn(text);
            return code == null
                    ? List.of(Pack.read(given, text))
                    : Text.split(inflated(PackLink.packed(code)), PackStack.BETWEEN).stream()
                            .map(pack -> Pack.read("the link", pack))
                            .toList();
        } catch (DataException damaged) {
            throw new BadArgument("--pack: " + damaged.getMessage());
        }
    }

    private static String inflated(String base64) {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(base64)), new Inflater(true))) {
            byte[] bytes = in.readNBytes(Pack.MAX_BYTES + 1);
            if (bytes.length > Pack.MAX_BYTES) {
                throw new DataException(Pack.TOO_LARGE);
            }
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (IOException | IllegalArgumentException garbled) {
            throw PackLink.unpackable();
        }
    }

    /** UTF-8, or what its byte order mark says. */
    private static String textOf(String file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(Path.of(file)))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String charset = in.hasBOM() ? in.getBOMCharsetName() : "UTF-8";
            return new String(in.readNBytes(Pack.MOST_FILE_BYTES), charset);
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw new BadArgument("--pack cannot read " + file + ": there is no such file.");
        } catch (IOException problem) {
            throw new BadArgument("--pack cannot read " + file + ": "
                    + (Files.isDirectory(Path.of(file)) ? "it is a folder." : problem.toString()));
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
        return PackLink.code(
                ruleset.mode(), Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray()));
    }
}
