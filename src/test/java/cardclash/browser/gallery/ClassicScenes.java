package cardclash.browser.gallery;

import static cardclash.browser.gallery.Step.click;
import static cardclash.browser.gallery.Step.seeDialogs;
import static cardclash.browser.gallery.Step.seeId;

import cardclash.Modes;
import cardclash.browser.Tab;
import cardclash.classic.Scenario;
import cardclash.classic.content.Numbers;
import cardclash.classic.run.ClassicRun;
import cardclash.store.ModeName;
import java.util.Comparator;

/** Classic's own screens. */
final class ClassicScenes {
    private static final int USUAL_HAND = 5;

    private ClassicScenes() {}

    static void addTo(Scenes.Shelf shelf) {
        shelf.add(
                "first-fight",
                () -> table(Scene.at("?mode=" + ModeName.CLASSIC.id() + "&seed=gallery", Storage.fresh())
                        .then(click("start"), seeId("card"))));
        shelf.add("five-cards", () -> table(Scene.inPhase(champion(USUAL_HAND).run)));
        shelf.add("full-hand", () -> fight(Scene.inPhase(champion(Numbers.HAND_LIMIT).run)));
        shelf.add(
                "lethal",
                () -> table(Scene.inPhase(champion(USUAL_HAND).hp(1).block(0).energy(0).run)));
        shelf.add(
                "hint", () -> table(Scene.of(champion(USUAL_HAND).run).then(click("hint"), Step.see("[data-hinted]"))));
        shelf.add(
                "restarted",
                () -> table(Scene.of(champion(USUAL_HAND).run)
                        .then(click("restart"), Step.see(Tab.id("undo-restart") + ":not([hidden])"))));
        shelf.add("pile", () -> Scene.of(champion(USUAL_HAND).run).then(click("draw-count"), seeDialogs(1)));
        shelf.add("menu", () -> Scene.of(champion(USUAL_HAND).run).menu());
        shelf.add(
                "reward",
                () -> Scene.inPhase(
                        Scenario.battle(4).drawPile(wordiest(8)).score(12_345).win().run));
        shelf.add(
                "reward-champion",
                () -> Scene.inPhase(champion(USUAL_HAND).enemyBlock(0).win().run));
        shelf.add("over-won", () -> Scene.of(won()).then(seeId("keep-climbing")));
        shelf.add("climbing", () -> table(Scene.inPhase(won().after(ClassicRun.KEEP_CLIMBING))));
    }

    private static Scene fight(Scene scene) {
        return scene.withVitals(Tab.id("end-turn"), Scene.ENEMY_HP);
    }

    private static Scene table(Scene scene) {
        return fight(scene).withDecision(Tab.id("hand", "card"));
    }

    private static ClassicRun won() {
        return champion(USUAL_HAND).enemyBlock(0).win().run.after(ClassicRun.take(0));
    }

    private static Scenario champion(int cards) {
        return Scenario.battle(5)
                .hand(wordiest(cards))
                .drawPile(wordiest(Integer.MAX_VALUE))
                .discards(wordiest(10))
                .poison(24)
                .enemyBlock(18)
                .block(36)
                .score(12_345)
                .energy(9);
    }

    private static String[] wordiest(int count) {
        return Modes.CLASSIC.content().cards().stream()
                .sorted(Comparator.comparingInt(
                        card -> -card.text(2).length() - 2 * card.name().length()))
                .limit(count)
                .map(card -> card.id() + "+2")
                .toArray(String[]::new);
    }
}
