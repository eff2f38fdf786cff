package cardclash.site;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Answers requests with the files of one folder, and never with one outside it. */
final class StaticFiles implements HttpHandler {
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "txt", TEXT,
            "json", "application/json",
            "webmanifest", "application/manifest+json",
            "svg", "image/svg+xml",
            "png", "image/png",
            "jpg", "image/jpeg",
            "woff2", "font/woff2");

    private final String subPath;
    private volatile Path root;
    private volatile String cacheControl = "no-cache";

    StaticFiles(Path root, String subPath) {
        this.root = root;
        this.subPath = subPath;
    }

    void setRoot(Path root) {
        this.root = root;
    }

    void setCacheControl(String cacheControl) {
        this.cacheControl = cacheControl;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = find(path);
            if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                sendText(exchange, 405, "Only GET and HEAD are served.");
            } else if (subPath.equals(path + "/")) {
                String query = exchange.getRequestURI().getRawQuery();
                exchange.getResponseHeaders().set("Location", query == null ? subPath : subPath + "?" + query);
                sendText(exchange, 301, "The game is at " + subPath);
            } else if (file == null) {
                sendText(exchange, 404, "No such file.");
            } else {
                sendFile(exchange, file);
            }
        }
    }

    private @Nullable Path find(String path) throws IOException {
        if (!path.startsWith(subPath)) return null;
        Path folder = root;
        try {
            Path file = folder.resolve(path.substring(subPath.length()) + (path.endsWith("/") ? "index.html" : ""));
            return Files.isRegularFile(file) && file.toRealPath().startsWith(folder.toRealPath()) ? file : null;
        } catch (InvalidPathException notAFileName) {
            return null;
        }
    }

    private void sendFile(HttpExchange exchange, Path file) throws IOException {
        String name = file.getFileName().toString();
        String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
        byte[] body = Files.readAllBytes(file);
        Headers headers = exchange.getResponseHeaders();
        headers.set("Cache-Control", cacheControl);
        headers.set("Vary", "Accept-Encoding");
        String accepted = exchange.getRequestHeaders().getFirst("Accept-Encoding");
        boolean isText = type.startsWith("text/") || type.endsWith("json") || type.endsWith("xml");
        if (isText && accepted != null && accepted.contains("gzip")) {
            headers.set("Content-Encoding", "gzip");
            body = gzip(body);
        }
        send(exchange, 200, type, body);
    }

    private static void sendText(HttpExchange exchange, int status, String text) throws IOException {
        send(exchange, status, TEXT, text.getBytes(StandardCharsets.UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        boolean hasBody = body.length > 0 && !exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, hasBody ? body.length : -1);
        if (hasBody) exchange.getResponseBody().write(body);
    }

    static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
