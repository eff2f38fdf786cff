package cardclash.site;

import cardclash.core.data.Json;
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
    private static final int NAME_HASH_BYTES = 4;
    private static final int CHECK_HASH_BYTES = 8;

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

    byte[] content(String address) {
        byte[] content = files.get(address);
        if (content == null) throw new IllegalArgumentException("The site lacks " + address);
        return content;
    }

    /** From each address to the start of its SHA-256. */
    Json checksums() {
        Json checksums = Json.object();
        files.forEach((address, content) ->
                checksums.put(address, HexFormat.of().formatHex(sha256(List.of(content)), 0, CHECK_HASH_BYTES)));
        return checksums;
    }

    void writeTo(Path root) throws IOException {
        Folders.empty(root);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = root.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.write(target, file.getValue());
        }
    }

    static String hash(Iterable<byte[]> contents) {
        return HexFormat.of().formatHex(sha256(contents), 0, NAME_HASH_BYTES);
    }

    static byte[] sha256(Iterable<byte[]> contents) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            contents.forEach(digest::update);
            return digest.digest();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
