package cardclash.forge;

import cardclash.core.old.Trigger;
import java.util.Arrays;
import java.util.List;

/** The relics and zone of one combat, summed and indexed once so that the rules never search them. Immutable. */
final class Loadout {
    static final int ZONE = -1;

    /** {@code owner} is the relic's place in the player's list, or {@link #ZONE}. */
    record Armed(Trigger<Fight> trigger, int copies, int owner) {}

    private static final Armed[] NONE = {};
    private static final int[] BASE = new int[Stat.ALL.size()];

    static {
        for (Stat stat : Stat.ALL) {
            BASE[stat.ordinal()] = stat.base;
        }
    }

    final int[] stats = BASE.clone();
    final Armed[][] triggers = new Armed[Moment.COUNT][];

    Loadout(List<OwnedRelic> relics, Zone zone) {

        Arrays.fill(triggers, NONE);
        for (int i = 0; i < relics.size(); i++) {
            add(relics.get(i).relic().traits, relics.get(i).copies(), i);
        }
        add(zone.traits, 1, ZONE);
    }

    private void add(Traits traits, int copies, int owner) {
        for (Traits.Modifier modifier : traits.modifiers()) {
            stats[modifier.stat().ordinal()] += modifier.change() * copies;
        }
        for (Trigger<Fight> trigger : traits.triggers()) {
            int moment = trigger.moment().ordinal();
            triggers[moment] = Arrays.copyOf(triggers[moment], triggers[moment].length + 1);
            triggers[moment][triggers[moment].length - 1] = new Armed(trigger, copies, owner);
        }
    }
}
