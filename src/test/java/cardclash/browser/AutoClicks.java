package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.bots.Bot;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;

/** Makes Auto Battler's moves through the page's own controls. */
final class AutoClicks {
    private static final String REPLAY = """
            moves => moves.map(clicks => {
                for (const [selector, index] of clicks) document.querySelectorAll(selector)[index].click();
                return document.body.dataset.phase + ' ' + %s;
            })""".formatted(Tab.STATE);

    private AutoClicks() {}

    /** Makes the moves in the tab and on the JVM, checks that the two agree after each, and returns the end. */
    static AutoRun play(Tab tab, AutoRun start, List<Integer> moves) {
        List<List<List<Object>>> clicks = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        AutoRun run = start;
        for (int action : moves) {
            // With reduced motion, Fight leads straight through the battle to its result.
            if (run.phase() != Phase.BATTLE) {
                clicks.add(of(run, action));
                AutoRun next = run.after(action);
                AutoRun shown = next.phase() == Phase.BATTLE ? next.after(Actions.PROCEED) : next;
                expected.add(shown.phaseId() + " " + shown.save());
            }
            run = run.after(action);
        }
        assertThat(tab.list(REPLAY, clicks)).containsExactlyElementsOf(expected);
        return run;
    }

    /** Picks at random, attaches all that it can, and never gives up. */
    static Bot<AutoRun> bot(int seed) {
        Rng rng = new Rng(seed);
        return run -> {
            IntList legal = new IntList();
            run.legal(legal);
            List<Integer> useful = IntStream.range(0, legal.size())
                    .mapToObj(legal::get)
                    .filter(action -> EnumSet.of(Actions.Verb.PICK, Actions.Verb.ATTACH, Actions.Verb.CHAIN)
                            .contains(Actions.verb(action)))
                    .toList();
            return useful.isEmpty() ? Actions.PROCEED : useful.get(rng.below(useful.size()));
        };
    }

    static String card(int place) {
        return ".manage [data-place='" + place + "']";
    }

    private static List<List<Object>> of(AutoRun run, int action) {
        int first = Actions.first(action);
        if (!Actions.isFitting(action)) {
            return List.of(
                    action != Actions.PROCEED
                            ? List.of(Tab.id("option"), first)
                            : List.of(Tab.id(run.phase() == Phase.RESULT ? "go-on" : "proceed"), 0));
        }
        List<List<Object>> clicks = new ArrayList<>();
        if (run.arrival() != first) {
            clicks.add(List.of("[data-action=item]", first));
        }
        clicks.add(List.of(card(Actions.second(action)), 0));
        if (Actions.verb(action) == Actions.Verb.CHAIN) {
            clicks.add(List.of(card(Actions.third(action)), 0));
        }
        return clicks;
    }
}
