package cardclash.classic.run;

import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;

/** One of the three options after a win. */
public sealed interface Reward {
    /** "upgrade", "add", "rest" or "energy". */
    String kind();

    /** The option in a few words. */
    String title();

    /** The copy at {@code place} in the deck, {@code before} its new level. */
    record Upgrade(int place, OwnedCard before) implements Reward {
        @Override
        public String kind() {
            return "upgrade";
        }

        @Override
        public String title() {
            return "Upgrade " + before.card().name();
        }
    }

    /** A new card, at Lv 0. */
    record Add(Card card) implements Reward {
        @Override
        public String kind() {
            return "add";
        }

        @Override
        public String title() {
            return "Add " + card.name();
        }
    }

    /** More max HP, then healing. */
    record Rest() implements Reward {
        @Override
        public String kind() {
            return "rest";
        }

        @Override
        public String title() {
            return "Campfire Rest";
        }
    }

    /** One more energy every turn. */
    record Energy() implements Reward {
        @Override
        public String kind() {
            return "energy";
        }

        @Override
        public String title() {
            return "+1 Max Energy";
        }
    }
}
