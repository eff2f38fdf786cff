package cardclash.site;

import cardclash.core.data.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Assembles the static site from the hand-made files and the compiled bundles. */
public final class SiteBuilder {
    private static final String PAGE = "index.html";
    private static final String LOADER = "loader.js";
    private static final String SERVICE_WORKER = "sw.js";
    private static final List<String> TEMPLATES = List.of(PAGE, LOADER, SERVICE_WORKER);
    private static final String STYLES = "css";
    private static final String SHARED_STYLES = "shell";
    private static final String THREE = "three";
    private static final String LATER = "-later.js";
    private static final String ART = "art";
    private static final String PREVIEW = "icons/preview.png";
    private static final String ANYWHERE = "./";

    /** Has Chromium compile a script on another thread as it arrives, and not each function at its first call. */
    private static final String COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

    private final Path webapp;
    private final Path bundles;
    private final String publicFolder;
    private final Dist dist = new Dist();

    private SiteBuilder(Path webapp, Path bundles, String publicFolder) {
        this.webapp = webapp;
        this.bundles = bundles;
        this.publicFolder = publicFolder;
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 4) throw new IllegalArgumentException("Usage: SiteBuilder WEBAPP BUNDLES DIST URL");
        // Maven passes an empty argument as null.
        System.out.println(build(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]), Objects.toString(args[3], "")));
    }

    /** Builds a site whose public address is not known. */
    public static String build(Path webapp, Path bundles, Path dist) throws IOException {
        return build(webapp, bundles, dist, ANYWHERE);
    }

    /** Replaces whatever {@code dist} holds, once the whole new site has been put together. Returns its sizes. */
    static String build(Path webapp, Path bundles, Path dist, String url) throws IOException {
        for (Path source : List.of(webapp, bundles)) {
            if (!Files.isDirectory(source)) throw new IllegalArgumentException("There is no folder " + source);
            Path from = source.toAbsolutePath().normalize();
            Path to = dist.toAbsolutePath().normalize();
            if (from.startsWith(to) || to.startsWith(from)) {
                throw new IllegalArgumentException("Cannot rebuild " + dist + ": it overlaps " + source);
            }
        }
        SiteBuilder builder = new SiteBuilder(webapp, bundles, publicFolder(url));
        builder.addScripts();
        builder.addStyles();
        builder.addAssets();
        String release = builder.releaseId();
        builder.addPage(release);
        builder.addServiceWorker(release);
        builder.addArtPack();
        builder.addPreview();
        String sizes = SizeBudget.check(builder.dist);
        builder.dist.writeTo(dist);
        return sizes;
    }

    /** The address of the site's folder, ending in a slash and safe in an attribute. */
    private static String publicFolder(String url) {
        if (!url.equals(ANYWHERE) && (!url.matches("https?://\\w[^\\s\"<>&?#]*") || url.endsWith(".html"))) {
            throw new IllegalArgumentException(
                    "site.url must be a folder's address, such as https://example.com/card-clash/, not \"" + url
                            + "\"");
        }
        return url.endsWith("/") ? url : url + "/";
    }

    private void addScripts() throws IOException {
        Path three = bundles.resolve(THREE);
        String threeFolder = Files.isDirectory(three) ? dist.addHashedFolder(THREE, three) : THREE;
        // A later script names its first one, which therefore gets its hash before.
        List<Path> scripts = new ArrayList<>(Folders.children(bundles));
        scripts.sort(Comparator.comparing(bundle -> bundle.toString().endsWith(LATER)));
        for (Path bundle : scripts) {
            String name = bundle.getFileName().toString();
            if (!name.endsWith(".js")) continue;
            String script = Files.readString(bundle).replace("./" + THREE + "/", "./" + threeFolder + "/");
            String first = name.replace(LATER, ".js");
            dist.addHashed(
                    name,
                    COMPILE_AHEAD
                            + script.replace(
                                    "./" + first, "./" + dist.hashedNames().getOrDefault(first, first)));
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
            if (TEMPLATES.contains(name) || name.equals(PREVIEW) || name.startsWith(STYLES + "/")) continue;
            dist.add(name, Files.readAllBytes(file));
        }
    }

    /** Changes with any file that the service worker stores, and with nothing else. */
    private String releaseId() throws IOException {
        StringBuilder everything = new StringBuilder(dist.checksums().toString())
                .append(sharedStyles())
                .append(publicFolder);
        for (String template : TEMPLATES) everything.append(read(template));
        return Dist.hash(List.of(bytes(everything.toString())));
    }

    /** What every mode needs is in the page itself, and so arrives while the browser is still setting the page up. */
    private void addPage(String release) throws IOException {
        Json files = Json.object();
        dist.hashedNames().forEach(files::put);
        String art = Folders.files(webapp.resolve(ART)).stream()
                .map(picture -> picture.getFileName().toString().replace(".svg", ""))
                .collect(Collectors.joining(" ", " ", " "));
        String page = inline(
                read(PAGE), "loader", script(LOADER, named(release, files).put("art", art)));
        page = inline(page, "styles", sharedStyles());
        dist.add(PAGE, bytes(fill(PAGE, page, "{{preview}}", publicFolder + PREVIEW)));
    }

    /** The page's policy allows an inlined text by its hash. */
    private static String inline(String page, String name, String text) {
        String hash = "sha256-" + Base64.getEncoder().encodeToString(Dist.sha256(List.of(bytes(text))));
        return fill(PAGE, fill(PAGE, page, "{{" + name + "}}", text), "{{" + name + "-hash}}", hash);
    }

    /** Comes after every file that it is to store, since it lists them. */
    private void addServiceWorker(String release) throws IOException {
        dist.add(SERVICE_WORKER, bytes(script(SERVICE_WORKER, named(release, dist.checksums()))));
    }

    /** Every picture in one file, from which the service worker fills an empty cache. It does not store the pack itself. */
    private void addArtPack() throws IOException {
        Json pack = Json.object();
        for (Path picture : Folders.files(webapp.resolve(ART))) {
            pack.put(Folders.address(webapp, picture), Files.readString(picture));
        }
        dist.add(ART + ".json", bytes(pack.toString()));
    }

    /** Only the services that draw a link's preview fetch this, so the service worker does not store it. */
    private void addPreview() throws IOException {
        dist.add(PREVIEW, Files.readAllBytes(webapp.resolve(PREVIEW)));
    }

    private static Json named(String release, Json files) {
        return Json.object().put("id", release).put("files", files);
    }

    private String script(String template, Json release) throws IOException {
        return Minifier.script(fill(template, read(template), "\"{{release}}\"", release.toString()));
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
