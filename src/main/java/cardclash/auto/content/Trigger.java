package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Help;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import org.jspecify.annotations.Nullable;

/**
 * What a power waits for.
 *
 * @param every 1 unless only each k-th event counts
 * @param eachTurn whether it fires at most once a turn
 */
public record Trigger(BattleMoment moment, int every, boolean once, boolean eachTurn) {
    /** What may follow a moment. */
    enum Option implements Word {
        EVERY("Counts the moments, and fires at every so many.", "on card every 4: dodge 1", Slot.number(1, Slot.MOST)),
        ONCE("Fires only once.", "on turn once: shock 2"),
        EACH_TURN("Fires at most once a turn.", "on crit each-turn: play 1");

        private final Usage usage;

        Option(@Help String help, String example, Slot... slots) {
            usage = new Usage(Role.CLAUSE, Text.idOf(this), slots).help(help, example);
        }

        @Override
        public Usage usage() {
            return usage;
        }
    }

    /** Null for a phrase without "on". */
    static @Nullable Trigger of(Phrase<Scene> phrase) {
        Phrase<Scene> on = phrase.moment();
        if (on == null) {
            return null;
        }
        Phrase<Scene> every = on.clause(Option.EVERY);
        return new Trigger(
                (BattleMoment) on.word(),
                every == null ? 1 : every.amount().plain(),
                on.clause(Option.ONCE) != null,
                on.clause(Option.EACH_TURN) != null);
    }
}
