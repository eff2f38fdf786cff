package cardclash.bots.judge;

import cardclash.core.playbook.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What counts as fair, with the built-in entries that it is drawn from. */
public record Band(double low, double typical, double high, List<Peer> peers) {
    /** A built-in entry, and its worth. */
    public record Peer(String name, double worth) {}

    /** However low its peers go, an item is too weak below this share of the typical one's worth. */
    private static final double LEAST_SHARE = 0.33;

    private static final double NARROWEST = 0.5;
    private static final int FEWEST_PEERS = 5;

    /** An item is unfair if it is well past nine in ten of its peers, on either side. There must be one. */
    public static Band among(List<Peer> peers) {
        List<Peer> sorted = new ArrayList<>(peers);
        sorted.sort((one, other) -> Double.compare(one.worth, other.worth));
        double typical = at(sorted, 0.5);
        double slack = (at(sorted, 0.75) - at(sorted, 0.25)) / 4;
        double low = Math.max(at(sorted, 0.1) - slack, typical - (1 - LEAST_SHARE) * Math.abs(typical));
        return new Band(
                Math.min(typical - NARROWEST, low),
                typical,
                Math.max(typical + NARROWEST, at(sorted, 0.9) + slack),
                sorted);
    }

    /** The others of an item's kind and rarity, or of its kind if those are few. Only those with a worth count. */
    public static List<Item> peersOf(Item item, List<Item> items, Set<String> measured) {
        List<Item> ofKind = new ArrayList<>();
        List<Item> ofRarity = new ArrayList<>();
        for (Item other : items) {
            if (other.kind() == item.kind() && measured.contains(other.key())) {
                ofKind.add(other);
                if (other.makeup().rarity().equals(item.makeup().rarity())) {
                    ofRarity.add(other);
                }
            }
        }
        return ofRarity.size() < FEWEST_PEERS ? ofKind : ofRarity;
    }

    private static double at(List<Peer> sorted, double share) {
        double place = share * (sorted.size() - 1);
        int below = (int) place;
        return sorted.get(below).worth
                + (place - below)
                        * (sorted.get(Math.min(below + 1, sorted.size() - 1)).worth - sorted.get(below).worth);
    }

    /** For a worth that lies between these two. */
    public Grade grade(double least, double most) {
        if (most < low) {
            return Grade.WEAK;
        }
        if (least > high) {
            return Grade.STRONG;
        }
        return least >= low && most <= high ? Grade.FAIR : Grade.UNCLEAR;
    }
}
