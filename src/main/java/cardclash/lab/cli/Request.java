package cardclash.lab.cli;

import cardclash.bots.judge.Judging;
import cardclash.core.game.Game;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.pack.PackStack;
import cardclash.lab.analysis.BeforeAndAfter;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.analysis.Names;
import cardclash.lab.analysis.NumberSweep;
import cardclash.lab.report.Report;
import cardclash.lab.study.Defects;
import cardclash.lab.study.Study;
import cardclash.lab.study.StudySettings;
import cardclash.lab.study.Workers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that decides a result. Threads and the form of the output are not part of it. */
record Request<G extends Game<G>>(
        Analyses.Entry entry,
        Subject<G> subject,
        @Nullable String hero,
        @Nullable BotKind chosenBot,
        String seed,
        int games,
        int cells,
        Map<String, Integer> options,
        List<String> group) {
    BotKind bot() {
        return chosenBot == null ? BotKind.PRIORITY : chosenBot;
    }

    /** What a reader needs to get the same report again. */
    Map<String, Object> heading() {
        Map<String, Object> heading = new LinkedHashMap<>();
        heading.put("analysis", entry.name());
        heading.put("mode", subject.mode().id());
        PackStack packs = subject.unchanged().mode().ruleset().packs();
        heading.put("edition", packs.edition());
        if (packs.challenge().tier() > 0) {
            heading.put("tier", packs.challenge().tier());
        }
        if (!packs.isBuiltIn()) {
            heading.put("packs", packs.names());
        }
        if (hero != null) {
            heading.put("hero", hero);
        }
        if (chosenBot != null || entry.streams() || !subject.changes().isEmpty()) {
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
        if (!subject.changes().isEmpty()) {
            Map<String, Integer> set = new LinkedHashMap<>();
            subject.changes().forEach(change -> set.put(change.field(), change.after()));
            heading.put("set", set);
        }
        if (!subject.sweep().isEmpty()) {
            heading.put(
                    "swept",
                    subject.sweep().get(0).field() + "="
                            + subject.sweep().get(0).value() + ".."
                            + subject.sweep().get(subject.sweep().size() - 1).value());
        }
        if (!group.isEmpty()) {
            heading.put("group", String.join(",", group));
        }
        heading.put("contentHash", subject.hash());
        return heading;
    }

    String cacheKey() {
        return Digest.of(Digest.engine() + heading());
    }

    Report answer(Workers workers) {
        Study<G> study = new Study<>(
                subject.book(),
                new StudySettings(
                        Seeds.of(Seeds.typed(seed, IcuUnicode.TABLES), IcuUnicode.TABLES),
                        bot(),
                        subject.mode().pace().searchShare(),
                        options,
                        workers,
                        new Defects()),
                games,
                cells);
        Report report = entry.analysis()
                .apply(new Analyses.Brief(subject.mode().targets(), subject.bench(), group))
                .run(study);
        if (chosenBot != null && !study.askedForBot()) {
            report.note(
                    entry.name() + " chooses its own bots, so --bot counts only for the comparison that --set makes.");
        }
        if (subject.isCompared()) {
            compare(report, study);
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
        Names.add(report, study);
        return report;
    }

    private void compare(Report report, Study<G> study) {
        Catalog catalog = subject.bench().catalog();
        List<Entry> touched = subject.touched(catalog);
        subject.changes()
                .forEach(change -> report.note(
                        change.field() + " was " + change.before() + " and is now " + change.after() + "."));
        List<String> keys = touched.stream().map(Entry::key).toList();
        if (!subject.changes().isEmpty()) {
            BeforeAndAfter.report(report, study, subject.unchanged(), keys);
        }
        if (!subject.sweep().isEmpty()) {
            NumberSweep.report(report, study, subject.sweep(), keys);
        }
        touched.stream()
                .filter(changed -> !catalog.users(changed).isEmpty())
                .forEach(changed -> report.note(Judging.usersOf(changed, catalog)));
    }
}
