package cardclash.forge.run;

import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Income;
import cardclash.forge.battle.Player;
import cardclash.forge.battle.Turns;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Prize;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Rig;
import cardclash.forge.content.Zone;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way from floor to floor: what each action outside a fight does, and what a won fight pays. */
final class Climb {
    private Climb() {}

    static void apply(ForgeRun run, int action, Events out) {
        Player player = run.player;
        int option = Actions.first(action);
        switch (run.phase) {
            case HERO -> setOut(run, run.content.rigs.get(Actions.second(action)));
            case ROUTE -> {
                run.door = run.doors.get(option);
                run.doors = List.of();
                beginFight(run, out);
            }
            case STARTER_RELIC -> {
                player.addRelic(run.relicOffer.get(option));
                run.relicOffer = List.of();
                beginFight(run, out);
            }
            case CARD_REWARD -> takeCard(run, action);
            case EVENT -> {
                run.results = EventChoices.apply(run, run.event().choices().get(option), Actions.second(action));
                // A prize holds no surprise, so it has no outcome to read.
                if (run.event().prize() && run.results.size() < 2) {
                    afterEvent(run);
                } else {
                    run.enter(Phase.EVENT_OUTCOME);
                }
            }
            case EVENT_OUTCOME -> afterEvent(run);
            case REST_OR_SHOP -> {
                run.rested = action == Actions.REST;
                run.healed = run.rested ? player.heal(player.maxHp * run.number(Balance.REST_PERCENT) / 100) : 0;
                run.enter(Phase.SUMMARY);
            }
            case SUMMARY -> {
                if (run.rested) {
                    nextFloor(run, out);
                } else {
                    openShop(run);
                }
            }
            case SHOP -> trade(run, action, out);
            case VICTORY -> {
                if (action == Actions.KEEP_CLIMBING) {
                    offerCards(run);
                } else {
                    run.enter(Phase.OVER);
                }
            }
            case MULLIGAN, COMBAT, OVER -> throw new IllegalStateException(run.phase.id() + " is not between floors");
        }
    }

    /** Gives the player all that a run starts with. */
    static void setOut(ForgeRun run, @Nullable Rig rig) {
        Content content = run.content;
        Player player = run.player;
        run.rig = rig;
        player.maxHp = Math.max(1, player.maxHp + (rig == null ? 0 : rig.extraHp()));
        player.hp = player.maxHp;
        player.takeUp(rig == null ? content.starterDeck : rig.deck());
        for (Card card : content.extraCards) {
            player.addCard(card);
        }
        for (Relic relic : new @Nullable Relic[] {rig == null ? null : rig.relic(), content.extraRelic}) {
            if (relic != null && player.copies(relic.id()) == 0) {
                player.addRelic(relic);
            }
        }
        List<Relic> pool =
                player.relics.isEmpty() ? List.of() : Offers.relicsFor(content, player, List.of(Rarity.COMMON));
        run.relicOffer = Offers.some(pool.isEmpty() ? content.starterRelics : pool, Offers.COUNT, run.rng);
        run.enter(Phase.STARTER_RELIC);
    }

    static void beginFight(ForgeRun run, Events out) {
        beginFight(run, 100, out);
    }

    static void beginFight(ForgeRun run, int enemyHpPercent, Events out) {
        Door door = run.door;
        Zone zone = door == null ? Offers.zone(run.content, run.rng) : door.zone();
        List<Enemy> enemies = door == null ? Offers.encounter(run, false) : door.enemies();
        Fight fight = new Fight(run.scaling(door), run.player, zone, new Rng(run.rng.next()));
        fight.enemyHpPercent = enemyHpPercent;
        run.fight = fight;
        run.lastFight = null;
        run.enter(Phase.MULLIGAN);
        fight.events = out;
        Turns.setUp(fight, enemies);
    }

