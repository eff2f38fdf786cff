package cardclash.lab.cli;

import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Weights;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.model.Training;
import cardclash.lab.model.Variants;
import cardclash.lab.report.Columns;
import cardclash.lab.study.Workers;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "train",
        description = "Learn the coach's evaluation again, and check it on held-out seeds.")
final class TrainCommand implements Callable<Integer> {
    private static final int MOST_GAMES = 500_000;

    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Option(
            names = "--games",
            paramLabel = "N",
            description = "Runs to learn from; 0 checks the shipped evaluation (default: ${DEFAULT-VALUE}).")
    int games = 40_000;

    @CommandLine.Option(
            names = "--held-out",
            paramLabel = "N",
            description = "Runs to check on (default: ${DEFAULT-VALUE}).")
    int heldOut = 3000;

    @CommandLine.Option(names = "--seed", paramLabel = "S", description = "Any text (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write EDITION.txt to this folder, if it passes the check.")
    @Nullable
    Path folder;

    @Override
    public Integer call() {
        BadArgument.inRange("--games", games, 0, MOST_GAMES);
        BadArgument.inRange("--held-out", heldOut, 1, MOST_GAMES);
        if (folder != null && (games == 0 || !Files.isDirectory(folder))) {
            throw new BadArgument(
                    games == 0 ? "--out needs --games above 0." : "--out needs a folder, and " + folder + " is none.");
        }
        return train(options.subject());
    }

    private <G extends Game<G>> int train(Subject<G> subject) {
        StudyBook<G> book = subject.book();
        PrintWriter err = options.command.commandLine().getErr();
        int number = Seeds.of(seed, IcuUnicode.TABLES);
        Weights weights;
        List<Training.Fifth> fifths;
        try (ProgressBar bar = ProgressBar.on(err, 0)) {
            Workers workers = new Workers(Runtime.getRuntime().availableProcessors(), bar);
            weights = games == 0
                    ? null
                    : Training.learn(
                            new Variants<>(
                                    subject.mode().rulebook(),
                                    subject.mode().books(),
                                    book.mode().ruleset().packs()),
                            workers,
                            number,
                            games);
            fifths = Training.check(
                    book,
                    weights == null ? Evaluation.shipped(book) : new Evaluation<>(book, weights),
                    workers,
                    number,
                    heldOut);
        }
        print(book, fifths);
        if (fifths.stream().anyMatch(Training.Fifth::misses)) {
            err.println("An estimate is over " + Training.Fifth.TOLERANCE + " points out. Train on more games.");
            return 1;
        }
        if (folder != null && weights != null) {
            Path file = folder.resolve(book.mode().ruleset().packs().edition() + ".txt");
            try {
                Files.writeString(file, weights.text());
            } catch (IOException problem) {
                err.println("--out cannot write " + file + ": " + problem);
                return Lab.LOST_OUTPUT;
            }
        }
        return 0;
    }

    private void print(StudyBook<?> book, List<Training.Fifth> fifths) {
        Columns table = new Columns();
        table.row("estimate", "positions", "mean estimate", "really won");
        for (Training.Fifth fifth : fifths) {
            table.row(
                    fifth.from() + " to " + (fifth.from() + 20) + "%",
                    fifth.positions(),
                    Math.round(fifth.estimated()) + "%",
                    Math.round(fifth.won()) + "%");
        }
        JsonObject document = new JsonObject();
        document.addProperty("mode", book.mode().id());
        document.addProperty("games", games);
        document.add("fifths", new Gson().toJsonTree(fifths));
        options.print(document, table.toString());
    }
}
