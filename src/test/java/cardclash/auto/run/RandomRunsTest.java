package cardclash.auto.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Charm;
import cardclash.auto.content.MadeUp;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.GameContract;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomRunsTest {
    private final Set<Phase> phases = new TreeSet<>();
    private final GameContract<AutoRun> contract = new GameContract<>(Modes.AUTO)
            .avoiding(action -> action == Actions.GIVE_UP)
            .unlisted(Actions::isFitting, RandomRunsTest::someFitting)
            .invariant(this::isSound);

    @Test
    void runsFromTheStartKeepTheContract() {
        assertThat(contract.check(25, 150)).anyMatch(AutoRun::over);
        assertThat(phases).contains(Phase.HERO, Phase.RELIC, Phase.SHOP, Phase.DEFEAT);
    }

    @Test
    void soDoRunsWithRelicsAndManyItems() {
        contract.startingWith(Runs::anywhere).check(36, 60);
        assertThat(phases).contains(Phase.DRAFT, Phase.MANAGE, Phase.BATTLE, Phase.RESULT);
    }

    private static List<Integer> someFitting(AutoRun run) {
        Rng rng = new Rng(run.save().toString().hashCode());
        return List.of(
                Actions.attach(rng.below(3), rng.below(9)),
                Actions.chain(rng.below(3), rng.below(9), rng.below(9)),
                Actions.detach(rng.pick(MadeUp.CONTENT.charms()), rng.below(9)),
                Actions.move(rng.below(9), rng.below(9)),
                Actions.sort(rng.pick(Preset.ALL)));
    }

    private void isSound(AutoRun run) {
        phases.add(run.phase());
        int size = run.kit().deck().size();
        assertThat(run.kit().deck().stream().map(OwnedCard::rank).sorted())
                .isEqualTo(IntStream.range(0, size).boxed().toList());
        if (run.phase() == Phase.RESULT) {
            Battle again = run.battle();
            again.play(Events.NONE);
            assertThat(Result.of(again)).isEqualTo(run.result());
        }
        if (run.phase() == Phase.MANAGE) {
            List<Integer> moves = new ArrayList<>();
            for (int place = 0; place < size; place++) {
                for (Charm charm : MadeUp.CONTENT.charms()) moves.add(Actions.detach(charm, place));
                for (int item = 0; item < run.kit().tray().size(); item++) {
                    moves.add(Actions.attach(item, place));
                    for (int to = 0; to < size; to++) moves.add(Actions.chain(item, place, to));
                }
            }
            moves.removeIf(move -> run.refusal(move) != null);
            assertThat(GameContract.legal(run))
                    .as("Manage Deck lists every move of an item")
                    .containsAll(moves);
        }
    }
}
