package cardclash.site;

import cardclash.core.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Assembles the static site from the hand-made files and the compiled bundles. */
public final class SiteBuilder {
    private static final String PAGE = "index.html";
    private static final String LOADER = "loader.js";
    private static final String STYLES = "css";
    private static final String THREE = "three";

    private final Path webapp;
    private final Path bundles;
    private final Dist dist;

    private SiteBuilder(Path webapp, Path bundles, Dist dist) {
        this.webapp = webapp;
        this.bundles = bundles;
        this.dist = dist;
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 3) throw new IllegalArgumentException("Usage: SiteBuilder WEBAPP BUNDLES DIST");
        build(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]));
    }

    /** Replaces whatever {@code dist} holds, once the whole new site has been put together. */
    public static void build(Path webapp, Path bundles, Path dist) throws IOException {
        for (Path source : List.of(webapp, bundles)) {
            if (!Files.isDirectory(source)) throw new IllegalArgumentException("There is no folder " + source);
            Path from = source.toAbsolutePath().normalize();
            Path to = dist.toAbsolutePath().normalize();
            if (from.startsWith(to) || to.startsWith(from)) {
                throw new IllegalArgumentException("Cannot rebuild " + dist + ": it overlaps " + source);
            }
        }
        SiteBuilder builder = new SiteBuilder(webapp, bundles, new Dist());
        builder.addScripts();
        builder.addStyles();
        builder.addAssets();
        builder.addPage();
        builder.dist.writeTo(dist);
    }

    private void addScripts() throws IOException {
        Path three = bundles.resolve(THREE);
        String threeFolder = Files.isDirectory(three) ? dist.addHashedFolder(THREE, three) : THREE;
        for (Path bundle : Folders.children(bundles)) {
            String name = bundle.getFileName().toString();
            if (!name.endsWith(".js")) continue;
            dist.addHashed(name, Files.readString(bundle).replace("./" + THREE + "/", "./" + threeFolder + "/"));
        }
    }

    private void addStyles() throws IOException {
        for (Path folder : Folders.children(webapp.resolve(STYLES))) {
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException(folder + " must be in a stylesheet's folder, such as css/shell/");
            }
            StringBuilder css = new StringBuilder();
            for (Path part : Folders.files(folder)) {
                if (part.toString().endsWith(".css"))
                    css.append(Minifier.css(Files.readString(part))).append('\n');
            }
            dist.addHashed(folder.getFileName() + ".css", css.toString());
        }
    }

    private void addAssets() throws IOException {
        for (Path file : Folders.files(webapp)) {
            String name = Folders.address(webapp, file);
            if (name.equals(PAGE) || name.equals(LOADER) || name.startsWith(STYLES + "/")) continue;
            dist.add(name, Files.readAllBytes(file));
        }
    }

    /** The loader is inlined so that no round trip is spent on it. */
    private void addPage() throws IOException {
        Json files = Json.object();
        dist.hashedNames().forEach(files::put);
        String loader = Minifier.script(fill(LOADER, "\"{{files}}\"", files.toString()));
        dist.add(PAGE, fill(PAGE, "{{loader}}", loader).getBytes(StandardCharsets.UTF_8));
    }

    private String fill(String template, String placeholder, String value) throws IOException {
        String text = Files.readString(webapp.resolve(template));
        if (!text.contains(placeholder)) throw new IllegalArgumentException(template + " lacks " + placeholder);
        return text.replace(placeholder, value);
    }
}
