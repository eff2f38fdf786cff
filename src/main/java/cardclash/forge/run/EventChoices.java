package cardclash.forge.run;

import cardclash.core.data.IntList;
import cardclash.forge.battle.Income;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Outcome;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the choices of events need, and what they do. */
final class EventChoices {
    private EventChoices() {}

    /** Why the player cannot take the choice, or null. */
    static @Nullable String unmetNeed(ForgeRun run, FloorEvent.Choice choice) {
        Player player = run.player;
        for (Outcome outcome : choice.outcomes()) {
            int amount = outcome.amount();
            String need =
                    switch (outcome.verb()) {
                        case PAY -> player.credits < amount ? amount + " credits" : "";
                        case LOSE_HP -> player.hp <= amount ? "more than " + amount + " HP" : "";
                        case REMOVE_CHOSEN ->
                            player.deck.size() <= Player.MIN_DECK ? "more than " + Player.MIN_DECK + " cards" : "";
                        case LOSE_MAX_HP -> player.maxHp <= amount ? "more than " + amount + " max HP" : "";
                        case GAIN_RELIC ->
                            Offers.relicsFor(run.content, player, rarityOf(outcome))
                                            .isEmpty()
                                    ? "a relic that you lack"
                                    : "";
                        case UPGRADE_RANDOM, UPGRADE_CHOSEN ->
                            upgradable(player).isEmpty() ? "a card that can be upgraded" : "";
                        default -> "";
                    };
            if (!need.isEmpty()) {
                return "Needs " + need + ".";
            }
        }
        return null;
    }

    /** Whether a choice promises something, all of which the player already has. */
    static boolean gainsNothing(Player player, FloorEvent.Choice choice) {
        boolean promises = false;
        for (Outcome outcome : choice.outcomes()) {
            switch (outcome.verb()) {
                case PAY, LOSE_HP, LOSE_MAX_HP, STATIC -> {}
                case HEAL, HEAL_PERCENT, CLEAR_STATIC -> {
                    promises = true;
                    if (outcome.verb() == EventVerb.CLEAR_STATIC ? player.charge > 0 : player.hp < player.maxHp) {
                        return false;
                    }
                }
                default -> {
                    return false;
                }
            }
        }
        return promises;
    }

    static List<Outcome.Result> apply(ForgeRun run, FloorEvent.Choice choice, int deckPlace) {
        List<Outcome.Result> results = new ArrayList<>();
        for (Outcome outcome : choice.outcomes()) {
            Relic relic = outcome.verb() == EventVerb.GAIN_RELIC ? Offers.relic(run, rarityOf(outcome)) : null;
            if (relic != null) {
                run.player.addRelic(relic);
            }
            results.add(new Outcome.Result(
                    outcome.verb(), changeFigure(run, outcome), changeDeck(run, outcome, deckPlace), relic));
        }
        return results;
    }

    private static List<Rarity> rarityOf(Outcome outcome) {
        return List.of(Rarity.OFFERED.get(outcome.second()));
    }

    /** Returns the number to report. */
    private static int changeFigure(ForgeRun run, Outcome outcome) {
        Player player = run.player;
        int amount = outcome.amount();
        return switch (outcome.verb()) {
            case CREDITS -> earn(player, run.rng.between(amount, outcome.second()));
            case GAMBLE -> earn(player, run.rng.chance(outcome.second()) ? amount : 0);
            case PAY -> -earn(player, -amount);
            case HEAL -> player.heal(amount);
            case HEAL_PERCENT -> player.heal(player.maxHp * amount / 100);
            case LOSE_HP -> {
                player.hp = Math.max(1, player.hp - amount);
                yield amount;
            }
            case MAX_HP -> {
                player.maxHp = Limits.figure(player.maxHp + amount);
                player.heal(amount);
                yield player.maxHp;
            }
            case STATIC, CLEAR_STATIC -> {
                player.addStatic(outcome.verb() == EventVerb.STATIC ? amount : -player.charge);
                yield player.charge;
            }
            case LOSE_MAX_HP -> {
                player.maxHp -= amount;
                player.hp = Math.min(player.hp, player.maxHp);
                yield player.maxHp;
            }
            default -> 0;
        };
    }

    /** Returns the card to report. */
    private static @Nullable Card changeDeck(ForgeRun run, Outcome outcome, int deckPlace) {
        Player player = run.player;
        Card card = null;
        if (outcome.verb() == EventVerb.REMOVE_CHOSEN) {
            card = player.deck.get(deckPlace);
            player.removeCard(deckPlace);
        } else if (outcome.verb() == EventVerb.UPGRADE_CHOSEN) {
            card = player.deck.get(deckPlace);
            player.upgradeCard(deckPlace);
        } else if (outcome.verb() == EventVerb.COPY_CHOSEN) {
            card = player.deck.get(deckPlace);
            player.addCard(card);
        } else if (outcome.verb() == EventVerb.UPGRADE_RANDOM
                && !upgradable(player).isEmpty()) {
            IntList places = upgradable(player);
            int place = places.get(run.rng.below(places.size()));
            card = player.deck.get(place);
            player.upgradeCard(place);
        } else if (!outcome.cards().isEmpty()) {
            card = run.rng.pick(outcome.cards());
            player.addCard(card);
        }
        return card;
    }

    private static int earn(Player player, int credits) {
        player.earn(Income.EVENT, credits);
        return credits;
    }

    private static IntList upgradable(Player player) {
        IntList places = new IntList();
        for (int i = 0; i < player.deck.size(); i++) {
            if (player.deck.get(i).canUpgrade()) {
                places.add(i);
            }
        }
        return places;
    }
}
