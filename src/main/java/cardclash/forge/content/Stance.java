package cardclash.forge.content;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** How an enemy behaves. Most have one stance; a boss moves on to the next as its HP falls. */
public final class Stance {
    /** A move before scaling, with its share of {@link #chances}. In a pattern that is 0. */
    public record Move(int chance, MoveKind kind, int value) {}

    private static final List<Ability> AURAS =
            List.of(Ability.EMPOWER, Ability.DAMPEN, Ability.ECHO_JAM, Ability.GRAVITY, Ability.TEMPO_DRAIN);

    /** Whether one of its abilities works on the whole fight. */
    public final boolean hasAura;

    private final int chances;
    private final int kinds;
    private final String name;

    private final int percent;

    private final List<Move> moves;
    private final List<Ability.Use> abilities;
    private final Ability.@Nullable Use[] byAbility = new Ability.Use[Ability.ALL.size()];

    Stance(String name, int percent, List<Move> moves, List<Ability.Use> abilities) {
        this.name = name;
        this.percent = percent;
        this.moves = moves;
        this.abilities = abilities;
        boolean aura = false;
        int seen = 0;
        for (Ability.Use use : abilities) {
            byAbility[use.ability().ordinal()] = use;
            aura |= AURAS.contains(use.ability());
            seen |= 1 << use.ability().kind().ordinal();
        }
        hasAura = aura;
        kinds = seen;
        int total = 0;
        for (Move move : moves) {
            total += move.chance;
        }
        chances = total;
    }

    /** Empty for a first stance. */
    public String name() {
        return name;
    }

    /** It begins once HP is at most this share of max HP. */
    public int percent() {
        return percent;
    }

    public List<Move> moves() {
        return moves;
    }

    /** The sum of its moves' chances. */
    public int chances() {
        return chances;
    }

    /** Whether it makes its moves in order, round and round, and so rolls none. */
    public boolean isPattern() {
        return chances == 0;
    }

    public boolean hasAny(Ability.Kind kind) {
        return (kinds >> kind.ordinal() & 1) != 0;
    }

    public List<Ability.Use> abilities() {
        return abilities;
    }

    public Ability.@Nullable Use find(Ability ability, int floor) {
        Ability.Use use = byAbility[ability.ordinal()];
        return use != null && floor >= use.fromFloor() ? use : null;
    }

    /** "Attack 3, then Wind-up, then Attack 9". */
    public String movesText(ToIntFunction<Move> number) {
        List<String> words = new ArrayList<>();
        for (Move move : moves) {
            words.add(move.kind.label(number.applyAsInt(move))
                    + (moves.size() > 1 && !isPattern() ? " (" + move.chance * 100 / chances + "%)" : ""));
        }
        return String.join(isPattern() ? ", then " : " or ", words);
    }

    public String text(ToIntFunction<Move> number) {
        StringBuilder text = new StringBuilder(name.isEmpty() ? "" : name + ", at " + percent + "% HP or less: ");
        text.append(movesText(number)).append('.');
        for (Ability.Use use : abilities) {
            text.append(' ')
                    .append(use.label())
                    .append(use.period() > 1 ? " every " + use.period() + " rounds" : "")
                    .append(use.fromFloor() > 1 ? " from floor " + use.fromFloor() : "")
                    .append('.');
        }
        return text.toString();
    }
}
