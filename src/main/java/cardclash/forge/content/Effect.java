package cardclash.forge.content;

import cardclash.core.rule.Amount;
import cardclash.core.rule.Effects;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Repeat;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One effect of a card, relic or zone, with its clauses as fields and its amount as upgrades and copies leave it. */
public final class Effect {
    public static final int CASCADE_LENGTH = 3;

    /** A {@link ForgeVerb}, or a {@link Keyword} that is an effect. */
    public final Word word;

    public final boolean random;
    public final boolean cascade;
    public final boolean lasting;

    /** Whether it says how many times it happens. */
    public final boolean repeated;

    /** What an attack reads as it is played, and uses up. */
    public final @Nullable Reading spent;

    /** For an attack: whether its amount is read at End Turn. */
    public final boolean late;

    /** Its bit among its card's {@link Card#strikes}, or 0. */
    int strikeBit;

    private final boolean plain;
    final Phrase<Combat> phrase;
    final Amount<Combat> amount;
    final int least;
    final @Nullable Effect otherwise;

    /** Throws a {@link Mistake} if its clauses do not fit together. */
    Effect(Phrase<Combat> phrase, int copies, boolean upgraded) {
        this.phrase = phrase;
        word = phrase.word();
        random = Clause.RANDOM.isOn(phrase);
        cascade = Clause.CASCADE.isOn(phrase);
        lasting = Clause.LASTING.isOn(phrase);
        least = Clause.AT_LEAST.numberOn(phrase, 0);
        repeated = phrase.clause(Repeat.TIMES) != null;
        Amount<Combat> written = multiplied(phrase.amount(), Clause.FLAT.isOn(phrase) ? 1 : copies);
        amount = upgraded ? written.plus(rise()) : written;
        plain = amount.isPlain();
        spent = Clause.SPENDING.isOn(phrase) ? spent(phrase) : null;
        late = spent == null && !amount.isFigure();
        Phrase<Combat> other = phrase.otherwise();
        otherwise = other == null ? null : new Effect(other, copies, upgraded);
        if (random && cascade) {
            throw new Mistake("An attack is \"random\" or a \"cascade\", not both.");
        }
        if (!repeated && phrase.clause(Repeat.AT_LEAST_ONCE) != null) {
            throw new Mistake("\"at-least-once\" needs \"times\".");
        }
    }

    static Amount<Combat> multiplied(Amount<Combat> amount, int copies) {
        List<Amount.Term<Combat>> terms = new ArrayList<>();
        for (Amount.Term<Combat> term : amount.terms()) {
            int b = term.form() == Amount.Form.RANGE ? term.b() * copies : term.b();
            terms.add(new Amount.Term<>(term.form(), term.a() * copies, b, term.value(), false));
        }
        return new Amount<>(amount.plain() * copies, terms);
    }

    static boolean isRolled(Amount<Combat> amount) {
        for (Amount.Term<Combat> term : amount.terms()) {
            if (term.form() == Amount.Form.RANGE) {
                return true;
            }
        }
        return false;
    }

    private static Reading spent(Phrase<Combat> attack) {
        List<Amount.Term<Combat>> terms = new ArrayList<>(attack.amount().terms());
        for (Phrase<Combat> clause : attack.clauses()) {
            terms.addAll(clause.amount().terms());
        }
        if (terms.size() == 1
                && terms.get(0).value() instanceof Reading reading
                && Reading.SPENDABLE.contains(reading)) {
            return reading;
        }
        throw new Mistake(
                "\"spending\" needs an attack that reads just one of shield, tempo, static, energy and hand-glitches.");
    }

    /** The printed damage of a cascade's numbered hit, from 0. */
    public static int cascaded(int damage, int hit) {
        return damage * (CASCADE_LENGTH - hit) / CASCADE_LENGTH;
    }

    /** What an upgrade adds: a quarter of printed damage and shield, rounded up, and one card to a printed draw. */
    int rise() {
        int printed = phrase.amount().isPlain() ? phrase.amount().plain() : 0;
        return word == ForgeVerb.DMG || word == ForgeVerb.SHIELD
                ? (printed + 3) / 4
                : word == ForgeVerb.DRAW ? Math.min(1, printed) : 0;
    }

    boolean isPrinted() {
        return amount.isPlain() && least == 0;
    }

    /** Its amount, if that is a plain number. */
    public int printed() {
        return isPrinted() ? amount.plain() : 0;
    }

    boolean isRolled() {
        Phrase<Combat> times = phrase.clause(Repeat.TIMES);
        return isRolled(amount) || (times != null && isRolled(times.amount()));
    }

    boolean isPlainly(ForgeMoment moment) {
        return moment() == moment && phrase.condition() == null;
    }

    /** Itself, and each effect after an "else". */
    List<Effect> branches() {
        List<Effect> all = new ArrayList<>();
        for (Effect branch = this; branch != null; branch = branch.otherwise) {
            all.add(branch);
        }
        return all;
    }

    /** Only for a trigger. */
    public ForgeMoment moment() {
        return (ForgeMoment) Objects.requireNonNull(phrase.moment()).word();
    }

    public boolean reachesEnemies() {
        return word == ForgeVerb.DMG || (word instanceof Keyword keyword && keyword.scope == Keyword.Scope.AFFLICTION);
    }

    /** The branch whose condition holds now, if any. */
    public @Nullable Effect chosen(Combat combat) {
        return phrase.applies(combat) ? this : otherwise == null ? null : otherwise.chosen(combat);
    }

    public int value(Combat combat) {
        return Math.max(least, Math.min(Limits.MAX_FIGURE, plain ? amount.plain() : amount.value(combat)));
    }

    public int strikeBit() {
        return strikeBit;
    }

    public int times(Combat combat) {
        return repeated ? Effects.times(phrase, combat) : 1;
    }
}
