package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.List;

/** What an enemy can do with its action. In the text, # is the move's number. */
public enum MoveKind implements Word {
    ATTACK("Attack", "⚔️", "Attacks for #."),
    SHIELD("Shield", "🛡️", "Gains # shield."),
    WIND_UP("Wind-up", "⏳", "Builds up to its next move. If it is Frozen, that is lost too."),
    GUARD("Guard", "🧱", "This turn, hits on it are # smaller, unless they are Piercing."),
    HEX("Hex", "🧿", "You lose # HP. Shield does not stop it."),
    RALLY("Rally", "📣", "Every enemy attacks for +# from then on."),
    REPAIR("Repair", "🩹", "Heals every enemy #.");

    public static final List<MoveKind> ALL = List.of(values());

    private final String title;
    private final String art;
    private final String meaning;
    private final Usage usage;

    MoveKind(String title, String art, String meaning) {
        this.title = title;
        this.art = art;
        this.meaning = meaning;
        String id = Text.idOf(this);
        usage = (hasNumber() ? new Usage(Role.EFFECT, id, Slot.NUMBER) : new Usage(Role.EFFECT, id))
                .help(Sentences.numbered(meaning, "N"), hasNumber() ? id + " 3" : id + "; attack 9")
                .takes(List.of(Clause.CHANCE))
                .conditional(false);
    }

    @Override
    public Usage usage() {
        return usage;
    }

    public String title() {
        return title;
    }

    public String art() {
        return art;
    }

    public boolean hasNumber() {
        return meaning.contains("#");
    }

    /** "Attack 9". */
    public String label(int number) {
        return hasNumber() ? title + " " + number : title;
    }

    public String meaning(int number) {
        return Sentences.numbered(meaning, number);
    }
}
