package cardclash.auto;

import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Readings of what a {@link Trial}'s hero or relic does between battles. */
final class Career {
    static final int RUNS = 400;

    private Career() {}

    /** A run at the start of its second draft, with a deck that holds two archetypes. */
    private static AutoRun atSecondDraft(Trial trial, int seed) {
        AutoRun run = Auto.MODE.start(seed);
        run.hero = trial.subject() instanceof Hero hero ? hero : Trial.NOBODY;
        run.kit = Kit.EMPTY.withCard(Content.STANDARD.card("punch"));
        for (Card card : Content.STANDARD.cards()) {
            if (card.tag().equals("strength") || card.tag().equals("heal")) {
                run.kit = run.kit.withCard(card);
            }
        }
        if (trial.subject() instanceof Relic relic) {
            run.kit = run.kit.withRelic(relic);
        }
        run.fight = 2;
        Flow.enter(run, Phase.DRAFT);
        return run;
    }

    private static int count(Trial trial, BiPredicate<AutoRun, Offer> counts) {
        int count = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            AutoRun run = atSecondDraft(trial, seed);
            for (Offer offer : run.cardOffer()) {
                count += counts.test(run, offer) ? 1 : 0;
            }
        }
        return count;
    }

    static int offers(Trial trial, Predicate<Card> which) {
        return count(trial, (run, offer) -> !offer.isUpgrade() && which.test(offer.card()));
    }

    static int upgradeOffers(Trial trial) {
        return count(trial, (run, offer) -> offer.isUpgrade());
    }

    static int ownedOffers(Trial trial) {
        return count(
                trial,
                (run, offer) -> !offer.isUpgrade()
                        && run.kit().deck().stream().anyMatch(owned -> owned.card() == offer.card()));
    }

    static int maxHp(Trial trial) {
        return atSecondDraft(trial, 1).battle().player().maxHp();
    }

    static int picks(Trial trial) {
        return atSecondDraft(trial, 1).picksLeft();
    }

    static int lives(Trial trial) {
        return atSecondDraft(trial, 1).lives();
    }

    static boolean draftsBlind(Trial trial) {
        AutoRun run = atSecondDraft(trial, 1);
        return !run.kit().equals(run.checkpoint) && run.refusal(Actions.PROCEED) == null;
    }

    static boolean mayDelete(Trial trial) {
        return atSecondDraft(trial, 1).refusal(Actions.delete(0)) == null;
    }
}
