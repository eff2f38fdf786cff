package cardclash.lab.cli;

import cardclash.core.data.DataException;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.pack.PackStack;
import cardclash.store.ModeName;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

@CommandLine.Command(
        name = "duel",
        description = "Set the final decks of two runs against each other, from both seats.")
final class DuelCommand implements Runnable {
    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Parameters(
            paramLabel = "CODE",
            arity = "2",
            description = "Each run's replay code, or its whole link.")
    List<String> codes = new ArrayList<>();

    @Override
    public void run() {
        try {
            List<Replay> replays = codes.stream().map(Replay::in).toList();
            ModeName name = ModeName.withInitial(replays.get(0).initial(), "replay");
            for (Replay replay : replays) {
                ModeName own = ModeName.withInitial(replay.initial(), "replay");
                if (!options.bookOf(own.id(), replay).hasDuels()) {
                    throw new BadArgument("These decks cannot duel: " + own.name() + " has no duels.");
                }
            }
            duel(Registry.MODES.get(name.id()), replays.get(0), replays.get(1));
        } catch (DataException refused) {
            throw new BadArgument(String.valueOf(refused.getMessage()));
        }
    }

    private <G extends Game<G>> void duel(LabMode<G> mode, Replay first, Replay second) {
        PackStack common =
                mode.rulebook().stackOf(first).commonWith(mode.rulebook().stackOf(second));
        G one = end(mode, first);
        G other = end(mode, second);
        double share = mode.books().apply(common).duel(one, other);
        JsonObject document = new JsonObject();
        document.addProperty("mode", mode.id());
        document.addProperty("edition", common.edition());
        document.addProperty("winRate", share);
        options.print(
                document,
                String.format(
                        Locale.ROOT,
                        "The first deck (%s) wins %.1f%% of battles against the second (%s), under edition %d.",
                        one.heroId(),
                        100 * share,
                        other.heroId(),
                        common.edition()));
    }

    private static <G extends Game<G>> G end(LabMode<G> mode, Replay replay) {
        return replay.play(
                mode.books().apply(mode.rulebook().stackOf(replay)).mode(),
                replay.moves().size());
    }
}
