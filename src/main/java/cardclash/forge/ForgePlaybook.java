package cardclash.forge;

import cardclash.core.data.IntList;
import cardclash.core.playbook.BattleBook;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.ItemTable;
import cardclash.core.playbook.Playbook;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.battle.Threat;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Notice;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import java.util.ArrayList;
import java.util.List;

/** Signal Forge as bots see it. Its items are the cards, the blank, then the relics. */
public class ForgePlaybook implements Playbook<ForgeRun> {
    final Forge mode;
    final List<Card> cards;

    private final List<Item> items;

    ForgePlaybook(Forge mode) {
        this.mode = mode;
        cards = new ArrayList<>(mode.content().cards);
        int blank = cards.size();
        cards.add(Card.blank(ItemTable.BLANK, blank));
        ItemTable table = new ItemTable(mode.ruleset().packs().learned(BuiltInPacks.Learned.RANKINGS));
        for (Card card : cards) {
            boolean offered = !card.isJunk() && card.place() != blank;
            Notice notice = card.notice();
            table.add(
                    card.id(),
                    card.name(),
                    Item.Kind.CARD,
                    card.rarity() == Rarity.COMMON,
                    offered,
                    notice.archetypes(),
                    notice.rating(),
                    card.cost(),
                    List.of(card.wave().id(), card.rarity().id()));
        }
        for (Relic relic : mode.content().relics) {
            table.add(
                    relic.id(),
                    relic.name(),
                    Item.Kind.RELIC,
                    relic.rarity() == Rarity.COMMON,
                    relic.rarity().isSold(),
                    relic.notice().archetypes(),
                    relic.notice().rating(),
                    0,
                    List.of(relic.rarity().id()));
        }
        items = table.list();
    }

    int item(Relic relic) {
        return cards.size() + relic.place();
    }

    @Override
    public List<Item> items() {
        return items;
    }

    @Override
    public int battles() {
        return Limits.LAST_FLOOR;
    }

    @Override
    public boolean inBattle(ForgeRun run) {
        return run.phase.isFight();
    }

    @Override
    public boolean isDraft(ForgeRun run) {
        return run.phase == Phase.SHOP
                ? run.shop().sellsAny(run.player.credits)
                : run.phase == Phase.STARTER_RELIC || !run.cardOffer.isEmpty();
    }

    @Override
    public int itemTaken(ForgeRun run, int action) {
        int offer = Actions.first(action);
        return switch (Actions.verb(action)) {
            case PICK ->
                run.phase == Phase.STARTER_RELIC
                        ? item(run.relicOffer.get(offer))
                        : run.phase == Phase.CARD_REWARD
                                ? run.cardOffer.get(offer).place()
                                : -1;
            case BUY_CARD -> run.shop().cards.get(offer).place();
            case BUY_RELIC -> item(run.shop().relics.get(offer));
            default -> -1;
        };
    }

    @Override
    public boolean forgoesOffer(ForgeRun run, int action) {
        return run.phase == Phase.REST_OR_SHOP && action == Actions.REST;
    }

    @Override
    public boolean choosesRoute(ForgeRun run) {
        return run.phase == Phase.ROUTE;
    }

    @Override
    public boolean isPerilous(ForgeRun run, int action) {
        return run.phase == Phase.ROUTE
                && run.doors.get(Actions.first(action)).prize().elite();
    }

    @Override
    public boolean charges(ForgeRun run, int action) {
        return run.phase == Phase.EVENT && choice(run, action).has(EventVerb.PAY);
    }

    static FloorEvent.Choice choice(ForgeRun run, int action) {
        return run.event().choices().get(Actions.first(action));
    }

    @Override
    public void holdings(ForgeRun run, IntList out) {
        out.clear();
        for (Card card : run.player.deck) {
            out.add(card.place());
        }
        for (OwnedRelic owned : run.player.relics) {
            for (int i = 0; i < owned.copies(); i++) {
                out.add(item(owned.relic()));
            }
        }
    }

    @Override
    public int battlesWon(ForgeRun run) {
        boolean cleared =
                switch (run.phase) {
                    case HERO, STARTER_RELIC, ROUTE, MULLIGAN, COMBAT -> false;
                    case OVER -> run.player.hp > 0 && (run.lastFight == null ? run.won : run.lastFight.threat() == 0);
                    default -> true;
                };
        return cleared ? run.floor : run.floor - 1;
    }

    @Override
    public int ownHealth(ForgeRun run) {
        return BattleBook.perMille(run.player.hp, run.player.maxHp);
    }

    @Override
    public int enemyHealth(ForgeRun run) {
        if (run.fight != null) {
            return Threat.perMille(run.fight);
        }
        return run.lastFight == null ? 0 : run.lastFight.threat();
    }

    @Override
    public ForgeRun trial(ForgeRun run, int seed) {
        return ForgeRun.atFight(mode, mode.content(), run.player.copy(), battlesWon(run) + 1, run.bossDraw, 100, seed);
    }

    @Override
    public boolean alike(ForgeRun run, int action, int other) {
        return action == other || Twins.are(run, action, other);
    }
}
