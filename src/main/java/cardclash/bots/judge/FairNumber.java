package cardclash.bots.judge;

import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.pack.PackException;
import cardclash.core.pack.Tunables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks for one number of an entry that, changed, would make it fair. */
final class FairNumber {
    private static final int MOST_NUMBERS = 4;
    private static final int FURTHEST_FACTOR = 12;
    /** They are no part of how strong a thing is in a battle. */
    private static final List<String> LEFT_ALONE = List.of("price", "max");

    private static final String COST = "cost";

    private final Comparison comparison;
    private final Tunables tunables;
    private final Band band;
    private final int pairs;
    private final Runnable tick;

    private record Probe(int value, double worth) {}

    FairNumber(Comparison comparison, Tunables tunables, int pairs, Runnable tick) {
        this.comparison = comparison;
        this.tunables = tunables;
        this.pairs = pairs;
        this.tick = tick;
        band = comparison.band();
    }

    /** Null if no single number will do. */
    Verdict.@Nullable Fix find(String key, double worth) {
        List<String> names = new ArrayList<>();
        for (String name : tunables.namesIn(key)) {
            if (names.size() < MOST_NUMBERS && !LEFT_ALONE.contains(numberIn(name))) {
                names.add(name);
            }
        }
        // More of most numbers is stronger, so that way is tried first.
        boolean tooStrong = worth > middle();
        for (boolean lower : List.of(tooStrong, !tooStrong)) {
            for (String name : names) {
                Probe now = new Probe(tunables.values().getOrDefault(name, 0), worth);
                Probe fair = search(name, now, lower);
                if (fair != null) {
                    String number = numberIn(name);
                    return new Verdict.Fix(
                            number,
                            fair.value,
                            (number.equals(COST)
                                            ? "a cost of " + fair.value
                                            : "about " + fair.value + " " + inWords(number))
                                    + " in place of " + now.value);
                }
            }
        }
        return null;
    }

    private static String numberIn(String name) {
        return name.substring(name.indexOf('.') + 1);
    }

    private @Nullable Probe search(String name, Probe now, boolean lower) {
        int end = tunables.nearest(name, lower ? Math.min(now.value - 1, 1) : FURTHEST_FACTOR * Math.max(2, now.value));
        if (numberIn(name).equals(COST) && !lower) {
            end = Math.max(now.value, Math.min(end, dearestUsualCost()));
        }
        Probe far = end == now.value ? null : probe(name, end);
        if (far == null || (isAbove(far) == isAbove(now) && !isFair(far))) {
            return null;
        }
        Probe best = bisect(name, now, far);
        return best.value != now.value && isFair(best) ? best : null;
    }

    /** A card that a turn's energy cannot pay for is weak on average, but no player would call it fair. */
    private int dearestUsualCost() {
        IntList costs = new IntList();
        int dearest = 0;
        for (Map.Entry<String, Integer> number : tunables.values().entrySet()) {
            if (numberIn(number.getKey()).equals(COST)) {
                dearest = costs.contains(number.getValue()) ? Math.max(dearest, number.getValue()) : dearest;
                costs.add(number.getValue());
            }
        }
        return dearest;
    }

    private Probe bisect(String name, Probe from, Probe to) {
        Probe near = from;
        Probe far = to;
        while (Math.abs(far.value - near.value) > 1 && isAbove(far) != isAbove(near)) {
            Probe middle = probe(name, between(Math.min(near.value, far.value), Math.max(near.value, far.value)));
            if (middle == null) {
                break;
            }
            if (isAbove(middle) == isAbove(near)) {
                near = middle;
            } else {
                far = middle;
            }
        }
        boolean nearer = Math.abs(near.worth - middle()) < Math.abs(far.worth - middle());
        return !isFair(far) || (nearer && isFair(near)) ? near : far;
    }

    /** Halfway on a scale of ratios, since 2 to 4 is as great a step as 20 to 40. */
    private static int between(int low, int high) {
        int middle = low > 0 ? (int) Math.sqrt((double) low * high) : (low + high) / 2;
        return Math.max(low + 1, Math.min(high - 1, middle));
    }

    private boolean isAbove(Probe probe) {
        return probe.worth > middle();
    }

    private boolean isFair(Probe probe) {
        return band.grade(probe.worth, probe.worth) == Grade.FAIR;
    }

    private @Nullable Probe probe(String name, int value) {
        Comparison changed;
        try {
            changed = comparison.changedBy(tunables.pack("probe", Map.of(name, value)));
        } catch (PackException unplayable) {
            return null;
        }
        Mean worth = new Mean();
        for (int number = 0; number < pairs; number++) {
            changed.play(number, worth);
            tick.run();
        }
        return new Probe(value, worth.value());
    }

    /** "selfDamage2" is "self damage". */
    private static String inWords(String number) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < number.length(); i++) {
            char c = number.charAt(i);
            words.append(c >= 'A' && c <= 'Z' ? " " + Text.lowerAscii("" + c) : c >= '0' && c <= '9' ? "" : "" + c);
        }
        return words.toString().replace("hp", "HP");
    }

    /** The furthest from both lines, so that the luck of a probe does not leave the entry on one. */
    private double middle() {
        return (band.low() + band.high()) / 2;
    }
}
