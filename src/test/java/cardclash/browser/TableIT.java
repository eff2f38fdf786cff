package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.classic.Scenario;
import cardclash.classic.content.Card;
import cardclash.store.Leader;
import cardclash.store.Leaderboard;
import cardclash.store.ModeName;
import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableIT extends ClassicBrowserTest {
    @Test
    void theTitleAndTheFirstBattleReadAsTheRulesSay() {
        Tab tab = tab(Device.DESKTOP).title("texts");
        assertThat(heading(tab)).isEqualTo("Card Clash");
        assertThat(tab.page.locator("dialog").textContent())
                .contains(
                        "A quick deck-battler: spend energy, block attacks, defeat enemies, pick upgrades, and chase the local leaderboard.");
        assertThat(tab.text("start")).isEqualTo("Start Run");
        assertThat(tab.get("continue").count()).isZero();

        tab.click("start");
        assertThat(List.of(
                                "score",
                                "battle",
                                "energy",
                                "draw-count",
                                "discard-count",
                                "end-turn",
                                "fullscreen",
                                "restart")
                        .stream()
                        .map(tab::text))
                .containsExactly(
                        "Score 0",
                        "Battle 1",
                        "⚡ 3/3",
                        "Draw 2",
                        "Discard 0",
                        "End Turn",
                        "Full Screen",
                        "Restart Run");
        assertThat(tab.text("enemy", "name")).isEqualTo("Goblin Captain");
        assertThat(tab.text("enemy", "hp")).isEqualTo("30/30");
        assertThat(tab.text("player", "hp")).isEqualTo("50/50");
        assertThat(tab.text("player", "hand-count")).isEqualTo("Hand 5");
        assertThat(tab.page.locator("aside h2").allTextContents()).containsExactly("Your Deck", "Local Leaders");
        assertThat(tab.text("deck-list")).isEqualTo("Strike Lv 0 ×3 Guard Lv 0 ×2 Focus Lv 0 ×1 Firebolt Lv 0 ×1");
    }

    @Test
    void theDamagePreviewFollowsBlockAndPoisonAndComesTrue() {
        Tab tab = tab(Device.PHONE)
                .resume(Scenario.battle(1)
                        .hand("guard", "crush")
                        .drawPile("venom")
                        .hp(8)
                        .enemyHp(4)
                        .run);
        assertThat(tab.text("intent")).isEqualTo("Attack 8");
        assertThat(tab.get("intent").getAttribute("data-kind")).isEqualTo("attack");
        assertThat(tab.text("incoming")).isEqualTo("Lethal! 8 damage");
        assertThat(tab.press("1").text("incoming")).isEqualTo("You take 3 damage");

        assertThat(tab.get("card").getAttribute("aria-disabled")).isEqualTo("true");
        assertThat(tab.press("1").text("status")).isEqualTo("Crush needs 3 energy. You have 2.");

        assertThat(tab.press("Enter").text("player", "hp")).isEqualTo("5/50");
        assertThat(tab.text("status")).isEqualTo("You take 3 damage (5 blocked). Your turn.");
        assertThat(tab.get("intent").getAttribute("data-kind")).isEqualTo("block");
        assertThat(tab.press("Enter").text("incoming")).isEqualTo("Lethal! 11 damage");

        tab.pointer.tap("[data-card=venom]");
        assertThat(tab.text("incoming")).isEqualTo("You take 0 damage");
        assertThat(heading(tab.press("Enter"))).isEqualTo("Victory");
        assertThat(tab.get("reward", "option").count()).isEqualTo(3);
        assertThat(tab.text("reward")).contains("Campfire Rest");
    }

    @Test
    void pileViewersShowTheCardsButNotTheirOrder() {
        for (String[] order : List.of(
                new String[] {"mend", "strike", "venom", "strike+1"},
                new String[] {"strike+1", "venom", "strike", "mend"})) {
            Tab tab =
                    tab(Device.PHONE).resume(Scenario.battle(1).drawPile(order).discards("crush").run);
            assertThat(cardsBehind(tab, Tab.id("draw-count")))
                    .containsExactly("Strike Lv 1", "Strike Lv 0", "Venom Lv 0", "Mend Lv 0");
            assertThat(cardsBehind(tab, Tab.id("discard-count"))).containsExactly("Crush Lv 0");
        }
    }

    @Test
    void aPhoneOpensTheDeckAndTheLeaders() {
        Tab tab = tab(Device.PHONE)
                .storing(new Leaderboard(ModeName.CLASSIC), List.of(new Leader("old", "Nine", 900, 4, 0, false, false)))
                .start("phone");
        assertThat(tab.get("deck-list").isVisible()).isFalse();
        assertThat(cardsBehind(tab, ".deck-button"))
                .containsExactly("Strike Lv 0", "Guard Lv 0", "Focus Lv 0", "Firebolt Lv 0");
        tab.click("menu")
                .page
                .getByText("Leaders", new Page.GetByTextOptions().setExact(true))
                .dispatchEvent("click");
        assertThat(tab.page.locator("dialog " + Tab.id("leader")).textContent()).isEqualTo("1. Nine 900 Battle 4");
    }

    @Test
    void everyPictureAndTheFontLoad() {
        String[] all = Modes.CLASSIC.content().cards().stream().map(Card::id).toArray(String[]::new);
        for (int battle : List.of(1, 3, 5, 7)) {
            Tab tab = tab(Device.DESKTOP)
                    .resume(Scenario.battle(battle).drawPile(all).win().run);
            tab.page.evaluate("document.querySelector('[aria-label=\"How to Play\"]').click()");
            tab.loaded();
            assertThat(tab.list("""
                    () => Promise.all([...document.images].map(image => image.decode().then(() => 'drawn', () => image.src)))""", null)).hasSizeGreaterThan(all.length).containsOnly("drawn");
            assertThat(tab.list(
                            "document.fonts.ready.then(fonts => [...fonts].map(font => font.family + ' ' + font.status))",
                            null))
                    .contains("Nunito loaded");
        }
    }

    private static List<String> cardsBehind(Tab tab, String opener) {
        tab.pointer.tap(opener);
        List<String> cards = tab.list(
                "[...document.querySelectorAll('dialog .card')].map(card => card.querySelector('.card-name').textContent + card.querySelector('.card-kind > *').textContent)",
                null);
        tab.pointer.tap("dialog [aria-label=Close]");
        return cards;
    }
}
