package cardclash.auto.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.List;

/** What can lie on a fighter, and the effect that adds stacks of it. Buffs come first. X is the number of stacks. */
public enum Status implements Source, Word {
    STRENGTH("💪", "Your hits deal +X."),
    MIGHT("✊", "Your hits deal +X this turn."),
    CRIT("🎯", "Your next X hits deal double."),
    LIFESTEAL("🧛", "Your next X damaging hits heal you as much as they deal."),
    DODGE("💨", "The next X hits on you miss."),
    EVADE("👻", "Dodge that expires when your next turn starts."),
    ARMOR("🛡️", "Absorbs X damage from hits."),
    THICK_SKIN("🦏", "A hit of X or less deals 1. Each damaging hit removes a stack."),
    STONE("🗿", "Hits on you deal at most 1 until your next turn."),
    REGEN("🍃", "Turn start: heal X, lose a stack."),
    REBIRTH("🐣", "Dying while burning revives you at half max HP, X times."),
    FOG("🌫️", "All damage to anyone is 2 lower for X turns."),
    BLEED("🩸", "A damaging hit on you costs {} more HP and removes a stack."),
    BURN("🔥", "Turn start: take X, then halve it."),
    TOXIC("☠️", "Turn end: take X, lose a stack."),
    CHILL("❄️", "3 stacks freeze you. Turn end: lose a stack."),
    FROZEN("🧊", "Your hits deal 0. Turn start: lose a stack."),
    SHOCK("⚡", "Hits on you deal +X this turn. 3 stacks stun you."),
    STUN("💫", "You play no cards next turn. Cannot be gained while stunned or if your latest turn was lost to stun."),
    WEAK("🥀", "Your hits deal 1 less for X turns."),
    BRITTLE("🥚", "Cards you play are trashed for X turns.");

    public static final List<Status> ALL = List.of(values());

    public final int bit = 1 << ordinal();

    private final String art;
    private final String rule;
    private final Usage usage;

    Status(String art, String rule) {
        this.art = art;
        this.rule = rule;
        String id = Text.idOf(this);
        usage = new Usage(Role.EFFECT, id, Slot.amount(-Slot.MOST, Slot.MOST))
                .help(rule.replace("{} ", ""), id + " 2")
                .takes(Clause.Kind.ofEffect(false, true))
                .sided();
    }

    @Override
    public String id() {
        return usage.id();
    }

    @Override
    public String art() {
        return art;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    public String rule(Limits limits) {
        return rule.replace("{}", String.valueOf(limits.bleedDamage()));
    }

    public boolean isBuff() {
        return ordinal() <= FOG.ordinal();
    }

    /** Its name within a {@link RuleText}. */
    String link() {
        return "[" + id().replace('-', ' ') + "]";
    }

    /** As {@link #rule}, with what its name means where it is no status. */
    String meaning(Limits limits) {
        return switch (this) {
                    case CRIT -> "A crit deals double damage. As a status: ";
                    case LIFESTEAL -> "You heal the damage your hit deals, or the share stated. As a status: ";
                    case DODGE -> "A dodged hit misses. As a status: ";
                    default -> "";
                }
                + rule(limits);
    }
}
