package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Scenario;
import cardclash.store.ModeName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No slip of the hand costs a run. */
class SlipsIT extends BrowserTest {
    private static final String CARD = Tab.id("hand", "card");

    private Tab forge(ForgeRun run) {
        return tab(ModeName.FORGE, Device.PHONE).resume(run);
    }

    private static ForgeRun shop() {
        return Scenario.given().credits(500).phase(Phase.SHOP).shipped();
    }

    @ParameterizedTest
    @ValueSource(ints = {210, 300, 370, 440})
    void aTapSoonAfterTheKillingCardTakesNoReward(int millis) {
        ClassicRun game = cardclash.classic.Scenario.battle(1).hand("strike").enemyHp(1).run;
        Tab tab = tab(ModeName.CLASSIC, Device.PHONE).resume(game);
        tab.page.evaluate(
                "new MutationObserver(() => window.wasBusy ||= document.body.hasAttribute('data-busy')).observe(document.body, {attributes: true})");
        tab.pointer.tap(CARD);
        tab.pointer.tapAgain(tab.pointer.spot(Tab.id("option")), millis);
        tab.expectState(game.after(0));
        assertThat(tab.is("window.wasBusy")).isTrue();
        tab.pointer.tap(Tab.id("option"));
        tab.expectState(game.after(0).after(ClassicRun.take(0)));
    }

    @Test
    void keysAndScriptedClicksAreNeverIgnoredAndRaiseNoGuard() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE).title("slips");
        tab.pointer.tap(Tab.id("start"));
        assertThat(tab.press("1", "1").phase()).isEqualTo("mulligan");
        tab.until(Controls.SETTLED);
        assertThat(tab.click("keep").is(Controls.SETTLED)).isTrue();
    }

    @Test
    void aSecondTapOnTheWayIntoTheShopDoesNotLeaveIt() {
        ForgeRun run = Scenario.given().floor(3).phase(Phase.REST_OR_SHOP).shipped();
        Tab tab = forge(run);
        tab.pointer.tap(Tab.id("option") + ":last-child");
        tab.pointer.tapAgain(tab.pointer.spot(Tab.id("proceed")), 320);
        tab.expectState(run.after(Actions.GO_SHOPPING).after(Actions.PROCEED));
        assertThat(tab.phase()).isEqualTo("shop");
    }

    @Test
    void aRemovalIsConfirmed() {
        Tab tab = forge(shop());
        tab.pointer.tap("[data-action=remove]");
        tab.pointer.tapAgain(tab.pointer.spot(Tab.id("card-picker", "option")), 320);
        assertThat(tab.get("card-picker").isVisible()).isTrue();
        tab.click("card-picker", "option").expectState(shop()).press("Escape").expectState(shop());
        tab.page.evaluate("document.querySelector('[data-action=remove]').click()");
        tab.click("card-picker", "option").click("confirm-remove");
        assertThat(tab.text("status")).endsWith("leaves your deck.");
        assertThat(tab.state()).isNotEqualTo(shop().save().toString());
    }

    @Test
    void enterAnswersTheMulliganAsItStands() {
        ForgeRun run = Modes.FORGE.start(1).after(Actions.pickRig(0)).after(Actions.pick(0));
        Tab tab = forge(run).press("2", "Enter").expectState(run.after(Actions.mulligan(2)));
        tab.replace(run).press("Enter").expectState(run.after(Actions.mulligan(0)));
    }

    @Test
    void aCardThatWouldKillItsPlayerIsMarked() {
        Tab tab = forge(Scenario.given()
                .enemies("signal-drone")
                .hp(3)
                .hand("feedback-loop", "pulse-strike")
                .shipped());
        assertThat(tab.page.locator(CARD + "[data-threat=lethal]").allTextContents())
                .singleElement()
                .asString()
                .contains("Feedback Loop", "Lethal!");
    }

    @Test
    void aChoiceThatDoesNothingSaysSo() {
        Tab classic = tab(ModeName.CLASSIC, Device.PHONE)
                .resume(cardclash.classic.Scenario.battle(1).hand("mend", "strike").run);
        assertThat(classic.page.locator(CARD + " .card-flag").allTextContents()).containsExactly(" No effect");
        Tab forge = forge(Scenario.given().event("repair-station").shipped());
        assertThat(forge.get("option").first().textContent()).contains("gain nothing");
        forge.replace(Scenario.given().hp(5).event("repair-station").shipped());
        assertThat(forge.get("option").first().textContent()).doesNotContain("gain nothing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "forge", "auto"})
    void holdingAChoiceExplainsItAndDoesNotTakeIt(String id) {
        Tab tab = tab(Controls.modes(new String[] {id}).get(0), Device.PHONE).start("held");
        for (int screen = 0; screen < 2; screen++) {
            String before = tab.state();
            String choice = tab.get("card").count() > 0 ? CARD : Tab.id("option");
            tab.pointer.hold(choice, () -> tab.get("tooltip").waitFor());
            assertThat(tab.state()).isEqualTo(before);
            tab.press("Escape", "1");
        }
    }
}
