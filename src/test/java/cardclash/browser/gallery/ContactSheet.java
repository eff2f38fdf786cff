package cardclash.browser.gallery;

import cardclash.browser.Chromium;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A picture of each scene at each size, and sheets that show them side by side. */
final class ContactSheet {
    private static final Path FOLDER = Path.of("target", "gallery");
    private static final int SHEET_WIDTH = 2000;
    private static final int GAP = 8;
    private static final int ROWS_A_SHEET = 2;
    /** Wider pictures are shrunk to this. */
    private static final int WIDEST = 980;

    private static final String HEAD = """
            <!doctype html><meta charset="utf-8"><title>Contact sheet</title>
            <style>
              body { margin: 0; background: #333; color: #fff; font: 15px system-ui; }
              section { width: max-content; }
              div { display: flex; gap: %dpx; padding: 4px; }
              figure { margin: 0; }
              img { display: block; }
            </style>""".formatted(GAP);

    private ContactSheet() {}

    /** Returns whether every scene could be staged. */
    static boolean write(List<String> names, List<View> views) throws IOException {
        Files.createDirectories(FOLDER);
        try (Stream<Path> old = Files.list(FOLDER)) {
            for (Path file : old.toList()) {
                if (file.getFileName().toString().startsWith("sheet")) Files.delete(file);
            }
        }
        boolean staged = true;
        try (Walk walk = new Walk(Chromium.BROWSER)) {
            for (String name : names) {
                for (View view : views) {
                    Files.deleteIfExists(picture(name, view));
                }
                for (String fault : walk.photograph(Scenes.get(name), views, view -> picture(name, view))) {
                    System.out.println(name + ": " + fault);
                    staged = false;
                }
            }
        }
        Path sheet = Files.writeString(FOLDER.resolve("sheet.html"), html(rows(names, views)));
        System.out.println(sheet);
        photograph(sheet);
        return staged;
    }

    private static Path picture(String name, View view) {
        return FOLDER.resolve(name + "." + view + ".png");
    }

    private static List<String> rows(List<String> names, List<View> views) {
        List<String> rows = new ArrayList<>();
        int room = 0;
        for (View view : views) {
            int width = Math.min(WIDEST, view.width());
            for (String name : names) {
                if (!Files.exists(picture(name, view))) continue;
                if (room < width) {
                    rows.add("");
                    room = SHEET_WIDTH;
                }
                room -= width + GAP;
                Path file = picture(name, view).getFileName();
                String figure =
                        "<figure><figcaption>%s %s</figcaption><a href='%s'><img src='%s' width=%d alt=''></a></figure>"
                                .formatted(name, view, file, file, width);
                rows.set(rows.size() - 1, rows.get(rows.size() - 1) + figure);
            }
        }
        return rows;
    }

    private static String html(List<String> rows) {
        StringBuilder html = new StringBuilder(HEAD);
        for (int first = 0; first < rows.size(); first += ROWS_A_SHEET) {
            List<String> some = rows.subList(first, Math.min(rows.size(), first + ROWS_A_SHEET));
            html.append("\n<section><div>")
                    .append(String.join("</div><div>", some))
                    .append("</div></section>");
        }
        return html.toString();
    }

    private static void photograph(Path sheet) {
        try (Page page = Chromium.BROWSER.newPage()) {
            page.navigate(sheet.toUri().toString());
            List<Locator> sections = page.locator("section").all();
            for (int i = 0; i < sections.size(); i++) {
                Path file = FOLDER.resolve("sheet-" + (i + 1) + ".png");
                sections.get(i).screenshot(new Locator.ScreenshotOptions().setPath(file));
                System.out.println(file);
            }
        }
    }
}
