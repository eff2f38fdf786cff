package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.RandomBot;
import cardclash.classic.Classic;
import cardclash.classic.ClassicRun;
import cardclash.core.Events;
import cardclash.core.Json;
import cardclash.store.BackupFile;
import cardclash.store.ModeName;
import cardclash.store.RunSlot;
import cardclash.store.SaveFuzzer;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class SavesIT extends ClassicBrowserTest {
    private static final RunSlot<ClassicRun> RUN = RunSlot.current(ModeName.CLASSIC, Classic.MODE);
    private static final Path FIXTURES = Path.of("src", "test", "resources", "saves", "format-1");
    private static final String BLOCKED =
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied', 'SecurityError'); }})";
    private static final String FILL =
            "for (let size = 1 << 22; size; size >>= 1) try { localStorage.other = (localStorage.other || '') + 'x'.repeat(size); } catch (e) {}";

    @Test
    void continueIsExactInBattleAtARewardAndAfterADeath() {
        Tab tab = tab(Device.DESKTOP).start("exact");
        ClassicRun game = fresh("exact");
        Set<String> reloadedIn = new TreeSet<>();
        for (int action : Script.of(Classic.MODE, "exact", new RandomBot<>(1)).moves()) {
            tab.page.evaluate("selector => document.querySelector(selector).click()", control(action));
            game.apply(action, Events.NONE);
            if (reloadedIn.add(game.phaseId())) {
                tab.title("other").click("continue").expectState(game);
                assertThat(tab.phase()).isEqualTo(game.phaseId());
                assertThat(tab.text("score")).contains(String.valueOf(game.score()));
            }
        }
        assertThat(reloadedIn).containsExactly("battle", "over", "reward");
    }

    @Test
    void theBrowserJudgesDamagedRunsAsTheJvmDoes() {
        List<String> texts = new SaveFuzzer(7).damagedRuns(Classic.MODE, 550);
        List<String> verdicts = tab(Device.DESKTOP)
                .title("")
                .list(
                        "async texts => texts.map((await cardClash.load('classic')).checkRun).map(v => JSON.stringify(v))",
                        texts);
        // As JSON, since a verdict may quote half a surrogate pair, which would not survive the trip.
        for (int i = 0; i < texts.size(); i++) {
            assertThat(Json.parse(verdicts.get(i)))
                    .as(texts.get(i))
                    .hasToString(Json.of(RUN.problemWith(texts.get(i))).toString());
        }
    }

    @Test
    void eachKindOfDamageIsExplainedAndSetAsideAndTheRestIsKept() throws IOException {
        Tab tab = tab(Device.DESKTOP)
                .storing("classic:leaders", fixture("leaders"))
                .title("");
        for (String text : new SaveFuzzer(8).damagedRuns(Classic.MODE, SaveFuzzer.Damage.values().length)) {
            tab.page.evaluate("text => localStorage.setItem('card-clash:classic:run', text)", text);
            String problem = RUN.problemWith(text);
            if (problem.isEmpty()) {
                ClassicRun game = Classic.MODE.load(Json.parse(text).get("state"));
                assertThat(tab.title("").click("continue").phase()).isEqualTo(game.phaseId());
            } else {
                assertThat(notice(tab.title(""), "unreadable")).contains(problem);
                assertThat(tab.list("Object.values(localStorage)", null)).contains(text);
                assertThat(tab.get("continue").count()).isZero();
            }
        }
        assertThat(tab.click("start").text("leaders")).contains("Ada");
    }

    @Test
    void withBlockedOrFullStorageTheWholeGamePlaysAndSaysSo() {
        for (String script : List.of(BLOCKED, "if (location.host) " + FILL)) {
            Tab tab = tab(Device.DESKTOP).before(script).start("memory");
            assertThat(notice(tab, "cannot-save")).contains("cannot save");
            playOut(tab, "memory");
            assertThat(leaderNames(tab.click("save"))).containsExactly("Player");
        }
    }

    @Test
    void aStaleTabCanKeepItsRunOrLoadTheNewerOne() {
        Tab first = tab(Device.DESKTOP).start("first");
        Page second = first.page.context().newPage();
        second.navigate(Chromium.SITE.url() + "?seed=second");
        second.locator(Tab.id("start")).dispatchEvent("click");
        first.page.getByText("Keep this").dispatchEvent("click");
        first.click("end-turn").expectState(fresh("first").after(ClassicRun.END_TURN));
        second.waitForFunction("() => JSON.parse(localStorage['card-clash:classic:run']).moves === 1");
        second.getByText("Load newer").dispatchEvent("click");
        assertThat(second.locator(Tab.id("hp")).allTextContents())
                .isEqualTo(first.get("hp").allTextContents());
        assertThat(second.locator("[data-notice=stale]").count()).isZero();
    }

    @Test
    void aStaleTabIsToldAndBothScoresCount() {
        Tab first = tab(Device.DESKTOP).start("first");
        Page second = first.page.context().newPage();
        second.navigate(Chromium.SITE.url() + "?seed=second");
        second.locator(Tab.id("start")).dispatchEvent("click");
        first.page.bringToFront();
        assertThat(notice(first, "stale")).contains("Another tab");
        playOut(first, "first");
        first.click("save").expectState(fresh("second"));

        second.waitForFunction("() => localStorage['card-clash:classic:leaders']");
        for (int action : Script.of(Classic.MODE, "second", new RandomBot<>(1)).moves()) {
            second.evaluate("selector => document.querySelector(selector).click()", control(action));
        }
        second.locator(Tab.id("save")).dispatchEvent("click");
        assertThat(second.locator(Tab.id("game-over", "leader")).count()).isEqualTo(2);
    }

    @Test
    void anExportCarriesEverythingToAFreshProfileAndWrongFilesChangeNothing() throws IOException {
        Tab old = tab(Device.DESKTOP)
                .storing("classic:leaders", fixture("leaders"))
                .storing("settings", fixture("settings"))
                .resume(reward())
                .title("")
                .click("settings");
        String export = new String(exported(old), StandardCharsets.UTF_8);

        Tab fresh = tab(Device.PHONE).title("").click("settings");
        Map<String, String> causes = Map.of(
                "not a Card Clash backup",
                "name,points",
                "unknown card",
                export.replace("\"guard\"", "\"gone\""),
                "5 MB",
                export + " ".repeat(BackupFile.MAX_BYTES));
        causes.forEach((cause, text) -> {
            choose(fresh, text.getBytes(StandardCharsets.UTF_8), cause);
            assertThat(fresh.list("Object.keys(localStorage)", null)).isEmpty();
        });
        choose(fresh, export.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16), "Backup imported");
        assertThat(fresh.click("continue").expectState(reward()).text("leaders"))
                .contains("Zoë");
        assertThat(fresh.stored("settings").get("speed").asText(9)).isEqualTo("fast");
    }

    @Test
    void anImportCanBeUndoneFromBehindAnyDialog() throws IOException {
        for (ClassicRun imported : List.of(reward(), lost(50))) {
            byte[] file =
                    exported(tab(Device.DESKTOP).resume(imported).title("").click("settings"));
            Tab tab = tab(Device.PHONE).resume(battle()).click("settings");
            choose(tab, file, "Undo restart");
            tab.click("continue").expectState(imported).pointer.tap("[data-notice=replaced] .button");
            assertThat(tab.expectState(battle()).phase()).isEqualTo("battle");
            assertThat(tab.page.locator("[data-notice=replaced]").count()).isZero();
        }
    }

    @Test
    void aStaleTabsRunIsNotLeftOutOfABackupOrDroppedByOneUnannounced() throws IOException {
        Tab tab = tab(Device.DESKTOP).start("first");
        Page second = tab.page.context().newPage();
        second.navigate(Chromium.SITE.url() + "?seed=second");
        second.locator(Tab.id("start")).dispatchEvent("click");
        tab.page.bringToFront();
        tab.page.locator("[data-notice=stale] .close-button").dispatchEvent("click");

        byte[] file = exported(tab.click("settings"));
        assertThat(notice(tab, "backup")).contains("the other tab's run");
        choose(tab, file, "this tab's run is not saved");
        tab.page.locator("[data-notice=stale] button:text-is('Keep this')").dispatchEvent("click");
        assertThat(new String(exported(tab.expectState(fresh("first"))), StandardCharsets.UTF_8))
                .contains("\"seed\":\"first\"");
        assertThat(notice(tab, "backup")).contains("Exported everything");
    }

    @Test
    void openingAnotherModeAsksFirstOnlyIfThatWouldEndAnUnsavedRun() {
        Tab tab = tab(Device.DESKTOP).before(BLOCKED).title("");
        tab.pointer.tap(Tab.id("mode-forge"));
        tab.page.waitForSelector("body[data-mode=forge] " + Tab.id("start"));

        tab.start("memory").page.locator(".brand").dispatchEvent("click");
        assertThat(notice(tab.click("mode-auto"), "leaving")).contains("would end it");
        assertThat(tab.get("continue").count()).isOne();
        tab.pointer.tap(Tab.id("leave-anyway"));
        tab.page.waitForSelector("body[data-mode=auto] " + Tab.id("start"));
    }

    @Test
    void settingsTakeEffectAndOutliveAReload() {
        Tab tab = tab(Device.DESKTOP.withMotion()).resume(battle()).click("settings");
        assertThat(tab.is("document.body.dataset.motion === 'full'")).isTrue();
        pick(tab, "speed", "fast");
        pick(tab, "backdrop", "off");
        pick(tab, "shortcuts", "off");
        tab.title("").click("continue").press("1", "r").expectState(battle());
        assertThat(tab.is("parseFloat(document.body.style.getPropertyValue('--ms')) === 0.5"))
                .isTrue();

        pick(tab.click("settings"), "motion", "reduced");
        pick(tab, "shortcuts", "on");
        tab.title("").click("continue").press("1").expectState(battle().after(0));
        assertThat(tab.is("document.body.dataset.motion === 'reduced'")).isTrue();

        String fetched = "performance.getEntriesByType('resource').some(r => r.name.includes('backdrop'))";
        tab.page.waitForTimeout(500);
        assertThat(tab.is(fetched)).as("a backdrop that is off is fetched").isFalse();
        pick(tab.click("settings"), "backdrop", "moving");
        tab.until(fetched);
    }

    private static void playOut(Tab tab, String seed) {
        List<String> controls = Script.of(Classic.MODE, seed, new RandomBot<>(1)).moves().stream()
                .map(SavesIT::control)
                .toList();
        tab.page.evaluate("controls => controls.forEach(control => document.querySelector(control).click())", controls);
    }

    private static void pick(Tab tab, String setting, String option) {
        tab.page.locator("input[name=" + setting + "][value=" + option + "]").dispatchEvent("click");
    }

    private static byte[] exported(Tab tab) throws IOException {
        return Files.readAllBytes(
                tab.page.waitForDownload(() -> tab.click("export")).path());
    }

    private static void choose(Tab tab, byte[] file, String expectedNotice) {
        tab.get("import-file").setInputFiles(new FilePayload("backup.json", "application/json", file));
        tab.until("document.querySelector('.notices').textContent.includes(" + Json.of(expectedNotice) + ")");
    }

    private static String notice(Tab tab, String topic) {
        return tab.page.locator("[data-notice^=" + topic + "]").textContent();
    }

    private static String fixture(String name) throws IOException {
        return Files.readString(FIXTURES.resolve(name + ".json"));
    }
}
