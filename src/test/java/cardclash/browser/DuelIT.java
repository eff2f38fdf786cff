package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.DeckDuel;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Offer;
import cardclash.auto.run.Runs;
import cardclash.core.data.IntList;
import cardclash.core.data.Lists;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.store.ModeName;
import cardclash.store.Report;
import org.junit.jupiter.api.Test;

/** Auto Battler's duels, and the rest of its second edition that has a screen. */
class DuelIT extends BrowserTest {
    private static Script<AutoRun> script(String seed, int style) {
        return Script.of(Modes.AUTO, seed, AutoClicks.bot(style));
    }

    private static String code(Script<AutoRun> script) {
        IntList moves = new IntList();
        script.moves().forEach(moves::add);
        return Replay.of(Modes.AUTO.ruleset(), script.seed(), moves).encode();
    }

    private static String result(Tab tab) {
        tab.get("duel-result").waitFor();
        return tab.text("duel-result");
    }

    private static String share(Script<AutoRun> first, Script<AutoRun> second) {
        return Report.winRate(
                (int) Math.round(Books.AUTO.duel(first.end(), second.end()) * DeckDuel.BATTLES), DeckDuel.BATTLES);
    }

    private static Tab toTheEndOf(Tab tab, Script<AutoRun> script) {
        tab.page.evaluate("code => { location.hash = 'replay=' + code; }", code(script));
        tab.get("replay-end").waitFor();
        return tab.click("replay-end");
    }

    @Test
    void aFriendsReplayLeadsToADraftOnItsSeedAndADuelThatAgreesWithTheLab() {
        Script<AutoRun> friend = script("rivals", 1);
        Script<AutoRun> mine = script("rivals", 2);
        Tab tab = toTheEndOf(tab(ModeName.AUTO, Device.PHONE).title(""), friend);
        assertThat(tab.text("replay-note")).contains("duel this deck");
        assertThat(result(tab.click("duel"))).startsWith("50%");
        AutoClicks.play(tab.click("duel-draft"), Modes.AUTO.start(Seeds.of("rivals")), mine.moves());
        assertThat(result(tab.title("").click("continue").click("duel"))).startsWith(share(mine, friend));
        assertThat(Accessibility.faults(tab, "duel")).isEmpty();
        assertThat(tab.click("duel-share").get("share-text").inputValue())
                .contains("wins " + share(mine, friend))
                .endsWith("#replay=" + code(mine));
        assertThat(tab.click("duel-watch").text("duel-battle", "enemy", "name"))
                .endsWith(friend.end().hero().title());

        Script<AutoRun> other = script("another", 3);
        toTheEndOf(tab.title(""), other);
        assertThat(result(tab.click("duel"))).startsWith(share(mine, other));
    }

    @Test
    void aPastedLinkDuelsOrIsRefusedWithTheReasonAndABattlePlaysInItsDialog() {
        Script<AutoRun> mine = script("mine", 1);
        Script<AutoRun> friend = script("theirs", 4);
        Tab tab =
                tab(ModeName.AUTO, Device.PHONE.withMotion()).resume(mine.end()).click("duel");
        result(tab);
        tab.get("duel-link").fill("hello junk");
        assertThat(tab.click("duel-go").text("duel-refusal")).contains("no replay link");
        tab.get("duel-link").fill(code(friend).substring(0, 20));
        assertThat(tab.click("duel-go").text("duel-refusal")).contains("damaged");
        tab.get("duel-link").fill("Beat this: https://example.org/#replay=" + code(friend) + ".");
        assertThat(result(tab.click("duel-go"))).startsWith(share(mine, friend));
        tab.click("duel-watch").until("!document.querySelector('[data-testid=event]').textContent.includes(' faces ')");
        assertThat(tab.click("skip")
                        .page
                        .locator("dialog .outcome .dialog-title")
                        .isVisible())
                .isTrue();
    }

    @Test
    void aDraftShowsItsBuildsAndRerollsMergesAndPassesByTaps() {
        AutoRun run = Runs.today("elder-oak", 1);
        run.kit = run.kit.withCard(run.content().card("deep-roots"));
        run.cardOffer =
                Lists.plus(run.cardOffer.subList(0, 5), new Offer(run.content().card("bulk-up"), -1));
        Tab tab = tab(ModeName.AUTO, Device.PHONE).resume(run);
        assertThat(tab.page.locator(".build-step.earns").last().textContent()).isEqualTo("Strength 3/3 ");
        assertThat(tab.page.locator(".build").first().textContent())
                .startsWith("Strength: you hold 2")
                .contains("At battle start");
        tab.get("merge").last().dispatchEvent("click");
        run = run.after(Actions.merge(5));
        assertThat(tab.click("confirm-merge").expectState(run).text("status"))
                .isEqualTo("Bulk Up is upgraded. Take up to 1 more card.");
        run = run.after(Actions.REROLL);
        assertThat(tab.click("reroll").expectState(run).text("reroll")).isEqualTo("Reroll (2 left)");
        tab.click("proceed").expectState(run.after(Actions.PROCEED));
    }

    @Test
    void aVictoryOpensATierAndCanBeFoughtOnFrom() {
        AutoRun run = Runs.beforeWinningTheLastFight();
        Tab tab = tab(ModeName.AUTO, Device.PHONE).resume(run).click("go-on");
        assertThat(tab.text("next-tier")).isEqualTo("Try Tier 1");
        tab.click("keep-climbing")
                .expectState(run.after(Actions.PROCEED).after(Actions.PROCEED).after(Actions.FIGHT_ON));
        assertThat(tab.page.locator(".progress [aria-current]").getAttribute("aria-label"))
                .startsWith("Fight 11");
        assertThat(tab.title("")
                        .click("open-tiers")
                        .get("tier-grid")
                        .locator(".won")
                        .count())
                .isOne();
    }

    @Test
    void theLogSaysHitsForOnlyOfHpLost() {
        AutoRun run = Runs.today("warden", 1).after(Actions.PROCEED).after(Actions.PROCEED);
        assertThat(tab(ModeName.AUTO, Device.DESKTOP)
                        .resume(run)
                        .click("show-log")
                        .text("log"))
                .contains("not to HP", "armor absorbs")
                .doesNotContain("hits " + run.enemy(1).leader().title() + " for");
    }
}
