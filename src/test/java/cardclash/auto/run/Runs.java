package cardclash.auto.run;

import cardclash.Modes;
import cardclash.auto.Auto;
import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.bots.RandomBot;
import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.GameContract;
import java.util.ArrayList;
import java.util.List;

/** Runs for tests, whose battles can be rigged so that tuning changes none of their stories. */
public final class Runs {
    /** The numbers that the stories assume. */
    public static final String NUMBERS = """
            [numbers]
            lives = 3
            first-card-offers = 8
            card-offers = 4
            relic-offers = 4
            enemy-hp-per-win = 5
            """;

    /** Built-in as far as achievements can tell. */
    static final Auto RULES = new Auto(MadeUp.firstMode(NUMBERS).pools(), Modes.FIRST_AUTO.ruleset());

    private Runs() {}

    public static AutoRun start(String hero, int seed) {
        return act(RULES.start(seed), RULES.pickHero(hero));
    }

    public static AutoRun act(AutoRun run, int... actions) {
        for (int action : actions) run.apply(action, Events.NONE);
        return run;
    }

    /** In today's edition, at the first draft. */
    public static AutoRun today(String hero, int seed) {
        return act(Modes.AUTO.start(seed), Modes.AUTO.pickHero(hero));
    }

    /** Takes the first option each time, winning any battle on the way. */
    public static AutoRun advance(AutoRun run, int fight, Phase phase) {
        while (run.fight != fight || run.phase != phase) step(run);
        return run;
    }

    static AutoRun step(AutoRun run) {
        return run.phase == Phase.BATTLE
                ? rigged(run, "on start: dmg 999")
                : act(run, GameContract.legal(run).get(0));
    }

    /** At the last battle of a run that the bot wins with no rigging, so that the state can be saved. */
    public static AutoRun beforeWinningTheLastFight() {
        for (int seed = 0; ; seed++) {
            AutoRun run = Modes.AUTO.start(seed);
            RandomBot<AutoRun> bot = new RandomBot<>(seed);
            while (!run.over()) {
                if (run.phase == Phase.BATTLE && run.after(Actions.PROCEED).fightsWon() == AutoRun.FIGHTS) return run;
                act(run, bot.choose(run));
            }
        }
    }

    /** Goes on to the result of this fight, a loss. */
    public static AutoRun lose(AutoRun run) {
        return rigged(advance(run, run.fight, Phase.BATTLE), "on start: trash 99");
    }

    /** Plays the waiting battle with another rule for the hero. */
    static AutoRun rigged(AutoRun run, String rule) {
        Hero hero = run.hero();
        run.hero = new Hero(
                hero.id(),
                hero.title(),
                hero.art(),
                hero.colour(),
                hero.hp(),
                hero.deck(),
                hero.leader(),
                MadeUp.traits(rule));
        act(run, Actions.PROCEED).hero = hero;
        return run;
    }

    /** In Manage Deck before the first fight, with just these cards. */
    static AutoRun managing(Card... deck) {
        AutoRun run = advance(start("elder-oak", 1), 1, Phase.MANAGE);
        run.kit = Kit.EMPTY;
        for (Card card : deck) run.kit = run.kit.withCard(card);
        return run;
    }

    static AutoRun give(AutoRun run, Source... things) {
        for (Source thing : things)
            run.kit = thing instanceof Relic relic ? run.kit.withRelic(relic) : run.kit.withItem(thing);
        return run;
    }

    /** Starts a phase of a fight afresh, with the kit as it is. */
    static AutoRun at(AutoRun run, int fight, Phase phase) {
        run.fight = fight;
        Flow.enter(run, phase);
        return run;
    }

    static Card card(String id, String rule) {
        return card(id, Colour.GREY, rule);
    }

    static Card card(String id, Colour colour, String rule) {
        return MadeUp.card(id, colour, rule);
    }

    static Relic relic(String id) {
        return Identified.get(RULES.content().relics(), id);
    }

    static Charm charm(String id) {
        return Identified.get(RULES.content().charms(), id);
    }

    /** Plays a battle, and lists the cards that one side played in it. */
    static List<String> played(Battle battle, int side) {
        List<String> ids = new ArrayList<>();
        battle.play((kind, source, target, amount) -> {
            if (kind == AutoEvent.CARD && source == side) ids.add(battle.cause().id());
        });
        return ids;
    }

    static List<String> deck(AutoRun run) {
        return run.kit.deck().stream().map(owned -> owned.card().id()).toList();
    }

    /** A draft somewhere in a run, with any hero, relics and many items: where random play seldom gets. */
    public static AutoRun anywhere(int seed) {
        Rng rng = new Rng(seed);
        Content content = MadeUp.CONTENT;
        AutoRun run =
                act(Modes.AUTO.start(seed), Actions.pick(seed % content.heroes().size()));
        Relic special = Identified.get(content.relics(), seed % 2 == 0 ? "battle-plan" : "blind-faith");
        give(run, special);
        for (int i = 0; i < 4; i++) {
            Relic relic = rng.pick(content.relics());
            Charm charm = rng.pick(MadeUp.CONTENT.charms());
            give(run, charm.type() == Charm.Type.POTION_SHOP ? rng.pick(content.potions()) : charm);
            if (!run.kit.owns(relic)) give(run, relic);
            run.kit = run.kit.withCard(rng.pick(content.cards()));
        }
        return at(run, rng.between(2, AutoRun.FIGHTS), Phase.DRAFT);
    }
}
