package cardclash.forge.run;

import static cardclash.forge.TestRules.RULES;
import static cardclash.forge.run.Runs.onFloor;
import static cardclash.forge.run.Runs.stage;
import static cardclash.forge.run.Runs.win;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cardclash.Modes;
import cardclash.core.data.Rng;
import cardclash.core.data.Uniform;
import cardclash.core.game.Listing;
import cardclash.forge.battle.Fight;
import cardclash.forge.content.Card;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Tier;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffersTest {
    private static final int SAMPLES = 20_000;
    private final Rng rng = new Rng(1);

    private static <T> Map<T, Double> percentages(Supplier<T> roll) {
        return Stream.generate(roll)
                .limit(SAMPLES)
                .collect(Collectors.groupingBy(each -> each, Collectors.summingDouble(each -> 100.0 / SAMPLES)));
    }

    private static void assertOdds(Map<? extends Enum<?>, Double> seen, int... odds) {
        for (int i = 0; i < odds.length; i++) {
            int grade = i;
            assertThat(seen.entrySet().stream()
                            .filter(each -> each.getKey().ordinal() == grade)
                            .mapToDouble(Map.Entry::getValue)
                            .sum())
                    .isCloseTo(odds[i], within(odds[i] == 0 ? 0 : 1.2));
        }
    }

    @ParameterizedTest
    @CsvSource({"1,65,30,5", "3,65,30,5", "4,40,45,15", "6,40,45,15", "7,20,50,30", "30,20,50,30"})
    void rewardsGetRarerWithTheFloor(int floor, int common, int uncommon, int rare) {
        assertOdds(
                percentages(() -> Offers.cardReward(Runs.rolling(RULES, floor, rng))
                        .get(2)
                        .rarity()),
                common,
                uncommon,
                rare);
    }

    @Test
    void aRewardIsThreeDifferentCardsAndAnyButJunkCanTurnUp() {
        Set<Card> seen = new HashSet<>();
        for (int i = 0; i < 1000; i++) {
            List<Card> cards = Offers.cardReward(Runs.rolling(RULES, 7, rng));
            assertThat(Set.copyOf(cards)).hasSize(3);
            seen.addAll(cards);
        }
        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(RULES.content.cards.stream()
                        .filter(card -> !card.isJunk())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"1,65,35,0", "2,40,60,0", "3,20,50,30", "4,20,50,30", "5,10,35,55", "16,10,35,55"})
    void enemiesGetTougherWithTheFloor(int floor, int common, int uncommon, int elite) {
        assertOdds(
                percentages(() -> Offers.encounter(Runs.rolling(RULES, floor, rng), false)
                        .get(1)
                        .tier()),
                common,
                uncommon,
                elite);
    }

    @ParameterizedTest
    @CsvSource({"1,2", "4,2", "5,3", "8,3", "9,4", "12,4", "13,5", "40,5"})
    void anEncounterIsSoManyDifferentEnemiesAndNeverASpawn(int floor, int count) {
        for (int i = 0; i < 200; i++) {
            List<Enemy> enemies = Offers.encounter(Runs.rolling(RULES, floor, rng), false);
            assertThat(enemies).hasSize(count).doesNotHaveDuplicates().noneMatch(Enemy::spawn);
            assertThat(enemies.subList(1, count)).noneMatch(enemy -> enemy.tier() == Tier.BOSS);
        }
    }

    @Test
    void enemiesScaleWithTheFloor() {
        for (int floor = 1; floor <= 40; floor++) {
            Fight fight = stage(onFloor(floor, 1), List.of("null-sentinel")).fight();
            assertThat(fight.foes.get(0).hp).isEqualTo(35 * (floor + 3) / 4);
            assertThat(fight.intent(fight.foes.get(0)).value()).isEqualTo(4 * (85 + 15 * floor) / 100);
        }
    }

    @Test
    void pastTheVictoryTheBossesReturnEveryFifthFloor() {
        ForgeRun run = RULES.start(1);
        assertThat(IntStream.rangeClosed(1, 45).filter(floor -> run.bossOf(floor) != null))
                .containsExactly(5, 7, 10, 12, 15, 20, 25, 30, 35, 40, 45);
        assertThat(Stream.of(20, 25, 30, 35, 40, 45)
                        .map(floor -> run.bossOf(floor).id()))
                .containsExactly(
                        "the-debugger",
                        "the-fault",
                        "the-overwriter",
                        "the-modulator",
                        "the-infinite-loop",
                        "the-debugger");
    }

    @Test
    void threeZonesInTenAreStableAndTheRestEquallyLikely() {
        Map<String, Double> zones =
                percentages(() -> Offers.zone(RULES.content, rng).id());
        assertThat(zones.remove("stable-signal")).isCloseTo(30, within(1.2));
        assertThat(zones.values())
                .hasSize(9)
                .allSatisfy(share -> assertThat(share).isCloseTo(70.0 / 9, within(0.7)));
    }

    @Test
    void twoRewardsInFiveLeadToAnEvent() {
        ForgeRun reward = win(onFloor(1, 1));
        Map<Phase, Double> next = percentages(() -> {
            reward.scrambleHidden(rng);
            return reward.after(Actions.SKIP).phase;
        });
        assertThat(next.get(Phase.EVENT)).isCloseTo(40, within(1.2));
    }

    @ParameterizedTest
    @CsvSource({"1,3", "2,6", "3,9", "4,10"})
    void eventsOpenUpWithTheFloor(int floor, int count) {
        Uniform.check(
                count, trial -> Offers.event(Runs.rolling(RULES, floor, rng)).id());
    }

    @Test
    void noTwoBuiltInEntriesShareAnId() {
        assertThat(Modes.FORGE.catalogue()).extracting(Listing::id).doesNotHaveDuplicates();
    }
}
