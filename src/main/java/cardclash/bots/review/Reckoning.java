package cardclash.bots.review;

import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.Blows;
import cardclash.core.playbook.CoachBook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What hurt the player over a run, and what ended it. */
public final class Reckoning implements Blows {
    /** All the damage from one source. */
    public record Source(String name, int damage) {}

    private static final int MOST_DAMAGE = 999_999_999;

    private final Map<String, Integer> damage = new LinkedHashMap<>();
    private String lastTaken = "";
    private String lastDealt = "";
    private String lastBlow = "";

    private Reckoning() {}

    /** The replay must be one that the book's mode can play. */
    public static <G extends Game<G>> Reckoning of(CoachBook<G> book, Replay replay) {
        Reckoning reckoning = new Reckoning();
        G game = replay.play(book.mode(), 0);
        boolean lostLast = false;
        for (int i = 0; i < replay.moves().size() && game.refusal(replay.moves().get(i)) == null; i++) {
            int action = replay.moves().get(i);
            int won = book.battlesWon(game);
            boolean fighting = book.inBattle(game);
            boolean playedOn = game.kind(action) != ActionKind.ELECTIVE && (fighting || book.ownHealth(game) > 0);
            book.account(game, action, reckoning);
            if (playedOn && !book.inBattle(game) && (fighting || book.ownHealth(game) == 0)) {
                lostLast = book.battlesWon(game) <= won;
            }
        }
        reckoning.lastBlow = lostLast && game.over()
                ? reckoning.lastTaken
                : game.won() && !book.inBattle(game) ? reckoning.lastDealt : "";
        return reckoning;
    }

    /** A sentence, or the empty string for a run that was given up. */
    public String lastBlow() {
        return lastBlow;
    }

    /** The greatest first. */
    public List<Source> sources() {
        List<Source> sources = new ArrayList<>();
        damage.forEach((name, total) -> sources.add(new Source(name, total)));
        sources.sort((one, other) -> other.damage - one.damage);
        return sources;
    }

    @Override
    public void taken(String source, int hp) {
        damage.put(source, Math.min(MOST_DAMAGE, damage.getOrDefault(source, 0) + hp));
        lastTaken = "Last blow: " + hp + " from " + (source.startsWith("Your ") ? Text.uncapitalised(source) : source)
                + ".";
    }

    @Override
    public void dealt(String source, int hp) {
        lastDealt = hp > 0 ? "Last blow: " + hp + " from your " + source + "." : lastDealt;
    }

    @Override
    public void decided(String verdict) {
        lastTaken = verdict;
        lastDealt = verdict;
    }
}
