package cardclash.forge.run;

import static cardclash.forge.TestRules.RULES;

import cardclash.Modes;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.forge.Forge;
import cardclash.forge.TestRules;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.Player;
import cardclash.forge.battle.Sequence;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Wave;
import java.util.List;

/** Runs that begin in the middle, under the untuned numbers. */
public final class Runs {

    private Runs() {}

    /** In the first turn of a floor's rolled fight. */
    static ForgeRun onFloor(int floor, int seed, String... relics) {
        ForgeRun run = RULES.start(seed);
        run.floor = floor;
        run.relicOffer = List.of();
        for (String id : relics) run.player.addRelic(RULES.relic(id));
        Climb.beginFight(run, Events.NONE);
        return act(run, Actions.mulligan(0));
    }

    /** A run on a floor, whose offers are rolled by this generator. */
    static ForgeRun rolling(TestRules rules, int floor, Rng rng) {
        ForgeRun run = rules.start(1);
        run.floor = floor;
        run.rng = rng;
        return run;
    }

    /** Swaps the fight for one in the plain zone, with 20 Pulse Strikes to draw and a sequence of two Noise. */
    static ForgeRun stage(ForgeRun run, List<String> enemies, String... hand) {
        Fight fight = new Fight(run.scaling(null), run.player, RULES.content.zones.get(0), new Rng(1));
        fight.encounter = enemies.stream().map(RULES::enemy).toList();
        fight.encounter.forEach(enemy -> fight.foes.add(fight.newFoe(enemy)));
        fight.target = 1;
        fight.turn.energy = 3;
        fight.sequence = Sequence.of(List.of(Wave.NOISE, Wave.NOISE));
        fight.nextSequence = fight.sequence;
        for (String id : hand) fight.addCard(RULES.card(id), Fight.HAND);
        for (int i = 0; i < 20; i++) fight.addCard(RULES.card("pulse-strike"), Fight.DRAW);
        run.fight = fight;
        return run;
    }

    public static ForgeRun against(String enemy, String... hand) {
        return stage(onFloor(1, 1), List.of(enemy), hand);
    }

    /** Wins the fight with one kill. */
    static ForgeRun win(ForgeRun run) {
        Fight fight = run.fight();
        Foe last = fight.newFoe(RULES.enemy("signal-drone"));
        last.hp = 1;
        last.bleedTicks = 1;
        last.setStatus(Keyword.BLEED, 1);
        fight.foes.clear();
        fight.foes.add(last);
        return act(run, Actions.END_TURN);
    }

    /** Goes on until the phase: skips the card, takes an event's last choice, and shops rather than rests. */
    static ForgeRun reach(ForgeRun run, Phase phase) {
        while (run.phase != phase) {
            switch (run.phase) {
                case COMBAT -> win(run);
                case HERO, STARTER_RELIC, ROUTE -> act(run, Actions.pick(0));
                case MULLIGAN -> act(run, Actions.mulligan(0));
                case CARD_REWARD -> act(run, Actions.SKIP);
                case EVENT -> act(run, Actions.pick(run.event().choices().size() - 1));
                case REST_OR_SHOP -> act(run, Actions.GO_SHOPPING);
                default -> act(run, Actions.PROCEED);
            }
        }
        return run;
    }

    static ForgeRun inShop(int floor, int seed, int credits, String... relics) {
        ForgeRun run = reach(onFloor(floor, seed, relics), Phase.SHOP);
        run.player.credits = credits;
        return run;
    }

    public static ForgeRun act(ForgeRun run, int... actions) {
        for (int action : actions) run.apply(action, Events.NONE);
        return run;
    }

    /** One seed in five is a plain start. The rest open on floors 1 to 20 with any deck and relics. */
    public static ForgeRun anywhere(int seed) {
        Forge mode = Modes.FORGE;
        ForgeRun run = mode.start(seed);
        Rng rng = new Rng(Rng.derive(seed, 1));
        if (rng.chance(20)) return run;
        act(run, Actions.pickRig(rng.below(mode.content().rigs.size())));
        Player player = run.player;
        run.floor = rng.between(1, 20);
        run.won = run.floor > Limits.LAST_FLOOR;
        player.maxHp = rng.between(20, 40 + 15 * run.floor);
        player.hp = player.maxHp;
        player.credits = rng.below(300);
        player.deck = List.of();
        // A narrow pool gives many copies of a few cards, and so the extreme decks.
        List<Card> pool = Offers.some(mode.content().cards, rng.between(1, 25), rng);
        for (int i = rng.between(Player.MIN_DECK, 25); i > 0; i--) {
            Card card = rng.pick(pool);
            player.addCard(rng.chance(30) ? card.upgraded() : card);
        }
        for (int i = rng.below(30); i > 0; i--) {
            Relic relic = rng.pick(mode.content().relics);
            if (player.copies(relic.id()) < relic.max() && player.copies(relic.rival()) == 0) player.addRelic(relic);
        }
        run.relicOffer = List.of();
        Climb.beginFight(run, Events.NONE);
        return run;
    }
}
