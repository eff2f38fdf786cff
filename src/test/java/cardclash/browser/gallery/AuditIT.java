package cardclash.browser.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.browser.BrowserTest;
import cardclash.browser.Chromium;
import cardclash.browser.Device;
import cardclash.browser.Tab;
import cardclash.site.SiteServer;
import cardclash.store.ModeName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The audit finds each kind of fault that is planted in a page, and passes the sound page beside it. */
class AuditIT extends BrowserTest {
    /** A page, and after the arrow the fault that it has. */
    private static final String PLANTED = """
            <button>Go</button><p style="position:fixed;inset:0;margin:0"> -> button "Go" is covered by p
            <b>12</b><p style="position:fixed;inset:0;margin:0;background:red;pointer-events:none"> -> "12" is covered by p
            <b>12</b><i style="position:absolute;left:0">34</i> -> "12" is covered by i
            <div style="height:9px;overflow:hidden"><button>Go</button></div> -> button "Go" is clipped by div
            <div style="height:20px;overflow:hidden"><br><br><b>12</b></div> -> "12" is clipped by div
            <p style="width:20px;overflow:clip">12345678 -> "12345678" is clipped by p
            <p style="width:60px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">A long name -> is clipped by p
            <p style="width:60px;overflow:hidden;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1">A long name -> is clipped by p
            <button style="width:30px">12345678</button> -> spills out of button
            <button style="position:fixed;top:700px">Go</button> -> is out of reach
            <button style="position:absolute;left:-15px">Go</button> -> is out of reach
            <body style="overflow:hidden"><button style="margin-top:700px">Go</button> -> is out of reach
            <div style="display:flex;justify-content:center;width:50px;overflow:auto"><button>First</button><button>Second</button></div> -> "First" is out of reach in div
            <p style="width:400px">Wide -> the page scrolls sideways
            <div style="height:50px;overflow:auto"><p style="width:400px;height:99px"></div> -> div scrolls sideways
            <p style="font-size:11px">Small -> is 11.0 px
            <p style="scale:0.5">Small -> is 8.0 px""";

    private static final String SOUND = """
            <button style="margin-top:900px">Below the fold</button>
            <div style="display:flex;width:90px;overflow:auto"><button>First</button><button>Second</button><button>Third</button></div>
            <p style="margin:900px 0"><button>Go</button></p><p style="position:fixed;top:0;width:100%;height:400px;background:red">
            <button>Behind</button><dialog><button>Go</button></dialog><script>document.querySelector('dialog').showModal()</script>
            <span style="position:absolute;width:1px;height:1px;overflow:hidden;font-size:5px">For screen readers</span>
            <button style="position:relative;margin:20px">Go<b style="position:absolute;top:-15px">3</b></button>
            <div style="height:9px;overflow:hidden"><button style="position:absolute">Go</button></div>
            <b>12</b><p style="position:fixed;inset:0;margin:0;background:rgb(0 0 0/.1);pointer-events:none">""";

    private Tab tab;
    private Emulator emulator;

    @BeforeEach
    void open() {
        tab = tab(ModeName.CLASSIC, Device.DESKTOP);
        emulator = new Emulator(tab);
        emulator.show(View.PHONE);
    }

    private Tab page(String html) {
        // A new page, since setContent alone would keep the last audit.
        tab.page.navigate("about:blank");
        tab.page.setContent("<!doctype html><style>body { margin: 0 }</style>" + html);
        return tab;
    }

    @Test
    void findsEachPlantedFaultOfLayout() {
        SoftAssertions.assertSoftly(softly -> PLANTED.lines()
                .map(line -> line.split(" -> ", -1))
                .forEach(parts -> softly.assertThat(String.join("\n", Audit.layout(page(parts[0]))))
                        .as(parts[0])
                        .contains(parts[1])));
    }

    @Test
    void passesWhatAPlayerCanSeeAndReach() {
        SoftAssertions.assertSoftly(softly -> SOUND.lines()
                .forEach(html ->
                        softly.assertThat(Audit.layout(page(html))).as(html).isEmpty()));
    }

    @Test
    void findsWhatNeedsScrollingOrIsMissing() {
        page("<b>Here</b><p>Here<p style='margin-top:900px'>Below</p><u hidden>Hidden</u>");
        assertThat(Audit.inSight(tab, List.of("b", "p", "u", "i")))
                .containsExactly(
                        "p is not in sight without scrolling: 1 of 2 are",
                        "u is not in sight without scrolling: 0 of 1 are",
                        "i is not in sight without scrolling: 0 of 0 are");
    }

    @Test
    void findsWordsThatNeedScrollingInAThingThatDoesNot() {
        page("""
                <p style="height:20px;overflow:auto">Deal<br>5</p><b style="position:absolute;top:650px;font-size:12px;line-height:1">12</b>
                <div style="position:fixed;inset:600px 0 0;background:red"></div>""");
        assertThat(Audit.inSight(tab, List.of("p", "b"))).hasSize(2);
    }

    @Test
    void findsTextThatIgnoresTheBrowsersFont() {
        page("<p style='font-size:1rem'>Grows<p style='font-size:16px'>Stays");
        assertThat(Audit.growth(tab, () -> emulator.show(View.of("390x664-text"))))
                .containsExactly("p \"Stays\" does not grow with the browser's font");
    }

    @Test
    void findsBarsAndMarksThatForcedColoursRemove() {
        page("""
                <style>
                  i { display: block; height: 9px; background: linear-gradient(red, blue), linear-gradient(red, blue); }
                  .kept { forced-color-adjust: none; }
                  .glows[aria-pressed=true] { box-shadow: 0 0 9px gold; background: gold; }
                  .outlined[aria-pressed=true] { outline: 2px solid gold; }
                </style>
                <p><i></i><b data-testid=hp>1/9</b><p><i class=kept></i><b data-testid=hp>2/9</b></p>
                <button class=glows aria-pressed=true>A</button><button class=outlined aria-pressed=true>B</button>""");
        emulator.show(View.of("390x664-forced"));
        assertThat(Audit.forcedColours(tab))
                .containsExactly(
                        "[hp] \"1/9\" has no bar in forced colours",
                        "button.glows has no mark for aria-pressed in forced colours");
    }

    @Test
    void aPhoneHasAFingerAndADesktopAMouse() {
        String pointer = "[innerWidth, matchMedia('(pointer: coarse)').matches, matchMedia('(hover: hover)').matches]";
        assertThat(tab.list(pointer, null)).containsExactly("390", "true", "false");
        emulator.show(View.DESKTOP);
        assertThat(page("").list(pointer, null)).containsExactly("1280", "false", "true");
    }

    @Test
    void aWalkReportsASceneThatItCannotStage() {
        try (Walk walk = new Walk(Chromium.BROWSER)) {
            assertThat(walk.faults(Scene.at("", Map.of()).then(Step.click("nothing")), View.ALL))
                    .containsExactly("cannot be staged: found no [data-testid=nothing]");
        }
    }

    @Test
    void theDevelopmentPageOpensAScene(@TempDir Path folder) throws IOException {
        try (SiteServer site = GalleryPage.serve(folder, List.of("classic-first-fight", "classic-reward"))) {
            tab.at(site.url()).page.navigate(site.url());
            tab.page.frameLocator("iframe").locator(Tab.id("card")).first().waitFor();
            tab.page.getByText("classic-reward").click();
            tab.page.frameLocator("iframe").locator(Tab.id("reward")).waitFor();
            tab.page.context().close();
        }
    }
}
