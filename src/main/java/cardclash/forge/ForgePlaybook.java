package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.playbook.BattleBook;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.ItemTable;
import cardclash.core.playbook.Playbook;
import java.util.ArrayList;
import java.util.List;

/** Signal Forge as bots see it. Its items are the cards, the blank, then the relics. */
public class ForgePlaybook implements Playbook<ForgeRun> {
    final Forge mode;
    final List<Card> cards;
    private final ItemTable table = new ItemTable(ForgeRatings.ALL);
    private final List<Item> items;

    ForgePlaybook(Forge mode) {
        this.mode = mode;
        cards = new ArrayList<>(mode.cards);
        cards.add(new Card(ItemTable.BLANK, "Blank", Wave.PULSE, Rarity.COMMON, 1, "").finish());
        for (Card card : cards) {
            boolean offered = !card.isJunk() && !card.id().equals(ItemTable.BLANK);
            table.add(card.id(), card.name(), Item.Kind.CARD, card.rarity == Rarity.COMMON, offered, tags(card.id()));
        }
        for (Relic relic : mode.relics) {
            table.add(
                    relic.id(),
                    relic.name(),
                    Item.Kind.RELIC,
                    relic.rarity() == Rarity.COMMON,
                    relic.rarity() != Rarity.BOSS,
                    tags(relic.id()));
        }
        items = table.list();
    }

    private static List<String> tags(String id) {
        List<String> tags = new ArrayList<>();
        for (Archetype archetype : Archetype.ALL) {
            if (archetype.cards().contains(id) || archetype.relics().contains(id)) {
                tags.add(archetype.id());
            }
        }
        return List.copyOf(tags);
    }

    @Override
    public List<Item> items() {
        return items;
    }

    @Override
    public int battles() {
        return ForgeRun.LAST_FLOOR;
    }

    @Override
    public boolean inBattle(ForgeRun run) {
        return run.phase.isFight();
    }

    @Override
    public boolean isDraft(ForgeRun run) {
        if (run.phase != Phase.SHOP) {
            return run.phase == Phase.STARTER_RELIC || !run.cardOffer.isEmpty();
        }
        IntList legal = new IntList();
        run.legal(legal);
        for (int i = 0; i < legal.size(); i++) {
            if (itemTaken(run, legal.get(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int itemTaken(ForgeRun run, int action) {
        List<? extends Identified> offer =
                switch (Actions.verb(action)) {
                    case PICK -> run.phase == Phase.STARTER_RELIC ? run.relicOffer : run.cardOffer;
                    case BUY_CARD -> run.shop().cards;
                    case BUY_RELIC -> run.shop().relics;
                    default -> List.of();
                };
        return offer.isEmpty()
                ? -1
                : table.numberOf(offer.get(Actions.first(action)).id());
    }

    @Override
    public boolean forgoesOffer(ForgeRun run, int action) {
        return run.phase == Phase.REST_OR_SHOP && action == Actions.REST;
    }

    @Override
    public boolean charges(ForgeRun run, int action) {
        return run.phase == Phase.EVENT && choice(run, action).charges();
    }

    static Happening.Choice choice(ForgeRun run, int action) {
        return run.event().choices().get(Actions.first(action));
    }

    @Override
    public void holdings(ForgeRun run, IntList out) {
        out.clear();
        for (Card card : run.player.deck) {
            out.add(table.numberOf(card.id()));
        }
        for (OwnedRelic owned : run.player.relics) {
            for (int i = 0; i < owned.copies(); i++) {
                out.add(table.numberOf(owned.relic().id()));
            }
        }
    }

    @Override
    public int battlesWon(ForgeRun run) {
        boolean cleared =
                switch (run.phase) {
                    case STARTER_RELIC, MULLIGAN, COMBAT -> false;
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
        return fight(run.player.copy(), battlesWon(run) + 1, 100, seed);
    }

    ForgeRun fight(Player player, int floor, int enemyHpPercent, int seed) {
        ForgeRun run = new ForgeRun(mode, player, new Rng(seed));
        run.floor = floor;
        Climb.beginFight(run, enemyHpPercent, Events.NONE);
        return run;
    }

    @Override
    public boolean alike(ForgeRun run, int action, int other) {
        return action == other || Twins.are(run, action, other);
    }
}
