package cardclash.bots.review;

import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
import cardclash.core.playbook.TurnBook;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Holds a certain finding's words against what happens when its line is played in the real run. */
public final class Claims {
    private Claims() {}

    public static <G extends Game<G>> boolean hold(StudyBook<G> book, Replay run, Finding finding) {
        G before = run.play(book.mode(), finding.move());
        G better = before.after(finding.line());
        G real = before.copy();
        int move = finding.move();
        for (boolean done = false; !done; move++) {
            done = real.kind(run.moves().get(move)) == ActionKind.END_TURN;
            real.apply(run.moves().get(move), Events.NONE);
            done |= !book.inBattle(real);
        }
        int hp = book.figures(before).hp();
        int betterHp = book.figures(better).hp();
        int realHp = book.figures(real).hp();
        TurnBook<G> turns = book.turnBook();
        List<Boolean> verdicts = new ArrayList<>();
        String words = finding.advice();
        check(
                words,
                "you win the fight",
                said -> book.battlesWon(better) > book.battlesWon(before)
                        && book.battlesWon(real) == book.battlesWon(before),
                verdicts);
        check(words, "instead of falling", said -> realHp == 0, verdicts);
        check(words, "you survive with (\\d+) HP", said -> realHp == 0 && said.equals(List.of(betterHp)), verdicts);
        check(
                words,
                "take (\\d+) instead of (\\d+)",
                said -> said.equals(List.of(hp - betterHp, hp - realHp)),
                verdicts);
        check(words, "turn with (\\d+) HP instead of (\\d+)", said -> said.equals(List.of(betterHp, realHp)), verdicts);
        List<String> killed = new ArrayList<>(turns.killed(before, finding.line()));
        turns.killed(before, run.part(finding.move(), move).moves()).forEach(killed::remove);
        // A missed kill leaves fewer enemies. Other findings may kill another enemy than the real turn did.
        check(
                words,
                "you kill ",
                said -> finding.title().equals(Fault.MISSED_KILL.title)
                        ? turns.state(better).enemies() < turns.state(real).enemies()
                        : !killed.isEmpty() && words.contains("you kill " + Text.listed(killed, "and") + ","),
                verdicts);
        check(
                words,
                "Forge Burst",
                said -> turns.state(better).bursts() > turns.state(real).bursts(),
                verdicts);
        check(
                words,
                "deal (\\d+) more",
                said -> said.get(0)
                        == book.figures(real).enemyHp() - book.figures(better).enemyHp(),
                verdicts);
        return !verdicts.isEmpty() && !verdicts.contains(false);
    }

    private static void check(String words, String pattern, Predicate<List<Integer>> holds, List<Boolean> verdicts) {
        Matcher matcher = Pattern.compile(pattern).matcher(words);
        if (matcher.find()) {
            verdicts.add(holds.test(IntStream.rangeClosed(1, matcher.groupCount())
                    .mapToObj(group -> Integer.valueOf(matcher.group(group)))
                    .toList()));
        }
    }
}
