package cardclash.store;

import cardclash.core.data.Text;
import java.util.ArrayList;
import java.util.List;

/** Enters a mode's results in its leaderboard and its totals. Both are read anew, since other tabs add to them. */
public final class Scores {
    private final Vault vault;
    private final Calendar calendar;
    private final Leaderboard leaderboard;

    Scores(ModeName mode, Vault vault, Calendar calendar) {
        this.vault = vault;
        this.calendar = calendar;
        leaderboard = new Leaderboard(mode);
    }

    public List<Leader> leaders() {
        return vault.read(leaderboard, List.of());
    }

    /** Whether the leaderboard will still be there after a reload. */
    public boolean areStored() {
        return vault.isStored(leaderboard.name());
    }

    /** The place, from 0, of this result's entry, or -1 if it has none. */
    public int placeHeld(Standing result) {
        List<Leader> leaders = leaders();
        for (int i = 0; i < leaders.size(); i++) {
            if (leaders.get(i).run().equals(result.run()) && leaders.get(i).points() == result.score()) {
                return i;
            }
        }
        return -1;
    }

    /** The name under which a score that is left without Save goes in. */
    private String nameFor(String typedName) {
        String typed = Text.trim(typedName);
        return typed.isEmpty() ? vault.read(TextSlot.LAST_NAME, Leader.DEFAULT_NAME) : typed;
    }

    /** Counting a result again changes nothing. */
    void count(Standing result) {
        if (result.ranked() && result.hasResult()) {
            Totals totals = Totals.of(result.mode(), vault);
            totals.count(result, calendar);
            vault.write(new Totals.Format(result.mode()), totals);
        }
    }

    /** Enters a score that the player leaves. The entry gives way to Save, and to a higher score of the same run. */
    void bank(Standing result, String typedName) {
        if (result.ranked() && result.hasResult()) {
            count(result);
            enter(result, typedName, nameFor(typedName), true);
        }
    }

    void save(Standing result, String typedName) {
        String typed = Text.trim(typedName);
        enter(result, typed, typed.isEmpty() ? Leader.DEFAULT_NAME : typed, false);
    }

    private void enter(Standing result, String typedName, String newName, boolean provisional) {
        boolean named = !Text.trim(typedName).isEmpty();
        if (named) {
            vault.write(TextSlot.LAST_NAME, newName);
        }
        List<Leader> leaders = new ArrayList<>(leaders());
        int held = placeHeld(result);
        String name = held >= 0 && !named ? leaders.get(held).name() : newName;
        Leader entry = new Leader(
                result.run(),
                name,
                result.score(),
                result.stage(),
                result.challenge().tier(),
                result.hinted(),
                provisional);
        if (held >= 0 && leaders.get(held).provisional()) {
            leaders.set(held, entry);
        }
        vault.write(leaderboard, Leaderboard.with(leaders, entry));
    }
}
