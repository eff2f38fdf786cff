package cardclash.browser.gallery;

import static cardclash.browser.gallery.Step.click;
import static cardclash.browser.gallery.Step.move;
import static cardclash.browser.gallery.Step.see;
import static cardclash.browser.gallery.Step.seeDialogs;
import static cardclash.browser.gallery.Step.seeId;

import cardclash.Modes;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Fighter;
import cardclash.auto.content.Status;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.bots.RandomBot;
import cardclash.browser.Tab;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Auto Battler's own screens: the fullest of their kind in some hundreds of random runs. */
final class AutoScenes {
    private static final int RUNS = 600;
    private static final int LATE = 9;
    private static final List<AutoRun> STATES = new ArrayList<>();

    private AutoScenes() {}

    static void addTo(Scenes.Shelf shelf) {
        shelf.add("hero", () -> Scene.inPhase(Modes.AUTO.start(1)));
        shelf.add("first-draft", () -> Scene.inPhase(Modes.AUTO.start(1).after(Actions.pick(0))));
        shelf.add("first-fight", () -> paused(fullest(Phase.BATTLE, run -> run.fight == 1, run -> 0)));
        shelf.add("draft", () -> offer(Phase.DRAFT, run -> run.fight >= LATE));
        shelf.add("three-offers", () -> Scene.inPhase(threeOffers()));
        shelf.add("delete", () -> offer(Phase.DRAFT, AutoRun::mayDelete).then(move("delete"), seeDialogs(1)));
        shelf.add("relic", () -> offer(Phase.RELIC, run -> run.fight >= LATE));
        shelf.add("shop", () -> offer(Phase.SHOP, run -> run.fight >= LATE));
        shelf.add("potion", () -> offer(Phase.POTION, run -> true));
        shelf.add("manage", () -> manage(AutoRun::mayArrange));
        shelf.add("attach", () -> manage(run -> run.arrival() >= 0).then(see("[data-action=attach]")));
        shelf.add(
                "zoom",
                () -> manage(run -> run.mayArrange() && run.arrival() < 0).then(move("inspect"), seeId("zoom")));
        shelf.add(
                "enemy",
                () -> offer(Phase.DRAFT, run -> run.fight >= LATE)
                        .then(Step.named("Fight " + AutoRun.FIGHTS), seeId("enemy-preview")));
        shelf.add("battle", () -> paused(lateBattle(true)));
        shelf.add("deck", () -> result(true).then(click("deck"), seeId("deck-view")));
        shelf.add("log", () -> result(true).then(click("show-log"), seeDialogs(1)));
        shelf.add("result-won", () -> result(true).then(Step.see(".relic-worth")));
        shelf.add("result-lost", () -> result(false).then(Step.see(".relic-worth")));
        shelf.add("menu", () -> result(true).menu());
        shelf.add("give-up", () -> result(false).then(click("give-up"), seeId("confirm-give-up")));
        shelf.add("achievements", () -> result(true).menu().then(Step.named("Achievements"), seeDialogs(2)));
        shelf.add("over-won", AutoScenes::victory);
        shelf.add(
                "merge",
                () -> offer(Phase.DRAFT, run -> run.mergePlace(0) >= 0).then(click("merge"), seeId("confirm-merge")));
        shelf.add("duel", AutoScenes::duel);
        shelf.add("duel-battle", () -> duel().then(click("duel-watch"), seeId("duel-battle"), click("step-back")));
        shelf.add("tiers", () -> victory().then(Step.named("Title"), click("open-tiers"), seeId("tier-grid")));
    }

    private static Scene victory() {
        return Scene.inPhase(fullest(Phase.VICTORY, run -> true, AutoScenes::belongings));
    }

    private static Scene duel() {
        return victory().then(click("duel"), seeId("duel-result"));
    }

    private static Scene offer(Phase phase, Predicate<AutoRun> wanted) {
        return Scene.inPhase(fullest(phase, wanted, run -> belongings(run) + offerLength(run)));
    }

    private static AutoRun threeOffers() {
        AutoRun run = fullest(Phase.DRAFT, each -> each.fight > 1 && each.taken == 0, AutoScenes::offerLength)
                .copy();
        run.cardOffer = run.cardOffer.subList(0, 3);
        return run;
    }

    private static Scene manage(Predicate<AutoRun> wanted) {
        return Scene.inPhase(fullest(Phase.MANAGE, wanted, AutoScenes::belongings));
    }

    /** Reduced motion jumps to the result, and the battle is one step back from there. */
    private static Scene paused(AutoRun run) {
        return Scene.of(run).then(seeId("go-on"), click("step-back")).withVitals(Scene.ENEMY_HP);
    }

    private static Scene result(boolean won) {
        return Scene.of(lateBattle(won)).then(see("body[data-phase=result] " + Tab.id("go-on")));
    }

    private static AutoRun lateBattle(boolean won) {
        return fullest(
                Phase.BATTLE,
                run -> run.fight >= LATE && run.livesLeft() > 1 && played(run).won() == won,
                run -> 2 * badges(played(run).player()) + badges(played(run).enemy()));
    }

    private static Battle played(AutoRun run) {
        Battle battle = run.battle();
        battle.play(Events.NONE);
        return battle;
    }

    private static int badges(Fighter fighter) {
        return fighter.powers().size()
                + (int) Status.ALL.stream()
                        .filter(status -> fighter.status(status) > 0)
                        .count();
    }

    private static int belongings(AutoRun run) {
        return run.kit.relics().size()
                + run.kit.tray().size()
                + run.kit.deck().stream()
                        .mapToInt(card -> 1 + card.items().size())
                        .sum();
    }

    private static int offerLength(AutoRun run) {
        return run.cardOffer.stream()
                        .mapToInt(offer -> offer.card().text(0).plain().length())
                        .sum()
                + run.itemOffer.stream().mapToInt(item -> item.title().length()).sum();
    }

    private static AutoRun fullest(Phase phase, Predicate<AutoRun> wanted, ToIntFunction<AutoRun> fullness) {
        if (STATES.isEmpty()) {
            IntStream.range(0, RUNS).forEach(AutoScenes::play);
        }
        return STATES.stream()
                .filter(run -> run.phase == phase && wanted.test(run))
                .max(Comparator.comparingInt(fullness))
                .orElseThrow(() -> new IllegalStateException("No random run has the " + phase.id() + " wanted"));
    }

    private static void play(int seed) {
        RandomBot<AutoRun> bot = new RandomBot<>(seed);
        for (AutoRun run = Modes.AUTO.start(seed); !run.over(); STATES.add(run)) {
            run = run.after(bot.choose(run));
        }
    }
}
