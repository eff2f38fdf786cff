package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.lab.cli.IcuUnicode;
import cardclash.store.ModeName;
import cardclash.store.SavedRun;
import java.util.List;
import org.junit.jupiter.api.Test;

class DailyIT extends ClassicBrowserTest {
    private static final String CHRISTMAS = "Date.prototype.toISOString = () => '2026-12-25T23:59:00.000Z';";
    private static final Device SMALL = Device.sized(320, 568);

    private static void press(Tab tab, String label) {
        tab.page.locator("dialog").last().getByText(label).first().dispatchEvent("click");
    }

    private static void expectShared(Tab tab, String words) {
        tab.until("document.querySelector('[data-testid=share-status]').textContent.includes('" + words + "')");
    }

    @Test
    void aDailyRunIsPlayedSharedCountedAndListed() {
        Tab tab = tab(ModeName.CLASSIC, SMALL)
                .before(CHRISTMAS + "navigator.share = async data => { window.sent = data; };")
                .start("dropped");
        tab.title("").click("open-daily").loaded().click("daily-start");
        Script<ClassicRun> script = Script.of(Modes.CLASSIC, "daily-2026-12-25", new RandomBot<>(1));
        tab.page.evaluate(
                "all => all.forEach(one => document.querySelector(one).click())",
                script.moves().stream().map(ClassicBrowserTest::control).toList());
        tab.expectState(script.end());
        String score = String.valueOf(script.end().score());
        assertThat(tab.text("final-seed")).isEqualTo("daily-2026-12-25");

        expectShared(tab.click("share"), "Shared.");
        String code = SavedRun.read(tab.run()).replay();
        assertThat(Replay.decode(code)
                        .play(Modes.CLASSIC, script.moves().size())
                        .score())
                .isEqualTo(script.end().score());
        assertThat(tab.list("() => [sent.text, sent.url]", ""))
                .satisfiesExactly(
                        text -> assertThat(text).contains(score + " points", "Daily run 2026-12-25"),
                        url -> assertThat(url).endsWith("#replay=" + code));

        tab.title("").click("continue").title("").click("open-daily").loaded();
        assertThat(List.of(tab.text("daily-best"), tab.text("daily-streak"))).containsExactly(score, "1 day");
        assertThat(Accessibility.faults(tab, "daily")).isEmpty();
        tab.press("Escape").click("open-history").loaded();
        assertThat(tab.text("totals-classic"))
                .isEqualTo("Classic 1 " + (script.end().won() ? "100% " : "0% ") + score);
        tab.page.locator("summary").click();
        assertThat(tab.page.locator("details").innerText()).contains("Deck: ", "Strike", "Watch");
        assertThat(Accessibility.faults(tab, "history")).isEmpty();
        press(tab, "Play this seed");
        tab.expectState(fresh("daily-2026-12-25"));
    }

    @Test
    void aPastRunOfAnotherModeIsWatchedAndItsSeedPlayedInThatMode() {
        Script<ClassicRun> script = Script.of(Modes.CLASSIC, "past", new RandomBot<>(1));
        Tab tab = tab(ModeName.CLASSIC, SMALL).start("past");
        tab.page.evaluate(
                "all => all.forEach(one => document.querySelector(one).click())",
                script.moves().stream().map(ClassicBrowserTest::control).toList());

        fromForgesHistory(tab, "Watch").until("document.querySelector('[data-testid=replay-end]')");
        assertThat(tab.click("replay-end").text("final-score"))
                .isEqualTo(String.valueOf(script.end().score()));

        fromForgesHistory(tab, "Play this seed")
                .until("document.body?.dataset.mode === 'classic' && document.querySelector('[data-testid=start]')");
        tab.click("start").expectState(fresh("past"));
    }

    private static Tab fromForgesHistory(Tab tab, String label) {
        tab.page.navigate(Chromium.SITE.url() + "?mode=forge");
        tab.until("document.querySelector('[data-testid=open-history]')");
        tab.click("open-history").page.locator("summary").click();
        tab.page.locator("details").getByText(label).click();
        return tab;
    }

    @Test
    void sharingFallsBackToTheClipboardAndThenToSelectedText() {
        Tab tab = tab(ModeName.CLASSIC, SMALL)
                .before(
                        "navigator.share = undefined; navigator.clipboard.writeText = async text => { window.copied = text; };")
                .resume(lost(700));
        expectShared(tab.click("share").loaded(), "Copied");
        assertThat(tab.list("() => [copied]", "").get(0))
                .contains("700 points")
                .endsWith("?seed=prepared&mode=classic");

        tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('denied')); }");
        expectShared(tab.click("share-copy"), "by hand");
        assertThat(
                        tab.is(
                                "document.activeElement.selectionEnd - document.activeElement.selectionStart === copied.length"))
                .isTrue();

        tab.page.evaluate("() => { navigator.share = () => Promise.reject(new DOMException('', 'AbortError')); }");
        expectShared(tab.press("Escape").click("share"), "Not shared");
    }

    @Test
    void anyTextIsASeedAndSettingsShowsIt() {
        Tab tab = tab(ModeName.CLASSIC, SMALL)
                .title("")
                .click("open-seed")
                .loaded()
                .click("seed-start");
        assertThat(tab.text("seed-status")).isEqualTo("Type a seed first.");
        tab.get("seed-text").fill("  <b>Zoë 🐝 ");
        tab.press("Enter").expectState(fresh("<B>ZOË 🐝"));
        assertThat(tab.click("settings").loaded().text("run-seed")).isEqualTo("<b>Zoë 🐝");

        String essay = "a" + "🐝".repeat(200);
        tab.title("").click("open-seed").loaded().get("seed-text").fill(essay);
        tab.click("seed-start").expectState(fresh(Seeds.typed(essay, IcuUnicode.TABLES)));
        assertThat(tab.page.locator("[data-notice=seed]").innerText()).contains(Seeds.typed(essay, IcuUnicode.TABLES));
    }
}
