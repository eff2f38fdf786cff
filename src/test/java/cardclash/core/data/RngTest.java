package cardclash.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.core.game.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RngTest {
    private final Rng rng = new Rng(1);

    @Test
    void theSequenceIsPinnedBecauseSharedSeedsDependOnIt() {
        assertThat(List.of(rng.next(), rng.next(), rng.next(), Rng.derive(1, 2), Seeds.of("clash")))
                .containsExactly(1580013426, 350525680, -770792963, -1948413046, -939769343);
    }

    @Test
    void aCopyAndAStoredStateContinueAlike() {
        rng.next();
        assertThat(List.of(rng.copy().next(), new Rng(rng.state()).next())).containsOnly(rng.next());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 13, 100})
    void smallBoundsAreUniform(int bound) {
        Uniform.check(bound, trial -> rng.below(bound));
    }

    /** Without rejection, these bounds would favour some thirds or remainders by half. */
    @ParameterizedTest
    @ValueSource(ints = {3 << 13, 3 << 28})
    void awkwardBoundsAreUniform(int bound) {
        Uniform.check(9, trial -> {
            int value = rng.below(bound);
            return List.of(value / (bound / 3), value % 3);
        });
    }

    @Test
    void everyShuffleIsEquallyLikely() {
        Uniform.check(24, trial -> {
            IntList cards = new IntList();
            IntStream.range(0, 4).forEach(cards::add);
            cards.shuffle(rng);
            return Arrays.toString(cards.toArray());
        });
    }

    @Test
    void rangesIncludeBothEnds() {
        assertThat(IntStream.range(0, 100).map(i -> rng.between(-1, 1))).containsOnly(-1, 0, 1);
        assertThat(IntStream.range(0, 1000)).allMatch(i -> rng.chance(100) && !rng.chance(0));
        assertThatThrownBy(() -> rng.below(0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void seedsIgnoreCaseAndOuterSpaceOnly() {
        assertThat(Seeds.of("\u3000Straße ")).isEqualTo(Seeds.of("STRASSE"));
        assertThat(Stream.of("", "0", "00", "ab", "ba", "a b", "Aa", "BB", "🐲").map(Seeds::of))
                .doesNotHaveDuplicates();
    }
}
