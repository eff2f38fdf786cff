package cardclash.browser.gallery;

import cardclash.browser.Resources;
import cardclash.site.SiteServer;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** The development page. It frames a copy of the built site on its own origin, so it can fill the game's storage. */
final class GalleryPage {
    private GalleryPage() {}

    static SiteServer serve(Path folder, List<String> names) throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
        FileUtils.copyDirectory(
                Path.of("target", "dist").toFile(), folder.resolve("game").toFile());
        for (String file : List.of("index.html", "index.js", "stage.js")) {
            Files.writeString(folder.resolve(file), Resources.text("gallery/" + file));
        }
        List<String> sizes = View.ALL.stream()
                .filter(view -> !view.doubledText() && !view.forcedColours())
                .map(View::toString)
                .toList();
        Files.writeString(
                folder.resolve("scenes.json"),
                new Gson()
                        .toJson(Map.of(
                                "sizes",
                                sizes,
                                "scenes",
                                names.stream().map(GalleryPage::json).toList())));
        return SiteServer.start(folder, "/");
    }

    private static JsonObject json(String name) {
        JsonObject scene = new Gson().toJsonTree(Scenes.get(name)).getAsJsonObject();
        scene.addProperty("name", name);
        return scene;
    }
}
