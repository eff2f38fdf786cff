package cardclash.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PilesTest {
    private static final List<String> NAMES = List.of("a", "b");
    private final Piles piles = new Piles(2, 0);

    @BeforeEach
    void deal() {
        piles.reset(0, 3);
    }

    @Test
    void cardsMoveAndCopiesStayBehind() {
        Piles copy = piles.copy();
        assertThat(piles.moveTop(0, 1)).isEqualTo(2);
        piles.move(0, 0, 1, 0);
        assertThat(piles.create(0)).isEqualTo(3);
        piles.moveAll(0, 1);
        assertThat(Piles.load(piles.save(NAMES), NAMES, 4).save(NAMES)).hasToString("{\"a\":[],\"b\":[0,2,1,3]}");
        assertThat(copy.save(NAMES)).hasToString("{\"a\":[0,1,2],\"b\":[]}");
    }

    @Test
    void noMoveDropsOrDoublesACard() {
        assertThatThrownBy(() -> piles.move(0, 0, 1, 1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> piles.move(0, 0, 0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        piles.moveAll(0, 0);
        assertThat(piles.save(NAMES)).hasToString("{\"a\":[0,1,2],\"b\":[]}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[1]|already in a pile", "[]|leaves a card out", "[3]|outside 0 to 2"})
    void aSaveMustHoldEachCardOnce(String second, String complaint) {
        assertThatThrownBy(() -> Piles.load(Json.parse("{\"a\":[0,1],\"b\":" + second + "}"), NAMES, 3))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(complaint);
    }
}
