package cardclash.web.auto.duel;

import cardclash.auto.Auto;
import cardclash.auto.run.AutoRun;
import cardclash.core.data.DataException;
import cardclash.core.game.Replay;
import cardclash.core.pack.PackStack;
import cardclash.store.History;
import cardclash.store.ModeCache;
import cardclash.store.ModeName;
import cardclash.store.Report;
import cardclash.store.RunFormat;
import cardclash.store.SavedRun;
import cardclash.store.Standing;
import cardclash.store.TextSlot;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The decks that the run on screen can be set against: a rival's, those of the history, and any that a link names. */
final class Challengers {
    private static final int LISTED = 12;

    /** The run throws a {@link DataException} if it cannot be read. The code is its replay, or the empty string. */
    record Deck(String name, String about, Supplier<AutoRun> run, Supplier<String> code) {}

    private final RunFormat<AutoRun> format = new RunFormat<>(new ModeCache<>(Auto.RULEBOOK));
    private final Table<AutoRun> table;

    Challengers(Table<AutoRun> table) {
        this.table = table;
    }

    Auto rules(PackStack stack) {
        return (Auto) format.rules(stack);
    }

    Deck onScreen() {
        AutoRun run = table.game();
        Replay replay = table.run().replay();
        return new Deck(
                table.isWatching() ? "The replay's deck" : "Your deck",
                "",
                () -> run,
                () -> replay == null ? "" : replay.encode());
    }

    /** The likeliest first. */
    List<Deck> all() {
        List<Deck> decks = new ArrayList<>();
        String rival = table.vault().read(TextSlot.RIVAL, "");
        if (!table.isWatching() && !rival.isEmpty()) {
            decks.add(linked("The rival that you set out to beat", rival));
        }
        for (History.Entry entry : new History(table.vault()).all()) {
            SavedRun run = entry.run();
            Standing standing = run.standing();
            if (decks.size() < LISTED
                    && standing.mode().is(format.mode())
                    && !standing.deck().isEmpty()
                    && !standing.run().equals(table.run().id())
                    && (run.state() != null || !run.log().isEmpty())) {
                decks.add(new Deck(
                        "Your run: " + Report.outcome(standing),
                        standing.deck(),
                        () -> run.state() == null
                                ? played(run.replay())
                                : format.open(run).game(),
                        run::replay));
            }
        }
        return decks;
    }

    Deck linked(String name, String text) {
        return new Deck(name, "", () -> played(text), () -> "");
    }

    private AutoRun played(String text) {
        Replay replay = Replay.in(text);
        ModeName mode = ModeName.withInitial(replay.initial(), "replay");
        if (!mode.is(format.mode())) {
            throw new DataException("That is a replay of " + mode.name() + ", which has no duels.");
        }
        return replay.play(format.rules(replay), replay.moves().size());
    }
}
