package cardclash.auto.run;

import static cardclash.auto.run.Actions.attach;
import static cardclash.auto.run.Actions.chain;
import static cardclash.auto.run.Actions.detach;
import static cardclash.auto.run.Runs.act;
import static cardclash.auto.run.Runs.card;
import static cardclash.auto.run.Runs.give;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Card;
import cardclash.auto.content.Colour;
import cardclash.core.game.GameContract;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittingTest {
    private static final Card POTION = card("brew", "heal 1");

    private final AutoRun run = Runs.managing(
            card("d", "dmg 2"),
            card("b", Colour.GREEN, "dmg 2, times 3"),
            card("c", Colour.RED, "heal 9"),
            card("a", Colour.PURPLE, "dmg 0"));

    @Test
    void aCardHoldsTwoDifferentCharmsAndOnePotionBesides() {
        act(
                give(
                        run,
                        Runs.charm("crit"),
                        Runs.charm("crit"),
                        Runs.charm("repeat"),
                        POTION,
                        POTION,
                        Runs.charm("anchor")),
                attach(0, 0));
        assertThat(run.refusal(attach(0, 0))).isEqualTo("That card already has this charm.");
        act(run, attach(1, 0), attach(1, 0));
        assertThat(run.refusal(attach(1, 0))).isEqualTo("That card already holds a potion.");
        assertThat(run.refusal(attach(2, 0))).isEqualTo("A card holds two charms at most.");
        act(run, detach(Runs.charm("potion"), 0), detach(Runs.charm("repeat"), 0));
        assertThat(run.kit().tray())
                .containsExactly(Runs.charm("crit"), POTION, Runs.charm("anchor"), POTION, Runs.charm("repeat"));
        assertThat(run.refusal(detach(Runs.charm("repeat"), 0))).isEqualTo("That card holds no such item.");
    }

    @Test
    void aFeatherAndAnAnchorNeverShareACard() {
        give(run, Runs.charm("feather"), Runs.charm("anchor"));
        for (int first = 0; first < 2; first++) {
            assertThat(run.after(attach(first, 1)).refusal(attach(0, 1)))
                    .isEqualTo("A card cannot have both a feather and an anchor.");
        }
    }

    @Test
    void allThatACardHoldsCanBeDetachedInTheOrderOfTheCharms() {
        act(
                give(run, POTION, Runs.charm("repeat"), Runs.charm("chain"), Runs.charm("crit")),
                attach(0, 1),
                attach(0, 1),
                chain(0, 1, 2),
                attach(0, 1));
        assertThat(GameContract.legal(run))
                .filteredOn(run::takesBack)
                .containsExactlyInAnyOrder(
                        detach(Runs.charm("potion"), 1),
                        detach(Runs.charm("repeat"), 1),
                        detach(Runs.charm("chain"), 1),
                        detach(Runs.charm("crit"), 1))
                .isSorted();
    }

    @Test
    void theBattleDeckCannotBeEmptied() {
        act(
                give(run, Runs.charm("remove"), Runs.charm("remove"), Runs.charm("remove"), Runs.charm("remove")),
                attach(0, 0),
                attach(0, 1),
                attach(0, 3));
        assertThat(run.refusal(attach(0, 2))).isEqualTo("At least one card must stay in the battle deck.");
    }

    @Test
    void chainsNeitherLoopNorFork() {
        act(
                give(run, Runs.charm("chain"), Runs.charm("chain"), Runs.charm("chain"), Runs.charm("crit")),
                chain(0, 0, 1),
                chain(0, 1, 2));
        assertThat(run.refusal(chain(0, 3, 3))).isEqualTo("A card cannot be chained to itself.");
        assertThat(run.refusal(chain(0, 2, 0))).isEqualTo("A chain cannot form a loop.");
        assertThat(run.refusal(chain(0, 0, 3))).isEqualTo("A chain already leads from that card.");
        assertThat(run.refusal(chain(0, 3, 1))).isEqualTo("A chain already leads to that card.");
        assertThat(run.refusal(attach(0, 3))).isEqualTo("A chain needs two cards.");
        assertThat(run.refusal(chain(1, 2, 3))).isEqualTo("Only a chain links two cards.");
        assertThat(GameContract.legal(run))
                .filteredOn(action -> Actions.verb(action) == Actions.Verb.CHAIN)
                .containsExactlyInAnyOrder(chain(0, 2, 3), chain(0, 3, 0));
        assertThat(IntStream.range(0, 4).filter(place -> run.fitting().refusal(Runs.charm("chain"), place) == null))
                .containsExactly(2, 3);
    }

    @Test
    void aDeletedCardReturnsItsItemsAndOtherChainsHold() {
        act(
                give(run, Runs.charm("chain"), Runs.charm("chain"), Runs.charm("chain"), Runs.charm("crit"), POTION),
                chain(0, 0, 1),
                chain(0, 1, 2),
                chain(0, 2, 3),
                attach(0, 1),
                attach(0, 1));
        Kit kit = run.kit().move(3, 0).delete(1, run.content().charms());
        assertThat(kit.tray())
                .containsExactlyInAnyOrder(Runs.charm("chain"), Runs.charm("chain"), Runs.charm("crit"), POTION);
        assertThat(kit.deck()).extracting(OwnedCard::link).containsExactly(-1, 2, -1);
        assertThat(order(kit)).isEqualTo("adc");
    }

    @Test
    void itemsMoveInAnyPhaseOutsideABattle() {
        give(run, Runs.charm("crit"));
        for (Phase phase : List.of(Phase.DRAFT, Phase.RELIC, Phase.SHOP, Phase.POTION, Phase.MANAGE)) {
            AutoRun fitted = Runs.at(run, 2, phase).after(attach(0, 0));
            assertThat(fitted.phase()).isEqualTo(phase);
            assertThat(fitted.kit().holds(0, Runs.charm("crit"))).isTrue();
        }
        assertThat(act(run, Actions.PROCEED).refusal(attach(0, 0)))
                .isEqualTo("The deck cannot change during a battle.");
        assertThat(act(run, Actions.PROCEED).refusal(attach(0, 0))).isNull();
    }

    @ParameterizedTest
    @CsvSource({"ACQUIRED, dbca", "NAME, abcd", "DAMAGE, bdac", "COLOUR, cabd"})
    void aBattlePlanHasPresets(Preset preset, String order) {
        assertThat(run.refusal(Actions.sort(preset))).startsWith("You need a relic");
        act(give(run, Runs.relic("battle-plan")), Actions.move(0, 3), Actions.sort(preset));
        assertThat(order(run.kit())).isEqualTo(order);
    }

    @Test
    void theBattleDrawsInThePlannedOrderWithNewCardsLast() {
        act(give(run, Runs.relic("battle-plan")), Actions.move(3, 0), Actions.move(0, 2));
        run.kit = run.kit.withCard(card("e", ""));
        assertThat(Runs.played(run.battle(), AutoEvent.PLAYER)).startsWith("a", "b", "d", "c", "e");
    }

    private static String order(Kit kit) {
        return String.join(
                "",
                Arrays.stream(kit.order().toArray())
                        .mapToObj(place -> kit.deck().get(place).card().id())
                        .toList());
    }
}
