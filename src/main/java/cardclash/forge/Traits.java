package cardclash.forge;

import cardclash.core.data.Text;
import cardclash.core.old.Condition;
import cardclash.core.old.Trigger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a relic or a zone does: changes to stats, and triggers. Both grow with the number of copies. */
record Traits(List<Modifier> modifiers, List<Trigger<Fight>> triggers) {
    static final Traits NONE = new Traits(List.of(), List.of());

    record Modifier(Stat stat, int change) {}

    record PlayedAtLeast(int cards) implements Condition<Fight> {
        @Override
        public boolean holds(Fight fight) {
            return fight.size(Fight.ROW) >= cards;
        }

        @Override
        public String text() {
            return "you played " + cards + " or more cards";
        }
    }

    static Traits plus(Stat stat, int change) {
        return new Traits(List.of(new Modifier(stat, change)), List.of());
    }

    static Traits grants(Stat stat) {
        return plus(stat, 1);
    }

    static Traits on(Moment moment, Deed deed) {
        return on(moment, null, deed);
    }

    static Traits on(Moment moment, @Nullable Condition<Fight> condition, Deed deed) {
        return new Traits(List.of(), List.of(new Trigger<>(moment, condition, deed)));
    }

    static Traits of(Traits... parts) {
        List<Modifier> modifiers = new ArrayList<>();
        List<Trigger<Fight>> triggers = new ArrayList<>();
        for (Traits part : parts) {
            modifiers.addAll(part.modifiers);
            triggers.addAll(part.triggers);
        }
        return new Traits(modifiers, triggers);
    }

    String text(int copies) {
        List<String> sentences = new ArrayList<>();
        for (Modifier modifier : modifiers) {
            sentences.add(modifier.stat.text(modifier.change * copies));
        }
        Trigger<Fight> previous = null;
        for (Trigger<Fight> trigger : triggers) {
            if (previous != null
                    && previous.moment() == trigger.moment()
                    && previous.condition() == null
                    && trigger.condition() == null) {
                String first = sentences.remove(sentences.size() - 1);
                sentences.add(first.substring(0, first.length() - 1) + " and "
                        + Text.uncapitalised(trigger.effect().text(copies)));
            } else {
                sentences.add(trigger.text(copies));
            }
            previous = trigger;
        }
        return sentences.isEmpty() ? "No effect." : String.join(" ", sentences);
    }
}
