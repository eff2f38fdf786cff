package cardclash.classic.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Help;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Verb;

/** What Classic's cards can do. */
enum CardVerb implements Verb<Fighters> {
    DMG("Deals damage, which block meets first.", "Deal {damage}"),
    BLOCK("Gives you block until your next turn.", "Gain {block}"),
    HEAL("Restores HP, up to the maximum.", "Heal {HP}"),
    POISON("Adds to the HP that the enemy loses each End Turn.", "Apply {poison}"),
    ENERGY("Gives you energy, up to 9.", "Gain {energy}"),
    DRAW("Draws cards, up to a hand of 7.", "Draw {1 card|cards}"),
    LOSE_HP("Costs you HP, whatever your block.", "Lose {HP}");

    private final Usage usage;
    private final String template;

    CardVerb(@Help String help, String template) {
        String id = Text.idOf(this);
        usage = new Usage(Role.EFFECT, id, Slot.AMOUNT).help(help, id + " 2").takes(Repeat.ALL);
        this.template = template;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public String template() {
        return template;
    }

    @Override
    public void apply(Fighters fighters, int amount) {
        switch (this) {
            case DMG -> fighters.hitEnemy(amount);
            case BLOCK -> fighters.gainBlock(amount);
            case HEAL -> fighters.heal(amount);
            case POISON -> fighters.poisonEnemy(amount);
            case ENERGY -> fighters.gainEnergy(amount);
            case DRAW -> fighters.draw(amount);
            case LOSE_HP -> fighters.loseHp(amount);
        }
    }
}
