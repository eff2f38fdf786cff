package cardclash.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.bots.RandomBot;
import cardclash.classic.run.ClassicRun;
import cardclash.core.data.DataException;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.pack.Pack;
import cardclash.store.ModeName;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    static List<Mode<?>> modes() {
        return List.of(Modes.CLASSIC, Modes.FORGE, Modes.AUTO);
    }

    private static <G extends Game<G>> Replay randomRun(Mode<G> mode, String seed) {
        G game = mode.start(Seeds.of(seed));
        RandomBot<G> bot = new RandomBot<>(1);
        IntList moves = new IntList();
        while (!game.over()) {
            int action = bot.choose(game);
            moves.add(action);
            game.apply(action, Events.NONE);
        }
        return new Replay(mode.id(), mode.ruleset().version(), seed, moves);
    }

    private static Replay classic(String seed, int... actions) {
        IntList moves = new IntList();
        for (int action : actions) {
            moves.add(action);
        }
        return new Replay("classic", Modes.CLASSIC.ruleset().version(), seed, moves);
    }

    private static void refused(Runnable reading, String cause) {
        assertThatThrownBy(reading::run).isInstanceOf(DataException.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aRunComesBackFromItsCode(Mode<?> mode) {
        Replay run = randomRun(mode, "there and back");
        String code = run.encode();
        assertThat(code).matches(mode.id().charAt(0) + "[\\w-]+[A-Za-z]");
        Replay read = Replay.decode(code);
        assertThat(read.initial()).isEqualTo(mode.id().charAt(0));
        assertThat(read.moves().toArray()).isEqualTo(run.moves().toArray());
        assertThat(read.play(mode, read.moves().size()).over()).isTrue();
        assertThat(read.play(mode, read.moves().size() - 1).over()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Ada's seed", "größe 種 🎴", "\u007f\u0080\uffff"})
    void anySeedAndTheWidestMoveSurvive(String seed) {
        Replay read = Replay.decode(classic(seed, 0, (1 << 28) - 1, 0).encode());
        assertThat(read.seed()).isEqualTo(seed);
        assertThat(read.moves().toArray()).containsExactly(0, (1 << 28) - 1, 0);
    }

    @Test
    void eachRefusalNamesItsCause() {
        String code = classic("a", 0).encode();
        refused(() -> Replay.decode(""), "too short");
        refused(() -> Replay.decode(code + "%20"), "character " + (code.length() + 1) + " does not belong");
        refused(() -> Replay.decode(code.substring(0, code.length() - 1)), "checksum");
        refused(() -> Replay.decode("c".repeat(Replay.MAX_LENGTH + 1)), "too long: it has 16001 characters");
        refused(
                () -> Replay.decode(classic("a", new int[Replay.MAX_MOVES + 1]).encode()),
                "too long: it has 20001 moves");
        refused(
                () -> ModeName.withInitial(
                        Replay.decode(new Replay("poker", 1, "a", new IntList()).encode())
                                .initial(),
                        "replay"),
                "a mode that this game does not have");
        refused(() -> Replay.decode(code).play(Modes.FORGE, 0), "another mode");
        refused(
                () -> new Replay("classic", 999, "a", new IntList()).play(Modes.CLASSIC, 0),
                "other rules: version 999");
        refused(
                () -> classic("a", ClassicRun.END_TURN, ClassicRun.KEEP_CLIMBING)
                        .play(Modes.CLASSIC, 2),
                "its move 2");
    }

    @Test
    void aCodeHoldsItsPacksInAnyScriptUpToTheLargest() {
        List<String> packs = List.of("[pack]\nname=蜂🐝", "é".repeat(Pack.MAX_BYTES / 2));
        String code = classic("a", 7, 7).withPacks(packs).encode();
        Replay read = Replay.decode(Seal.codeIn(code + ")."));
        assertThat(read.packs()).isEqualTo(packs);
        assertThat(read.moves().toArray()).containsExactly(7, 7);
        refused(() -> Replay.decode(code.substring(0, 500)), "checksum");
    }

    @Test
    void aCodeIsFoundInWhatPeoplePassOn() {
        String code = randomRun(Modes.CLASSIC, "passed on").encode();
        String head = code.substring(0, 20);
        String tail = code.substring(20);
        for (String after :
                List.of("", ".", ")", ").", "&utm_source=x", "?fbclid=A-b_1", "%20", "_", "Streak", "%E2%80%9D", "%")) {
            for (String inside : List.of("", "\n", "%0D%0A", "%20", "%0A%3E%20", "%E2%80%8B")) {
                assertThat(Seal.codeIn("%20" + head + inside + tail + after)).isEqualTo(code);
            }
        }
        assertThat(Seal.codeIn("%63" + code.substring(1))).isEqualTo(code);
        for (int cut = 0; cut < code.length(); cut++) {
            String damaged = code.substring(0, cut) + code.substring(cut + 1) + ".";
            refused(() -> Replay.decode(Seal.codeIn(damaged)), "damaged");
        }
    }

    @Test
    void everyCutAndEveryChangedCharacterIsNoticed() {
        String code = randomRun(Modes.CLASSIC, "slips").encode();
        for (int i = 0; i < code.length(); i++) {
            String head = code.substring(0, i);
            String tail = code.substring(i + 1);
            refused(() -> Replay.decode(head), "damaged");
            for (char other :
                    Bits.ALPHABET.replace(code.substring(i, i + 1), "").toCharArray()) {
                refused(() -> Replay.decode(head + other + tail), "checksum");
            }
        }
    }

    /** The checksum is made good again, so that the damage reaches the unpacking and the rules. */
    @ParameterizedTest
    @MethodSource("modes")
    void aMangledCodePlaysOrIsRefusedInWords(Mode<?> mode) {
        Replay run = randomRun(mode, "fuzz");
        String code = run.encode();
        Rng rng = new Rng(7);
        Set<String> causes = new TreeSet<>();
        for (int round = 0; round < 1500; round++) {
            String mangled = round % 3 == 0
                    ? withStrayMove(run, rng)
                    : Seal.sealed(mangle(code.substring(0, code.length() - 6), rng));
            try {
                Replay read = Replay.decode(mangled);
                read.play(mode, read.moves().size());
            } catch (DataException e) {
                assertThat(e.getMessage()).startsWith("This replay ").endsWith(".");
                causes.add(e.getMessage());
            }
        }
        assertThat(String.join("\n", causes))
                .contains("ends too soon", "out of range", "after its last move", "do not allow", "other rules");
    }

    private static String withStrayMove(Replay run, Rng rng) {
        IntList moves = run.moves().copy();
        moves.set(rng.below(moves.size()), rng.below(2 << rng.below(28)));
        int rules = rng.chance(10) ? run.rules() + 1 + rng.below(99) : run.rules();
        return new Replay(String.valueOf(run.initial()), rules, run.seed(), moves).encode();
    }

    private static String mangle(String body, Rng rng) {
        StringBuilder text = new StringBuilder(body);
        int at = 1 + rng.below(rng.below(8) == 0 ? 3 : body.length() - 1);
        char stray = Bits.ALPHABET.charAt(rng.below(Bits.ALPHABET.length()));
        switch (rng.below(4)) {
            case 0 -> text.setCharAt(at, stray);
            case 1 -> text.insert(at, stray);
            case 2 -> text.deleteCharAt(at);
            default -> text.setLength(at);
        }
        return text.toString();
    }
}
