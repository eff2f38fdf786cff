package cardclash.forge.run;

import static cardclash.forge.battle.Fight.HAND;

import cardclash.core.data.IntList;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Player;
import cardclash.forge.battle.Plays;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Stat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which actions a run allows now, and why it refuses the others. */
final class Legality {
    static final int MULLIGAN_LIMIT = 2;

    private Legality() {}

    static void list(ForgeRun run, IntList out) {
        options(run, out);
        if (run.phase == Phase.COMBAT) {
            for (int place = run.fight().firstUndoable(); place < run.fight().size(Fight.ROW); place++) {
                out.add(Actions.undo(place));
            }
        } else if (run.phase == Phase.VICTORY) {
            out.add(Actions.KEEP_CLIMBING);
        }
        if (run.phase != Phase.OVER) {
            out.add(Actions.ABANDON);
        }
    }

    /** As {@link ForgeRun#options}. */
    static int options(ForgeRun run, IntList out) {
        out.clear();
        if (run.phase == Phase.COMBAT) {
            combat(run.fight(), out);
            return Actions.END_TURN;
        }
        switch (run.phase) {
            case HERO -> {
                for (int i = 0; i < run.content.rigs.size(); i++) {
                    out.add(Actions.pickRig(i));
                }
            }
            case ROUTE -> picks(run.doors.size(), out);
            case STARTER_RELIC -> picks(run.relicOffer.size(), out);
            case MULLIGAN -> mulligans(run.fight().size(HAND), out);

            case CARD_REWARD -> {
                picks(run.cardOffer.size(), out);
                out.add(Actions.SKIP);
            }
            case EVENT -> choices(run, out);
            case REST_OR_SHOP -> picks(2, out);
            case SHOP, EVENT_OUTCOME, SUMMARY, VICTORY -> {
                if (run.shop != null) {
                    trades(run, out);
                }
                out.add(Actions.PROCEED);
                return Actions.PROCEED;
            }
            default -> {}
        }
        return -1;
    }

    private static void picks(int count, IntList out) {
        for (int i = 0; i < count; i++) {
            out.add(Actions.pick(i));
        }
    }

    private static void mulligans(int hand, IntList out) {
        out.add(Actions.mulligan(0));
        for (int i = 0; i < hand; i++) {
            for (int j = i; j < hand; j++) {
                out.add(Actions.mulligan(1 << i | 1 << j));
            }
        }
    }

    private static void combat(Fight fight, IntList out) {
        int hand = fight.size(HAND);
        for (int i = 0; i < hand; i++) {
            Card card = fight.card(HAND, i);
            if (Plays.isPlayable(fight, card)) {
                out.add(Actions.play(i, 0));
                for (int mode = 1; mode < card.modeCount(); mode++) {
                    out.add(Actions.play(i, mode));
                }
            }
        }
        if (fight.swapsLeft() > 0 || fight.rewritesLeft() > 0) {
            freeActions(fight, hand, out);
        }
        for (int i = 0; i < fight.foes.size(); i++) {
            if (fight.foes.get(i).key != fight.target) {
                out.add(Actions.target(i));
            }
        }
        out.add(Actions.END_TURN);
    }

    private static void freeActions(Fight fight, int hand, IntList out) {
        for (int i = 0; fight.swapsLeft() > 0 && i < hand; i++) {
            if (fight.card(HAND, i).has(Keyword.GLITCH)) {
                out.add(Actions.swap(i));
            }
        }
        for (int i = 0; fight.rewritesLeft() > 0 && i < hand; i++) {
            for (int known = 0; known < fight.player.known.size(); known++) {
                out.add(Actions.rewrite(i, known));
            }
        }
    }

    private static void choices(ForgeRun run, IntList out) {
        List<FloorEvent.Choice> choices = run.event().choices();
        for (int i = 0; i < choices.size(); i++) {
            if (EventChoices.unmetNeed(run, choices.get(i)) == null) {
                EventVerb verb = choices.get(i).cardVerb();
                for (int place = 0; place < (verb == null ? 1 : run.player.deck.size()); place++) {
                    if (verb != EventVerb.UPGRADE_CHOSEN
                            || run.player.deck.get(place).canUpgrade()) {
                        out.add(Actions.pick(i, place));
                    }
                }
            }
        }
    }

    private static void trades(ForgeRun run, IntList out) {
        Shop shop = run.shop();
        Player player = run.player;
        for (int i = 0; i < shop.cards.size(); i++) {
            if (shop.sellsCard(i, player.credits)) {
                out.add(Actions.buyCard(i));
            }
        }
        for (int i = 0; i < shop.relics.size(); i++) {
            if (shop.sellsRelic(i, player.credits)) {
                out.add(Actions.buyRelic(i));
            }
        }
        int upgradable = run.upgradePrice() <= player.credits ? player.deck.size() : 0;
        for (int i = 0; i < upgradable; i++) {
            if (player.deck.get(i).canUpgrade()) {
                out.add(Actions.upgrade(i));
            }
        }
        int removable =
                run.removalPrice() <= player.credits && player.deck.size() > Player.MIN_DECK ? player.deck.size() : 0;
        for (int i = 0; i < removable; i++) {
            out.add(Actions.remove(i));
        }
        if (shop.refreshesLeft > 0 && run.number(Balance.REFRESH_PRICE) <= player.credits) {
            out.add(Actions.REFRESH);
        }
    }

    /** The list decides, so that the two cannot disagree. The commonest actions are answered without building it. */
    static @Nullable String refusal(ForgeRun run, int action) {
        return isPlainlyLegal(run, action) ? null : byTheList(run, action);
    }

