package cardclash.browser.gallery;

import cardclash.browser.Accessibility;
import cardclash.browser.Chromium;
import cardclash.browser.Device;
import cardclash.browser.Resources;
import cardclash.browser.Tab;
import cardclash.site.SiteServer;
import cardclash.store.ModeName;
import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One tab that goes from scene to scene. It loads each once, and then resizes it. */
final class Walk implements AutoCloseable {
    private static final String STAGE =
            "steps => {\n" + Resources.text("gallery/stage.js") + "return stage(document, JSON.parse(steps)); }";
    private static final Pattern STAGE_ERROR = Pattern.compile("found no .*");

    /** The audit reads no pixels, and a window this small has few to paint. */
    private static final Device KEYHOLE = new Device(16, 16, false, false, false, false);

    private final SiteServer site = Chromium.serve(Chromium.DIST);
    private final Tab tab;
    private final Emulator emulator;

    Walk(Browser browser) {
        tab = new Tab(browser, ModeName.CLASSIC, KEYHOLE).at(site.url());
        emulator = new Emulator(tab);
        site.setCacheControl("max-age=3600");
    }

    /** Each fault once, with the views that have it. */
    List<String> faults(Scene scene, List<View> views) {
        Map<String, List<View>> found = new LinkedHashMap<>();
        List<String> faults = visit(
                scene,
                views,
                view -> audit(scene, view).stream()
                        .distinct()
                        .forEach(fault -> found.computeIfAbsent(fault, unused -> new ArrayList<>())
                                .add(view)));
        found.forEach(
                (fault, where) -> faults.add(fault + " at " + (where.containsAll(View.ALL) ? "every size" : where)));
        return faults;
    }

    /** Returns what kept it from the scene, if anything. */
    List<String> photograph(Scene scene, List<View> views, Function<View, Path> file) {
        return visit(scene, views, view -> {
            tab.page.setViewportSize(view.width(), view.height());
            show(scene, view);
            tab.page.screenshot(new Page.ScreenshotOptions().setPath(file.apply(view)));
        });
    }

    private List<String> visit(Scene scene, List<View> views, Consumer<View> look) {
        // After a finger, Chromium gives a page its mouse back only at the next load.
        List<View> mouseFirst =
                views.stream().sorted(Comparator.comparing(View::isTouch)).toList();
        List<String> faults = new ArrayList<>();
        try {
            load(scene, mouseFirst.get(0));
            mouseFirst.forEach(look);
        } catch (PlaywrightException e) {
            Matcher missing = STAGE_ERROR.matcher(e.getMessage());
            faults.add("cannot be staged: " + (missing.find() ? missing.group() : e.getMessage()));
        }
        faults.addAll(tab.faults);
        tab.faults.clear();
        return faults;
    }

    private void load(Scene scene, View first) {
        // A page of the same site that runs no game, so that the last scene has saved all that it will.
        tab.page.navigate(site.url() + "icons/favicon.png");
        tab.page.evaluate(
                "texts => { localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, JSON.parse(texts)); }",
                new Gson().toJson(scene.storage()));
        emulator.show(first.withUsualText());
        tab.page.navigate(site.url() + scene.address());
        stage(scene.steps().stream().filter(step -> !step.repeatsAtEachSize()).toList());
    }

    private void show(Scene scene, View view) {
        emulator.show(view);
        stage(List.of());
        List<Step> again =
                scene.steps().stream().filter(Step::repeatsAtEachSize).toList();
        if (!again.isEmpty()) {
            stage(again);
        }
    }

    private void stage(List<Step> steps) {
        tab.page.evaluate(STAGE, new Gson().toJson(steps));
    }

    private List<String> audit(Scene scene, View view) {
        List<String> faults = new ArrayList<>();
        show(scene, view.withUsualText());
        if (view.doubledText()) {
            faults.addAll(Audit.growth(tab, () -> show(scene, view)));
        }
        if (!scene.inSightAt(view).isEmpty()) {
            faults.addAll(Audit.inSight(tab, scene.inSightAt(view)));
        }
        faults.addAll(Audit.layout(tab));
        if (view.forcedColours()) {
            faults.addAll(Audit.forcedColours(tab));
        }
        // Only a table gains parts on a wide screen.
        if (view.equals(View.PHONE)
                || (view.equals(View.DESKTOP) && !scene.vitals().isEmpty())) {
            Accessibility.faults(tab, "accessibility").forEach(fault -> faults.add(fault.replaceAll("\\s+", " ")));
        }
        return faults;
    }

    @Override
    public void close() {
        tab.page.context().close();
        site.close();
    }
}
