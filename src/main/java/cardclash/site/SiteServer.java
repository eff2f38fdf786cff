package cardclash.site;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the built site to this machine alone, as a static host would. */
public final class SiteServer implements AutoCloseable {
    private static final int LAST_PORT = 65_535;

    private final HttpServer server;
    private final StaticFiles files;
    private final String subPath;
    private final ExecutorService workers = Executors.newCachedThreadPool();

    private SiteServer(HttpServer server, Path root, String subPath) {
        this.server = server;
        this.subPath = subPath;
        files = new StaticFiles(root, subPath);
        server.createContext("/", files);
        server.setExecutor(workers);
        server.start();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2 || !args[1].matches("\\d{1,5}") || Integer.parseInt(args[1]) > LAST_PORT) {
            throw new IllegalArgumentException("Usage: SiteServer DIST PORT, with a port from 0 to " + LAST_PORT);
        }
        try (SiteServer site = start(Path.of(args[0]), "/", Integer.parseInt(args[1]))) {
            System.out.println("Card Clash is at " + site.url() + " (Ctrl+C stops it)");
            new CountDownLatch(1).await();
        }
    }

    /** Serves {@code root} on any free port, under a sub-path such as {@code /games/card-clash/}. */
    public static SiteServer start(Path root, String subPath) throws IOException {
        return start(root, subPath, 0);
    }

    static SiteServer start(Path root, String subPath, int firstPort) throws IOException {
        if (!subPath.startsWith("/") || !subPath.endsWith("/")) {
            throw new IllegalArgumentException("A sub-path starts and ends with a slash: " + subPath);
        }
        requireSite(root);
        // Without this, each small response waits about 40 ms for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        for (int port = firstPort; ; port++) {
            try {
                InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
                return new SiteServer(HttpServer.create(address, 0), root, subPath);
            } catch (BindException taken) {
                if (port == 0 || port == LAST_PORT) throw taken;
            }
        }
    }

    /** The page's address, ending in a slash. */
    public String url() {
        return "http://localhost:" + port() + subPath;
    }

    public int port() {
        return server.getAddress().getPort();
    }

    /** Serves another folder at the same address, as a new release would. */
    public void setRoot(Path root) {
        requireSite(root);
        files.setRoot(root);
    }

    /** The Cache-Control header of every file; {@code no-cache} until set. */
    public void setCacheControl(String value) {
        files.setCacheControl(value);
    }

    @Override
    public void close() {
        server.stop(0);
        workers.shutdownNow();
    }

    private static void requireSite(Path root) {
        if (!Files.isRegularFile(root.resolve("index.html"))) {
            throw new IllegalArgumentException(root + " has no index.html. Build it: ./mvnw -DskipTests package");
        }
    }
}