    private static @Nullable String byTheList(ForgeRun run, int action) {
        IntList legal = new IntList();
        list(run, legal);
        if (legal.contains(action)) {
            return null;
        }
        String reason =
                switch (run.phase) {
                    case COMBAT -> inCombat(run.fight(), action);
                    case SHOP -> inShop(run, action);
                    case MULLIGAN ->
                        Actions.verb(action) == Actions.Verb.MULLIGAN
                                ? "You can redraw up to " + MULLIGAN_LIMIT + " cards of your hand."
                                : "Keep or redraw your hand first.";
                    case EVENT ->
                        Actions.verb(action) == Actions.Verb.PICK
                                        && Actions.first(action)
                                                < run.event().choices().size()
                                ? EventChoices.unmetNeed(
                                        run, run.event().choices().get(Actions.first(action)))
                                : null;
                    case OVER -> "The run is over.";
                    default -> null;
                };
        return reason == null ? "That is not possible now." : reason;
    }

    private static boolean isPlainlyLegal(ForgeRun run, int action) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        return switch (run.phase) {
            case COMBAT -> isPlainlyLegal(run.fight(), action);
            case MULLIGAN ->
                action == Actions.mulligan(second)
                        && Integer.bitCount(second) <= MULLIGAN_LIMIT
                        && second >> run.fight().size(HAND) == 0;
            case SHOP ->
                action == Actions.PROCEED
                        || (action == Actions.buyCard(first) && run.shop().sellsCard(first, run.player.credits))
                        || (action == Actions.buyRelic(first) && run.shop().sellsRelic(first, run.player.credits))
                        || ((action == Actions.upgrade(second) || action == Actions.remove(second))
                                && second < run.player.deck.size()
                                && inShop(run, action) == null)
                        || (action == Actions.REFRESH && inShop(run, action) == null);
            case SUMMARY, EVENT_OUTCOME -> action == Actions.PROCEED;
            case CARD_REWARD ->
                action == Actions.SKIP || (action == Actions.pick(first) && first < run.cardOffer.size());
            default -> false;
        };
    }

    private static boolean isPlainlyLegal(Fight fight, int action) {
        int index = Actions.first(action);
        if (action == Actions.play(index, 0)) {
            return index < fight.size(HAND) && Plays.isPlayable(fight, fight.card(HAND, index));
        }
        return action == Actions.END_TURN
                || (action == Actions.target(index)
                        && index < fight.foes.size()
                        && fight.foes.get(index).key != fight.target);
    }

    private static @Nullable String inCombat(Fight fight, int action) {
        int index = Actions.first(action);
        return switch (Actions.verb(action)) {
            case PLAY ->
                index < fight.size(HAND)
                        ? whyUnplayable(fight, fight.card(HAND, index))
                        : "There is no such card in your hand.";
            case UNDO ->
                fight.size(Fight.ROW) == 0
                        ? "There is nothing to undo."
                        : "That play is final: it, or a later move, cannot be taken back.";
            case TARGET ->
                index < fight.foes.size() ? fight.foes.get(index).enemy.name() + " is already your target." : null;
            case SWAP ->
                fight.stat(Stat.GLITCH_SWAPS) == 0
                        ? "You have no relic that swaps Glitches."
                        : fight.swapsLeft() > 0
                                ? "Only a Glitch in your hand can be swapped."
                                : "No swaps are left this turn.";
            case REWRITE ->
                fight.stat(Stat.REWRITES) == 0
                        ? "You have no relic that rewrites cards."
                        : fight.rewritesLeft() > 0 ? null : "No rewrite is left this combat.";
            default -> null;
        };
    }

    private static @Nullable String whyUnplayable(Fight fight, Card card) {
        String obstacle = Plays.obstacle(fight, card);
        if (obstacle != null) {
            return card.name() + obstacle;
        }
        int cost = Plays.cost(fight, card);
        return cost > fight.energy()
                ? card.name() + " needs " + cost + " energy. You have " + fight.energy() + "."
                : null;
    }

    private static @Nullable String inShop(ForgeRun run, int action) {
        Shop shop = run.shop();
        List<Card> deck = run.player.deck;
        int offer = Actions.first(action);
        int place = Actions.second(action);
        return switch (Actions.verb(action)) {
            case BUY_CARD ->
                offer >= shop.cards.size()
                        ? null
                        : shop.isSold(offer)
                                ? "That card is sold."
                                : tooDear(run, shop.cards.get(offer).price());
            case BUY_RELIC ->
                offer >= shop.relics.size()
                        ? null
                        : shop.relicBought >= 0
                                ? "One relic per visit."
                                : tooDear(run, shop.relics.get(offer).price());
            case UPGRADE ->
                place < deck.size() && !deck.get(place).canUpgrade()
                        ? deck.get(place).name() + " cannot be upgraded."
                        : tooDear(run, run.upgradePrice());
            case REMOVE ->
                deck.size() <= Player.MIN_DECK
                        ? "Your deck must keep " + Player.MIN_DECK + " cards."
                        : tooDear(run, run.removalPrice());
            case REFRESH ->
                shop.refreshesLeft == 0 ? "No refreshes are left." : tooDear(run, run.number(Balance.REFRESH_PRICE));
            default -> null;
        };
    }

    private static @Nullable String tooDear(ForgeRun run, int price) {
        return price > run.player.credits
                ? "That costs " + price + " credits. You have " + run.player.credits + "."
                : null;
    }
}
