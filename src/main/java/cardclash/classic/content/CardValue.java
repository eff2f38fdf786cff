package cardclash.classic.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;
import java.util.function.ToIntFunction;

/** What the amounts on Classic's cards can read. */
enum CardValue implements Value<Fighters> {
    /** Each card's rule is worked out for every level as it loads, so this is never read. */
    LEVEL("the card's level", "", fighters -> 0),
    HP("your HP", "", Fighters::hp),
    MISSING_HP("your missing HP", "", fighters -> fighters.maxHp() - fighters.hp()),
    BLOCK("your block", "", Fighters::block),
    ENERGY("your energy", "energy left", Fighters::energy),
    HAND("the cards in your hand", "card in hand", Fighters::handSize),
    POISON("the enemy's poison", "poison on the enemy", Fighters::enemyPoison);

    private final Usage usage;
    private final String text;
    private final String each;
    private final ToIntFunction<Fighters> own;

    CardValue(String text, String each, ToIntFunction<Fighters> own) {
        String id = Text.idOf(this);
        usage = new Usage(Role.VALUE, id).help(Text.capitalised(text) + ".", "dmg 2 + 1 per " + id);
        this.text = text;
        this.each = each;
        this.own = own;
    }

    static {
        LEVEL.usage.tunedWithSuffix("Step");
        HP.usage.sided();
        BLOCK.usage.sided();
        POISON.usage.sided();
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public int read(Fighters fighters, boolean foe) {
        if (!foe || this == POISON) {
            return own.applyAsInt(fighters);
        }
        return this == HP ? fighters.enemyHp() : fighters.enemyBlock();
    }

    @Override
    public String text(boolean foe) {
        return foe ? text.replace("your", "the enemy's") : text;
    }

    @Override
    public String each(boolean foe) {
        return each;
    }
}
