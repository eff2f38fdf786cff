package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Role;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import java.util.List;

/**
 * A number that the rules read and that relics and zones change. In a template, # is the change, @ the result, ~ a
 * percentage in words, and $ the cards that it is for.
 */
public enum Stat implements Linked {
    MAX_ENERGY(Form.SUM, "Max energy +#"),
    HAND_SIZE(Form.SUM, "Hand size +#"),
    THRESHOLD(Form.SUM, "Static's overload threshold +#", Concept.STATIC),
    TEMPO_CAP(Form.SUM, "Tempo cap +#", Concept.TEMPO),
    TEMPO_DECAY(Form.COUNT, "At round end, Tempo falls by # instead of to 0", Concept.TEMPO),
    FREE(Form.SWITCH, "$ is free"),
    DISCOUNT(Form.GAIN, "$ costs # less"),
    TWICE(Form.SWITCH, "$ triggers a second time, without Echo", Keyword.ECHO),
    STAR_SLOTS(Form.COUNT, "Every sequence has {a ★ slot|# ★ slots}, which any card fills"),
    HIT_BONUS(Form.SUM, "Attacks get +# per hit"),
    ECHO_PERCENT(Form.ECHO, "Echo multiplies by @% instead of 150%", Keyword.ECHO),
    CARD_PERCENT(Form.PERCENT, "Damage and shield from your cards are ~", Concept.SHIELD),
    IGNORE_ARMOR(Form.SWITCH, "Every hit of yours skips armor"),
    SPLASH(
            Form.GAIN,
            "When a card deals " + Stat.SPLASH_FROM + " or more to one enemy, every other enemy takes a hit of #"),
    END_DAMAGE(Form.GAIN, "At End Turn, deal # extra damage"),
    BURST_DAMAGE(Form.SUM, "A Forge Burst deals +# damage", Concept.BURST),
    BURST_PERCENT(Form.PERCENT, "Forge Bursts are ~", Concept.BURST),
    BURST_ALL(Form.SWITCH, "A Forge Burst hits every enemy", Concept.BURST),
    EXTRA_SLOTS(Form.COUNT, "Sequences have {1 more slot|# more slots}, up to " + Limits.MAX_SLOTS),
    CARD_SHIELD(Form.GAIN, "Cards that give shield give # more", Concept.SHIELD),
    BIG_SHIELD_BONUS(
            Form.GAIN, "A card that gives " + Stat.BIG_SHIELD + " or more shield gives # more", Concept.SHIELD),
    KEEP_SHIELD(Form.SWITCH, "Your shield is not reset at round end", Concept.SHIELD),
    LAST_STAND(
            Form.SWITCH,
            "Once per combat, when you would drop to 0 HP, you hold at 1 until that play or End Turn is over"),
    PURGE_DRAWN_GLITCH(Form.SWITCH, "A drawn Glitch is exhausted, and you draw again", Keyword.GLITCH, Keyword.EXHAUST),
    FORGE_DRAWN_GLITCH(Form.SWITCH, "A drawn Glitch becomes a random uncommon card for this combat", Keyword.GLITCH),
    RESHUFFLE_DRAW(Form.COUNT, "Each reshuffle adds {1 card|# cards} to the draw in progress"),
    FATIGUE_PERCENT(Form.PERCENT, "Fatigue is ~", Concept.FATIGUE),
    ENEMY_ATTACK(Form.SUM, "Enemies attack for +#"),
    ENEMY_PERCENT(Form.PERCENT, "Enemy attacks are ~"),
    SEE_SEQUENCE(Form.SWITCH, "Next turn's sequence is shown"),
    SEE_DRAW(Form.COUNT, "The top {card of your draw pile is shown|# cards of your draw pile are shown, in order}"),
    GLITCH_SWAPS(
            Form.COUNT,
            "Free action, {once|up to # times} a turn: discard a Glitch from your hand and draw 1",
            Keyword.GLITCH),
    REWRITES(
            Form.COUNT,
            "Free action, {once|# times} per combat: a card in hand becomes any non-junk card that your deck has held, until the combat ends"),
    DAMAGE_PERCENT(Form.PERCENT, "Your hits and enemy attacks are ~"),
    SHIELD_PERCENT(Form.PERCENT, "Shield gains on both sides are ~", Concept.SHIELD),
    SILENCE(
            Form.SWITCH,
            "Non-junk cards lose every keyword but Modal and Volatile, and apply no statuses",
            Keyword.MODAL,
            Keyword.VOLATILE);

    /** What is written after a stat. */
    private enum Form {
        SWITCH,
        COUNT(Slot.number(0, 20)),
        GAIN(Slot.AMOUNT),
        SUM(Slot.amount(-Slot.MOST, Slot.MOST)),
        PERCENT(Slot.number(-100, Slot.MOST)),
        ECHO(Slot.number(-50, Slot.MOST));

        final Slot[] slots;

        Form(Slot... slots) {
            this.slots = slots;
        }
    }

    public static final List<Stat> ALL = List.of(values());
    public static final int SPLASH_FROM = 15;
    public static final int BIG_SHIELD = 10;

    /** Its value before any relic, unless it is one of the pack's numbers. */
    final int base;

    private final String template;
    private final Usage usage;
    private final List<Topic> topics;

    Stat(Form form, String template, Topic... topics) {
        this.template = template;
        this.topics = List.of(topics);
        base = form == Form.ECHO ? 150 : form == Form.PERCENT ? 100 : 0;
        String id = Text.idOf(this);
        String help =
                Sentences.numbered(template, "N").replace("~", "N% bigger").replace("@", "150 + N");
        usage = new Usage(Role.STAT, id, form.slots)
                .help(help.replace("$", "Each card") + ".", id + (form == Form.SWITCH ? "" : base > 0 ? " 25" : " 1"))
                .conditional(true);
    }

    static {
        MAX_ENERGY.usage.tunedAs("energy");
        for (Stat stat : List.of(FREE, DISCOUNT, TWICE, HIT_BONUS)) {
            stat.usage.takes(List.of(Clause.TYPE, Clause.FIRST_OF_TYPE, Clause.FIRST_CARD));
        }
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public List<Topic> topics() {
        return topics;
    }

    /** The nearest value that the rules can work with. */
    public int bounded(int value) {
        return Math.max(
                this == HIT_BONUS || this == ENEMY_ATTACK ? -Limits.MAX_FIGURE : this == THRESHOLD ? 1 : 0, value);
    }

    /** Whether it is read for one card at a time, even where no clause picks the cards. */
    boolean isForCards() {
        return this == FREE || this == DISCOUNT || this == TWICE;
    }

    /** {@code cards} is the subject of a sentence about the cards that it is for, if it is for some. */
    String text(Amount<Combat> change, String cards) {
        String words = this == HIT_BONUS && !cards.isEmpty() ? "$, if an attack, gets +# per hit" : template;
        int percent = change.plain();
        // The percents of Bursts add up, so a second "doubled" would promise too much.
        String scaled = percent == 100 && this != BURST_PERCENT
                ? "doubled"
                : percent == -50 ? "halved" : Math.abs(percent) + (percent < 0 ? "% smaller" : "% bigger");
        return Sentences.ENGLISH
                .counted(words, change)
                .replace("$", cards)
                .replace("~", scaled)
                .replace("@", String.valueOf(base + percent));
    }
}
