package cardclash.browser;

import static cardclash.browser.Tab.id;
import static cardclash.forge.run.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.browser.gallery.Audit;
import cardclash.core.game.Events;
import cardclash.forge.content.Wave;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Scenario;
import cardclash.store.ModeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Signal Forge's mulligan and combat, played in the page and compared with the JVM. */
class ForgeCombatIT extends BrowserTest {
    private static final String TOOLTIP = "document.querySelector('[role=tooltip]')";
    private static final String BUSY = "document.body.hasAttribute('data-busy')";

    private static Scenario duel() {
        return given().enemies("pulse-beetle", "saw-wasp")
                .sequence(Wave.PULSE, Wave.SINE)
                .hand("noise-spike", "sine-guard", "pulse-strike", "pulse-tap", "saw-rush");
    }

    private Tab open(Device device, ForgeRun run) {
        return tab(ModeName.FORGE, device).resume(run);
    }

    @Test
    void aCascadeShowsEachHitAsItIsNow() {
        Tab tab = open(
                Device.PHONE,
                given().enemies("pulse-beetle")
                        .hand("chain-lightning", "chain-lightning", "pulse-tap", "pulse-tap", "sine-guard")
                        .shipped());
        assertThat(tab.page.locator(card("chain-lightning")).first().textContent())
                .contains("Deal 13 damage, then 9 and 5 ");
    }

    @Test
    void aCardInASilenceZonePrintsNoKeywords() {
        Tab tab = open(
                Device.PHONE,
                given().zone("silence-zone")
                        .enemies("pulse-beetle")
                        .hand("serrated-edge", "pulse-strike")
                        .shipped());
        assertThat(tab.page.locator(card("serrated-edge")).textContent())
                .contains("Deal ")
                .doesNotContain("Bleed");

        tab.replace(given().enemies("pulse-beetle").hand("serrated-edge").shipped());
        assertThat(tab.page.locator(card("serrated-edge")).textContent()).contains("Bleed ");
    }

    private static String card(String id) {
        return "[data-testid=card][data-card=" + id + "]";
    }

    private static List<String> cards(Tab tab, String filter) {
        return tab.list(
                "filter => [...document.querySelectorAll('[data-testid=card]' + filter)].map(e => e.dataset.card)",
                filter);
    }

    private static ForgeRun after(ForgeRun run, int... actions) {
        for (int action : actions) {
            run.apply(action, Events.NONE);
        }
        return run;
    }

    @Test
    void keysSortPlayUndoTargetAndOpenViewers() {
        ForgeRun run = duel().shipped();
        Tab tab = open(Device.DESKTOP, run).press("s");
        assertThat(cards(tab, ""))
                .containsExactly("pulse-tap", "sine-guard", "pulse-strike", "saw-rush", "noise-spike");
        tab.press("s");
        assertThat(cards(tab, ""))
                .containsExactly("pulse-strike", "pulse-tap", "sine-guard", "saw-rush", "noise-spike");
        tab.press("s");
        assertThat(tab.text("sort")).isEqualTo("Sort Damage");
        assertThat(cards(tab, ""))
                .containsExactly("noise-spike", "pulse-strike", "saw-rush", "pulse-tap", "sine-guard");

        tab.press("2", "4", "z", "ArrowRight")
                .expectState(after(run, Actions.play(2, 0), Actions.play(1, 0), Actions.undo(1), Actions.target(1)));
        for (String key : List.of("d", "f", "x", "Escape")) {
            assertThat(tab.press(key, "q").is("document.querySelector('dialog')"))
                    .as(key)
                    .isTrue();
            assertThat(tab.press("Escape").is("document.querySelector('dialog')"))
                    .isFalse();
        }
        tab.expectState(run).press("q").expectState(after(run, Actions.END_TURN));
        tab.until("document.querySelector('.wing [data-testid=restart]')");
        assertThat(tab.page.locator(".wing .log").textContent())
                .contains("Saw Wasp takes 7.", "Pulse Beetle attacks for 2.");
    }

