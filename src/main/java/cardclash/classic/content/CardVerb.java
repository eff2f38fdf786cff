package cardclash.classic.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Verb;
import java.util.function.ObjIntConsumer;

/** What Classic's cards can do. */
enum CardVerb implements Verb<Fighters> {
    DMG("Deals damage, which block meets first.", "Deal {damage}", Fighters::hitEnemy),
    BLOCK("Gives you block until your next turn.", "Gain {block}", Fighters::gainBlock),
    HEAL("Restores HP, up to the maximum.", "Heal {HP}", Fighters::heal),
    POISON("Adds to the HP that the enemy loses each End Turn.", "Apply {poison}", Fighters::poisonEnemy),
    ENERGY("Gives you energy, up to 9.", "Gain {energy}", Fighters::gainEnergy),
    DRAW("Draws cards, up to a hand of 7.", "Draw {1 card|cards}", Fighters::draw),
    LOSE_HP("Costs you HP, whatever your block.", "Lose {HP}", Fighters::loseHp);

    private final Usage usage;
    private final String template;
    private final ObjIntConsumer<Fighters> effect;

    CardVerb(String help, String template, ObjIntConsumer<Fighters> effect) {
        String id = Text.idOf(this);
        usage = new Usage(Role.EFFECT, id, Slot.AMOUNT).help(help, id + " 2").takes(Repeat.ALL);
        this.template = template;
        this.effect = effect;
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
        effect.accept(fighters, amount);
    }
}
