package cardclash.site;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The site's files by address. A hashed name changes with its content, so no cache can serve a stale one. */
final class Dist {
    private static final int HASH_BYTES = 4;

    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<String, String> hashedNames = new TreeMap<>();

    void add(String address, byte[] content) {
        files.put(address, content);
    }

    /** Adds {@code NAME.EXT} as {@code NAME.HASH.EXT}. */
    void addHashed(String name, String text) {
        byte[] content = text.getBytes(StandardCharsets.UTF_8);
        int dot = name.lastIndexOf('.');
        String address = name.substring(0, dot + 1) + hash(List.of(content)) + name.substring(dot);
        hashedNames.put(name, address);
        add(address, content);
    }

    /** Adds files that refer to each other by name under {@code NAME.HASH/}, and returns that folder's name. */
    String addHashedFolder(String name, Path source) throws IOException {
        Map<String, byte[]> contents = new TreeMap<>();
        for (Path file : Folders.files(source)) contents.put(Folders.address(source, file), Files.readAllBytes(file));
        String folder = name + "." + hash(contents.values());
        contents.forEach((address, content) -> add(folder + "/" + address, content));
        return folder;
    }

    /** From each plain name to its hashed one. */
    Map<String, String> hashedNames() {
        return Collections.unmodifiableMap(hashedNames);
    }

    void writeTo(Path root) throws IOException {
        Folders.empty(root);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = root.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.write(target, file.getValue());
        }
    }

    private static String hash(Iterable<byte[]> contents) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            contents.forEach(digest::update);
            return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
