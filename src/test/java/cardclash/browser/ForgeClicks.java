package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.Bot;
import cardclash.bots.RandomBot;
import cardclash.forge.battle.Fight;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import java.util.ArrayList;
import java.util.List;

/** Makes Signal Forge's moves through the page's own controls. */
final class ForgeClicks {
    private static final String REPLAY = """
            moves => moves.map(clicks => {
                for (const [selector, index] of clicks) document.querySelectorAll(selector)[index].click();
                return document.body.dataset.phase + ' ' + %s;
            })""".formatted(Tab.STATE);

    private ForgeClicks() {}

    /** Makes the moves in the tab and on the JVM, checks that the two agree after each, and returns the end. */
    static ForgeRun play(Tab tab, ForgeRun start, List<Integer> moves) {
        List<List<List<Object>>> clicks = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        ForgeRun run = start;
        for (int action : moves) {
            // The page passes the spoils by itself.
            if (run.phase == Phase.SUMMARY) {
                run = run.after(action);
                continue;
            }
            clicks.add(of(run, action));
            run = run.after(action);
            ForgeRun shown = pastSpoils(run);
            expected.add(shown.phaseId() + " " + shown.save());
        }
        List<String> seen = tab.list(REPLAY, clicks);
        for (int i = 0; i < expected.size(); i++) {
            assertThat(seen.get(i)).as("after move %d", i).isEqualTo(expected.get(i));
        }
        return pastSpoils(run);
    }

    private static ForgeRun pastSpoils(ForgeRun run) {
        return run.phase == Phase.SUMMARY ? run.after(Actions.PROCEED) : run;
    }

    /** Random play, without relics' free actions, that names a card by its first copy as the picker does. */
    static Bot<ForgeRun> bot(int seed) {
        RandomBot<ForgeRun> random = new RandomBot<>(seed);
        return run -> {
            int action = random.choose(run);
            List<Card> deck = run.player.deck;
            return switch (Actions.verb(action)) {
                case SWAP, REWRITE -> Actions.END_TURN;
                case UPGRADE -> Actions.upgrade(deck.indexOf(deck.get(Actions.second(action))));
                case REMOVE -> Actions.remove(deck.indexOf(deck.get(Actions.second(action))));
                case PICK ->
                    run.phase == Phase.HERO
                            ? action
                            : Actions.pick(Actions.first(action), deck.indexOf(deck.get(Actions.second(action))));
                default -> action;
            };
        };
    }

    private static List<List<Object>> of(ForgeRun run, int action) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        return switch (Actions.verb(action)) {
            case PLAY ->
                run.fight().card(Fight.HAND, first).modes().isEmpty()
                        ? List.of(move("play", first))
                        : List.of(move("play", first), move("mode", second));
            case END_TURN -> List.of(move("end-turn", 0));
            case TARGET -> List.of(move("target", first));
            case MULLIGAN -> mulligan(second);
            case PICK -> pick(run, first, second);
            case PROCEED -> List.of(move("proceed", 0));
            case SKIP -> List.of(move("skip", 0));
            case BUY_CARD -> List.of(move("buy-card", first));
            case BUY_RELIC -> List.of(move("buy-relic", first));
            case UPGRADE -> List.of(move("upgrade", 0), fromDeck(run, second));
            case REMOVE -> List.of(move("remove", 0), fromDeck(run, second), move("confirm", 0));
            case REFRESH -> List.of(move("refresh", 0));
            case ELECT ->
                action == Actions.KEEP_CLIMBING
                        ? List.of(move("keep-climbing", 0))
                        : List.of(control("menu"), control("abandon"), control("confirm-abandon"));
            case UNDO, SWAP, REWRITE -> throw new IllegalArgumentException("No clicks for " + run.describe(action));
        };
    }

    private static List<List<Object>> pick(ForgeRun run, int option, int place) {
        EventVerb verb =
                run.phase == Phase.EVENT ? run.event().choices().get(option).cardVerb() : null;
        if (verb == null) {
            return List.of(move("pick", run.phase == Phase.HERO ? place : option));
        }
        return verb == EventVerb.REMOVE_CHOSEN
                ? List.of(move("pick", option), fromDeck(run, place), move("confirm", 0))
                : List.of(move("pick", option), fromDeck(run, place));
    }

    private static List<List<Object>> mulligan(int marked) {
        List<List<Object>> clicks = new ArrayList<>();
        for (int place = 0; marked >> place != 0; place++) {
            if ((marked >> place & 1) != 0) {
                clicks.add(move("mark", place));
            }
        }
        clicks.add(move(marked == 0 ? "keep" : "redraw", 0));
        return clicks;
    }

    private static List<Object> fromDeck(ForgeRun run, int place) {
        Card card = run.player.deck.get(place);
        return List.of("dialog [data-card='%s'][data-level='%d']".formatted(card.id(), card.isUpgraded() ? 1 : 0), 0);
    }

    private static List<Object> move(String name, int index) {
        return List.of("[data-action=" + name + "]", index);
    }

    private static List<Object> control(String id) {
        return List.of(Tab.id(id), 0);
    }
}
