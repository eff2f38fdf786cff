package cardclash.browser.gallery;

import cardclash.browser.Tab;
import cardclash.core.game.Game;
import cardclash.store.ModeName;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A state of the page: what is stored, the address, and the steps from there.
 *
 * @param vitals selectors of what must be in sight wherever {@link View#fitsAFight()}
 * @param decision selectors of what must also be in sight wherever {@link View#isRoomy()}
 */
record Scene(
        Map<String, String> storage, String address, List<Step> steps, List<String> vitals, List<String> decision) {
    static final String ENEMY_HP = Tab.id("enemy", "hp");

    static Scene at(String address, Map<String, String> storage) {
        return new Scene(storage, address, List.of(), List.of(), List.of());
    }

    static Scene title(ModeName mode, Map<String, String> storage) {
        return at("?mode=" + mode.id(), storage);
    }

    /** A game that was prepared on the JVM, continued. */
    static Scene of(Game<?> game) {
        return title(ModeName.of(game.mode().id()), Storage.holding(game)).then(Step.click("continue"));
    }

    /** The same, for a game that the page shows in the phase that it was saved in. */
    static Scene inPhase(Game<?> game) {
        return of(game).then(Step.see("body[data-phase=" + game.phaseId() + "]"));
    }

    Scene then(Step... more) {
        return new Scene(
                storage, address, Stream.concat(steps.stream(), Stream.of(more)).toList(), vitals, decision);
    }

    Scene menu() {
        return then(Step.key("Escape"), Step.seeId("pause-menu"));
    }

    Scene withVitals(String... selectors) {
        return new Scene(storage, address, steps, List.of(selectors), decision);
    }

    Scene withDecision(String... selectors) {
        return new Scene(storage, address, steps, vitals, List.of(selectors));
    }

    List<String> inSightAt(View view) {
        return view.isRoomy()
                ? Stream.concat(vitals.stream(), decision.stream()).toList()
                : view.fitsAFight() ? vitals : List.of();
    }
}
