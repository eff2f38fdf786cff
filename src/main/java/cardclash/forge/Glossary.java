package cardclash.forge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** The one source of every tooltip, inline explanation and How to Play entry. */
public final class Glossary {
    /** A word and its rule. */
    public record Term(String name, String meaning) {}

    private Glossary() {}

    /** Every term, with the caps and multipliers that {@code stats} gives: a fight's, a player's or the base ones. */
    public static List<Term> all(ToIntFunction<Stat> stats) {
        List<Term> terms = new ArrayList<>(
                List.of(
                        new Term(
                                "Tempo",
                                "+1 per card played, up to " + stats.applyAsInt(Stat.TEMPO_CAP)
                                        + ". At End Turn every hit of your attacks gains your Tempo. Resets each round."),
                        new Term(
                                "Static",
                                "Rises when you repeat a type in a turn, and from some cards and enemies. Start a turn at the threshold ("
                                        + stats.applyAsInt(Stat.THRESHOLD)
                                        + ") and that much Static turns into a Glitch."),
                        new Term(
                                "Forge Burst",
                                "Open your turn with the shown waveforms in order: "
                                        + stats.applyAsInt(Stat.BURST_DAMAGE)
                                        + " extra damage, and one extra card next turn."),
                        new Term("Shield", "Soaks up damage ahead of HP. Yours is lost at round end."),
                        new Term(
                                "Fatigue",
                                "Every reshuffle after a combat's first costs HP, more each time. So does every round after round "
                                        + Turns.TIRELESS_ROUNDS + "."),
                        new Term("Zone", "This floor's special condition. It can help or hurt either side."),
                        new Term(
                                "Bonus turn",
                                "Enemies do not act before it. You draw a new hand and keep your energy, shield and Tempo, and cards cost 1 less.")));
        for (Keyword keyword : Keyword.ALL) {
            if (keyword.isTerm()) {
                terms.add(term(keyword, "N", stats));
            }
        }
        return terms;
    }

    public static int base(Stat stat) {
        return stat.base;
    }

    /** The terms that a text mentions, in any letter case. */
    public static List<Term> mentionedIn(String text, ToIntFunction<Stat> stats) {
        String lower = text.toLowerCase(Locale.ROOT);
        List<Term> found = new ArrayList<>();
        for (Term term : all(stats)) {
            if (lower.contains(term.name.toLowerCase(Locale.ROOT))) {
                found.add(term);
            }
        }
        return found;
    }

    /** The terms that a card carries or mentions, with its own numbers in them. */
    public static List<Term> of(Card card, ToIntFunction<Stat> stats) {
        List<Term> terms = mentionedIn(card.text(), stats);
        for (Keyword keyword : Keyword.ALL) {
            int number = card.number(keyword);
            for (Card mode : card.modes) {
                number = Math.max(number, mode.number(keyword));
            }
            for (int i = 0; i < terms.size() && number > 0; i++) {
                if (terms.get(i).name.equals(keyword.title())) {
                    terms.set(i, term(keyword, number == Keyword.ALL_OF_THEM ? "all" : String.valueOf(number), stats));
                }
            }
        }
        return terms;
    }

    private static Term term(Keyword keyword, String number, ToIntFunction<Stat> stats) {
        int echo = stats.applyAsInt(Stat.ECHO_PERCENT);
        boolean changedEcho = keyword == Keyword.ECHO && echo != Stat.ECHO_PERCENT.base;
        String meaning = changedEcho ? "Its damage and shield are ×" + echo + "%." : keyword.meaning(number);
        return new Term(
                keyword.title(), meaning.replace(" 1 Glitches", " 1 Glitch").replace(" 1 rounds", " 1 round"));
    }
}