    @Test
    void tapsPlayTargetAndUndoWhileThePreviewKeepsUp() {
        Tab tab = open(Device.PHONE, duel().shipped());
        assertThat(tab.text("preview")).isEqualTo("Deal 0, take 5 (5 incoming - 0 blocked)");
        assertThat(cards(tab, ".fits")).containsExactly("pulse-strike", "pulse-tap");
        assertThat(cards(tab, ":has(.padlock)")).containsExactly("saw-rush");
        assertThat(tab.page.locator(card("pulse-tap")).textContent()).contains("Deal 4 damage");

        tab.pointer.tap(card("pulse-strike"));
        assertThat(cards(tab, ".fits")).containsExactly("sine-guard");
        assertThat(tab.page.locator(card("pulse-tap")).textContent()).contains("Deal 5 damage");
        tab.pointer.tap(card("sine-guard"));
        assertThat(cards(tab, ".fits")).isEmpty();
        assertThat(tab.text("preview")).isEqualTo("Deal 18, take 0 (3 incoming - 3 blocked) 1 kill");
        tab.pointer.tap(card("noise-spike"));
        assertThat(tab.text("status")).isEqualTo("Noise Spike needs 2 energy. You have 1.");
        tab.pointer.tap(id("enemy") + ":last-child");
        assertThat(tab.text("preview")).isEqualTo("Deal 10, take 0 (2 incoming - 2 blocked) 1 kill");

        tab.pointer.tap(".play");
        tab.expectState(duel().target(1).shipped());
        tab.pointer.tap(card("saw-rush"));
        assertThat(tab.get("sequence").getAttribute("data-state")).isEqualTo("broken");
        tab.pointer.tap(".play");
        assertThat(tab.text("status")).startsWith("That play is final");

        tab.replace(duel().hp(5).shipped());
        assertThat(tab.text("preview")).endsWith("Lethal!");
    }

    @Test
    void theMulliganMarksUpToTwoCards() {
        ForgeRun run = after(Modes.FORGE.start(7), Actions.pickRig(0), Actions.pick(0));
        Tab tab = open(Device.PHONE, run).click("redraw").expectState(run).press("1", "2", "3");
        assertThat(tab.text("status")).isEqualTo("You can redraw up to 2 cards of your hand.");
        assertThat(Accessibility.faults(tab, "mulligan")).isEmpty();
        tab.pointer.tap(id("card"));
        tab.press("4").click("redraw").expectState(after(run, Actions.mulligan(0b1010)));
        assertThat(tab.phase()).isEqualTo("battle");
        assertThat(cards(tab, "[aria-pressed]")).isEmpty();
    }

    @Test
    void modesAndFreeActionsAskFirst() {
        ForgeRun run = given().enemies("pulse-beetle")
                .relics("fault-line-crystal", "overwriters-pen", "debuggers-lens", "dark-insight")
                .hand("adaptive-protocol", "static-burst")
                .onTop("saw-edge", "fortify")
                .shipped();
        Tab tab = open(Device.DESKTOP, run).press("1").expectState(run);
        assertThat(tab.text("foresight")).startsWith("Next draws: Saw Edge, Fortify, Pulse Strike. Next sequence: ");
        tab.pointer.tap("[data-action=mode]:nth-of-type(2)");
        tab.click("swap")
                .expectState(after(run, Actions.play(0, 1), Actions.swap(0)))
                .click("rewrite");
        tab.pointer.tap("dialog [data-action=pick-card]");
        tab.pointer.tap("dialog [data-action=pick-card][data-card=sine-bridge]");
        assertThat(cards(tab, "")).containsExactly("sine-bridge");
        assertThat(tab.click("rewrite").text("status")).isEqualTo("No rewrite is left this combat.");
    }

