package cardclash.site;

import cardclash.core.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** Assembles the static site from the hand-made files and the compiled bundles. */
public final class SiteBuilder {
    private static final String PAGE = "index.html";
    private static final String LOADER = "loader.js";
    private static final String WORKER = "sw.js";
    private static final List<String> TEMPLATES = List.of(PAGE, LOADER, WORKER);
    private static final String STYLES = "css";
    private static final String SHARED_STYLES = "shell";
    private static final String THREE = "three";
    private static final String ART = "art";

    /** Has Chromium compile a script on another thread as it arrives, and not each function at its first call. */
    private static final String COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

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
        System.out.println(build(Path.of(args[0]), Path.of(args[1]), Path.of(args[2])));
    }

    /** Replaces whatever {@code dist} holds, once the whole new site has been put together. Returns its sizes. */
    public static String build(Path webapp, Path bundles, Path dist) throws IOException {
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
        String release = builder.releaseId();
        builder.addPage(release);
        builder.addWorker(release);
        builder.addArtPack();
        String sizes = SizeBudget.check(builder.dist);
        builder.dist.writeTo(dist);
        return sizes;
    }

    private void addScripts() throws IOException {
        Path three = bundles.resolve(THREE);
        String threeFolder = Files.isDirectory(three) ? dist.addHashedFolder(THREE, three) : THREE;
        for (Path bundle : Folders.children(bundles)) {
            String name = bundle.getFileName().toString();
            if (!name.endsWith(".js")) continue;
            String script = Files.readString(bundle).replace("./" + THREE + "/", "./" + threeFolder + "/");
            dist.addHashed(name, COMPILE_AHEAD + script);
        }
    }

    private void addStyles() throws IOException {
        for (Path folder : Folders.children(webapp.resolve(STYLES))) {
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException(folder + " must be in a stylesheet's folder, such as css/shell/");
            }
            if (!folder.endsWith(SHARED_STYLES)) dist.addHashed(folder.getFileName() + ".css", stylesheet(folder));
        }
    }

    private static String stylesheet(Path folder) throws IOException {
        StringBuilder css = new StringBuilder();
        for (Path part : Folders.files(folder)) {
            if (part.toString().endsWith(".css"))
                css.append(Minifier.css(Files.readString(part))).append('\n');
        }
        return css.toString();
    }

    private String sharedStyles() throws IOException {
        return stylesheet(webapp.resolve(STYLES).resolve(SHARED_STYLES));
    }

    private void addAssets() throws IOException {
        for (Path file : Folders.files(webapp)) {
            String name = Folders.address(webapp, file);
            if (TEMPLATES.contains(name) || name.startsWith(STYLES + "/")) continue;
            dist.add(name, Files.readAllBytes(file));
        }
    }

    /** Changes with any file of the site, and with nothing else. */
    private String releaseId() throws IOException {
        StringBuilder everything = new StringBuilder(dist.checksums().toString()).append(sharedStyles());
        for (String template : TEMPLATES) everything.append(read(template));
        return Dist.hash(List.of(bytes(everything.toString())));
    }

    /** What every mode needs is in the page itself, and so arrives while the browser is still setting the page up. */
    private void addPage(String release) throws IOException {
        Json files = Json.object();
        dist.hashedNames().forEach(files::put);
        String page = inline(read(PAGE), "loader", script(LOADER, release, files));
        dist.add(PAGE, bytes(inline(page, "styles", sharedStyles())));
    }

    /** The page's policy allows an inlined text by its hash. */
    private static String inline(String page, String name, String text) {
        String hash = "sha256-" + Base64.getEncoder().encodeToString(Dist.sha256(List.of(bytes(text))));
        return fill(PAGE, fill(PAGE, page, "{{" + name + "}}", text), "{{" + name + "-hash}}", hash);
    }

    /** Comes after every file that it is to store, since it lists them. */
    private void addWorker(String release) throws IOException {
        dist.add(WORKER, bytes(script(WORKER, release, dist.checksums())));
    }

    /** Every picture in one file, from which the worker fills an empty cache. It does not store the pack itself. */
    private void addArtPack() throws IOException {
        Json pack = Json.object();
        for (Path picture : Folders.files(webapp.resolve(ART))) {
            pack.put(Folders.address(webapp, picture), Files.readString(picture));
        }
        dist.add(ART + ".json", bytes(pack.toString()));
    }

    private String script(String template, String release, Json files) throws IOException {
        String value = Json.object().put("id", release).put("files", files).toString();
        return Minifier.script(fill(template, read(template), "\"{{release}}\"", value));
    }

    private String read(String template) throws IOException {
        return Files.readString(webapp.resolve(template));
    }

    private static String fill(String template, String text, String placeholder, String value) {
        if (!text.contains(placeholder)) throw new IllegalArgumentException(template + " lacks " + placeholder);
        return text.replace(placeholder, value);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
