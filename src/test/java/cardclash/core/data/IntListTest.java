package cardclash.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class IntListTest {
    @Test
    void itBehavesLikeAList() {
        Rng rng = new Rng(3);
        IntList list = new IntList();
        List<Integer> model = new ArrayList<>();
        for (int step = 0; step < 200; step++) {
            int place = rng.below(model.size() + 1);
            int value = rng.below(50);
            list.insert(place, value);
            model.add(place, value);
            if (step % 3 == 0) {
                assertThat(list.removeAt(0)).isEqualTo(model.remove(0));
            }
            assertThat(list.indexOf(7)).isEqualTo(model.indexOf(7));
        }
        IntList sorted = list.copy();
        sorted.sort();
        assertThat(Arrays.stream(list.toArray())).containsExactlyElementsOf(model);
        assertThat(Arrays.stream(sorted.toArray()))
                .containsExactlyElementsOf(model.stream().sorted().toList());
    }

    @Test
    void clearedItemsCannotBeRead() {
        IntList list = new IntList();
        list.add(1);
        list.clear();
        assertThatThrownBy(() -> list.get(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
