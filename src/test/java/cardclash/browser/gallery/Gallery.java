package cardclash.browser.gallery;

import cardclash.site.SiteServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

/** The commands of scripts/gallery. docs/developers/testing.md describes them. */
public final class Gallery {
    private static final String USAGE = "Usage: scripts/gallery [serve|list|sheet|check] [FILTER] [SIZES]";

    private Gallery() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try {
            System.exit(run(args) ? 0 : 1);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        } catch (RuntimeException e) {
            // The server's threads would otherwise keep the process alive.
            e.printStackTrace(System.err);
            System.exit(2);
        }
    }

    private static boolean run(String[] args) throws IOException, InterruptedException {
        if (args.length > 3) {
            throw new IllegalArgumentException(USAGE);
        }
        List<String> names = args.length > 1 && !args[1].equals("all") ? Scenes.matching(args[1]) : Scenes.names();
        List<View> views = args.length > 2 ? View.list(args[2]) : View.ALL;
        switch (args.length == 0 ? "serve" : args[0]) {
            case "serve" -> serve(names);
            case "list" -> names.forEach(System.out::println);
            case "sheet" -> {
                return ContactSheet.write(names, views);
            }
            case "check" -> {
                return check(names, views);
            }
            default -> throw new IllegalArgumentException(USAGE);
        }
        return true;
    }

    private static void serve(List<String> names) throws IOException, InterruptedException {
        try (SiteServer site = GalleryPage.serve(Path.of("target", "gallery", "page"), names)) {
            System.out.println("The gallery is at " + site.url() + " (Ctrl+C stops it)");
            new CountDownLatch(1).await();
        }
    }

    private static boolean check(List<String> names, List<View> views) {
        Set<String> faulty = ConcurrentHashMap.newKeySet();
        Survey.of(names, views, (name, faults) -> {
            if (faults.isEmpty()) return;
            faulty.add(name);
            System.out.println(name + ": " + String.join("\n" + name + ": ", faults));
        });
        System.out.println(faulty.size() + " of " + names.size() + " scenes have faults.");
        return faulty.isEmpty();
    }
}
