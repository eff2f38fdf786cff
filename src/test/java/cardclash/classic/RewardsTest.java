package cardclash.classic;

import static cardclash.classic.Scenario.battle;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.run.Reward;
import cardclash.core.data.Uniform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewardsTest {
    @Test
    void energyIsNotOfferedAfterBattleOneOrAtFive() {
        assertThat(battle(1).hand("guard").win().offers()).containsExactly("upgrade", "add", "rest");
        assertThat(battle(4).maxEnergy(5).hand("guard").win().offers()).containsExactly("upgrade", "add", "rest");
    }

    @Test
    void energyTakesAnyOfTheThreePlaces() {
        Uniform.check(3, seed -> battle(2).seed(seed).hand("guard").win().offers());
        battle(2).maxEnergy(4).win().take("energy").expectEnergy(5);
    }

    @Test
    void anUpgradePicksAnyCopyBelowLevelThree() {
        Uniform.check(
                3,
                seed -> battle(1)
                        .seed(seed)
                        .discards("guard", "mend+3", "guard", "crush+2")
                        .win()
                        .run
                        .rewards()
                        .get(0));
        assertThat(battle(1)
                        .discards("mend+3", "crush+2")
                        .win()
                        .take("upgrade")
                        .duel
                        .deck())
                .extracting(OwnedCard::title)
                .containsExactly("Mend Lv 3", "Crush Lv 3", "Strike Lv 3");
    }

    @Test
    void anAddPicksAnyOfTheThirteenAndGivesItAtLevelZero() {
        Uniform.check(
                13,
                seed -> battle(1)
                        .seed(seed)
                        .hand("guard")
                        .win()
                        .run
                        .rewards()
                        .get(1)
                        .title());
        Scenario table = battle(1).hand("guard").win();
        Card offered = ((Reward.Add) table.run.rewards().get(1)).card();
        assertThat(table.take("add").duel.deck()).hasSize(3).endsWith(new OwnedCard(offered, 0));
    }

    @Test
    void aMaxedDeckIsOfferedTwoDifferentCards() {
        Uniform.check(13 * 12, seed -> {
            Scenario table = battle(1).seed(seed).win();
            assertThat(table.offers()).containsExactly("add", "add", "rest");
            return table.run.rewards().stream().map(Reward::title).toList();
        });
    }

    @ParameterizedTest
    @CsvSource({"45, 51", "20, 34"})
    void theCampfireRaisesMaxHpBeforeItHeals(int before, int after) {
        battle(1).hp(before).win().take("rest").expectMaxHp(51).expectHp(after);
    }
}
