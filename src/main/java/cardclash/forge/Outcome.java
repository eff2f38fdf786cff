package cardclash.forge;

import cardclash.core.data.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an event's choice does.
 *
 * @param second a range's high end, or a gamble's chance in percent
 * @param cards the ids from which a card is picked
 */
record Outcome(Verb verb, int amount, int second, List<String> cards) {
    enum Verb {
        CREDITS,
        GAMBLE,
        PAY,
        HEAL,
        HEAL_PERCENT,
        LOSE_HP,
        MAX_HP,
        STATIC,
        CLEAR_STATIC,
        REMOVE_CHOSEN,
        UPGRADE_RANDOM,
        GAIN_RARE,
        GAIN_JUNK;

        Outcome once() {
            return by(0);
        }

        Outcome by(int amount) {
            return by(amount, amount);
        }

        Outcome by(int amount, int second) {
            return new Outcome(this, amount, second, List.of());
        }

        Outcome among(String... ids) {
            return new Outcome(this, 0, 0, List.of(ids));
        }
    }

    String text() {
        return switch (verb) {
            case CREDITS -> "Gain " + amount + (second > amount ? " to " + second : "") + " credits.";
            case GAMBLE -> second + "% chance to win " + amount + " credits.";
            case PAY -> "Pay " + amount + " credits.";
            case HEAL -> "Heal " + amount + " HP.";
            case HEAL_PERCENT -> "Heal " + amount + "% of max HP.";
            case LOSE_HP -> "Lose " + amount + " HP.";
            case MAX_HP -> "Gain " + amount + " max HP and " + amount + " HP.";
            case STATIC -> "Gain " + amount + " Static.";
            case CLEAR_STATIC -> "Static drops to 0.";
            case REMOVE_CHOSEN -> "Remove a card of your choice.";
            case UPGRADE_RANDOM -> "Upgrade a random card.";
            case GAIN_RARE -> "Gain a random rare card.";
            case GAIN_JUNK -> "Gain a random Glitch or Curse.";
        };
    }

    @Nullable
    String unmetNeed(Player player) {
        return switch (verb) {
            case PAY -> player.credits < amount ? "Needs " + amount + " credits." : null;
            case LOSE_HP -> player.hp <= amount ? "Needs more than " + amount + " HP." : null;
            case REMOVE_CHOSEN ->
                player.deck.size() <= Player.MIN_DECK ? "Needs more than " + Player.MIN_DECK + " cards." : null;
            case UPGRADE_RANDOM -> upgradable(player).isEmpty() ? "Needs a card that can be upgraded." : null;
            default -> null;
        };
    }

    String apply(ForgeRun run, int deckPlace) {
        Player player = run.player;
        return switch (verb) {
            case CREDITS -> pay(player, run.rng.between(amount, second));
            case GAMBLE -> run.rng.chance(second) ? "Luck is with you. " + pay(player, amount) : "Luck is against you.";
            case PAY -> pay(player, -amount);
            case HEAL -> "You heal " + player.heal(amount) + " HP.";
            case HEAL_PERCENT -> "You heal " + player.heal(player.maxHp * amount / 100) + " HP.";
            case LOSE_HP -> {
                player.hp -= amount;
                yield "You lose " + amount + " HP.";
            }
            case MAX_HP -> {
                player.maxHp += amount;
                player.hp += amount;
                yield "Your max HP rises to " + player.maxHp + ".";
            }
            case STATIC, CLEAR_STATIC -> {
                player.addStatic(verb == Verb.STATIC ? amount : -player.charge);
                yield "Your Static is now " + player.charge + ".";
            }
            case REMOVE_CHOSEN -> {
                String name = player.deck.get(deckPlace).name();
                player.removeCard(deckPlace);
                yield name + " leaves your deck.";
            }
            case UPGRADE_RANDOM -> {
                IntList places = upgradable(player);
                int place = places.get(run.rng.below(places.size()));
                player.upgradeCard(place);
                yield player.deck.get(place).base().name() + " is upgraded.";
            }
            case GAIN_RARE -> gain(player, run.rng.pick(run.mode.cardsOf(Rarity.RARE)));
            case GAIN_JUNK -> gain(player, run.mode.card(run.rng.pick(cards)));
        };
    }

    private static String pay(Player player, int credits) {
        player.earn(Income.EVENT, credits);
        return (credits < 0 ? "You pay " : "You gain ") + Math.abs(credits) + " credits.";
    }

    private static String gain(Player player, Card card) {
        player.addCard(card);
        return card.name() + " joins your deck.";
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
