package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.Json;
import cardclash.core.game.Events;
import cardclash.store.Backup;
import cardclash.store.ModeName;
import cardclash.store.SaveFuzzer;
import cardclash.web.coach.Question;
import cardclash.web.worker.Answers;
import cardclash.web.worker.WorkerMain;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesIT extends ClassicBrowserTest {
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
        for (int action : Script.of(Modes.CLASSIC, "exact", new RandomBot<>(1)).moves()) {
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
        List<String> texts = new SaveFuzzer(7).damagedRuns(Modes.CLASSIC, 550);
        List<String> questions =
                texts.stream().map(text -> check(text).toJson().toString()).toList();
        List<String> verdicts = tab(Device.DESKTOP).title("").list("""
                questions => new Promise((resolve, reject) => {
                  const worker = new Worker(cardClash.files['worker.js']), verdicts = [];
                  worker.onerror = error => reject(error.message);
                  worker.onmessage = e => verdicts.push(JSON.stringify(e.data)) === questions.length && resolve(verdicts);
                  questions.forEach(question => worker.postMessage(question));
                })""", questions);

        // As JSON, since a verdict may quote half a surrogate pair, which would not survive the trip.
        for (int i = 0; i < texts.size(); i++) {
            assertThat(Json.parse(verdicts.get(i)))
                    .as(texts.get(i))
                    .hasToString(Json.of(verdictOn(texts.get(i)).toString()).toString());
        }
    }

    @Test
    void eachKindOfDamageIsExplainedAndSetAsideAndTheRestIsKept() throws IOException {
        Tab tab = tab(Device.DESKTOP)
                .storing("classic:leaders", fixture("leaders"))
                .title("");
        for (String text : new SaveFuzzer(8).damagedRuns(Modes.CLASSIC, SaveFuzzer.Damage.values().length)) {
            tab.title("").page.evaluate("""
                    text => { localStorage['card-clash:run:a'] = text;
                      localStorage['card-clash:classic:bookmarks'] = '{"format":1,"last":"run:a","before":""}'; }""", text);
            Json verdict = verdictOn(text);
            if (verdict.has("problem")) {
                assertThat(notice(tab.title(""), "unreadable"))
                        .contains(verdict.get("technical").asText(999));
                assertThat(tab.page.locator("[data-notice^=unreadable]").innerText())
                        .contains(verdict.get("problem").asText(999))
                        .doesNotContain("state.", "JSON", "[");
                assertThat(tab.list("Object.values(localStorage)", null)).contains(text);
                assertThat(tab.get("continue").count()).isZero();
            } else {
                ClassicRun game = Modes.CLASSIC.load(verdict.get("state"));
                assertThat(tab.title("").click("continue").phase()).isEqualTo(game.phaseId());
            }
        }
        assertThat(tab.click("start").text("leaders")).contains("Ada");
    }

    @Test
    void withBlockedOrFullStorageTheWholeGamePlaysAndSaysSo() throws IOException {
        for (String script : List.of(BLOCKED, "if (location.host) " + FILL)) {
            Tab tab = tab(Device.DESKTOP).before(script).start("memory");
            assertThat(notice(tab, "cannot-save")).contains("cannot save");
            playOut(tab, "memory");
            assertThat(leaderNames(tab.click("save"))).containsExactly("Player");
            assertThat(tab.text("game-over"))
                    .contains("only until this page closes")
                    .doesNotContain("Saved");

            tab.page.locator("dialog button:text-is('Title')").dispatchEvent("click");
            choose(tab.click("settings"), fixture("export").getBytes(StandardCharsets.UTF_8), "not all of the backup");
            assertThat(notice(tab, "backup")).doesNotContain("imported");
            assertThat(seeds(tab)).contains("memory", "c");
        }
    }

    @Test
    void aTabThatFallsBehindCanLoadTheNewerRunOrPlayItsOwnWay() {
        Tab first = tab(Device.DESKTOP).start("shared");
        Page second = secondTab(first, "", "continue");

        first.click("end-turn");
        second.getByText("Load newer").dispatchEvent("click");
        assertThat(second.locator(Tab.id("hp")).allTextContents())
                .isEqualTo(first.get("hp").allTextContents());
        assertThat(second.locator("[data-notice=stale]").count()).isZero();

        second.locator(Tab.id("end-turn")).dispatchEvent("click");
        assertThat(notice(first, "stale")).contains("Another tab");
        assertThat(notice(first.click("card"), "stale")).contains("keeps both");
        assertThat(seeds(first.title(""))).containsExactly("shared", "shared");
    }

    @Test
    void tabsOnDifferentRunsNeverConflictAndBothScoresCount() {
        Tab first = tab(Device.DESKTOP).start("first");
        Page second = secondTab(first, "?seed=second", "start");

        playOut(first, "first");
        first.click("save");
        second.waitForFunction("() => localStorage['card-clash:classic:leaders']");
        for (int action : Script.of(Modes.CLASSIC, "second", new RandomBot<>(1)).moves()) {
            second.evaluate("selector => document.querySelector(selector).click()", control(action));
        }
        second.locator(Tab.id("save")).dispatchEvent("click");

        assertThat(second.locator(Tab.id("game-over", "leader")).count()).isEqualTo(2);
        assertThat(second.locator(".notice").count()
                        + first.page.locator(".notice").count())
                .isZero();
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
                "16 MB",
                export + " ".repeat(Backup.MAX_BYTES));
        causes.forEach((cause, text) -> {
            choose(fresh, text.getBytes(StandardCharsets.UTF_8), cause);
            assertThat(fresh.list("Object.keys(localStorage)", null)).isEmpty();
        });
        choose(fresh, export.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16), "Backup imported");
        assertThat(fresh.click("continue").expectState(reward()).text("leaders"))
                .contains("Zoë");
        assertThat(fresh.stored("settings").get("speed").asText(9)).isEqualTo("fast");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileWithAByteOrderMarkImportsWithItsNamesWhole(String encoding) throws IOException {
        Tab tab = tab(Device.DESKTOP).title("").click("settings");

        choose(tab, ("\uFEFF" + fixture("export")).getBytes(Charset.forName(encoding)), "Backup imported");

        assertThat(tab.click("start").text("leaders")).contains("Zoë 🐝");
    }

    @Test
    void anotherModesRunIsImportedOnlyOnceItsRulesHavePassedIt() throws IOException {
        Tab forge = tab(ModeName.FORGE, Device.DESKTOP).resume(Modes.FORGE.start(1));
        String export = new String(exported(forge.title("").click("settings")), StandardCharsets.UTF_8);
        Tab tab = tab(Device.DESKTOP).title("").click("settings");

        choose(tab, export.replace("\"phase\"", "\"gone\"").getBytes(StandardCharsets.UTF_8), "it is damaged");
        assertThat(tab.list("Object.keys(localStorage)", null)).isEmpty();

        choose(tab, export.getBytes(StandardCharsets.UTF_8), "Backup imported");
        assertThat(seeds(tab)).containsExactly("prepared");
    }

    @Test
    void withoutTheWorkerAnotherModesRunIsKeptAndExportedButNotImported() throws IOException {
        String run = Tab.asRun(Modes.FORGE.start(1));
        Tab tab = tab(Device.DESKTOP)
                .before("delete window.Worker")
                .storing("forge:run", run)
                .title("");
        assertThat(tab.click("open-history").page.locator("dialog.history").textContent())
                .contains("Your Signal Forge run is kept");

        byte[] export = exported(tab.press("Escape").click("settings"));
        assertThat(new String(export, StandardCharsets.UTF_8)).contains(run);

        choose(tab, export, "it needs Signal Forge");
        assertThat(tab.list("Object.values(localStorage)", null)).containsExactly(run);
        choose(tab, fixture("export").getBytes(StandardCharsets.UTF_8), "Backup imported");
        assertThat(tab.stored("forge:run")).hasToString(run);
    }

    @Test
    void anImportInMidRunRollsNothingBackHoweverOftenItIsMade() throws IOException {
        Tab tab = tab(Device.DESKTOP).start("mine").click("end-turn").click("settings");
        byte[] old = exported(tab);
        String state = tab.press("Escape").click("end-turn").state();

        for (int round = 0; round < 2; round++) {
            choose(
                    tab.click("settings"),
                    fixture("export").getBytes(StandardCharsets.UTF_8),
                    round == 0 ? "It added" : "already");
            choose(tab.title("").click("settings"), old, "already");
            assertThat(tab.title("").click("continue").state()).isEqualTo(state);
        }
        assertThat(seeds(tab.title(""))).containsExactly("mine", "c");
    }

    @Test
    void cancellingTheFilePickerLeavesSettingsOpen() {
        Tab tab = tab(Device.DESKTOP).title("").click("settings");
        tab.page.evaluate("document.querySelector('[type=file]').dispatchEvent(new Event('cancel', {bubbles: true}))");

        assertThat(tab.get("import").isVisible()).isTrue();
        assertThat(tab.press("Escape").get("import").count()).isZero();
    }

    @Test
    void openingAnotherModeAsksFirstOnlyIfThatWouldEndAnUnsavedRun() throws IOException {
        Tab tab = tab(Device.DESKTOP).before(BLOCKED).title("");
        tab.pointer.tap(Tab.id("mode-forge"));
        tab.page.waitForSelector("body[data-mode=forge] " + Tab.id("start"));

        tab.start("memory").page.locator(".brand").dispatchEvent("click");
        assertThat(notice(tab.click("mode-auto"), "leaving")).contains("would end it");
        assertThat(tab.get("continue").count()).isOne();

        choose(
                tab.click("settings"),
                fixture("export")
                        .replace("\"documents\":{", "\"documents\":{\"history\":" + fixture("history") + ",")
                        .getBytes(StandardCharsets.UTF_8),
                "not all");
        tab.page.locator("[data-notice=leaving] .close-button").dispatchEvent("click");
        tab.click("open-history")
                .page
                .locator("[data-seed^=Zo] a:text-is('Play this seed')")
                .dispatchEvent("click");
        assertThat(notice(tab, "leaving")).contains("would end it");
        tab.press("Escape").click("mode-auto");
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

    private static Question check(String run) {
        return new Question(Question.Kind.CHECK, ModeName.CLASSIC, run);
    }

    /** What the worker's code answers on the JVM. */
    private static Json verdictOn(String run) {
        List<Json> answers = new ArrayList<>();
        new Answers(WorkerMain.modes(), () -> 0).answer(check(run), answers::add);
        return answers.get(0);
    }

    private static Page secondTab(Tab first, String query, String button) {
        Page second = first.page.context().newPage();
        second.navigate(Chromium.SITE.url() + query);
        second.locator(Tab.id(button)).dispatchEvent("click");
        first.page.bringToFront();
        return second;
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