    @Test
    void endTurnPlaysBackHitByHitAndAnyMoveOnlySkipsIt() {
        ForgeRun run = duel().shipped();
        Tab tab = open(Device.DESKTOP.withMotion(), run).press("3", "3");
        List<String> seen = tab.list("""
                async () => {
                  const hp = () => [...document.querySelectorAll('[data-testid=hp]')].map(e => e.textContent).join(' '), seen = new Set([hp()]);
                  const watcher = new MutationObserver(() => seen.add(hp()));
                  watcher.observe(document.body, {subtree: true, childList: true});
                  document.querySelector('[data-testid=end-turn]').click();
                  while (document.body.hasAttribute('data-busy')) await new Promise(requestAnimationFrame);
                  watcher.disconnect();
                  return [...seen];
                }""", null);
        assertThat(seen)
                .containsExactly(
                        "18/18 10/10 40/40",
                        "10/18 10/10 40/40",
                        "5/18 10/10 40/40",
                        "5/18 10/10 38/40",
                        "5/18 10/10 35/40");
        after(run, Actions.play(2, 0), Actions.play(2, 0), Actions.END_TURN);

        // Each interruption is made in the same task as End Turn, so the playback is surely running.
        for (String interruption : List.of(
                "get('skip-playback').click()",
                "card.click()",
                "get('end-turn').click()",
                "document.dispatchEvent(new KeyboardEvent('keydown', {key: '1'}))")) {
            assertThat(tab.list("""
                    () => {
                      const get = id => document.querySelector(`[data-testid=${id}]`), card = get('card');
                      get('end-turn').click();
                      const during = [%s, !!get('card')];
                      %s;
                      return [...during, %1$s];
                    }""".formatted(BUSY, interruption), null))
                    .as(interruption)
                    .containsExactly("true", "false", "false");
            tab.expectState(after(run, Actions.END_TURN));
        }
    }

    @Test
    void hoverFocusAndLongPressInspectWithoutPlaying() {
        ForgeRun run = given().enemies("iron-brute")
                .relics("echo-chamber")
                .hand("pulse-echo")
                .staticCharge(3)
                .shipped();
        Tab desk = open(Device.DESKTOP, run);
        desk.get("enemy").hover();
        assertThat(desk.text("tooltip")).contains("uncommon", "HP 24/24", "Armored 2 Every hit on it is 2 smaller.");
        desk.page.mouse().move(0, 0);
        desk.tabTo(id("static")).until(TOOLTIP + "?.textContent.includes('One more and you overload.')");
        assertThat(desk.press("Escape").is(TOOLTIP + " || document.querySelector('dialog')"))
                .isFalse();

        Tab phone = open(Device.PHONE, run);
        Pointer.Spot spot = phone.pointer.spot(id("card"));
        phone.pointer.send(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", spot.x(), "y", spot.y()))));
        phone.until(TOOLTIP);
        phone.pointer.send("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
        assertThat(phone.text("tooltip")).contains("Deal 5 damage", "9 damage", "×175%");
        assertThat(Audit.layout(phone)).isEmpty();
        desk.pointer.tap("[data-relic]");
        assertThat(desk.text("tooltip")).startsWith("Echo Chamber");
        phone.pointer.tap(id("all-relics"));
        assertThat(phone.page.locator("dialog [data-relic]").textContent()).contains("Echo Chamber", "175%");
        phone.press("Escape").pointer.tap(".conditions");
        assertThat(phone.text("tooltip")).contains("Stable Signal", "The next reshuffle costs 0 HP.");
        phone.press("Escape").pointer.tap(id("player"));
        assertThat(phone.text("tooltip")).contains("At 0 the run ends.", "Soaks up damage");
        phone.expectState(run);
    }

    @Test
    void eachTipIsShownOnceWhenItFirstMatters() {
        Tab tab = open(Device.sized(360, 640), duel().shipped());
        String tip = "[data-notice=tip]";
        List<String> tips = new ArrayList<>();
        for (String key : List.of("s", "3", "2")) {
            if (!key.equals("s")) {
                tab.pointer.tap(tip + " button");
                tab.press(key.equals("3") ? new String[] {"3", "2"} : new String[] {"2"});
            }
            tips.add(tab.page.locator(tip).textContent());
            assertThat(Audit.layout(tab)).isEmpty();
        }
        assertThat(tips)
                .satisfiesExactly(
                        first -> assertThat(first).contains("sequence"),
                        second -> assertThat(second).contains("Tempo"),
                        third -> assertThat(third).contains("Static"));
        assertThat(tab.replace(duel().shipped())
                        .press("3", "3")
                        .page
                        .locator(tip)
                        .count())
                .isZero();
    }

    @Test
    void queuedDamageShowsOnTheBarOfTheEnemyThatWillTakeIt() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE.withMotion())
                .resume(Scenario.given()
                        .enemies("iron-brute", "splitter")
                        .hand("pulse-strike")
                        .target(1)
                        .shipped())
                .press("1");
        tab.until(Controls.SETTLED);
        assertThat(tab.get("queued").allTextContents())
                .containsExactly("", "−" + tab.page.locator(".dealt").textContent());
        assertThat(tab.page.locator(".meter.queued").count()).isOne();
    }
}
