package cardclash.lab.cli;

import cardclash.bots.Bot;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.study.Defects;
import cardclash.lab.study.Progress;
import cardclash.lab.study.Runner;
import cardclash.lab.study.Study;
import cardclash.lab.study.StudySettings;
import cardclash.lab.study.Workers;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "play", description = "Play one game and print its replay code.")
final class PlayCommand implements Runnable {
    private static final Registry<BotKind> BOTS = new Registry<>(
            "bot",
            List.of(BotKind.RANDOM, BotKind.GREEDY, BotKind.SEARCH, BotKind.HINT, BotKind.PRIORITY, BotKind.SIMPLE),
            BotKind::id);

    /** Runs that fit the list of a bot that needs one. */
    private static final int LIST_GAMES = 1000;

    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Option(
            names = "--bot",
            paramLabel = "B",
            description = "random, simple, greedy, priority, search or hint (default: ${DEFAULT-VALUE}).")
    String botId = "greedy";

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "S",
            description = "Any text, as typed in the game (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @CommandLine.Option(names = "--hero", paramLabel = "H", description = "A rig or hero (default: the first).")
    @Nullable
    String hero;

    @Override
    public void run() {
        play(options.subject());
    }

    private <G extends Game<G>> void play(Subject<G> subject) {
        PackStack packs = subject.book().mode().ruleset().packs();
        PackStack dealt = subject.mode().rulebook().ladder().forSeed(Seeds.typed(seed, IcuUnicode.TABLES), packs);
        play(
                dealt.challenge().twist() == 0
                        ? subject.withHero(hero).book()
                        : subject.mode().books().apply(dealt));
    }

    private <G extends Game<G>> void play(StudyBook<G> book) {
        String text = Seeds.typed(seed, IcuUnicode.TABLES);
        int number = Seeds.of(text, IcuUnicode.TABLES);
        G game = book.start(number, 0);
        IntList moves = book.opening(0);
        StudySettings setup =
                new StudySettings(number, BOTS.get(botId), 1, Map.of(), new Workers(1, Progress.NONE), new Defects());
        Bot<G> bot = new Study<>(book, setup, LIST_GAMES, 1).bot().make(0, Study.botSeed(number));
        Bot<G> logged = state -> {
            int action = bot.choose(state);
            moves.add(action);
            return action;
        };
        new Runner<>(book, game, logged, Replay.MAX_MOVES - 1).run((ended, won) -> {});
        print(game, Replay.of(book.mode().ruleset(), text, moves));
    }

    private void print(Game<?> game, Replay replay) {
        JsonObject document = new JsonObject();
        document.addProperty("mode", game.mode().id());
        document.addProperty("bot", botId);
        document.addProperty("seed", replay.seed());
        document.addProperty("score", game.score());
        document.addProperty("won", game.won());
        document.addProperty("stage", game.stage());
        document.addProperty("moves", replay.moves().size());
        document.addProperty("replay", replay.encode());
        options.print(
                document,
                (game.won() ? "Won" : "Lost") + " with " + Text.count(game.score(), "point") + " after "
                        + Text.count(replay.moves().size(), "move")
                        + ". To watch, add this to the game's address:\n#replay="
                        + replay.encode());
    }
}
