package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;

/** What the glossary explains beside the statuses. */
enum Term implements Identified {
    TRASH(
            "Trash",
            "A trashed card is not drawn again this battle. A card marked Trash is trashed once played. With no cards left, you lose."),
    GROW_PERMANENTLY("Grow permanently", "Each play improves this copy for the rest of the run."),
    GROW("Grow", "Each play improves this copy for the rest of the battle."),
    FADE(
            "Fade",
            "Weakens with each fight won: at 10%, an amount of 20 becomes 18, then 16. The number shown is the one for this fight."),
    RALLY("Rally", "Holds while you have half your max HP or less."),
    MOMENTUM("Momentum", "Holds from the second card you play in a turn."),
    POWERFUL_BLOW("Powerful Blow", "Holds if this card has dealt at least twice its printed damage."),
    REPEAT("Repeat", "All the card's effects happen again. It still counts as one card played."),
    BUFF("Buff", "A helpful status, such as strength, dodge or armor. A random one is strength, crit, dodge or regen."),
    DEBUFF("Debuff", "A harmful status. A random one is bleed, burn, toxic, chill or shock."),
    FIRE("Fire", "A mark that some rules reward.");

    final String title;
    final String meaning;

    Term(String title, String meaning) {
        this.title = title;
        this.meaning = meaning;
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }
}
