package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Role;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Slot;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One face of a card: as printed, upgraded, or one mode of a Modal card. Faces are shared, and never change. */
public final class Card implements Identified {
    /**
     * What all the faces of a card have in common.
     *
     * @param place its place in {@link Content#cards}
     * @param glitchOdds its weight when a Glitch is created
     */
    record Print(
            String id,
            String name,
            String art,
            Wave wave,
            Rarity rarity,
            int place,
            int price,
            int glitchOdds,
            Notice notice) {}

    /**
     * A part of the text.
     *
     * @param word the word that it is about, unless there are several
     * @param printed its damage or shield figures, if a fight can put its own in their place
     */
    public record Sentence(String text, @Nullable Word word, List<Integer> printed) {}

    /** The most effects that reach enemies. A queued card keeps a bit for each. */
    public static final int MAX_STRIKES = 12;

    /** A word that holds one of a Modal card's choices. */
    static final Word MODE = () -> Card.MODE_USAGE;

    private static final Usage MODE_USAGE = new Usage(Role.KEYWORD, "mode", Slot.RULE)
            .help("One of the effects to pick from as the card is played.", "mode(dmg 8); mode(shield 9)");

    final Print print;
    private final Wave wave;
    private final int cost;
    private final Rule<Combat> rule;
    private final int[] keywords = new int[Keyword.ALL.size()];
    private final ArrayList<Effect> effects = new ArrayList<>();
    private final ArrayList<Effect> strikes = new ArrayList<>();
    private final ArrayList<Effect> whenDrawn = new ArrayList<>();
    private final List<Effect> whenExhausted = new ArrayList<>();
    private final ArrayList<Card> modes = new ArrayList<>();
    private final boolean restricted;
    private final boolean mindsDrawing;
    private final @Nullable Card base;
    private @Nullable Card upgraded;

    private Card(Print print, int cost, Rule<Combat> rule, @Nullable Card base) {
        this.print = print;
        this.cost = cost;
        this.rule = rule;
        this.base = base;
        wave = print.wave;
        for (Phrase<Combat> part : rule.parts()) {
            if (part.word().equals(MODE)) {
                modes.add(base == null ? new Card(print, cost, part.inner(), null) : base.modes.get(modes.size()));
                keywords[Keyword.MODAL.ordinal()] = 1;
            } else if (part.moment() != null) {
                Effect trigger = new Effect(part, 1, false);
                (trigger.moment() == ForgeMoment.DRAWN ? whenDrawn : whenExhausted).add(trigger);
            } else if (part.word().usage().role() == Role.EFFECT) {
                add(new Effect(part, 1, base != null));
            } else {
                keywords[((Keyword) part.word()).ordinal()] = part.amount().plain();
            }
        }
        restricted = has(Keyword.UNPLAYABLE) || has(Keyword.REPEATS) || has(Keyword.BONUS_TURN);
        mindsDrawing = has(Keyword.GLITCH) || !whenDrawn.isEmpty();
    }

    /** A card with its upgrade, which raises its printed figures, or else lowers its cost. */
    static Card of(Print print, int cost, Rule<Combat> rule) {
        Card card = new Card(print, cost, rule, null);
        boolean rises = false;
        for (Effect effect : card.branches()) {
            rises |= effect.rise() > 0;
        }
        if (!card.isJunk() && (rises || cost > 0)) {
            card.upgraded = new Card(print, rises ? cost : cost - 1, rule, card);
        }
        return card;
    }

    /** A card that does nothing, which the lab measures others against. */
    public static Card blank(String id, int place) {
        Notice notice = new Notice(List.of(), Rating.BLANK);
        return of(new Print(id, "Blank", "", Wave.PULSE, Rarity.COMMON, place, 0, 0, notice), 1, Rule.none());
    }

    private void add(Effect effect) {
        effects.add(effect);
        for (Effect branch : effect.branches()) {
            if (branch.reachesEnemies()) {
                branch.strikeBit = 1 << strikes.size();
                strikes.add(branch);
            }
            if (branch.word instanceof Keyword keyword) {
                keywords[keyword.ordinal()] =
                        branch.amount.isPlain() && !has(keyword) ? branch.amount.plain() : Keyword.VARIES;
            }
            if (branch.isRolled()) {
                keywords[Keyword.VOLATILE.ordinal()] = 1;
            }
        }
    }

    /** All that playing it may do. */
    List<Effect> branches() {
        List<Effect> all = new ArrayList<>();
        for (Effect effect : effects) {
            all.addAll(effect.branches());
        }
        return all;
    }

    @Override
    public String id() {
        return print.id;
    }

    public String name() {
        return isUpgraded() ? print.name + "+" : print.name;
    }

    public String art() {
        return print.art;
    }

    public Wave wave() {
        return wave;
    }

    public Rarity rarity() {
        return print.rarity;
    }

