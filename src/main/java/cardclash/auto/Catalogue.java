package cardclash.auto;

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
            all.add(listing("cards", card, text(card)));
        }
        for (Relic relic : content.relics()) {
            all.add(listing("relics", relic, relic.text(0)));
        }
        for (Enemy enemy : content.enemies()) {
            int fightsWon = 3 * enemy.tier().ordinal();
            all.add(listing("enemies", enemy, withDeck(enemy.text(fightsWon), enemy.cycle(), content))
                    .with("hp", mode.roster.lineup(enemy, fightsWon + 1).maxHp()));
        }
        for (Hero hero : content.heroes()) {
            all.add(listing("heroes", hero, withDeck(hero.text(0), hero.deck(), content))
                    .with("hp", hero.hp()));
        }
        for (Charm charm : Charm.ALL) {
            all.add(listing("charms", charm, charm.text()));
        }
        for (Card potion : content.potions()) {
            all.add(listing("potions", potion, text(potion)));
        }
        return all;
    }

    private static Listing listing(String group, Source source, String text) {
        return Listing.of(group, source.id(), source.title(), text);
    }

    private static String text(Card card) {
        return new BattleCard(OwnedCard.of(card, 0), -1).text(0);
    }

    private static String withDeck(String rule, List<String> ids, Content content) {
        StringBuilder text = new StringBuilder(rule).append(rule.isEmpty() ? "Cards: " : " Cards: ");
        for (int i = 0; i < ids.size(); i++) {
            text.append(content.card(ids.get(i)).title()).append(i < ids.size() - 1 ? ", " : ".");
        }
        return text.toString();
    }
}
