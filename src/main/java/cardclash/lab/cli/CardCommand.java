package cardclash.lab.cli;

import cardclash.bots.judge.Band;
import cardclash.bots.judge.Judging;
import cardclash.bots.judge.Staging;
import cardclash.bots.judge.Verdict;
import cardclash.bots.judge.Workbench;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Schema;
import cardclash.lab.report.Columns;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

@CommandLine.Command(name = "card", description = "Is one card, relic or enemy fair? The Workshop's verdict.")
final class CardCommand implements Runnable {
    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Parameters(paramLabel = "ID", description = "An entry's id, or KIND:ID where two kinds share it.")
    String id = "";

    @CommandLine.Option(names = "--seed", paramLabel = "S", description = "Any text (default: ${DEFAULT-VALUE}).")
    String seed = "1";

    @Override
    public void run() {
        answer(options.sweepable());
    }

    private <G extends Game<G>> void answer(Subject<G> subject) {
        Workbench<G> bench = subject.bench();
        Catalog catalog = bench.catalog();
        Entry entry = entryIn(catalog, subject.mode().rulebook().schema());
        Listing listing = Listing.find(subject.book().mode().catalogue(), entry.key());
        JsonObject document = new JsonObject();
        List<String> lines = new ArrayList<>();
        document.addProperty("mode", subject.mode().id());
        document.addProperty("kind", entry.kind().id());
        document.addProperty("id", entry.id());
        document.addProperty("name", entry.name());
        document.addProperty("text", listing == null ? "" : listing.text());
        lines.add(entry.name() + (listing == null ? "" : ": " + listing.text()) + "\n");
        Verdict verdict = judge(bench, entry);
        describe(verdict, entry, document, lines);
        document.add(
                "users",
                new Gson()
                        .toJsonTree(
                                catalog.users(entry).stream().map(Entry::key).toList()));
        Staging shown = entry.isRemoved() ? null : Staging.toWatch(bench, entry.key(), "card");
        if (shown != null) {
            document.addProperty("replay", shown.replay().encode());
            document.addProperty("replayMove", shown.move());
            lines.add("To watch it at work, add this to the game's address:\n?at=" + shown.move() + "#replay="
                    + shown.replay().encode());
        }
        if (!subject.sweep().isEmpty()) {
            sweep(subject, entry, document, lines);
        }
        options.print(document, String.join("\n", lines));
    }

    private Verdict judge(Workbench<?> bench, Entry entry) {
        return Judging.of(
                        bench,
                        List.of(entry.key()),
                        Seeds.of(Seeds.typed(seed, IcuUnicode.TABLES), IcuUnicode.TABLES),
                        new Judging.Listener() {})
                .get(0);
    }

    private static void describe(Verdict verdict, Entry entry, JsonObject document, List<String> lines) {
        Band band = verdict.band();
        document.addProperty("verdict", verdict.grade().id());
        document.addProperty("sentence", verdict.sentence());
        addWorth(verdict, document);
        document.addProperty("fairFrom", band.low());
        document.addProperty("typical", band.typical());
        document.addProperty("fairTo", band.high());
        document.addProperty("trials", verdict.trials());
        document.add("peers", new Gson().toJsonTree(band.peers()));
        document.add("notes", new Gson().toJsonTree(verdict.remarks()));
        lines.add(verdict.sentence());
        lines.add(String.format(
                Locale.ROOT,
                "Its worth is %.1f (%.1f to %.1f) in %,d pairs of trials, and %.1f to %.1f is fair.",
                verdict.worth(),
                verdict.worth() - verdict.reach(),
                verdict.worth() + verdict.reach(),
                verdict.trials(),
                band.low(),
                band.high()));
        if (!band.peers().isEmpty()) {
            lines.add("That is more than "
                    + band.peers().stream()
                            .filter(peer -> peer.worth() < verdict.worth())
                            .count() + " of " + band.peers().size() + " built-in ones.");
        }
        Verdict.Fix fix = verdict.fix();
        if (fix != null) {
            String set = (entry.kind().entries() ? entry.id() : "balance") + "." + fix.number() + "=" + fix.value();
            document.addProperty("fairNumber", set);
            lines.add("It would be fair with " + fix.words() + ": --set " + set);
        }
        lines.addAll(verdict.remarks());
    }

    private static void addWorth(Verdict verdict, JsonObject into) {
        into.addProperty("worth", verdict.worth());
        into.addProperty("worthLow", verdict.worth() - verdict.reach());
        into.addProperty("worthHigh", verdict.worth() + verdict.reach());
    }

    private <G extends Game<G>> void sweep(Subject<G> subject, Entry entry, JsonObject document, List<String> lines) {
        JsonArray rows = new JsonArray();
        Columns table = new Columns().row(subject.sweep().get(0).field(), "Verdict", "Worth");
        List<Verdict> verdicts = subject.sweep().parallelStream()
                .map(step -> judge(subject.bench(step.book()), entry))
                .toList();
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            int value = subject.sweep().get(i).value();
            JsonObject row = new JsonObject();
            row.addProperty("value", value);
            row.addProperty("verdict", verdict.grade().id());
            addWorth(verdict, row);
            rows.add(row);
            table.row(
                    value,
                    verdict.grade().words,
                    String.format(Locale.ROOT, "%.1f ± %.1f", verdict.worth(), verdict.reach()));
        }
        document.add("sweep", rows);
        lines.add("\n" + table);
    }

    /** A card comes before another kind with its id. */
    private Entry entryIn(Catalog catalog, Schema schema) {
        String asked = Text.lowerAscii(id).replace(':', ' ');
        List<String> ids = new ArrayList<>();
        for (Kind kind : schema.kinds()) {
            Entry entry = catalog.find(kind.id() + " " + asked);
            if (entry != null) {
                return entry;
            }
            catalog.all(kind).forEach(other -> ids.add(kind.entries() ? other.id() : other.key()));
        }
        Entry entry = asked.equals(Draft.HEADER) ? null : catalog.find(asked);
        if (entry == null) {
            throw new BadArgument(Typos.unknown("id of " + schema.title(), id, ids));
        }
        return entry;
    }
}
