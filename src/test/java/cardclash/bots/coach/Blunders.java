package cardclash.bots.coach;

import cardclash.Books;
import cardclash.Modes;
import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.RandomBot;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.IntList;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.run.ForgeRun;

/** Runs with a planted blunder, for tests of the review. */
public final class Blunders {
    /** A Signal Forge turn with a free card in hand that kills one of the enemies. */
    public static final String FREE_KILL = "fZzI4MzJyZwJkqO_kRJTZSzBGZvZpsxjZmzgxIedI4gCCIiQmcUCFJFRU02m06kTQoEdCQRE";

    public static final int FREE_KILL_MOVES = 53;

    private Blunders() {}

    /** A Classic run that ends its turn, and dies, with the card in hand that would have beaten the champion. */
    public static Replay missedLethal() {
        for (int attempt = 0; attempt < 2000; attempt++) {
            String seed = "blunder " + attempt;
            ClassicRun run = Modes.CLASSIC.start(Seeds.of(seed));
            Bot<ClassicRun> bot = new RandomBot<>(attempt);
            IntList moves = new IntList();
            while (!run.over()) {
                int action = bot.choose(run);
                boolean kills = run.stage() == 5
                        && run.kind(action) == ActionKind.PLAY
                        && !run.after(action).rewards().isEmpty();
                boolean blunder = kills && run.after(ClassicRun.END_TURN).over();
                moves.add(blunder ? ClassicRun.END_TURN : action);
                if (blunder) {
                    return new Replay("classic", Modes.CLASSIC.ruleset().version(), seed, moves);
                }
                run.apply(action, Events.NONE);
            }
        }
        throw new AssertionError("No seed offers the blunder");
    }

    /** A Signal Forge run that ends its turn, and dies, with the card in hand that would have won the last floor. */
    public static Replay missedLastBlow() {
        StudyBook<ForgeRun> book = Books.FORGE;
        IntList legal = new IntList();
        for (int attempt = 0; attempt < 2000; attempt++) {
            String seed = "blunder " + attempt;
            ForgeRun run = book.start(Seeds.of(seed), 0);
            Bot<ForgeRun> bot = Bots.drafting(book, Drafters.seasoned(book), attempt);
            IntList moves = book.opening(0);
            while (!run.over() && !run.won()) {
                int action = bot.choose(run);
                run.legal(legal);
                int end = Options.first(run, legal, ActionKind.END_TURN);
                if (run.stage() == book.battles()
                        && run.kind(action) == ActionKind.PLAY
                        && run.after(end).over()
                        && !run.after(action).over()
                        && run.after(action).after(end).won()) {
                    moves.add(end);
                    return new Replay("forge", book.mode().ruleset().version(), seed, moves);
                }
                moves.add(action);
                run.apply(action, Events.NONE);
            }
        }
        throw new AssertionError("No seed offers the blunder");
    }
}
