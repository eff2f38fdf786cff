package cardclash.auto.run;

import cardclash.Modes;
import cardclash.auto.battle.Trial;
import cardclash.auto.content.Card;
import cardclash.auto.content.Hero;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Readings of what a {@link Trial}'s hero or relic does between battles. */
public final class Career {
    public static final int RUNS = 400;

    private Career() {}

    /** A run at the start of its second draft, with a deck that holds two archetypes. */
    private static AutoRun atSecondDraft(Trial trial, int seed) {
        AutoRun run = Modes.AUTO.start(seed);
        run.hero = trial.subject() instanceof Hero hero ? hero : Trial.NOBODY;
        run.kit = Kit.EMPTY.withCard(MadeUp.CONTENT.card("punch"));
        for (Card card : MadeUp.CONTENT.cards()) {
            if (card.tags().contains("strength") || card.tags().contains("heal")) {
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

    public static int offers(Trial trial, Predicate<Card> which) {
        return count(trial, (run, offer) -> !offer.isUpgrade() && which.test(offer.card()));
    }

    public static int upgradeOffers(Trial trial) {
        return count(trial, (run, offer) -> offer.isUpgrade());
    }

    public static int ownedOffers(Trial trial) {
        return count(
                trial,
                (run, offer) -> !offer.isUpgrade()
                        && run.kit().deck().stream().anyMatch(owned -> owned.card() == offer.card()));
    }

    public static int maxHp(Trial trial) {
        return atSecondDraft(trial, 1).battle().player().maxHp();
    }

    public static int picks(Trial trial) {
        return atSecondDraft(trial, 1).picksLeft();
    }

    public static int lives(Trial trial) {
        return atSecondDraft(trial, 1).lives();
    }

    public static boolean draftsBlind(Trial trial) {
        AutoRun run = atSecondDraft(trial, 1);
        return !run.kit().equals(run.checkpoint) && run.refusal(Actions.PROCEED) == null;
    }

    public static boolean mayDelete(Trial trial) {
        return atSecondDraft(trial, 1).refusal(Actions.delete(0)) == null;
    }
}
