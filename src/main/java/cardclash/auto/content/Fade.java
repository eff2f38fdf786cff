package cardclash.auto.content;

import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;

/** The clause by which an effect is strong early in a run, and weak late. */
enum Fade implements Word {
    FADE;
    private final Usage usage = new Usage(Role.CLAUSE, "fade", Slot.number(1, 100))
            .help("Each fight won takes this percent off the amount.", "dmg 12, fade 10");

    @Override
    public Usage usage() {
        return usage;
    }
}
