package cardclash.auto.battle;

import static cardclash.auto.battle.Fighter.DRAW;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.MadeUp;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArrangingTest {
    private static Duel deck() {
        return Duel.of("a = ", "b = ", "c = ", "d = ", "e = ");
    }

    private static String order(Duel duel) {
        return String.join(" ", duel.pile(DRAW));
    }

    @Test
    void theSeedDecidesTheShuffleAndEveryOrderComesUp() {
        Set<String> orders = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            orders.add(order(Duel.of("a = ", "b = ", "c = ").shuffled().seed(seed)));
            assertThat(order(deck().shuffled().seed(seed)))
                    .isEqualTo(order(deck().shuffled().seed(seed)));
        }
        assertThat(orders).hasSize(6);
    }

    @Test
    void aHeroSetsAnOrderAndARelicOverrulesIt() {
        String[] cards = {"c = dmg 0", "a = heal 9", "d = dmg 2, times 3", "b = dmg 5"};
        assertThat(order(Duel.of(cards).shuffled().hero("order-by-id"))).isEqualTo("a b c d");
        assertThat(order(Duel.of(cards).shuffled().hero("order-by-damage"))).isEqualTo("d b c a");
        assertThat(order(Duel.of(cards).shuffled().hero("order-by-id").relic("order-arranged")))
                .isEqualTo("c a d b");
    }

    @Test
    void cardsFollowOrLeadTheTopmostOtherCardOfAColour() {
        assertThat(order(Duel.of("red-f = Follows red", "a = ", "red-1 = ", "red-2 = ")))
                .isEqualTo("a red-1 red-f red-2");
        assertThat(order(Duel.of("a = ", "red-1 = ", "red-2 = ", "l = Leads red")))
                .isEqualTo("a l red-1 red-2");
        assertThat(order(Duel.of("l = Leads red", "a = ", "red-1 = ", "f = Follows green")))
                .isEqualTo("a l red-1 f");
    }

    @Test
    void feathersRiseAndAnchorsSinkInTheirOwnOrder() {
        assertThat(order(deck().charm(0, MadeUp.charm("anchor"))
                        .charm(1, MadeUp.charm("anchor"))
                        .charm(3, MadeUp.charm("feather"))
                        .charm(4, MadeUp.charm("feather"))))
                .isEqualTo("d e c a b");
    }

    @Test
    void aChainGathersBehindItsFirstLinkEvenAgainstAFeather() {
        assertThat(order(deck().chain(2, 4).chain(4, 0))).isEqualTo("b c e a d");
        assertThat(order(deck().chain(2, 4).charm(4, MadeUp.charm("feather")))).isEqualTo("a b c e d");
    }

    @Test
    void aChainClosesUpRoundATrashedLink() {
        Duel duel = Duel.of("a = ", "b = ", "c = ", "d = Trash")
                .chain(0, 3)
                .chain(3, 2)
                .rounds(7);
        assertThat(duel.played()).containsExactly("a", "d", "c", "b", "a", "c", "b");
    }

    @Test
    void aRemovedCardTakesItsLinksAlongAndADuplicateHasNone() {
        assertThat(order(deck().chain(0, 2).chain(2, 4).charm(2, MadeUp.charm("remove"))))
                .isEqualTo("a b d e");
        assertThat(Duel.of("a = ", "b = ", "c = ")
                        .chain(0, 2)
                        .charm(0, MadeUp.charm("duplicate"))
                        .pile(DRAW))
                .hasSize(4)
                .containsSequence("a", "c")
                .endsWith("b");
    }
}
