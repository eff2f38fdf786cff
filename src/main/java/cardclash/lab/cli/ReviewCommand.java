package cardclash.lab.cli;

import cardclash.bots.review.Finding;
import cardclash.bots.review.Reckoning;
import cardclash.bots.review.Review;
import cardclash.bots.value.Evaluation;
import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import cardclash.core.playbook.StudyBook;
import cardclash.store.ModeName;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;

@CommandLine.Command(name = "review", description = "Name the mistakes of one run, as the page's review does.")
final class ReviewCommand implements Runnable {

    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Parameters(paramLabel = "CODE", description = "A replay's code, or its whole link.")
    String code = "";

    @Override
    public void run() {
        try {
            Replay replay = Replay.in(code);
            ModeName name = ModeName.withInitial(replay.initial(), "replay");
            review(options.bookOf(name.id(), replay), name, replay);
        } catch (DataException refused) {
            throw new BadArgument(String.valueOf(refused.getMessage()));
        }
    }

    private <G extends Game<G>> void review(StudyBook<G> book, ModeName mode, Replay replay) {
        Replay.Stop stop = replay.stop(book.mode());
        if (stop != null) {
            options.command
                    .commandLine()
                    .getErr()
                    .println("The review stops at move " + (stop.moves() + 1) + ", which the rules do not allow: "
                            + stop.reason());
        }
        Review<G> review = Review.of(Evaluation.shipped(book), replay, soFar -> {});
        Reckoning reckoning = Reckoning.of(book, replay);
        List<String> lines = new ArrayList<>();
        JsonArray mistakes = new JsonArray();
        for (Finding finding : review.findings()) {
            String text = finding.heading(mode.stage()) + ". " + finding.text();
            lines.add("After move " + finding.move() + (finding.certain() ? ", certain. " : ", estimated. ") + text);
            JsonObject mistake = new JsonObject();
            mistake.addProperty("move", finding.move());
            mistake.addProperty("text", text);
            mistake.addProperty("certain", finding.certain());
            mistake.addProperty(
                    "better", replay.branch(finding.move(), finding.line()).encode());
            mistakes.add(mistake);
        }
        if (lines.isEmpty()) {
            lines.add("No mistake was found.");
        }
        lines.add(Text.trim(reckoning.lastBlow() + " Damage taken: "
                + (reckoning.sources().isEmpty()
                        ? "none"
                        : reckoning.sources().stream()
                                .map(source -> source.name() + " " + source.damage())
                                .collect(Collectors.joining(", ")))
                + "."));
        JsonObject document = new JsonObject();
        document.addProperty("mode", mode.id());
        document.add("mistakes", mistakes);
        document.addProperty("smallerSlips", review.smallerSlips());
        document.addProperty("turns", review.turns());
        document.addProperty("turnsCutShort", review.turnsCutShort());
        document.add(
                "chances",
                new Gson()
                        .toJsonTree(review.chances().stream()
                                .map(point -> new Point(
                                        point.move(), point.stage(), (double) point.chance() / Evaluation.CERTAIN))
                                .toList()));
        document.addProperty("lastBlow", reckoning.lastBlow());
        document.add("damageTaken", new Gson().toJsonTree(reckoning.sources()));
        options.print(document, String.join("\n", lines));
    }

    record Point(int move, int stage, double chance) {}
}
