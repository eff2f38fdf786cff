package cardclash.classic;

import cardclash.core.old.Dials;
import cardclash.core.old.Amount;
import cardclash.core.old.Effect;
import java.util.ArrayList;
import java.util.List;

/** Names the numbers of Classic's content, and copies it with those that were set. */
final class ClassicNumbers {
    private ClassicNumbers() {}

    static Classic rebuild(Classic mode, Dials dials) {
        List<Card> cards = new ArrayList<>();
        for (Card card : mode.cards) {
            cards.add(card(card, dials));
        }
        List<Enemy> enemies = new ArrayList<>();
        for (Enemy enemy : mode.enemies) {
            enemies.add(enemy(enemy, dials));
        }
        List<String> starters = new ArrayList<>();
        for (OwnedCard owned : mode.start(0).duel.deck()) {
            starters.add(owned.card().id());
        }
        return new Classic(cards, enemies, starters);
    }

    private static Card card(Card card, Dials dials) {
        int cost = dials.number(card.id(), "cost", card.cost(), 0, Duel.ENERGY_LIMIT);
        List<Effect<Duel>> effects = new ArrayList<>();
        for (Effect<Duel> effect : card.effects()) {
            effects.add(effect(card.id(), effect, dials));
        }
        return new Card(card.id(), card.name(), card.type(), cost, card.art(), List.copyOf(effects));
    }

    private static Effect<Duel> effect(String id, Effect<Duel> effect, Dials dials) {
        if (effect instanceof Verbs.Damage damage) {
            return Verbs.damage(amount(id, "damage", damage.amount(), dials));
        }
        if (effect instanceof Verbs.DamagePerCardInHand damage) {
            return Verbs.damagePerCardInHand(amount(id, "damage", damage.amount(), dials));
        }
        if (effect instanceof Verbs.Block block) {
            return Verbs.block(amount(id, "block", block.amount(), dials));
        }
        if (effect instanceof Verbs.Heal heal) {
            return Verbs.heal(amount(id, "heal", heal.amount(), dials));
        }
        if (effect instanceof Verbs.Poison poison) {
            return Verbs.poison(amount(id, "poison", poison.amount(), dials));
        }
        if (effect instanceof Verbs.Energy energy) {
            return Verbs.energy(amount(id, "energy", energy.amount(), dials));
        }
        return effect instanceof Verbs.Draw draw ? Verbs.draw(levelled(id, "draw", draw.amount(), dials)) : effect;
    }

    private static Amount<Duel> amount(String id, String name, Amount<Duel> amount, Dials dials) {
        return amount instanceof Amount.Levelled<Duel> printed ? levelled(id, name, printed, dials) : amount;
    }

    private static Amount.Levelled<Duel> levelled(String id, String name, Amount.Levelled<Duel> amount, Dials dials) {
        return new Amount.Levelled<>(
                dials.number(id, name, amount.base(), 0),
                dials.number(id, name + "Step", amount.step(), 0),
                amount.every());
    }

    private static Enemy enemy(Enemy enemy, Dials dials) {
        int hp = dials.number(enemy.id(), "hp", enemy.baseHp(), 1);
        List<Intent> actions = new ArrayList<>();
        for (Intent action : enemy.actions()) {
            actions.add(new Intent(
                    action.attack(),
                    dials.number(enemy.id(), action.attack() ? "attack" : "block", action.value(), 0)));
        }
        return new Enemy(enemy.id(), enemy.name(), enemy.art(), hp, List.copyOf(actions));
    }
}
