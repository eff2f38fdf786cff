package cardclash.site;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Folder listings in name order, so that a build is the same on every machine. A missing folder is empty. */
final class Folders {
    private Folders() {}

    static List<Path> children(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) return List.of();
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }

    /** Every file at any depth. */
    static List<Path> files(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) return List.of();
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** The file's path from {@code root}, with forward slashes on any system. */
    static String address(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    static void empty(Path folder) throws IOException {
        for (Path child : children(folder)) {
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) empty(child);
            Files.delete(child);
        }
    }
}
