package cardclash.browser;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;

/** Headless Firefox, over WebDriver BiDi. */
final class FirefoxEngine implements Engine {
    /** With the site's own server as its proxy, Firefox's background requests never leave the machine. */
    private static final String PREFERENCES = """
            user_pref("network.proxy.type", 1);
            user_pref("network.proxy.http", "127.0.0.1");
            user_pref("network.proxy.http_port", %1$d);
            user_pref("network.proxy.ssl", "127.0.0.1");
            user_pref("network.proxy.ssl_port", %1$d);
            user_pref("network.proxy.failover_direct", false);
            user_pref("network.proxy.allow_bypass", false);
            user_pref("network.trr.mode", 5);
            user_pref("network.dns.disablePrefetch", true);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            """;

    private final Process process;
    private final WebSocket socket;
    private final String version;
    private final String context;
    private volatile CompletableFuture<JsonObject> reply = new CompletableFuture<>();
    private int commands;

    FirefoxEngine(Path home, int sitePort) throws IOException {
        int port = Drivers.freePort();
        Files.writeString(home.resolve("user.js"), PREFERENCES.formatted(sitePort));
        process = Drivers.launch(
                home,
                System.getenv().getOrDefault("FIREFOX_BIN", "firefox"),
                "--headless",
                "--no-remote",
                "--profile",
                home.toAbsolutePath().toString(),
                "--remote-debugging-port",
                String.valueOf(port));
        HttpClient client = HttpClient.newHttpClient();
        socket = Drivers.connect(
                process,
                () -> client.newWebSocketBuilder()
                        .buildAsync(URI.create("ws://127.0.0.1:" + port + "/session"), new Replies())
                        .join());
        version = send("session.new", Map.of("capabilities", Map.of()))
                .getAsJsonObject("capabilities")
                .get("browserVersion")
                .getAsString();
        context = send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .getAsString();
    }

    private final class Replies implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                JsonObject whole = JsonParser.parseString(message.toString()).getAsJsonObject();
                message.setLength(0);
                reply.complete(whole);
            }
            from.request(1);
            return null;
        }
    }

    private JsonObject send(String method, Map<String, ?> parameters) {
        reply = new CompletableFuture<>();
        socket.sendText(new Gson().toJson(Map.of("id", ++commands, "method", method, "params", parameters)), true)
                .join();
        JsonObject answer = reply.orTimeout(60, TimeUnit.SECONDS).join();
        if (!answer.has("result") || answer.getAsJsonObject("result").has("exceptionDetails"))
            throw new IllegalStateException(method + ": " + answer);
        return answer.getAsJsonObject("result");
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public void open(String url) {
        send("browsingContext.navigate", Map.of("context", context, "url", url, "wait", "complete"));
    }

    @Override
    public String evaluate(String expression) {
        return send(
                        "script.evaluate",
                        Map.of(
                                "expression",
                                "String(" + expression + ")",
                                "target",
                                Map.of("context", context),
                                "awaitPromise",
                                false))
                .getAsJsonObject("result")
                .get("value")
                .getAsString();
    }

    @Override
    public void click(int x, int y) {
        send("input.performActions", Map.of("context", context, "actions", Drivers.click(x, y)));
    }

    @Override
    public void type(String letters) {
        send("input.performActions", Map.of("context", context, "actions", Drivers.keys(letters)));
    }

    @Override
    public void resize(int width, int height) {
        send(
                "browsingContext.setViewport",
                Map.of("context", context, "viewport", Map.of("width", width, "height", height)));
    }

    @Override
    public byte[] screenshot() {
        return Base64.getDecoder()
                .decode(send("browsingContext.captureScreenshot", Map.of("context", context))
                        .get("data")
                        .getAsString());
    }

    @Override
    public void close() {
        Drivers.stop(process);
    }
}