    public int place() {
        return print.place;
    }

    public int price() {
        return print.price;
    }

    public Notice notice() {
        return print.notice;
    }

    public int cost() {
        return cost;
    }

    /** What playing it does, in order. */
    public List<Effect> effects() {
        return effects;
    }

    public int effectCount() {
        return effects.size();
    }

    public Effect effect(int place) {
        return effects.get(place);
    }

    /** Whether more than its cost can keep it from being played. */
    public boolean isRestricted() {
        return restricted;
    }

    /** Whether anything can happen to it for being drawn. */
    public boolean mindsDrawing() {
        return mindsDrawing;
    }

    public int modeCount() {
        return modes.size();
    }

    public Effect strike(int place) {
        return strikes.get(place);
    }

    /** Those of its effects, and of their branches, that reach enemies. */
    public List<Effect> strikes() {
        return strikes;
    }

    /** The figures in its attacks added up, each value counting as 1, to sort a hand by. */
    public int nominalDamage() {
        int total = 0;
        for (Effect strike : strikes) {
            if (strike.word == ForgeVerb.DMG) {
                total += strike.amount.plain();
                for (Amount.Term<Combat> term : strike.amount.terms()) {
                    total += term.given(1);
                }
            }
        }
        return total;
    }

    public List<Effect> whenDrawn() {
        return whenDrawn;
    }

    public List<Effect> whenExhausted() {
        return whenExhausted;
    }

    /** A Modal card's choices; otherwise empty. */
    public List<Card> modes() {
        return modes;
    }

    public boolean has(Keyword keyword) {
        return keywords[keyword.ordinal()] > 0;
    }

    /** The keyword's number, 1 if it has none, or 0 if the card lacks it. */
    public int number(Keyword keyword) {
        return keywords[keyword.ordinal()];
    }

    public boolean isJunk() {
        return print.rarity == Rarity.JUNK;
    }

    public boolean isUpgraded() {
        return base != null;
    }

    public boolean canUpgrade() {
        return upgraded != null;
    }

    /** The upgraded face, or this one if there is none. */
    public Card upgraded() {
        return upgraded == null ? this : upgraded;
    }

    public Card base() {
        return base == null ? this : base;
    }

    /** The words of its rule, and the keywords that follow from them. */
    public List<Word> words() {
        List<Word> words = rule.words();
        for (Keyword keyword : Keyword.ALL) {
            if (keyword.scope == Keyword.Scope.DERIVED && has(keyword)) {
                words.add(keyword);
            }
        }
        return words;
    }

    public String text() {
        List<String> texts = new ArrayList<>();
        for (Sentence sentence : sentences()) {
            texts.add(sentence.text);
        }
        return String.join(" ", texts);
    }

    public List<Sentence> sentences() {
        List<Sentence> all = new ArrayList<>();
        int next = 0;
        for (Phrase<Combat> part : rule.parts()) {
            if (part.moment() == null && part.word().usage().role() == Role.EFFECT) {
                all.add(sentence(effects.get(next++)));
            } else if (part.moment() == null && part.word() instanceof Keyword keyword) {
                all.add(new Sentence(keyword.text(number(keyword)), keyword, List.of()));
            }
        }
        addText(
                all,
                has(Keyword.VOLATILE) ? Keyword.VOLATILE.text(1) : has(Keyword.MODAL) ? Keyword.MODAL.text(1) : "");
        for (int i = 0; i < modes.size(); i++) {
            addText(all, "(" + (char) ('a' + i) + ") " + modes.get(i).text());
        }
        for (List<Effect> triggers : List.of(whenDrawn, whenExhausted)) {
            for (int i = 0; i < triggers.size(); i++) {
                Effect trigger = triggers.get(i);
                addText(all, (i == 0 ? trigger.moment().text() + ": " : "") + Sentences.ENGLISH.effect("", trigger));
            }
        }
        addText(all, all.isEmpty() ? "Does nothing." : "");
        return all;
    }

    private Sentence sentence(Effect effect) {
        List<Integer> printed = new ArrayList<>();
        if (effect.isPrinted()
                && effect.phrase.condition() == null
                && Collections.frequency(rule.words(), effect.word) == 1
                && (effect.word == ForgeVerb.DMG
                        || (effect.word == ForgeVerb.SHIELD && effect.phrase.clause(Repeat.TIMES) == null))) {
            for (int hit = 0; hit < (effect.cascade ? Effect.CASCADE_LENGTH : 1); hit++) {
                printed.add(Effect.cascaded(effect.amount.plain(), hit));
            }
        }
        return new Sentence(
                Sentences.ENGLISH.effect("", effect), effect.otherwise == null ? effect.word : null, printed);
    }

    private static void addText(List<Sentence> all, String text) {
        if (!text.isEmpty()) {
            all.add(new Sentence(text, null, List.of()));
        }
    }
}
