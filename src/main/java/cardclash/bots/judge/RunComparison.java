package cardclash.bots.judge;

import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Pack;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Weighs any other entry by whole runs with it and without it. An enemy, zone or hero counts only in the battles that have it. */
final class RunComparison<G extends Game<G>> implements Comparison {
    private static final String ENEMY = "enemy";
    private static final List<String> MET = List.of(ENEMY, "zone", "hero", "build");
    /** A change is fair while it moves a battle by less than this share of what one usually costs, or than a built-in peer does. */
    private static final double FAIR_SHARE = 0.3;

    private static final double NARROWEST = 1;
    private static final int FEWEST_MEETINGS = 30;

    private final Workbench<G> world;
    private final StudyBook<G> plain;
    private final String key;
    private final boolean countsWhereMet;
    private final List<Listing> listings;
    private final int seed;
    private final ForcedRuns<G> with;
    private final ForcedRuns<G> without;
    private final List<Course> baseline;
    /** Of the battles that count, as they went without the entry. */
    private final Mean usualCost = new Mean();

    RunComparison(
            Workbench<G> world,
            StudyBook<G> plain,
            String key,
            boolean countsWhereMet,
            int seed,
            List<Course> baseline) {
        this.countsWhereMet = countsWhereMet;
        listings = plain.mode().catalogue();
        this.world = world;
        this.plain = plain;
        this.key = key;
        this.seed = seed;
        this.baseline = baseline;
        with = new ForcedRuns<>(Staging.withHeroOf(world.book(), key), seed, ForcedRuns.NOTHING);
        without = new ForcedRuns<>(plain, seed, ForcedRuns.NOTHING);
    }

    static boolean canBeMet(Entry entry) {
        return MET.contains(entry.kind().id()) && !entry.isRemoved();
    }

    @Override
    public void play(int number, Mean worth) {
        while (baseline.size() <= number) {
            baseline.add(without.plain(baseline.size()));
        }
        List<Course.Battle> before = baseline.get(number).battles;
        List<Course.Battle> after = with.plain(number).battles;
        Mean saved = new Mean();
        for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
            if (!countsWhereMet || after.get(i).met().contains(key)) {
                saved.add(
                        countsWhereMet
                                ? before.get(i).cost() - after.get(i).cost()
                                : after.get(i).lead() - before.get(i).lead());
                usualCost.add(before.get(i).cost());
            }
        }
        if (saved.count() > 0) {
            worth.add(sign() * saved.value());
        }
    }

    /** An enemy is the stronger, the less it spares the player. */
    private int sign() {
        return Draft.kindOf(key).equals(ENEMY) && countsWhereMet ? -1 : 1;
    }

    @Override
    public Band band() {
        double reach = Math.max(NARROWEST, FAIR_SHARE * Math.abs(usualCost.value()));
        List<Band.Peer> peers = peers();
        double low = -reach;
        double high = reach;
        for (Band.Peer peer : peers) {
            low = Math.min(low, peer.worth());
            high = Math.max(high, peer.worth());
        }
        return new Band(low, 0, high, peers);
    }

    /** Each built-in entry of its kind, by how its battles differ from all those of their number. */
    private List<Band.Peer> peers() {
        List<Mean> byNumber = new ArrayList<>();
        for (Course course : baseline) {
            for (int i = 0; i < course.battles.size(); i++) {
                if (i == byNumber.size()) {
                    byNumber.add(new Mean());
                }
                byNumber.get(i).add(course.battles.get(i).cost());
            }
        }
        Map<String, Mean> saved = new HashMap<>();
        for (Course course : countsWhereMet ? baseline : List.<Course>of()) {
            for (int i = 0; i < course.battles.size(); i++) {
                Course.Battle battle = course.battles.get(i);
                for (String met : battle.met()) {
                    if (met.startsWith(Draft.kindOf(key))) {
                        saved.computeIfAbsent(Draft.idOf(met), unused -> new Mean())
                                .add(byNumber.get(i).value() - battle.cost());
                    }
                }
            }
        }
        List<Band.Peer> peers = new ArrayList<>();
        for (Listing listing : listings) {
            Mean mean = saved.get(listing.id());
            if (mean != null
                    && mean.count() >= FEWEST_MEETINGS
                    && listing.group().equals(Listing.groupOf(Draft.kindOf(key)))) {
                peers.add(new Band.Peer(listing.name(), sign() * mean.value()));
            }
        }
        return peers;
    }

    @Override
    public Comparison changedBy(Pack change) {
        return new RunComparison<>(world.plus(change), plain, key, countsWhereMet, seed, baseline);
    }

    @Override
    public String standard() {
        return countsWhereMet ? " for " + Text.withArticle(Draft.kindOf(key)) : "";
    }

    @Override
    public String meaning(double worth) {
        String amount = Comparison.points(worth) + "% of your HP ";
        return countsWhereMet
                ? "its battles cost " + amount + (sign() * worth < 0 ? "more" : "less") + " than the built-in game's"
                : "battles end " + amount + (worth < 0 ? "worse" : "better") + " than in the built-in game";
    }
}
