package cardclash.store;

import cardclash.core.Json;
import java.util.ArrayList;
import java.util.List;

/** The latest results of all modes, newest first, one for each run. */
public final class History implements Slot<List<Result>> {
    public static final int SIZE = 100;
    public static final History SLOT = new History();
    /** Characters for all replay codes together. Only a list of marathons needs more, and its oldest go without. */
    static final int REPLAY_ROOM = 400_000;

    private History() {}

    /** Lists and counts a result. Both documents are read anew, since another tab may have added to them. */
    public static void record(Vault vault, Result result) {
        vault.write(SLOT, SLOT.merge(vault.read(SLOT, List.of()), List.of(result)));
        if (result.ranked()) {
            Totals totals = Totals.of(result.mode(), vault);
            totals.count(result);
            vault.write(new Totals.Format(result.mode()), totals);
        }
    }

    @Override
    public String name() {
        return "history";
    }

    @Override
    public String label() {
        return "the history";
    }

    @Override
    public List<Result> read(Json document, Salvage salvage) {
        List<Result> results = new ArrayList<>();
        for (Json entry : document.get("runs").asList(0, 1000)) {
            // Oldest first, so that runs which ended in the same second keep their order.
            salvage.attempt(() -> results.add(0, Result.read(entry)));
        }
        return merge(List.of(), results);
    }

    @Override
    public void write(List<Result> results, Json document) {
        document.put("runs", Json.of(results, Result::save));
    }

    @Override
    public List<Result> merge(List<Result> local, List<Result> imported) {
        List<Result> all = new ArrayList<>(local);
        for (Result result : imported) {
            add(result, all);
        }
        List<Result> kept = new ArrayList<>();
        int room = REPLAY_ROOM;
        for (int i = 0; i < all.size() && i < SIZE; i++) {
            room -= all.get(i).replay().length();
            kept.add(room < 0 ? all.get(i).withoutReplay() : all.get(i));
        }
        return kept;
    }

    private static void add(Result result, List<Result> all) {
        for (int i = 0; i < all.size(); i++) {
            Result old = all.get(i);
            if (old.run().equals(result.run())
                    && old.mode().id().equals(result.mode().id())) {
                if (!result.beats(old)) {
                    return;
                }
                if (old.ended().equals(result.ended())) {
                    all.set(i, result);
                    return;
                }
                all.remove(i);
                break;
            }
        }
        int place = 0;
        while (place < all.size() && all.get(place).ended().compareTo(result.ended()) > 0) {
            place++;
        }
        all.add(place, result);
    }
}
