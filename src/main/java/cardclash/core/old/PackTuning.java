package cardclash.core.old;

import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackException;
import cardclash.core.pack.Tunables;
import cardclash.core.rule.Mistake;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The lab's changes to a mode's numbers. */
public record PackTuning<M extends Mode<?>>(Rulebook<M> rulebook, M mode) {
    private Tunables tunables() {
        return new Tunables(rulebook.catalog(mode.ruleset().packs()));
    }

    public List<String> fields() {
        return new ArrayList<>(tunables().values().keySet());
    }

    public int get(String field) {
        Integer value = tunables().values().get(field);
        if (value == null) {
            throw new IllegalArgumentException("There is no field \"" + field + "\".");
        }
        return value;
    }

    public M with(String field, int value) {
        int unused = get(field);
        Map<String, Integer> changes = new LinkedHashMap<>();
        changes.put(field, value);
        try {
            return rulebook.mode(mode.ruleset().packs().plus(tunables().pack("--set", changes)));
        } catch (Mistake refused) {
            throw new IllegalArgumentException(refused.sentence(), refused);
        } catch (PackException refused) {
            throw new IllegalArgumentException(
                    field + ": " + refused.problems().get(0).message(), refused);
        }
    }

    public String fingerprint() {
        return tunables().values() + " " + mode.catalogue();
    }
}
