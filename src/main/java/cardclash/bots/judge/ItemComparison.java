package cardclash.bots.judge;

import cardclash.bots.value.Evaluation;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.pack.Pack;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Weighs a card, relic or charm by forcing it on the player, and holds it against the built-in ones of its rarity. */
final class ItemComparison<G extends Game<G>> implements Comparison {
    private static final int PARTNERS = 3;
    /** A worth this near to 0 is as good as none. */
    private static final double HARMLESS = 0.5;

    private final Workbench<G> world;
    private final StudyBook<G> book;
    private final int place;
    private final Item item;
    private final int seed;
    private final Band band;
    private final String standard;
    private final ForcedRuns<G> runs;
    /** The trials without the item, which no change to it affects. */
    private final List<Course> baseline;

    private ItemComparison(
            Workbench<G> world,
            StudyBook<G> book,
            int place,
            int seed,
            Band band,
            String standard,
            List<Course> baseline) {
        this.world = world;
        this.book = book;
        this.place = place;
        this.seed = seed;
        this.band = band;
        this.standard = standard;
        this.baseline = baseline;
        item = book.items().get(place);
        runs = new ForcedRuns<>(book, seed, place);
    }

    /** Null if the entry is no item, or has no peers. {@code builtIn} are the items of the mode without packs. */
    static <G extends Game<G>> @Nullable ItemComparison<G> of(
            Workbench<G> world, String key, List<Item> builtIn, int seed) {
        StudyBook<G> book = world.book();
        Map<String, Double> worths = Yardstick.shipped(book);
        for (int place = 0; place < book.items().size(); place++) {
            Item item = book.items().get(place);
            List<Band.Peer> peers = new ArrayList<>();
            boolean oneRarity = true;
            for (Item peer : item.key().equals(key) ? Band.peersOf(item, builtIn, worths.keySet()) : List.<Item>of()) {
                peers.add(new Band.Peer(peer.name(), worths.getOrDefault(peer.key(), 0.0)));
                oneRarity &= peer.makeup().rarity().equals(item.makeup().rarity());
            }
            if (!peers.isEmpty()) {
                String sort = Text.trim((oneRarity ? item.makeup().rarity() : "") + " " + Text.idOf(item.kind()));
                return new ItemComparison<>(
                        world,
                        book,
                        place,
                        seed,
                        Band.among(peers),
                        " for " + Text.withArticle(sort),
                        new ArrayList<>());
            }
        }
        return null;
    }

    @Override
    public void play(int number, Mean worth) {
        while (baseline.size() <= number) {
            baseline.add(runs.without(item.kind(), baseline.size()));
        }
        worth.add(runs.with(place, number).gainOver(baseline.get(number)));
    }

    @Override
    public Band band() {
        return band;
    }

    @Override
    public Comparison changedBy(Pack change) {
        Workbench<G> changed = world.plus(change);
        return new ItemComparison<>(changed, changed.book(), place, seed, band, standard, baseline);
    }

    @Override
    public String standard() {
        return standard;
    }

    @Override
    public String meaning(double worth) {
        if (worth <= 0) {
            return worth > -HARMLESS ? "it is no help" : "it does more harm than good";
        }
        double ratio = worth / Math.max(HARMLESS, band.typical());
        return "it helps " + (ratio < 1 ? (int) (100 * ratio) + "%" : Comparison.points(ratio) + " times")
                + " as much as a typical one";
    }

    @Override
    public int scale() {
        return ForcedRuns.scale(book);
    }

    @Override
    public boolean mayBeUnseen() {
        return item.kind() != Item.Kind.CARD;
    }

    /** As the evaluation sees them. */
    @Override
    public List<String> partners() {
        Evaluation<G> evaluation = Evaluation.shipped(book);
        List<Integer> others = new ArrayList<>();
        for (int other = 0; other < book.items().size(); other++) {
            Item partner = book.items().get(other);
            if (partner.offered() && !partner.name().equals(item.name()) && evaluation.synergy(place, other) > 0) {
                others.add(other);
            }
        }
        others.sort((one, other) -> Double.compare(evaluation.synergy(place, other), evaluation.synergy(place, one)));
        List<String> names = new ArrayList<>();
        for (int other : others.subList(0, Math.min(PARTNERS, others.size()))) {
            names.add(book.items().get(other).name());
        }
        return names;
    }
}
