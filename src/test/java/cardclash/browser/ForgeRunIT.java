package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.bots.Bot;
import cardclash.core.data.Json;
import cardclash.core.game.Seeds;
import cardclash.forge.content.Limits;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Scenario;
import cardclash.store.ModeName;
import com.microsoft.playwright.Locator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForgeRunIT extends BrowserTest {
    private static final Climb TO_THE_TOP = IntStream.range(0, 200)
            .mapToObj(Climb::of)
            .filter(climb -> climb.phases().size() == Phase.values().length - 1)
            .findFirst()
            .orElseThrow();

    /** A strong deck takes the last floor, climbs on, and gives up in the next fight; with a state from each phase but the choice of a rig. */
    private record Climb(ForgeRun start, List<Integer> moves, Map<Phase, ForgeRun> phases) {
        static Climb of(int seed) {
            Json save = Modes.FORGE.start(seed).after(Actions.pickRig(0)).save().put("floor", Limits.LAST_FLOOR);
            Json deck = Json.array();
            for (int i = 0; i < 15; i++) {
                deck.add(Json.object()
                        .put("id", i % 3 == 0 ? "pulse-tap" : "forge-nova")
                        .put("upgraded", i % 3 > 0));
            }
            save.put(
                    "player",
                    save.get("player")
                            .put("maxHp", 9000)
                            .put("hp", 9000)
                            .put("deck", deck)
                            .put(
                                    "relics",
                                    Json.parse(
                                            "[{\"id\":\"shattered-mirror\",\"copies\":1},{\"id\":\"dual-wield\",\"copies\":1}]")));
            Climb climb = new Climb(
                    Modes.FORGE.load(Json.parse(save.toString())), new ArrayList<>(), new EnumMap<>(Phase.class));
            Bot<ForgeRun> bot = ForgeClicks.bot(seed);
            ForgeRun run = climb.start;
            while (!run.over()) {
                climb.phases.putIfAbsent(run.phase, run);
                int action = run.phase == Phase.VICTORY
                        ? Actions.KEEP_CLIMBING
                        : run.stage() > Limits.LAST_FLOOR && run.phase.isFight() ? Actions.ABANDON : bot.choose(run);
                climb.moves.add(action);
                run = run.after(action);
            }
            climb.phases.put(Phase.OVER, run);
            return climb;
        }
    }

    @Test
    void everyPhaseMatchesTheJvmAndAWinStandsAfterClimbingOn() {
        Tab tab = tab(ModeName.FORGE, Device.DESKTOP).resume(TO_THE_TOP.start());

        ForgeRun end = ForgeClicks.play(tab, TO_THE_TOP.start(), TO_THE_TOP.moves());

        assertThat(tab.text("run-summary")).contains("floor 16", "Your win stands", "Forge Nova+", "Dual Wield");
        tab.title("").page.getByText("Collection").click();
        assertThat(tab.text("records")).isEqualTo("Best score " + end.score() + " Best floor 16 Wins 1");
    }

    @Test
    void aWholeRunLeadsFromTheTitleToASavedScore() {
        Script<ForgeRun> script = IntStream.range(0, 50)
                .mapToObj(i -> Script.of(Modes.FORGE, "run " + i, ForgeClicks.bot(i)))
                .filter(run -> run.end().stage() >= 3)
                .findFirst()
                .orElseThrow();
        Tab tab = tab(ModeName.FORGE, Device.PHONE).start(script.seed());

        ForgeClicks.play(tab, Modes.FORGE.start(Seeds.of(script.seed())), script.moves());
        tab.get("player-name").fill("Ada");
        tab.pointer.tap(Tab.id("save"));

        tab.title("").click("continue");
        assertThat(tab.text("game-over", "leader"))
                .isEqualTo("1. Ada " + script.end().score() + " Floor "
                        + script.end().stage());
        assertThat(tab.text("run-summary"))
                .contains("You fell on floor " + script.end().stage());
    }

    @Test
    void aReloadContinuesInEveryPhase() {
        Tab tab = tab(ModeName.FORGE, Device.DESKTOP).resume(TO_THE_TOP.start());
        ForgeRun run = TO_THE_TOP.start();
        List<Integer> moves = TO_THE_TOP.moves();
        int done = 0;
        for (ForgeRun stop : TO_THE_TOP.phases().values().stream()
                .filter(stop -> stop.phase != Phase.SUMMARY)
                .sorted(Comparator.comparingInt(ForgeRunIT::movesTo))
                .toList()) {
            run = ForgeClicks.play(tab, run, moves.subList(done, movesTo(stop)));
            done = movesTo(stop);

            tab.title("").click("continue").expectState(stop);

            assertThat(tab.phase()).isEqualTo(stop.phaseId());
        }
    }

    @Test
    void theSpoilsComeWithTheCardRewardAndARunSavedAtThemGoesOn() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE)
                .resume(Scenario.given()
                        .enemies("signal-drone")
                        .foeHp(0, 1)
                        .turn("pulse-strike")
                        .shipped());
        assertThat(tab.text("ledger")).contains("Kills +", "Combat won +");
        ForgeRun spoils = Scenario.given().phase(Phase.SUMMARY).shipped();
        assertThat(tab.replace(spoils)
                        .expectState(spoils.after(Actions.PROCEED))
                        .phase())
                .isEqualTo("shop");
    }

    private static int movesTo(ForgeRun stop) {
        int moves = 0;
        for (ForgeRun run = TO_THE_TOP.start(); run.phase != stop.phase; moves++) {
            run = run.after(TO_THE_TOP.moves().get(moves));
        }
        return moves;
    }

    @Test
    void randomClicksEndARunFromTheTitleOrARichShop() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE).start("monkey");
        assertThat(Monkey.play(tab, 1))
                .startsWith("hero", "starter-relic", "mulligan", "battle")
                .endsWith("over");

        assertThat(Monkey.play(tab.replace(shop(900)), 2)).startsWith("shop").endsWith("over");
    }

    @Test
    void theShopSellsSaysWhyNotAndRemembersAnUpgrade() {
        ForgeRun run = shop(95);
        Tab tab = tab(ModeName.FORGE, Device.PHONE).resume(run);
        Locator firstCard = tab.page.locator("[data-action=buy-card]").first();

        run = ForgeClicks.play(tab, run, List.of(Actions.buyCard(0), Actions.upgrade(0)));
        assertThat(tab.text("status")).isEqualTo("Pulse Strike is upgraded.");
        assertThat(firstCard.textContent()).endsWith("Sold");

        firstCard.dispatchEvent("click");
        assertThat(tab.text("status")).isEqualTo("That card is sold.");
        tab.page.locator("[data-action=remove]").dispatchEvent("click");
        assertThat(tab.text("status")).isEqualTo("That costs 50 credits. You have 5.");
        tab.expectState(run);

        tab.title("").page.getByText("Collection").click();
        assertThat(tab.loaded().get("collection").locator(".entry-note").allTextContents())
                .containsExactly("Pulse Strike+ Deal 8 damage. ");
    }

    @Test
    void anEventGivesTheReasonForAnUnmetChoiceAndAsksForACard() {
        Tab tab = tab(ModeName.FORGE, Device.PHONE)
                .resume(Scenario.given().event("scrap-merchant").shipped());
        assertThat(tab.page.locator(Tab.id("option") + "[aria-disabled]").textContent())
                .contains("Buy plating", "Needs 30 credits.");

        ForgeRun purifier = Scenario.given().event("signal-purifier").shipped();
        ForgeClicks.play(tab.replace(purifier), purifier, List.of(Actions.pick(0, 0)));
        assertThat(tab.text("outcome")).isEqualTo(purifier.player.deck.get(0).name() + " leaves your deck.");
    }

    @Test
    void aPileIsGroupedAndTheCollectionFilters() {
        Tab tab = tab(ModeName.FORGE, Device.DESKTOP).resume(fight()).click("draw-count");
        assertThat(tab.get("pile").locator(".entry-name").allTextContents())
                .containsExactly("Pulse Tap ", "Pulse Strike ×2 ", "Sine Guard ", "Saw Edge ");
        assertThat(tab.text("pile")).contains("Soaks up damage");

        tab.title("").page.getByText("Collection").click();
        Locator names = tab.get("collection").locator(".entry-name");
        tab.loaded();
        assertThat(names.count()).isEqualTo(Modes.FORGE.content().cards.size());
        tab.until("document.querySelector('.entry .card-art img').naturalWidth > 0");
        tab.page.getByLabel("Archetype").selectOption("Tempo Rush");
        assertThat(names.allTextContents()).hasSize(6).contains("Drumroll ");
        tab.page.getByLabel("Rarity").selectOption("junk");
        assertThat(tab.text("collection")).contains("No cards match these filters.");
    }

    private static ForgeRun shop(int credits) {
        return Scenario.given()
                .deck("pulse-strike", "pulse-strike", "sine-guard", "sine-guard", "saw-edge", "pulse-tap")
                .credits(credits)
                .phase(Phase.SHOP)
                .shipped();
    }

    private static ForgeRun fight() {
        return Scenario.given()
                .enemies("signal-drone")
                .hand("pulse-tap")
                .drawPile("saw-edge", "pulse-strike", "sine-guard", "pulse-tap", "pulse-strike")
                .shipped();
    }
}
