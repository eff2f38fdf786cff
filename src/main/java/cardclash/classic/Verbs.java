package cardclash.classic;

import cardclash.core.data.Text;
import cardclash.core.old.Amount;
import cardclash.core.old.Effect;

/** What Classic's cards can do, each beside its wording. */
final class Verbs {
    static final Amount<Duel> YOUR_BLOCK = new YourBlock();

    private Verbs() {}

    static Amount.Levelled<Duel> lv(int base, int perLevel) {
        return new Amount.Levelled<>(base, perLevel, 1);
    }

    static Amount.Levelled<Duel> everyOtherLv(int base, int step) {
        return new Amount.Levelled<>(base, step, 2);
    }

    static Effect<Duel> damage(Amount<Duel> amount) {
        return new Damage(amount);
    }

    static Effect<Duel> damagePerCardInHand(Amount<Duel> amount) {
        return new DamagePerCardInHand(amount);
    }

    static Effect<Duel> block(Amount<Duel> amount) {
        return new Block(amount);
    }

    static Effect<Duel> heal(Amount<Duel> amount) {
        return new Heal(amount);
    }

    static Effect<Duel> poison(Amount<Duel> amount) {
        return new Poison(amount);
    }

    static Effect<Duel> energy(Amount<Duel> amount) {
        return new Energy(amount);
    }

    static Effect<Duel> draw(Amount.Levelled<Duel> amount) {
        return new Draw(amount);
    }

    private record YourBlock() implements Amount<Duel> {
        @Override
        public int value(Duel duel, int level) {
            return duel.block;
        }

        @Override
        public String text(int level, String noun) {
            return noun + " equal to your block";
        }
    }

    record Damage(Amount<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.hitEnemy(amount.value(duel, level));
        }

        @Override
        public String text(int level) {
            return "Deal " + amount.text(level, "damage") + ".";
        }
    }

    record DamagePerCardInHand(Amount<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            for (int hits = Math.max(1, duel.handSize()); hits > 0; hits--) {
                duel.hitEnemy(amount.value(duel, level));
            }
        }

        @Override
        public String text(int level) {
            return "Deal " + amount.text(level, "damage") + " per card in hand, at least once.";
        }
    }

    record Block(Amount<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.gainBlock(amount.value(duel, level));
        }

        @Override
        public String text(int level) {
            return "Gain " + amount.text(level, "block") + ".";
        }
    }

    record Heal(Amount<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.heal(amount.value(duel, level));
        }

        @Override
        public String text(int level) {
            return "Heal " + amount.text(level, "HP") + ".";
        }
    }

    record Poison(Amount<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.poisonEnemy(amount.value(duel, level));
        }

        @Override
        public String text(int level) {
            return "Apply " + amount.text(level, "poison") + ".";
        }
    }

    record Energy(Amount<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.gainEnergy(amount.value(duel, level));
        }

        @Override
        public String text(int level) {
            return "Gain " + amount.text(level, "energy") + ".";
        }
    }

    record Draw(Amount.Levelled<Duel> amount) implements Effect<Duel> {
        @Override
        public void apply(Duel duel, int level) {
            duel.draw(amount.at(level));
        }

        @Override
        public String text(int level) {
            return "Draw " + Text.count(amount.at(level), "card") + ".";
        }
    }
}
