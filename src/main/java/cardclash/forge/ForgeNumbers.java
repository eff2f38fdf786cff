package cardclash.forge;

import cardclash.core.old.Condition;
import cardclash.core.old.Dials;
import cardclash.core.old.Effect;
import cardclash.core.old.Trigger;
import java.util.ArrayList;
import java.util.List;

/**
 * Names the numbers of Signal Forge's content, and copies it with those that were set. A number that
 * no text shows is a mere switch, and has no field.
 */
final class ForgeNumbers {
    private static final String BALANCE = "balance";
    private static final int MAX_COST = 9;

    private final Dials dials;

    private ForgeNumbers(Dials dials) {
        this.dials = dials;
    }

    static Forge rebuild(Forge mode, Dials dials) {
        ForgeNumbers numbers = new ForgeNumbers(dials);
        List<Card> cards = new ArrayList<>();
        for (Card card : mode.cards) {
            cards.add(numbers.face(card, dials.number(card.id(), "cost", card.cost, 0, MAX_COST)));
        }
        List<Relic> relics = new ArrayList<>();
        for (Relic relic : mode.relics) {
            relics.add(numbers.relic(relic));
        }
        List<Enemy> enemies = new ArrayList<>();
        for (Enemy enemy : mode.enemies) {
            enemies.add(numbers.enemy(enemy));
        }
        return new Forge(cards, relics, enemies, numbers.balance(mode.balance));
    }

    private Card face(Card card, int cost) {
        String id = card.id();
        Card face = card.twin()
                .dmg(figure(id, "damage", card.damage))
                .shd(figure(id, "shield", card.shield))
                .draws(figure(id, "draw", card.draw));
        face.cost = cost;
        face.effects = effects(id, card.effects);
        face.whenDrawn = effects(id, card.whenDrawn);
        face.whenExhausted = effects(id, card.whenExhausted);
        for (Keyword keyword : Keyword.ALL) {
            if (card.has(keyword) && keyword.hasNumber()) {
                face.with(keyword, dials.number(id, Dials.camelCase(keyword.name()), card.number(keyword), 0));
            }
        }
        List<Card> modes = new ArrayList<>();
        for (Card choice : card.modes) {
            modes.add(face(choice, cost));
        }
        face.modes = List.copyOf(modes);
        return face;
    }

    private Figure figure(String id, String name, Figure figure) {
        Figure.Source source = figure.source();
        if (!figure.exists() || source == Figure.Source.SPENT_SHIELD || source == Figure.Source.FIXED_SHIELD) {
            return figure;
        }
        int number = dials.number(id, name, figure.number(), 0);
        return source == Figure.Source.ROLLED
                ? Figure.rolled(number, dials.number(id, name + "Max", figure.high(), number))
                : Figure.of(source, number);
    }

    private List<Effect<Fight>> effects(String id, List<Effect<Fight>> effects) {
        List<Effect<Fight>> copies = new ArrayList<>();
        for (Effect<Fight> effect : effects) {
            copies.add(effect(id, effect));
        }
        return List.copyOf(copies);
    }

    private Effect<Fight> effect(String id, Effect<Fight> effect) {
        if (!(effect instanceof Deed deed) || deed.verb() == Deed.Verb.EXHAUST_DRAWN) {
            return effect;
        }
        int amount = dials.number(
                id, Dials.camelCase(deed.verb().name()), deed.amount().at(1), 0);
        return deed.amount().step() > 0
                ? deed.verb().perCopy(amount)
                : deed.verb().by(amount);
    }

    private Relic relic(Relic relic) {
        String id = relic.id();
        boolean sold = relic.rarity() != Rarity.BOSS;
        int price = sold ? dials.number(id, "price", relic.price(), 0) : relic.price();
        int max = sold ? dials.number(id, "max", relic.max(), 1, 9) : relic.max();
        List<Traits.Modifier> modifiers = new ArrayList<>();
        for (Traits.Modifier modifier : relic.traits.modifiers()) {
            modifiers.add(modifier(id, modifier));
        }
        List<Trigger<Fight>> triggers = new ArrayList<>();
        for (Trigger<Fight> trigger : relic.traits.triggers()) {
            Condition<Fight> condition = trigger.condition() instanceof Traits.PlayedAtLeast played
                    ? new Traits.PlayedAtLeast(dials.number(id, "cardsPlayed", played.cards(), 1))
                    : trigger.condition();
            triggers.add(new Trigger<>(trigger.moment(), condition, effect(id, trigger.effect())));
        }
        return new Relic(id, relic.name(), relic.art(), relic.rarity(), price, max, new Traits(modifiers, triggers))
                .notWith(relic.rival);
    }

    private Traits.Modifier modifier(String id, Traits.Modifier modifier) {
        Stat stat = modifier.stat();
        if (stat.text(1).equals(stat.text(2))) {
            return modifier;
        }
        int least = modifier.change() < 0 ? 1 - stat.base : 0;
        return new Traits.Modifier(stat, dials.number(id, Dials.camelCase(stat.name()), modifier.change(), least));
    }

    private Enemy enemy(Enemy enemy) {
        String id = enemy.id();
        int hp = dials.number(id, "hp", enemy.hp(), 1);
        List<Stance> stances = new ArrayList<>();
        for (Stance stance : enemy.stances()) {
            stances.add(stance(id, stance));
        }
        return new Enemy(
                id, enemy.name(), enemy.art(), enemy.tier(), hp, List.copyOf(stances), enemy.floor(), enemy.drop());
    }

    private Stance stance(String id, Stance stance) {
        List<Stance.Move> moves = new ArrayList<>();
        for (Stance.Move move : stance.moves) {
            moves.add(new Stance.Move(
                    move.chance(),
                    move.attack(),
                    dials.number(id, move.attack() ? "attack" : "shield", move.value(), 0)));
        }
        List<Ability.Use> abilities = new ArrayList<>();
        for (Ability.Use use : stance.abilities) {
            Ability ability = use.ability();
            String name = Dials.camelCase(ability.name());
            int number = use.label().equals(ability.title()) ? use.number() : dials.number(id, name, use.number(), 1);
            int period = use.period() == 1 ? 1 : dials.number(id, name + "Every", use.period(), 1);
            abilities.add(new Ability.Use(ability, number, period, use.fromFloor()));
        }
        int percent =
                stance.name().isEmpty() ? stance.percent : dials.number(id, "phasePercent", stance.percent, 1, 99);
        return new Stance(stance.name(), percent, moves, abilities);
    }

    private Balance balance(Balance old) {
        return new Balance(
                dials.number(BALANCE, "firstEnemies", old.firstEnemies(), 1, Balance.MAX_ENEMIES),
                dials.number(BALANCE, "floorsPerEnemy", old.floorsPerEnemy(), 1),
                dials.number(BALANCE, "hpPerFloor", old.hpPerFloor(), 0),
                dials.number(BALANCE, "attackPerFloor", old.attackPerFloor(), 0),
                dials.number(BALANCE, "killCredits", old.killCredits(), 0),
                dials.number(BALANCE, "killCreditsPerFloor", old.killCreditsPerFloor(), 0),
                dials.number(BALANCE, "winCredits", old.winCredits(), 0),
                dials.number(BALANCE, "winCreditsPerFloor", old.winCreditsPerFloor(), 0),
                dials.number(BALANCE, "shopCards", old.shopCards(), 0, Shop.MAX_CARDS),
                dials.number(BALANCE, "shopRelics", old.shopRelics(), 0, Shop.MAX_RELICS));
    }
}
