package cardclash.lab;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.run.AutoRun;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** All that a replay passes through, as a digest that holds no wording and no save layout. */
final class Trace {
    /** Members of a snapshot that name content which is not in play. */
    private static final List<String> IDLE = List.of("known", "checkpoint", "tray", "lastFight", "lastBattle");

    /** The ids of what was taken into a battle, fought in one, or chosen at an event. */
    final Set<String> used = new TreeSet<>();

    final String story;
    private int digest;

    <G extends Game<G>> Trace(StudyBook<G> book, String code) {
        Replay replay = Replay.decode(code);
        G game = replay.play(book.mode(), 0);
        IntList legal = new IntList();
        for (int action : replay.moves().toArray()) {
            noteContent(game);
            game.apply(action, (kind, source, target, amount) -> add(source, target, amount));
            game.legal(legal);
            add(legal.toArray());
            add(game.score(), game.stage(), game.cardPlays(), game.phaseId().hashCode());
            if (book.inBattle(game)) {
                add(book.ownHealth(game), book.enemyHealth(game));
            }
        }
        story = "score " + game.score() + ", stage " + game.stage() + ", digest " + Integer.toHexString(digest);
    }

    private void add(int... values) {
        for (int value : values) {
            digest = Rng.derive(digest, value);
        }
    }

    private void noteContent(Game<?> game) {
        if (game.phaseId().equals("event-outcome")) {
            collect(game.save().get("event"));
        } else if (game.phaseId().equals("battle") && game instanceof AutoRun run) {
            Json state = run.save();
            collect(state.get("kit"));
            collect(state.get("hero"));
            collect(state.get("enemies").asList(0, AutoRun.FIGHTS).get(run.stage() - 1));
            Battle battle = run.battle();
            battle.play((kind, source, target, amount) -> {
                if (kind == AutoEvent.CARD) {
                    used.add(battle.cause().id());
                }
            });
            if (run.kit().deck().stream().anyMatch(owned -> owned.link() >= 0)) {
                used.add("chain");
            }
        } else if (game.phaseId().equals("potion")) {
            used.add("potion");
        } else if (game.phaseId().equals("battle")) {
            collect(game.save());
        }
    }

    private void collect(Json value) {
        if (value.isObject()) {
            value.members().stream()
                    .filter(member -> !IDLE.contains(member.name()))
                    .forEach(this::collect);
        } else if (value.toString().startsWith("[")) {
            value.asList(0, Integer.MAX_VALUE).forEach(this::collect);
        } else if (value.toString().startsWith("\"")) {
            used.add(value.asText(Integer.MAX_VALUE));
        }
    }
}
