package cardclash.classic.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Help;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;

/** What Classic's enemies can do. */
enum EnemyMove implements Word {
    ATTACK("Attacks for this much, plus 3 for every 2 battles."),
    BLOCK("Gains this much block, plus 6 for every 5 battles.");

    private final Usage usage;

    EnemyMove(@Help String help) {
        String id = Text.idOf(this);
        usage = new Usage(Role.EFFECT, id, Slot.NUMBER).help(help, id + " 7").conditional(false);
    }

    @Override
    public Usage usage() {
        return usage;
    }
}
