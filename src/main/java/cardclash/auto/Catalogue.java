package cardclash.auto;

import cardclash.auto.content.Build;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.core.data.Text;
import cardclash.core.game.Listing;
import java.util.ArrayList;
import java.util.List;

/** The mode's content in plain text. Cards read as in the first fight, and enemies as in the first of their tier. */
final class Catalogue {
    private Catalogue() {}

    static List<Listing> of(Auto mode) {
        Content content = mode.content();
        List<Listing> all = new ArrayList<>();
        for (Card card : content.cards()) {
            all.add(listing("cards", card, card.text(0).plain()));
        }
        for (Relic relic : content.relics()) {
            all.add(listing("relics", relic, relic.text(0).plain()));
        }
        for (Enemy enemy : content.enemies()) {
            int fightsWon = 3 * enemy.tier().ordinal();
            all.add(listing(
                            "enemies",
                            enemy,
                            withDeck(
                                    enemy.text(enemy.text(fightsWon).equals(RuleText.NONE) ? -1 : fightsWon),
                                    enemy.cycle()))
                    .with(
                            "hp",
                            mode.pools().enemies().lineup(enemy, fightsWon + 1).maxHp()));
        }
        for (Hero hero : content.heroes()) {
            all.add(listing("heroes", hero, withDeck(hero.text(0), hero.deck())).with("hp", hero.hp()));
        }
        for (Build build : content.builds()) {
            all.add(listing("builds", build, build.text(0).plain()));
        }
        for (Charm charm : content.charms()) {
            all.add(listing("charms", charm, charm.text().plain()));
        }
        for (Card potion : content.potions()) {
            all.add(listing("potions", potion, potion.text(0).plain()));
        }
        return all;
    }

    private static Listing listing(String group, Source source, String text) {
        return Listing.of(group, source.id(), source.title(), text);
    }

    private static String withDeck(RuleText rule, List<Card> cards) {
        List<String> titles = new ArrayList<>();
        for (Card card : cards) {
            titles.add(card.title());
        }
        return Text.trim(rule.plain() + " Cards: " + String.join(", ", titles) + ".");
    }
}
