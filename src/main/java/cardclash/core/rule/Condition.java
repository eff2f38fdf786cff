package cardclash.core.rule;

import cardclash.core.data.Identified;
import java.util.List;

/** What follows "if". */
public sealed interface Condition<B extends Dice> {
    boolean holds(B battle);

    /** As {@link Amount#with}. */
    Condition<B> with(Value<B> known, int read);

    void addWords(List<Word> out);

    /** How two amounts compare. An amount that stands alone is PRESENT, or more than 0. */
    enum Sign implements Identified {
        LESS("<", "less than"),
        AT_MOST("<=", "at most"),
        EQUAL("=", "exactly"),
        AT_LEAST(">=", "at least"),
        MORE(">", "more than"),
        PRESENT("", "more than");

        private final String id;
        private final String text;

        Sign(String id, String text) {
            this.id = id;
            this.text = text;
        }

        @Override
        public String id() {
            return id;
        }

        public String text() {
            return text;
        }
    }

    /** {@code hp < 7}. */
    record Comparison<B extends Dice>(Amount<B> left, Sign sign, Amount<B> right) implements Condition<B> {
        @Override
        public boolean holds(B battle) {
            int gap = left.value(battle) - right.value(battle);
            return switch (sign) {
                case LESS -> gap < 0;
                case AT_MOST -> gap <= 0;
                case EQUAL -> gap == 0;
                case AT_LEAST -> gap >= 0;
                case MORE, PRESENT -> gap > 0;
            };
        }

        @Override
        public Condition<B> with(Value<B> known, int read) {
            return new Comparison<>(left.with(known, read), sign, right.with(known, read));
        }

        @Override
        public void addWords(List<Word> out) {
            left.addWords(out);
            right.addWords(out);
        }
    }

    /** {@code after green}. */
    record Named<B extends Dice>(Check<B> check, boolean foe, int choice) implements Condition<B> {
        @Override
        public boolean holds(B battle) {
            return check.holds(battle, foe, choice);
        }

        @Override
        public Condition<B> with(Value<B> known, int read) {
            return this;
        }

        @Override
        public void addWords(List<Word> out) {
            out.add(check);
        }
    }

    /** Two joined by "and" if {@code both}, and otherwise by "or". */
    record Joined<B extends Dice>(Condition<B> left, boolean both, Condition<B> right) implements Condition<B> {
        @Override
        public boolean holds(B battle) {
            return both ? left.holds(battle) && right.holds(battle) : left.holds(battle) || right.holds(battle);
        }

        @Override
        public Condition<B> with(Value<B> known, int read) {
            return new Joined<>(left.with(known, read), both, right.with(known, read));
        }

        @Override
        public void addWords(List<Word> out) {
            left.addWords(out);
            right.addWords(out);
        }
    }
}
