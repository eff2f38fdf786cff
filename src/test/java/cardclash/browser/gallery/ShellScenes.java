package cardclash.browser.gallery;

import static cardclash.browser.gallery.Step.click;
import static cardclash.browser.gallery.Step.seeDialogs;
import static cardclash.browser.gallery.Step.seeId;

import cardclash.bots.RandomBot;
import cardclash.browser.Tab;
import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.store.ModeName;
import java.util.stream.IntStream;

/** What the shell gives every mode: the title, a run's end, replays and the panels. */
final class ShellScenes<G extends Game<G>> {
    private static final String LONG_SEED = "wonderful-marmalade-hippopotamus-2048";

    private static final Step DAMAGE = Step.see(Tab.id("damage-taken") + " p");

    private final Mode<G> rules;
    private final ModeName mode;

    ShellScenes(Mode<G> rules) {
        this.rules = rules;
        mode = ModeName.of(rules.id());
    }

    void addTo(Scenes.Shelf shelf) {
        shelf.add(
                "title",
                () -> Scene.at(
                                "?mode=" + mode.id() + "&seed=" + LONG_SEED,
                                veteran().storage())
                        .then(seeId("continue")));
        shelf.add("manual", () -> veteran().then(click("open-manual"), seeDialogs(2)));
        shelf.add("over-lost", () -> ended().then(seeId("game-over"), DAMAGE));
        shelf.add("replay", () -> replay().then(Step.seek(midFight())));
        shelf.add("replay-end", () -> replay().then(click("replay-end"), seeId("final-score"), DAMAGE));
    }

    /** These are alike in every mode. */
    void addPanelsTo(Scenes.Shelf shelf) {
        shelf.add("first-visit", () -> Scene.title(mode, Storage.fresh()).then(seeId("start")));

        shelf.add("notice", () -> Scene.at("#replay=damaged", Storage.fresh()).then(Step.see("[data-notice]")));
        shelf.add("settings", () -> veteran().then(click("settings"), seeId("export")));
        shelf.add("leaders", () -> veteran().then(click("open-leaders"), seeDialogs(2)));
        shelf.add("daily", () -> veteran().then(click("open-daily"), seeId("daily-start")));
        if (rules.ruleset().packs().edition() > 1) {
            shelf.add("tiers", () -> veteran().then(click("open-tiers"), seeId("tier-grid")));
        }
        shelf.add("seed", () -> veteran().then(click("open-seed"), seeId("seed-text")));
        shelf.add(
                "history",
                () -> veteran()
                        .then(
                                click("open-history"),
                                Step.clickOn("[data-testid=past-run] summary"),
                                seeId("resume-run")));
        shelf.add("share", () -> ended().then(click("share"), seeId("share-text")));
        shelf.add("review", () -> ended().then(click("review"), seeId("review-chart")));
        shelf.add(
                "review-replay",
                () -> ended().then(click("review"), seeId("mistake"), click("mistake"), seeId("replay-note")));
    }

    /** The title, with two runs finished and one under way. */
    private Scene veteran() {
        return Scene.title(
                mode,
                Storage.after(rules, run("first"), run("second"), run(LONG_SEED).part(0, midFight())));
    }

    private Scene ended() {
        return Scene.title(mode, Storage.after(rules, run(LONG_SEED))).then(click("continue"));
    }

    private Scene replay() {
        return Scene.at("?mode=" + mode.id() + "#replay=" + run(LONG_SEED).encode(), Storage.fresh())
                .then(seeId("replay"));
    }

    /** The first move after the run's middle that is made in a fight. */
    private int midFight() {
        Replay run = run(LONG_SEED);
        return IntStream.range(run.moves().size() / 2, run.moves().size())
                .filter(move -> run.play(rules, move).phaseId().equals("battle"))
                .findFirst()
                .orElseThrow();
    }

    /** Random play to a defeat. */
    private Replay run(String seed) {
        for (int style = 0; ; style++) {
            G game = rules.start(Seeds.of(seed));
            RandomBot<G> bot = new RandomBot<>(style);
            IntList moves = new IntList();
            while (!game.over() && !game.won()) {
                int action = bot.choose(game);
                moves.add(action);
                game.apply(action, Events.NONE);
            }
            if (!game.won()) {
                return Replay.of(rules.ruleset(), seed, moves);
            }
        }
    }
}
