package cardclash.auto.content;

import cardclash.core.rule.Help;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;

/** Which cards gain something from a hero, a relic or an enemy's trait. In its text, "@" is the card named. */
public enum Reach implements Word {
    NAMED("", "@ gains", "Every copy of this card gains the parts."),
    ALL("all ", "your cards gain", "Every card gains the parts."),
    FIRST("first ", "your first card each battle gains", "The battle's first card gains the parts."),
    QUIET(
            "quiet ",
            "each turn, your first card that neither attacks nor plays more cards gains",
            "Each turn's first card with no hit and no \"play\" gains the parts.");

    final String text;
    private final Usage usage;

    Reach(String who, String text, @Help String help) {
        this.text = text;
        usage = who.isEmpty()
                ? new Usage(Role.STAT, "gains", Slot.id("card"), Slot.RULE).infix()
                : new Usage(Role.STAT, who + "gains", Slot.RULE);
        usage.help(help, (who.isEmpty() ? "punch " : who) + "gains(repeat 1)");
    }

    @Override
    public Usage usage() {
        return usage;
    }
}
