package cardclash.auto.run;

import cardclash.auto.battle.Battle;
import cardclash.auto.content.Balance;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Carries out a run's actions, which {@link Legality} has already allowed. */
final class Flow {

    private static final int CARD_STREAM = 1;
    private static final int RELIC_STREAM = 2;
    private static final int SHOP_STREAM = 3;
    private static final int POTION_STREAM = 4;

    private Flow() {}

    static void apply(AutoRun run, int action, Events out) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        run.arrival = -1;
        switch (Actions.verb(action)) {
            case PICK -> pick(run, first);
            case PROCEED -> proceed(run, out);
            case MERGE -> merge(run, first);
            case REROLL -> reroll(run);
            case FIGHT_ON -> {
                addBonus(run, AutoRun.POINTS * run.livesLeft());
                nextDraft(run, true);
            }
            case GIVE_UP -> enter(run, Phase.DEFEAT);
            case DELETE -> {
                run.kit = run.kit.delete(first, run.content().charms());
                leaveOffer(run);
            }
            case ATTACH -> run.kit = run.kit.attach(first, second);
            case CHAIN -> run.kit = run.kit.chain(first, second, Actions.third(action));
            case DETACH -> run.kit = run.kit.detach(run.content().charms().get(first), second);
            case MOVE -> run.kit = run.kit.move(first, second);
            case SORT -> run.kit = run.kit.sort(Preset.ALL.get(first));
        }
    }

    private static void pick(AutoRun run, int option) {
        if (run.phase == Phase.HERO) {
            run.hero = run.content().heroes().get(option);
            run.kit = Kit.of(run.hero);
            enter(run, Phase.DRAFT);
        } else if (run.phase == Phase.SHOP && Charm.Type.POTION_SHOP.describes(run.itemOffer.get(option))) {
            enter(run, Phase.POTION);
        } else {
            take(run, option);
            if (run.picksLeft == 0) {
                leaveOffer(run);
            }
        }
    }

    private static void take(AutoRun run, int option) {
        if (run.phase == Phase.DRAFT) {
            Offer offer = run.cardOffer.get(option);
            run.kit = offer.isUpgrade()
                    ? run.kit.with(offer.upgrade(), run.offered(option))
                    : run.kit.withCard(offer.card());
        } else if (run.itemOffer.get(option) instanceof Relic relic) {
            run.kit = run.kit.withRelic(relic);
        } else {
            run.arrival = run.kit.tray().size();
            run.kit = run.kit.withItem(run.itemOffer.get(option));
        }
        run.taken |= 1 << option;
        run.picksLeft--;
    }

    /** The offer becomes the upgrade that it was taken as. */
    private static void merge(AutoRun run, int option) {
        Offer upgrade = new Offer(run.cardOffer.get(option).card(), run.mergePlace(option));
        run.cardOffer = new ArrayList<>(run.cardOffer);
        run.cardOffer.set(option, upgrade);
        pick(run, option);
    }

    private static void reroll(AutoRun run) {
        List<Offer> fresh = run.pools.cards().draft(run, new Rng(Rng.derive(run.stream(CARD_STREAM), ++run.rerolled)));
        for (int option = 0; option < Math.min(fresh.size(), run.cardOffer.size()); option++) {
            if (run.isTaken(option)) {
                fresh.add(option, run.cardOffer.get(option));
                fresh.remove(fresh.size() - 1);
            }
        }
        run.cardOffer = fresh;
    }

    private static void addBonus(AutoRun run, int points) {
        run.bonus = Math.min(AutoRun.MAX_BONUS, run.bonus + points);
    }

    private static void leaveOffer(AutoRun run) {
        enter(run, run.phase == Phase.DRAFT ? AutoRun.stopBefore(run.fight) : Phase.MANAGE);
    }

    private static void proceed(AutoRun run, Events out) {
        switch (run.phase) {
            case MANAGE -> enter(run, Phase.BATTLE);
            case BATTLE -> fight(run, out);
            case RESULT -> leaveResult(run);
            default -> leaveOffer(run);
        }
    }

    private static void fight(AutoRun run, Events out) {
        Battle battle = run.battle();
        battle.play(out);
        run.cardPlays = Math.min(AutoRun.MAX_PLAYS, run.cardPlays + battle.cardPlays());
        run.result = Result.of(battle);
        run.lastBattle = LastBattle.of(battle);
        if (battle.won()) {
            Balance.Scoring scoring = run.content().balance().scoring();
            addBonus(
                    run,
                    scoring.perHp() * battle.player().hp()
                            + scoring.perSpareRound() * Math.max(0, battle.roundLimit() - battle.round()));
        }
        run.fought = run.kit;
        run.kit = run.kit.after(battle);
        enter(run, Phase.RESULT);
    }

    private static void leaveResult(AutoRun run) {
        boolean won = Objects.requireNonNull(run.result).won();
        if (run.isCrowned()) {
            enter(run, Phase.VICTORY);
        } else if (won ? run.fight == Limits.LAST_FIGHT : run.livesLeft() == 0) {
            enter(run, Phase.DEFEAT);
        } else {
            nextDraft(run, won);
        }
    }

    private static void nextDraft(AutoRun run, boolean won) {
        if (won) {
            run.fight++;
            run.rerollsUsed += run.rerolled;
        } else {
            run.rewinds++;
            run.kit = run.checkpoint;
        }
        run.rerolled = 0;
        run.result = null;
        run.fought = Kit.EMPTY;
        enter(run, Phase.DRAFT);
    }

    static void enter(AutoRun run, Phase next) {
        run.phase = next;
        run.cardOffer = List.of();
        run.itemOffer = List.of();
        run.taken = 0;
        run.picksLeft = 0;
        switch (next) {
            case DRAFT -> draft(run);
            case RELIC -> offer(run, Offers.relics(run, new Rng(run.stream(RELIC_STREAM))), 1);
            case SHOP -> offer(run, Offers.shops(run, new Rng(run.stream(SHOP_STREAM))), 1);
            case POTION ->
                offer(
                        run,
                        Offers.potions(run, new Rng(run.stream(POTION_STREAM))),
                        run.content().balance().potionPicks());
            default -> {}
        }
    }

    private static void offer(AutoRun run, List<? extends Source> items, int picks) {
        run.itemOffer = items;
        run.picksLeft = Math.min(picks, items.size());
        if (run.picksLeft == 0) {
            leaveOffer(run);
        }
    }

    private static void draft(AutoRun run) {
        Rng rng = new Rng(run.stream(CARD_STREAM));
        run.checkpoint = run.kit;
        run.cardOffer = run.pools.cards().draft(run, rng);
        Balance balance = run.content().balance();
        int picks = run.fight == 1 ? balance.firstCardPicks() : balance.cardPicks();
        run.picksLeft = Math.min(run.options(), picks + run.stat(Stat.EXTRA_PICKS));
        if (run.kit.deck().size() >= Limits.HELD) {
            leaveOffer(run);
            return;
        }
        while (run.picksLeft > 0 && run.stat(Stat.BLIND_DRAFT) > 0) {
            int option = rng.below(run.options());
            if (!run.isTaken(option)) {
                take(run, option);
            }
        }
    }
}
