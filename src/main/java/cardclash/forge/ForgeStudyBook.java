package cardclash.forge;

import cardclash.core.data.IntList;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Shop;
import java.util.ArrayList;
import java.util.List;

/** Signal Forge as the lab sees it. */
public final class ForgeStudyBook extends ForgeCoachBook implements StudyBook<ForgeRun> {

    public ForgeStudyBook(Forge mode) {
        super(mode);
    }

    /** Floors without a boss, so that a battle test meets many enemies. */
    @Override
    public List<Integer> stages() {
        return List.of(2, 8, 13);
    }

    @Override
    public ForgeRun battle(IntList held, int number, int enemyHpPercent, int seed) {
        Player player = new Player(mode.content().number(Balance.HP));
        for (int i = 0; i < held.size(); i++) {
            give(player, held.get(i));
        }
        return ForgeRun.atFight(mode, mode.content(), player, number, enemyHpPercent, seed);
    }

    /** Offers are read directly, as most of a shop's actions are services on the deck. */
    @Override
    public void offer(ForgeRun run, IntList out) {
        Shop shop = run.shop;
        out.clear();
        for (int i = 0; i < run.cardOffer.size(); i++) {
            out.add(run.cardOffer.get(i).place());
        }
        for (int i = 0; i < run.relicOffer.size(); i++) {
            out.add(item(run.relicOffer.get(i)));
        }
        if (shop == null) {
            return;
        }
        for (int i = 0; i < shop.cards.size(); i++) {
            if (shop.sellsCard(i, run.player.credits)) {
                out.add(shop.cards.get(i).place());
            }
        }
        for (int i = 0; i < shop.relics.size(); i++) {
            if (shop.sellsRelic(i, run.player.credits)) {
                out.add(item(shop.relics.get(i)));
            }
        }
    }

    @Override
    public void give(ForgeRun run, int item) {
        give(run.player, item);
    }

    @Override
    public List<String> onTable(ForgeRun run) {
        List<String> keys = new ArrayList<>();
        if (run.phase == Phase.EVENT) {
            keys.add("event " + run.event().id());
        }
        if (run.phase == Phase.COMBAT) {
            Fight fight = run.fight();
            keys.add("zone " + fight.zone.id());
            for (Foe foe : fight.foes) {
                keys.add("enemy " + foe.enemy.id());
            }
            for (int i = 0; i < fight.size(Fight.HAND); i++) {
                keys.add("card " + fight.card(Fight.HAND, i).id());
            }
            for (OwnedRelic owned : run.player.relics) {
                keys.add("relic " + owned.relic().id());
            }
        }
        return keys;
    }

    @Override
    public List<String> yardsticks() {
        return BuiltInPacks.Learned.YARDSTICKS;
    }

    @Override
    public int battlesLost(ForgeRun run) {
        return run.player.hp == 0 ? 1 : 0;
    }

    @Override
    public int turns(ForgeRun run) {
        if (run.fight != null) {
            return run.fight.round;
        }
        return run.lastFight == null ? 0 : run.lastFight.rounds();
    }

    @Override
    public boolean hitTurnLimit(ForgeRun run) {
        return turns(run) > Limits.TIRELESS_ROUNDS;
    }

    /** The boss if there is one, or else the first of the encounter. */
    @Override
    public String enemy(ForgeRun run) {
        if (run.fight != null) {
            return run.fight.encounter.get(0).id();
        }
        return run.lastFight == null ? "" : run.lastFight.enemy();
    }

    /** A relic stops at the copies that a player may own. */
    private void give(Player player, int item) {
        if (item < cards.size()) {
            player.addCard(cards.get(item));
            return;
        }
        Relic relic = mode.content().relics.get(item - cards.size());
        if (player.copies(relic.id()) < relic.max()) {
            player.addRelic(relic);
        }
    }
}
