package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.game.Game;
import cardclash.core.game.Replay;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
    private static Game<?> replayed(JsonObject played) {
        Replay replay = Replay.decode(played.get("replay").getAsString());
        return replay.play(
                Registry.MODES.get(played.get("mode").getAsString()).book().mode(),
                replay.moves().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "forge", "auto", "auto --hero twin"})
    void theCodeLeadsToTheScoreBesideIt(String mode) {
        JsonObject played = Cli.json("play --bot random --seed Lantern --mode " + mode);
        Game<?> game = replayed(played);
        assertThat(game.over() || game.won()).isTrue();
        assertThat(game.score()).isEqualTo(played.get("score").getAsInt());
        assertThat(game.won()).isEqualTo(played.get("won").getAsBoolean());
    }

    @Test
    void aClassicRunFitsInUnder300Characters() {
        for (int seed = 0; seed < 20; seed++) {
            JsonObject played = Cli.json("play --bot greedy --seed seed-" + seed);
            assertThat(played.get("replay").getAsString()).hasSizeLessThan(300);
        }
    }

    @Test
    void aSeedIsReadAsThePageReadsIt() {
        assertThat(Cli.json("play --seed cafe\u0301’s")).isEqualTo(Cli.json("play --seed café's"));
        JsonObject played = Cli.json("play --seed " + "x".repeat(201));
        assertThat(played.get("seed").getAsString()).matches("long-\\d+");
        assertThat(replayed(played).score()).isEqualTo(played.get("score").getAsInt());
    }
}
