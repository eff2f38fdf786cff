package cardclash.store;

import cardclash.core.data.Dates;
import cardclash.core.data.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A mode's figures over all of its runs. Counters could not be merged, since two devices may have counted the same
 * run, so each run leaves a short mark under its id. Only the oldest of very many are folded into counters.
 */
public final class Totals {
    static final int MARKS = 3000;
    private static final int MAX_COUNT = 999_999_999;

    private record Mark(String ended, boolean won) {}

    private final Map<String, Mark> marks = new LinkedHashMap<>();
    private final Map<String, Integer> dailyBests = new LinkedHashMap<>();
    private int best;
    private int foldedRuns;
    private int foldedWins;
    /** When the latest folded run ended. */
    private String foldedUntil = "";

    public static Totals of(ModeName mode, Vault vault) {
        return vault.read(new Format(mode), new Totals());
    }

    public int runs() {
        return foldedRuns + marks.size();
    }

    public int wins() {
        int wins = foldedWins;
        for (Mark mark : marks.values()) {
            wins += mark.won ? 1 : 0;
        }
        return wins;
    }

    public int best() {
        return best;
    }

    /** The best score of each date whose daily run was finished. */
    public Map<String, Integer> dailyBests() {
        return dailyBests;
    }

    void count(Standing result, Calendar calendar) {
        String ended = Dates.toTheSecond(result.played().isEmpty() ? calendar.now() : result.played());
        if (marks.containsKey(result.run()) || ended.compareTo(foldedUntil) > 0) {
            mark(result.run(), new Mark(ended, result.won()));
        }
        best = Math.max(best, result.score());
        if (Daily.stillCounts(result.daily(), calendar.today())) {
            raiseDaily(result.daily(), result.score());
        }
        fold();
    }

    private void mark(String run, Mark mark) {
        Mark old = marks.get(run);
        marks.put(run, old == null || (mark.won && !old.won) ? mark : old);
    }

    private void raiseDaily(String date, int score) {
        dailyBests.put(date, Math.max(score, dailyBests.getOrDefault(date, 0)));
    }

    private void fold() {
        while (marks.size() > MARKS) {
            String oldest = "";
            Mark first = null;
            for (Map.Entry<String, Mark> entry : marks.entrySet()) {
                if (first == null || entry.getValue().ended.compareTo(first.ended) < 0) {
                    oldest = entry.getKey();
                    first = entry.getValue();
                }
            }
            Mark folded = Objects.requireNonNull(marks.remove(oldest));
            foldedRuns++;
            foldedWins += folded.won ? 1 : 0;
            foldedUntil = folded.ended.compareTo(foldedUntil) > 0 ? folded.ended : foldedUntil;
        }
    }

    static final class Format implements Slot<Totals> {
        private final ModeName mode;

        Format(ModeName mode) {
            this.mode = mode;
        }

        @Override
        public String name() {
            return mode.id() + ":totals";
        }

        @Override
        public String label() {
            return "your " + mode.name() + " totals";
        }

        @Override
        public Totals read(Json document, Salvage salvage) {
            Totals totals = new Totals();
            salvage.attempt(() -> totals.best = document.get("best").asInt(0, Integer.MAX_VALUE));
            for (Json entry : document.get("runs").asList(0, MARKS)) {
                salvage.attempt(() -> {
                    List<Json> parts = entry.asList(3, 3);
                    totals.mark(
                            parts.get(0).asText(Run.ID_LENGTH),
                            new Mark(Dates.readTime(parts.get(1)), parts.get(2).asInt(0, 1) == 1));
                });
            }
            salvage.attempt(() -> {
                for (Json day : document.get("daily").members()) {
                    salvage.attempt(() -> {
                        day.require(Dates.number(day.name()) >= 0, "is not a date");
                        totals.raiseDaily(day.name(), day.asInt(0, Integer.MAX_VALUE));
                    });
                }
            });
            if (document.has("folded")) {
                salvage.attempt(() -> {
                    Json folded = document.get("folded");
                    int runs = folded.get("runs").asInt(1, MAX_COUNT);
                    String until = Dates.readTime(folded.get("until"));
                    totals.foldedWins = folded.get("wins").asInt(0, runs);
                    totals.foldedRuns = runs;
                    totals.foldedUntil = until;
                });
            }
            return totals;
        }

        @Override
        public void write(Totals totals, Json document) {
            Json runs = Json.array();
            for (Map.Entry<String, Mark> entry : totals.marks.entrySet()) {
                Mark mark = entry.getValue();
                runs.add(Json.array()
                        .add(Json.of(entry.getKey()))
                        .add(Json.of(mark.ended))
                        .add(Json.of(mark.won ? 1 : 0)));
            }
            Json daily = Json.object();
            for (Map.Entry<String, Integer> day : totals.dailyBests.entrySet()) {
                daily.put(day.getKey(), day.getValue());
            }
            document.put("best", totals.best).put("runs", runs).put("daily", daily);
            if (totals.foldedRuns > 0) {
                document.put(
                        "folded",
                        Json.object()
                                .put("runs", totals.foldedRuns)
                                .put("wins", totals.foldedWins)
                                .put("until", totals.foldedUntil));
            }
        }

        /** The side that has folded more speaks for the time that it has folded. */
        @Override
        public Totals merge(Totals local, Totals imported) {
            Totals longer = imported.foldedRuns > local.foldedRuns ? imported : local;
            Totals merged = new Totals();
            merged.foldedRuns = longer.foldedRuns;
            merged.foldedWins = longer.foldedWins;
            merged.foldedUntil = longer.foldedUntil;
            merged.marks.putAll(longer.marks);
            for (Totals side : List.of(local, imported)) {
                merged.best = Math.max(merged.best, side.best);
                for (Map.Entry<String, Mark> entry : side.marks.entrySet()) {
                    if (entry.getValue().ended.compareTo(longer.foldedUntil) > 0) {
                        merged.mark(entry.getKey(), entry.getValue());
                    }
                }
                for (Map.Entry<String, Integer> day : side.dailyBests.entrySet()) {
                    merged.raiseDaily(day.getKey(), day.getValue());
                }
            }
            merged.fold();
            return merged;
        }
    }
}
