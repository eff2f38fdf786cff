package cardclash.browser.gallery;

import static cardclash.browser.gallery.Step.click;
import static cardclash.browser.gallery.Step.move;
import static cardclash.browser.gallery.Step.see;
import static cardclash.browser.gallery.Step.seeDialogs;
import static cardclash.browser.gallery.Step.seeId;

import cardclash.Modes;
import cardclash.browser.Tab;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Scenario;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Signal Forge's own screens. */
final class ForgeScenes {
    private static final Content CONTENT = Modes.FORGE.content();
    private static final int FULL_HAND = 10;
    private static final int RELICS = 20;
    /** Each of these puts something more on the table. */
    private static final List<String> SHOWY_RELICS =
            List.of("dark-insight", "debuggers-lens", "fault-line-crystal", "overwriters-pen");

    private static final String MODAL_CARD = "adaptive-protocol";
    private static final String CARDS = Tab.id("hand", "card");

    private ForgeScenes() {}

    static void addTo(Scenes.Shelf shelf) {
        shelf.add("rigs", () -> Scene.inPhase(Modes.FORGE.start(1)));
        shelf.add("bosses", () -> Scene.of(Modes.FORGE.start(1)).then(click("track"), seeId("bosses")));
        shelf.add("starter-relic", () -> Scene.inPhase(Modes.FORGE.start(1).after(Actions.pickRig(0))));
        shelf.add("doors", () -> Scene.inPhase(veteran().phase(Phase.ROUTE).shipped()));
        shelf.add(
                "patterns",
                () -> table(Scene.inPhase(Scenario.today()
                        .floor(14)
                        .maxHp(300)
                        .hp(300)
                        .relics("long-wave")
                        .enemies("gravity-well", "iron-brute", "null-sentinel", "war-beacon")
                        .endTurn()
                        .streak(3)
                        .shipped())));
        shelf.add("first-mulligan", () -> mulligan(Scene.inPhase(firstMulligan())));
        shelf.add("first-fight", () -> table(Scene.inPhase(firstMulligan().after(Actions.mulligan(0)))));
        shelf.add(
                "seven-cards",
                () -> table(Scene.inPhase(Scenario.today()
                        .floor(7)
                        .relics("dark-insight", "debuggers-lens")
                        .enemies("splitter", "waveform-guardian", "overload-sentinel")
                        .hand(wordiest(7))
                        .shipped())));
        shelf.add(
                "mulligan",
                () -> mulligan(Scene.inPhase(crowd().phase(Phase.MULLIGAN)
                                .hand(wordiest(FULL_HAND))
                                .shipped())
                        .then(move("mark"), see(CARDS + "[aria-pressed=true]"))));
        shelf.add("crowd", () -> table(crowded()));
        shelf.add("mid-turn", () -> table(Scene.inPhase(midTurn())));
        shelf.add("floor-15", () -> table(Scene.inPhase(lastFloor())));
        shelf.add("hint", () -> table(Scene.of(lastFloor()).then(click("hint"), see("[data-hinted]"))));
        shelf.add("hold-card", () -> crowded().then(Step.hold("hand", "card")));
        shelf.add("hold-enemy", () -> crowded().then(Step.hold("enemy")));
        shelf.add(
                "modal-card",
                () -> crowded()
                        .then(Step.clickOn(CARDS + "[data-card=" + MODAL_CARD + "]"), see("[data-action=mode]")));
        shelf.add("rewrite", () -> crowded().then(click("rewrite"), seeDialogs(1)));
        shelf.add("pile", () -> crowded().then(click("draw-count"), seeId("pile")));
        shelf.add("log", () -> Scene.of(midTurn()).then(click("end-turn"), click("menu"), click("log"), seeDialogs(2)));
        shelf.add("menu", () -> crowded().menu());
        shelf.add("abandon", () -> crowded().menu().then(click("abandon"), seeId("confirm-abandon")));
        shelf.add("collection", () -> crowded().menu().then(Step.named("Collection"), seeId("collection")));
        shelf.add("reward", () -> Scene.inPhase(reward()));
        shelf.add("event", () -> Scene.inPhase(event().shipped()));
        shelf.add(
                "event-outcome",
                () -> Scene.inPhase(veteran().phase(Phase.EVENT_OUTCOME).shipped()));
        shelf.add(
                "rest",
                () -> Scene.inPhase(
                        veteran().floor(12).phase(Phase.REST_OR_SHOP).shipped()));
        shelf.add("first-shop", () -> shop(Scenario.today().credits(45)));
        shelf.add("shop", () -> shop(veteran()));
        shelf.add("upgrade", () -> picker("upgrade"));
        shelf.add("removal", () -> picker("remove"));
        shelf.add("removal-chosen", () -> picker("remove").then(click("card-picker", "option")));
        shelf.add("victory", () -> Scene.inPhase(veteran().phase(Phase.VICTORY).shipped()));
        shelf.add(
                "over-won",
                () -> Scene.of(veteran().phase(Phase.VICTORY).shipped()).then(move("proceed"), seeId("game-over")));
    }

