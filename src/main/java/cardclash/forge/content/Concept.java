package cardclash.forge.content;

import java.util.function.ToIntFunction;

/** The glossary's terms that are not words on cards. In the meaning, # is a stat's present value. */
public enum Concept implements Topic {
    TEMPO(
            "Tempo",
            "+1 per card played, up to #. At End Turn every hit of your attacks gains your Tempo. Resets each round."),
    STATIC(
            "Static",
            "Rises when you repeat a type in a turn, and from some cards and enemies. Start a turn at the threshold (#) and that much Static turns into a Glitch."),
    BURST(
            "Forge Burst",
            "Open your turn with the shown waveforms in order: # extra damage before any multiplier, and one extra card next turn."),
    STREAK("Streak", "How many turns in a row, up to the last, ended in a Forge Burst."),
    SHIELD("Shield", "Soaks up damage ahead of HP. Yours is lost at round end."),
    FATIGUE(
            "Fatigue",
            "Every reshuffle after a combat's first costs HP, more each time. So does every round after round "
                    + Limits.TIRELESS_ROUNDS + "."),
    ZONE("Zone", "This floor's special condition. It can help or hurt either side."),
    BONUS_TURN(
            "Bonus turn",
            "Enemies do not act before it. You draw a new hand and keep your energy, shield and Tempo, and cards cost 1 less.");

    private final String title;
    private final String meaning;

    Concept(String title, String meaning) {
        this.title = title;
        this.meaning = meaning;
    }

    @Override
    public String title() {
        return title;
    }

    public String meaning(ToIntFunction<Stat> stats) {
        Stat figure = this == TEMPO ? Stat.TEMPO_CAP : this == STATIC ? Stat.THRESHOLD : Stat.BURST_DAMAGE;
        return Sentences.numbered(meaning, stats.applyAsInt(figure));
    }
}
