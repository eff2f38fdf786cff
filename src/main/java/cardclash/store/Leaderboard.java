package cardclash.store;

import cardclash.core.data.Json;
import java.util.ArrayList;
import java.util.List;

/** A mode's best runs, highest first; on equal points the earlier entry leads. */
public final class Leaderboard implements Slot<List<Leader>> {
    public static final int SIZE = 8;

    private final ModeName mode;

    public Leaderboard(ModeName mode) {
        this.mode = mode;
    }

    /** The place, from 0, that a new score would take: {@link #SIZE} if it is too low. */
    public static int placeOf(List<Leader> leaders, int points) {
        int place = 0;
        while (place < leaders.size() && leaders.get(place).points() >= points) {
            place++;
        }
        return place;
    }

    static List<Leader> with(List<Leader> leaders, Leader entry) {
        List<Leader> ranked = new ArrayList<>();
        boolean listed = false;
        for (Leader leader : leaders) {
            if (entry.givesWayTo(leader)) {
                listed = true;
                boolean savedSince = leader.provisional() && !entry.provisional();
                ranked.add(savedSince ? entry : leader);
            } else if (!leader.givesWayTo(entry)) {
                ranked.add(leader);
            }
        }
        if (!listed) {
            ranked.add(placeOf(ranked, entry.points()), entry);
        }
        if (ranked.size() > SIZE) {
            ranked.remove(SIZE);
        }
        return ranked;
    }

    @Override
    public String name() {
        return mode.id() + ":leaders";
    }

    @Override
    public String label() {
        return "the " + mode.name() + " leaderboard";
    }

    @Override
    public List<Leader> read(Json document, Salvage salvage) {
        List<Leader> entries = new ArrayList<>();
        for (Json entry : document.get("leaders").asList(0, 1000)) {
            salvage.attempt(() -> entries.add(new Leader(
                    entry.get("run").asText(Run.ID_LENGTH),
                    entry.get("name").asText(Leader.NAME_UNITS),
                    entry.get("points").asInt(0, Integer.MAX_VALUE),
                    entry.get("stage").asInt(1, Integer.MAX_VALUE),
                    Standing.numberIn(entry, "tier"),
                    entry.flag("hinted"),
                    entry.flag("provisional"))));
        }
        return merge(List.of(), entries);
    }

    @Override
    public void write(List<Leader> leaders, Json document) {
        document.put("leaders", Json.of(leaders, Leaderboard::toJson));
    }

    private static Json toJson(Leader leader) {
        return Json.object()
                .put("run", leader.run())
                .put("name", leader.name())
                .put("points", leader.points())
                .put("stage", leader.stage())
                .putUnlessZero("tier", leader.tier())
                .flag("hinted", leader.hinted())
                .flag("provisional", leader.provisional());
    }

    @Override
    public List<Leader> merge(List<Leader> local, List<Leader> imported) {
        List<Leader> merged = local;
        for (Leader entry : imported) {
            merged = with(merged, entry);
        }
        return merged;
    }
}
