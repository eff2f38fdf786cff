package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.OwnedRelic;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Rig;
import cardclash.forge.run.Actions;
import cardclash.forge.run.Door;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Shop;
import java.util.ArrayList;
import java.util.List;

/** Signal Forge as the lab sees it. */
public final class ForgeStudyBook extends ForgeCoachBook implements StudyBook<ForgeRun> {

    /** Its place among the rigs. */
    private final int rig;

    public ForgeStudyBook(Forge mode) {
        this(mode, 0);
    }

    private ForgeStudyBook(Forge mode, int rig) {
        super(mode);
        this.rig = rig;
    }

    /** The first rig is the standard one. */
    @Override
    public List<HeroOption> heroes() {
        List<HeroOption> options = new ArrayList<>();
        for (Rig each : mode.content().rigs) {
            options.add(new HeroOption(each.id(), options.isEmpty(), false, each.archetype()));
        }
        return options;
    }

    @Override
    public ForgeStudyBook withHero(String id) {
        List<Rig> rigs = mode.content().rigs;
        return new ForgeStudyBook(
                mode, Identified.ids(rigs).indexOf(Identified.get(rigs, id).id()));
    }

    @Override
    public String hero(ForgeRun run) {
        return run.heroId();
    }

    @Override
    public IntList opening(int gameIndex) {
        boolean dealt = mode.content().rigs.isEmpty()
                || mode.ruleset().packs().challenge().twist() > 0;
        return dealt ? new IntList() : IntList.of(Actions.pickRig(rig));
    }

    @Override
    public int stockPrice(ForgeRun run) {
        int total = 0;
        for (Card card : run.shop == null ? List.<Card>of() : run.shop.cards) {
            total += card.price();
        }
        for (Relic relic : run.shop == null ? List.<Relic>of() : run.shop.relics) {
            total += relic.price();
        }
        return total;
    }

    /** The card that the sequence wants, or else the leftmost attack. */
    @Override
    public int obviousMove(ForgeRun run, IntList options) {
        int attack = -1;
        for (int i = 0; run.phase == Phase.COMBAT && i < options.size(); i++) {
            int action = options.get(i);
            if (Actions.verb(action) == Actions.Verb.PLAY) {
                if (run.fight().fillsSlot(Actions.first(action))) {
                    return action;
                }
                boolean attacks =
                        run.fight().card(Fight.HAND, Actions.first(action)).nominalDamage() > 0;
                attack = attack < 0 && attacks ? action : attack;
            }
        }
        return attack >= 0 ? attack : run.phase == Phase.COMBAT ? Actions.END_TURN : Actions.mulligan(0);
    }

    /** Floors without a boss, so that a battle test meets many enemies. */
    @Override
    public List<Integer> stages() {
        return List.of(2, 8, 13);
    }

    @Override
    public ForgeRun battle(IntList held, int number, int enemyHpPercent, int seed) {
        Player player = new Player(mode.content().number(Balance.HP));
        Relic own = mode.content().rigs.isEmpty()
                ? null
                : mode.content().rigs.get(rig).relic();
        if (own != null) {
            player.addRelic(own);
        }
        for (int i = 0; i < held.size(); i++) {
            give(player, held.get(i));
        }
        return ForgeRun.atFight(mode, mode.content(), player, number, seed, enemyHpPercent, seed);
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
        for (Door door : run.doors) {
            keys.add("door " + door.prize().id());
        }
        if (run.phase == Phase.COMBAT) {
            Fight fight = run.fight();
            keys.add("hero " + run.heroId());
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
