package cardclash.lab.cli;

import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.BeforeAndAfter;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.report.Report;
import cardclash.lab.study.Defects;
import cardclash.lab.study.Study;
import cardclash.lab.study.StudySettings;
import cardclash.lab.study.Workers;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that decides a result. Threads and the form of the output are not part of it. */
record Request<G extends Game<G>>(
        Analyses.Entry entry,
        LabMode<G> mode,
        Map<String, Integer> changes,
        @Nullable String hero,
        @Nullable BotKind chosenBot,
        String seed,
        int games,
        int cells,
        Map<String, Integer> options) {
    private static final int HASH_DIGITS = 12;

    StudyBook<G> unchanged() {
        return mode.book();
    }

    StudyBook<G> book() {
        return ContentOptions.changed(unchanged(), changes);
    }

    BotKind bot() {
        return chosenBot == null ? BotKind.PRIORITY : chosenBot;
    }

    /** What a reader needs to get the same report again. */
    Map<String, Object> heading() {
        Map<String, Object> heading = new LinkedHashMap<>();
        heading.put("analysis", entry.name());
        heading.put("mode", mode.id());
        if (hero != null) {
            heading.put("hero", hero);
        }
        if (chosenBot != null || entry.streams() || !changes.isEmpty()) {
            heading.put("bot", bot().id());
        }
        heading.put("seed", seed);
        heading.put("games", games);
        if (!entry.streams()) {
            heading.put("cells", cells);
        }
        if (!options.isEmpty()) {
            heading.put("options", new TreeMap<>(options));
        }
        if (!changes.isEmpty()) {
            heading.put("set", new TreeMap<>(changes));
        }
        heading.put("contentHash", Digest.of(book().fingerprint()).substring(0, HASH_DIGITS));
        return heading;
    }

    String cacheKey() {
        return Digest.of(Digest.engine() + heading());
    }

    Report answer(Workers workers) {
        Study<G> study = new Study<>(
                book(),
                new StudySettings(
                        Seeds.of(Seeds.typed(seed, IcuUnicode.TABLES), IcuUnicode.TABLES),
                        bot(),
                        mode.pace().searchShare(),
                        options,
                        workers,
                        new Defects()),
                games,
                cells);
        Report report = entry.analysis().apply(mode.targets()).run(study);
        if (chosenBot != null && !study.askedForBot()) {
            report.note(
                    entry.name() + " chooses its own bots, so --bot counts only for the comparison that --set makes.");
        }
        if (!changes.isEmpty()) {
            BeforeAndAfter.report(report, study, unchanged());
            changes.forEach((field, value) ->
                    report.note(field + " was " + unchanged().get(field) + " and is now " + value + "."));
        }
        if (study.defectCount() > 0) {
            Report.Table table = report.table(
                    "defects", "First defects", Report.Chart.NONE, "seed", "hero", "step", "game", "problem");
            study.defects()
                    .forEach(defect ->
                            table.row(defect.seed(), defect.hero(), defect.stream(), defect.index(), defect.problem()));
            report.lead(table);
            report.fact("defectCount", "Games that broke, counted as lost", study.defectCount())
                    .fail();
        }
        return report;
    }
}
