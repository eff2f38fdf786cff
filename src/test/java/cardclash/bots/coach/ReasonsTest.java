package cardclash.bots.coach;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.GameContract;
import cardclash.forge.ForgeStudyBook;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Scenario;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A hint's words are held against what then happens in the real game. */
class ReasonsTest {
    private static final ForgeStudyBook BOOK = Books.FORGE;
    private static final int RUNS = Integer.getInteger("reasons.runs", 6);

    private final Map<String, Integer> checked = new TreeMap<>();

    private static Hint<ForgeRun> hint(ForgeRun run, int trials) {
        int[] left = {trials};
        return new Hint<>(Books.evaluation(BOOK), run, () -> left[0]-- > 0);
    }

    @Test
    void whatIsGivenAsCertainComesTrueHoweverShortTheThinking() {
        for (int seed = 0; seed < RUNS; seed++) {
            ForgeRun run = BOOK.start(seed, 0);
            for (int move = 0; !run.over(); move++) {
                Hint<ForgeRun> hint = hint(run, new int[] {0, 1, 6, 0, 30}[move % 5]);
                check(run, hint.action(), hint.words());
                run.apply(hint.action(), Events.NONE);
            }
        }
        ForgeRun hurt = Scenario.given().floor(3).phase(Phase.REST_OR_SHOP).shipped();
        hurt.player.hp = 5;
        check(hurt, hint(hurt, 0).action(), hint(hurt, 0).words());
        System.out.println("Claims checked: " + checked);
        assertThat(checked).hasSize(8);
    }

    private void check(ForgeRun run, int action, String words) {
        ForgeRun next = run.after(action);
        ForgeRun ending = action == Actions.END_TURN ? run : next;
        claim(words, ": it finishes", said -> BOOK.battlesWon(next) > BOOK.battlesWon(run));
        claim(words, "you take (\\d+)", said -> said.get(0) == hurt(ending));
        claim(words, "you take \\d+ instead of (\\d+)", said -> said.get(0) == hurt(run));
        claim(words, "you (?:take [^.]* and )?deal (\\d+)", said -> said.get(0) == dealt(ending));
        claim(words, "your HP goes from (\\d+) to (\\d+)", said -> said.equals(List.of(hp(run), hp(next))));
        claim(words, "costs none of your (\\d+)", said -> hp(next) >= said.get(0));
        claim(
                words,
                "no card to play",
                said -> GameContract.legal(run).stream().noneMatch(each -> run.kind(each) == ActionKind.PLAY));
        claim(
                words,
                "only way forward",
                said -> GameContract.legal(run).stream()
                        .allMatch(each ->
                                each == action || each == Actions.ABANDON || Actions.verb(each) == Actions.Verb.UNDO));
    }

    private void claim(String words, String pattern, Predicate<List<Integer>> holds) {
        Matcher matcher = Pattern.compile(pattern).matcher(words);
        if (matcher.find()) {
            List<Integer> figures = IntStream.rangeClosed(1, matcher.groupCount())
                    .mapToObj(group -> Integer.valueOf(matcher.group(group)))
                    .toList();
            assertThat(holds.test(figures)).as("%s, in: %s", pattern, words).isTrue();
            checked.merge(pattern, 1, Integer::sum);
        }
    }

    private static int hp(ForgeRun run) {
        return run.player.hp;
    }

    private static int hurt(ForgeRun run) {
        return atEndTurn(run, List.of(ForgeEvent.HURT));
    }

    private static int dealt(ForgeRun run) {
        return atEndTurn(run, List.of(ForgeEvent.HIT, ForgeEvent.BLEED));
    }

    private static int atEndTurn(ForgeRun run, List<Events.Kind> kinds) {
        int[] sum = {0};
        run.copy()
                .apply(Actions.END_TURN, (kind, source, target, amount) -> sum[0] += kinds.contains(kind) ? amount : 0);
        return sum[0];
    }

    @Test
    void aRolledFigureIsNotPromised() {
        ForgeRun run =
                Scenario.given().enemies("iron-brute").hand("chaos-theory").shipped();
        assertThat(hint(run, 0).words()).matches("Play .*: you may deal \\d+\\.");
    }

    @Test
    void aHandThatIsKeptWithoutTrialsIsCalledAGuess() {
        assertThat(hint(BOOK.start(1, 0).after(Actions.pick(0)), 0).words())
                .isEqualTo("Keep the hand: a first guess, as there was no time for trial battles.");
    }

    @Test
    void finishingIsNotCalledTheOnlyWayWhereOneCanClimbOn() {
        ForgeRun run = Scenario.given().floor(15).phase(Phase.VICTORY).shipped();
        assertThat(hint(run, 0).words()).isEqualTo("Finish: you have won with " + run.score() + " points.");
    }
}
