package cardclash.classic;

import static cardclash.classic.Scenario.battle;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.core.data.Uniform;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnemiesTest {
    @ParameterizedTest
    @CsvSource({
        "1, Goblin Captain, 30, Attack 8, Block 8, Attack 11", "2, Goblin Captain, 36, Attack 10, Block 9, Attack 13",
        "3, Bone Duelist, 50, Attack 13, Attack 10, Block 13", "4, Bone Duelist, 56, Attack 15, Attack 12, Block 14",
        "5, Leaderboard Champion, 100, Attack 20, Block 18, Attack 15",
                "6, Arcane Brute, 78, Attack 22, Block 19, Attack 17",
        "7, Crown Wyrm, 106, Attack 26, Block 22, Attack 30", "9, Crown Wyrm, 118, Attack 29, Block 24, Attack 33",
        "10, Leaderboard Champion, 152, Attack 31, Block 26, Attack 35"
    })
    void eachEnemyDoesWhatItsIntentShowsInACycle(
            int number, String name, int hp, String first, String second, String third) {
        Scenario table = battle(number).expectEnemyHp(hp);
        assertThat(table.duel.foe().name()).isEqualTo(name);
        for (String intent : List.of(first, second, third, first)) {
            int value = Integer.parseInt(intent.substring(intent.indexOf(' ') + 1));
            boolean attack = intent.startsWith("Attack");
            table.hp(50)
                    .enemyBlock(0)
                    .expectIntent(intent)
                    .expectIncoming(attack ? value : 0)
                    .endTurn()
                    .expectHp(attack ? 50 - value : 50)
                    .expectEnemyBlock(attack ? 0 : value - 3)
                    .expectScore(0);
        }
    }

    @Test
    void theFirstActionIsRandom() {
        Uniform.check(3, seed -> Modes.CLASSIC.start(seed).duel().foe().intent());
    }
}
