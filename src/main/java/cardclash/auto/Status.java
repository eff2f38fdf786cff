package cardclash.auto;

import java.util.List;

/** What can lie on a fighter. Buffs come first. In the rule, X is the number of stacks. */
public enum Status implements Source {
    STRENGTH("strength", "💪", "Your hits deal +X."),
    MIGHT("might", "✊", "Your hits deal +X this turn."),
    CRIT("crit", "🎯", "Your next X hits deal double."),
    LIFESTEAL("lifesteal", "🧛", "Your next X damaging hits heal you as much as they deal."),
    DODGE("dodge", "💨", "The next X hits on you miss."),
    EVADE("evade", "👻", "Dodge that expires when your next turn starts."),
    ARMOR("armor", "🛡️", "Absorbs X damage from hits."),
    THICK_SKIN("thick-skin", "🦏", "A hit of X or less deals 1. Each damaging hit removes a stack."),
    STONE("stone", "🗿", "Hits on you deal at most 1 until your next turn."),
    REGEN("regen", "🍃", "Turn start: heal X, lose a stack."),
    REBIRTH("rebirth", "🐣", "Dying while burning revives you at half max HP, X times."),
    FOG("fog", "🌫️", "All damage to anyone is 2 lower for X turns."),
    BLEED(
            "bleed",
            "🩸",
            "A damaging hit on you costs " + Limits.STANDARD.bleedDamage() + " more HP and removes a stack."),
    BURN("burn", "🔥", "Turn start: take X, then halve it."),
    TOXIC("toxic", "☠️", "Turn end: take X, lose a stack."),
    CHILL("chill", "❄️", "3 stacks freeze you. Turn end: lose a stack."),
    FROZEN("frozen", "🧊", "Your hits deal 0. Turn start: lose a stack."),
    SHOCK("shock", "⚡", "Hits on you deal +X this turn. 3 stacks stun you."),
    STUN(
            "stun",
            "💫",
            "You play no cards next turn. Cannot be gained while stunned or if your latest turn was lost to stun."),
    WEAK("weak", "🥀", "Your hits deal 1 less for X turns."),
    BRITTLE("brittle", "🥚", "Cards you play are trashed for X turns.");

    public static final List<Status> ALL = List.of(values());

    private final String id;
    private final String art;
    private final String rule;

    Status(String id, String art, String rule) {
        this.id = id;
        this.art = art;
        this.rule = rule;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String art() {
        return art;
    }

    public String rule() {
        return rule;
    }

    public boolean isBuff() {
        return ordinal() <= FOG.ordinal();
    }
}
