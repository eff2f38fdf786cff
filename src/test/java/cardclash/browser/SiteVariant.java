package cardclash.browser;

import cardclash.site.SiteBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The site built again with changes. Editing a built site would not do: the worker checks each file's hash. */
final class SiteVariant {
    private static final Path WEBAPP = Path.of("webapp");

    private SiteVariant() {}

    /** Builds into {@code site}, from a copy of the sources beside it that has the {@code added} texts by address. */
    static Path build(Path site, UnaryOperator<String> editPage, Map<String, String> added) throws IOException {
        Path webapp = site.resolveSibling(site.getFileName() + "-webapp");
        for (Path file : filesIn(WEBAPP)) {
            Path copy = webapp.resolve(WEBAPP.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
        Path page = webapp.resolve("index.html");
        Files.writeString(page, editPage.apply(Files.readString(page)));
        for (Map.Entry<String, String> file : added.entrySet()) {
            Files.writeString(webapp.resolve(file.getKey()), file.getValue());
        }
        SiteBuilder.build(webapp, Path.of("target", "bundles"), site);
        return site;
    }

    static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}