    private static Scene table(Scene scene) {
        return scene.withVitals(Tab.id("end-turn"), Scene.ENEMY_HP).withDecision(CARDS);
    }

    private static Scene mulligan(Scene scene) {
        return scene.withVitals(Scene.ENEMY_HP).withDecision(CARDS);
    }

    private static Scene shop(Scenario customer) {
        return Scene.inPhase(customer.phase(Phase.SHOP).shipped())
                .withDecision(Stream.of("buy-card", "buy-relic", "upgrade", "remove", "refresh", "proceed")
                        .map(action -> "[data-action=" + action + "]")
                        .toArray(String[]::new));
    }

    private static Scene picker(String service) {
        return Scene.of(veteran().phase(Phase.SHOP).shipped()).then(move(service), seeId("card-picker"));
    }

    private static Scene crowded() {
        String[] hand = Stream.concat(
                        Stream.of(wordiest(FULL_HAND))
                                .filter(id -> !id.startsWith(MODAL_CARD))
                                .limit(FULL_HAND - 2),
                        Stream.of(MODAL_CARD, "overheated-module"))
                .toArray(String[]::new);
        return Scene.inPhase(afflicted(crowd().hand(hand)).shipped())
                .then(see(CARDS + ":nth-of-type(" + FULL_HAND + ")"));
    }

    private static ForgeRun firstMulligan() {
        return Modes.FORGE.start(1).after(Actions.pickRig(0)).after(Actions.pick(0));
    }

    /** With cards played, and their damage queued. */
    private static ForgeRun midTurn() {
        return afflicted(crowd().energy(12))
                .play("pulse-strike", "chain-lightning", "sine-guard", "saw-edge", "pulse-tap")
                .give(wordiest(5))
                .shipped();
    }

    private static ForgeRun lastFloor() {
        return veteran()
                .floor(Limits.LAST_FLOOR)
                .enemies(Modes.FORGE.start(1).bossOf(Limits.LAST_FLOOR).id())
                .hand(wordiest(6))
                .shipped();
    }

    /** After a real win, so that there are spoils to show. */
    private static ForgeRun reward() {
        ForgeRun run = veteran()
                .floor(10)
                .enemies("signal-drone")
                .foeHp(0, 1)
                .turn("pulse-strike")
                .shipped();
        run.cardOffer = byLength().limit(run.cardOffer.size()).toList();
        return run;
    }

    private static Scenario event() {
        return veteran()
                .event(Collections.max(
                                CONTENT.events,
                                Comparator.comparingInt(event -> event.text().length()))
                        .id());
    }

    private static Scenario crowd() {
        return veteran()
                .zone(Collections.max(
                                CONTENT.zones,
                                Comparator.comparingInt(zone -> zone.text().length()))
                        .id())
                .enemies("the-overwriter", "splitter", "waveform-guardian", "overload-sentinel", "the-compiler")
                .drawPile(wordiest(20))
                .discardPile(wordiest(12))
                .exhaustPile(wordiest(2));
    }

    private static Scenario afflicted(Scenario fight) {
        for (Keyword status :
                List.of(Keyword.VULNERABLE, Keyword.WEAK, Keyword.MARKED, Keyword.BLEED, Keyword.FREEZE)) {
            fight.foeStatus(0, status, status == Keyword.FREEZE ? 1 : 2);
        }
        return fight.foeShield(0, 24)
                .foeShield(2, 12)
                .foeStatus(3, Keyword.BLEED, 12)
                .shield(28)
                .tempo(4)
                .staticCharge(2);
    }

    /** Late in a run, with twenty relics and a large deck. */
    private static Scenario veteran() {
        Stream<String> longestNamed = CONTENT.relics.stream()
                .filter(relic -> relic.rival().isEmpty())
                .sorted(Comparator.comparingInt(relic -> -relic.name().length()))
                .map(Relic::id);
        return Scenario.today()
                .score(23_456)
                .floor(Limits.LAST_FLOOR - 1)
                .maxHp(240)
                .hp(188)
                .credits(1234)
                .deck(wordiest(24))
                .relics(Stream.concat(SHOWY_RELICS.stream(), longestNamed)
                        .distinct()
                        .limit(RELICS)
                        .toArray(String[]::new));
    }

    /** Every other one is upgraded. */
    private static String[] wordiest(int count) {
        return byLength()
                .limit(count)
                .map(card -> card.id() + (card.place() % 2 == 0 && card.canUpgrade() ? "+" : ""))
                .toArray(String[]::new);
    }

    /** A name has less room than a text, so its letters count for more. */
    private static Stream<Card> byLength() {
        return CONTENT.cards.stream()
                .filter(card -> !card.isJunk())
                .sorted(Comparator.comparingInt(
                        card -> -card.text().length() - 6 * card.name().length()));
    }
}