    static void winFight(ForgeRun run) {
        Fight fight = run.fight();
        Player player = run.player;

        player.earn(
                Income.WIN, run.number(Balance.WIN_CREDITS) + run.number(Balance.WIN_CREDITS_PER_FLOOR) * run.floor);
        player.earn(Income.NO_DAMAGE, fight.harmed ? 0 : run.number(Balance.NO_DAMAGE_CREDITS));
        player.earn(Income.PATTERN, run.number(Balance.PATTERN_CREDITS) * fight.bursts);
        player.earn(
                Income.SPEED, fight.round <= run.number(Balance.SPEED_ROUNDS) ? run.number(Balance.SPEED_CREDITS) : 0);

        fight.events.emit(ForgeEvent.WON, 0, ForgeEvent.PLAYER, 0);
        run.lastFight = LastFight.of(fight);
        run.fight = null;
        Enemy boss = run.bossOf(run.floor);
        Door door = run.door;
        player.earn(Income.DOOR, door == null ? 0 : door.prize().credits());
        Relic drop = door != null ? door.relic() : boss == null ? null : boss.drop();
        if (drop != null && player.copies(drop.id()) < (door == null ? 1 : drop.max())) {
            run.drop = drop;
            player.addRelic(drop);
        }
        if (run.floor == Limits.LAST_FLOOR) {
            run.won = true;
            run.enter(Phase.VICTORY);
        } else {
            offerCards(run);
        }
    }

    private static void offerCards(ForgeRun run) {
        run.cardOffer = Offers.cardReward(run);
        run.enter(Phase.CARD_REWARD);
    }

    private static void takeCard(ForgeRun run, int action) {
        if (action == Actions.SKIP) {
            run.player.earn(Income.SKIP, run.number(Balance.SKIP_CREDITS));
        } else {
            run.player.addCard(run.cardOffer.get(Actions.first(action)));
        }
        run.cardOffer = List.of();
        Prize prize = run.door == null ? null : run.door.prize();
        run.event = prize != null && prize.event() != null
                ? prize.event()
                : (prize != null && prize.anyEvent()) || run.rng.chance(run.number(Balance.EVENT_PERCENT))
                        ? Offers.event(run)
                        : null;
        if (run.event != null) {
            run.enter(Phase.EVENT);
        } else {
            afterEvent(run);
        }
    }

    private static void afterEvent(ForgeRun run) {
        run.event = null;
        run.results = List.of();
        run.oldOutcome = "";
        run.enter(run.floor % run.number(Balance.REST_EVERY) == 0 ? Phase.REST_OR_SHOP : Phase.SUMMARY);
    }

    private static void openShop(ForgeRun run) {
        run.healed = run.player.heal(run.player.maxHp * run.number(Balance.SHOP_HEAL_PERCENT) / 100);
        run.shop = new Shop();
        run.shop.refreshesLeft = run.number(Balance.REFRESHES);
        run.shop.stock(run.content, run.player, run.floor, run.rng);
        run.enter(Phase.SHOP);
    }

    private static void trade(ForgeRun run, int action, Events out) {
        Shop shop = run.shop();
        Player player = run.player;
        int offer = Actions.first(action);
        switch (Actions.verb(action)) {
            case BUY_CARD -> {
                player.credits -= shop.cards.get(offer).price();
                player.addCard(shop.cards.get(offer));
                shop.sold |= 1 << offer;
            }
            case BUY_RELIC -> {
                player.credits -= shop.relics.get(offer).price();
                player.addRelic(shop.relics.get(offer));
                shop.relicBought = offer;
            }
            case UPGRADE -> {
                player.credits -= run.upgradePrice();
                player.upgradeCard(Actions.second(action));
                run.upgradesBought++;
            }
            case REMOVE -> {
                player.credits -= run.removalPrice();
                player.removeCard(Actions.second(action));
                run.removalsBought++;
            }
            case REFRESH -> {
                player.credits -= run.number(Balance.REFRESH_PRICE);
                shop.refreshesLeft--;
                shop.stock(run.content, player, run.floor, run.rng);
            }
            default -> nextFloor(run, out);
        }
    }

    private static void nextFloor(ForgeRun run, Events out) {
        if (run.floor == Limits.MAX_FLOOR) {
            run.enter(Phase.OVER);
            return;
        }
        run.floor++;
        run.shop = null;
        run.drop = null;
        run.rested = false;
        run.healed = 0;
        Arrays.fill(run.player.income, 0);
        run.door = null;
        run.doors = Door.roll(run);
        if (run.doors.isEmpty()) {
            beginFight(run, out);
        } else {
            run.enter(Phase.ROUTE);
        }
    }
}
