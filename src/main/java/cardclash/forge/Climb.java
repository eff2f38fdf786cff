package cardclash.forge;

import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import java.util.Arrays;
import java.util.List;

/** The way from floor to floor: what each action outside a fight does, and what a won fight pays. */
final class Climb {
    private static final int EVENT_PERCENT = 40;
    private static final int REST_EVERY = 3;
    private static final int REST_PERCENT = 50;
    private static final int SHOP_HEAL_PERCENT = 25;
    private static final int NO_DAMAGE_CREDITS = 25;
    private static final int CREDITS_PER_BURST = 5;
    private static final int SPEED_CREDITS = 15;
    private static final int SPEED_ROUNDS = 3;

    private Climb() {}

    static void apply(ForgeRun run, int action, Events out) {
        Player player = run.player;
        int option = Actions.first(action);
        switch (run.phase) {
            case STARTER_RELIC -> {
                player.addRelic(run.relicOffer.get(option));
                run.relicOffer = List.of();
                beginFight(run, out);
            }
            case CARD_REWARD -> takeCard(run, action);
            case EVENT -> {
                run.outcome = run.event().choices().get(option).apply(run, Actions.second(action));
                run.enter(Phase.EVENT_OUTCOME);
            }
            case EVENT_OUTCOME -> afterEvent(run);
            case REST_OR_SHOP -> {
                run.rested = action == Actions.REST;
                run.healed = run.rested ? player.heal(player.maxHp * REST_PERCENT / 100) : 0;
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

    static void beginFight(ForgeRun run, Events out) {
        beginFight(run, 100, out);
    }

    static void beginFight(ForgeRun run, int enemyHpPercent, Events out) {
        Zone zone = Offers.zone(run.mode, run.rng);
        List<Enemy> enemies = Offers.encounter(run.mode, run.floor, run.rng);
        Fight fight = new Fight(run.mode, run.player, run.floor, zone, new Rng(run.rng.next()));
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
        Balance balance = run.mode.balance;
        player.earn(Income.WIN, balance.winCredits() + balance.winCreditsPerFloor() * run.floor);
        player.earn(Income.NO_DAMAGE, fight.harmed ? 0 : NO_DAMAGE_CREDITS);
        player.earn(Income.PATTERN, CREDITS_PER_BURST * fight.bursts);
        player.earn(Income.SPEED, fight.round <= SPEED_ROUNDS ? SPEED_CREDITS : 0);
        fight.emit(ForgeEvent.WON, 0, ForgeEvent.PLAYER, 0);
        run.lastFight = LastFight.of(fight);
        run.fight = null;
        Enemy boss = Offers.boss(run.mode, run.floor);
        if (boss != null && player.copies(boss.drop()) == 0) {
            run.drop = run.mode.relic(boss.drop());
            player.addRelic(run.drop);
        }
        if (run.floor == ForgeRun.LAST_FLOOR) {
            run.won = true;
            run.enter(Phase.VICTORY);
        } else {
            offerCards(run);
        }
    }

    private static void offerCards(ForgeRun run) {
        run.cardOffer = Offers.cardReward(run.mode, run.floor, run.rng);
        run.enter(Phase.CARD_REWARD);
    }

    private static void takeCard(ForgeRun run, int action) {
        if (action == Actions.SKIP) {
            run.player.earn(Income.SKIP, ForgeRun.SKIP_CREDITS);
        } else {
            run.player.addCard(run.cardOffer.get(Actions.first(action)));
        }
        run.cardOffer = List.of();
        if (run.rng.chance(EVENT_PERCENT)) {
            run.event = Offers.event(run.mode, run.floor, run.rng);
            run.enter(Phase.EVENT);
        } else {
            afterEvent(run);
        }
    }

    private static void afterEvent(ForgeRun run) {
        run.event = null;
        run.outcome = "";
        run.enter(run.floor % REST_EVERY == 0 ? Phase.REST_OR_SHOP : Phase.SUMMARY);
    }

    private static void openShop(ForgeRun run) {
        run.healed = run.player.heal(run.player.maxHp * SHOP_HEAL_PERCENT / 100);
        run.shop = new Shop();
        run.shop.stock(run.mode, run.player, run.floor, run.rng);
        run.enter(Phase.SHOP);
    }

    private static void trade(ForgeRun run, int action, Events out) {
        Shop shop = run.shop();
        Player player = run.player;
        int offer = Actions.first(action);
        switch (Actions.verb(action)) {
            case BUY_CARD -> {
                player.credits -= Shop.price(shop.cards.get(offer));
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
                player.credits -= Shop.REFRESH_PRICE;
                shop.refreshesLeft--;
                shop.stock(run.mode, player, run.floor, run.rng);
            }
            default -> nextFloor(run, out);
        }
    }

    private static void nextFloor(ForgeRun run, Events out) {
        run.floor++;
        run.shop = null;
        run.drop = null;
        run.rested = false;
        run.healed = 0;
        Arrays.fill(run.player.income, 0);
        beginFight(run, out);
    }
}
