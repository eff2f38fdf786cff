package cardclash.lab.cli;

import cardclash.bots.judge.Yardstick;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.analysis.ForcedWorths;
import cardclash.lab.study.Defects;
import cardclash.lab.study.Study;
import cardclash.lab.study.StudySettings;
import cardclash.lab.study.Workers;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

@CommandLine.Command(
        name = "yardstick",
        description = "Measure what every item is worth, as the scale of card and the Workshop.")
final class YardstickCommand implements Runnable {
    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Option(
            names = "--games",
            paramLabel = "N",
            description = "Pairs of trials for each item (default: ${DEFAULT-VALUE}).")
    int games = 1000;

    @Override
    public void run() {
        measure(options.subject().book(), BadArgument.inRange("--games", games, 1, 100_000));
    }

    private <G extends Game<G>> void measure(StudyBook<G> book, int pairs) {
        List<String> lines = new ArrayList<>();
        JsonObject worths = new JsonObject();
        try (ProgressBar bar = ProgressBar.on(options.command.commandLine().getErr(), 0)) {
            Workers workers = new Workers(Runtime.getRuntime().availableProcessors(), bar);
            Study<G> study = new Study<>(
                    book, new StudySettings(0, BotKind.PRIORITY, 1, Map.of(), workers, new Defects()), pairs, 1);
            ForcedWorths.evenly(study).forEach((item, worth) -> {
                lines.add(Yardstick.line(item, worth.value()));
                worths.addProperty(item.key(), worth.value());
            });
        }
        JsonObject document = new JsonObject();
        document.addProperty("mode", book.mode().id());
        document.add("worths", worths);
        options.print(document, String.join("\n", lines));
    }
}
