package cardclash.browser;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** WebKitGTK's MiniBrowser on a virtual display, over classic WebDriver. */
final class WebKitEngine implements Engine {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process process;
    private final String session;
    private final String version;

    WebKitEngine(Path home) throws IOException {
        int port = Drivers.freePort();
        String driver = "http://127.0.0.1:" + port;
        process = Drivers.launch(
                home, "xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", "--port=" + port);
        Drivers.connect(process, () -> send(request(driver + "/status")));
        JsonObject created =
                post(driver + "/session", Map.of("capabilities", Map.of())).getAsJsonObject();
        session = driver + "/session/" + created.get("sessionId").getAsString();
        version = created.getAsJsonObject("capabilities").get("browserVersion").getAsString();
    }

    private static HttpRequest.Builder request(String url) {
        return HttpRequest.newBuilder(URI.create(url)).timeout(Duration.ofSeconds(60));
    }

    private JsonElement post(String url, Map<String, ?> body) {
        return send(request(url).POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body))));
    }

    private JsonElement send(HttpRequest.Builder request) {
        HttpResponse<String> response = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (response.statusCode() != 200) throw new IllegalStateException(response.uri() + ": " + response.body());
        return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public void open(String url) {
        post(session + "/url", Map.of("url", url));
    }

    @Override
    public String evaluate(String expression) {
        return post(session + "/execute/sync", Map.of("script", "return String(" + expression + ")", "args", List.of()))
                .getAsString();
    }

    @Override
    public void click(int x, int y) {
        post(session + "/actions", Map.of("actions", Drivers.click(x, y)));
    }

    @Override
    public void type(String letters) {
        post(session + "/actions", Map.of("actions", Drivers.keys(letters)));
    }

    @Override
    public void resize(int width, int height) {
        int toolbar = Integer.parseInt(evaluate("outerHeight - innerHeight"));
        post(session + "/window/rect", Map.of("width", width, "height", height + toolbar));
    }

    @Override
    public byte[] screenshot() {
        return Base64.getDecoder().decode(send(request(session + "/screenshot")).getAsString());
    }

    @Override
    public void close() {
        Drivers.stop(process);
    }
}
