package cardclash.classic;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Content;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.classic.run.Reward;
import cardclash.classic.run.Rewards;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;

/** Classic as the lab sees it. */
public final class ClassicStudyBook extends ClassicCoachBook implements StudyBook<ClassicRun> {

    public ClassicStudyBook(Classic mode) {
        super(mode);
    }

    @Override
    public List<Integer> stages() {
        return List.of(1, 3, 5);
    }

    @Override
    public ClassicRun battle(IntList held, int number, int enemyHpPercent, int seed) {
        List<OwnedCard> deck = new ArrayList<>();
        for (int i = 0; i < held.size(); i++) {
            deck.add(new OwnedCard(cards.get(held.get(i)), 0));
        }
        Rng rng = new Rng(seed);
        Content content = mode.content();
        Foe usual = Foe.of(content, number, rng);
        int baseHp = usual.enemy.baseHp() + scaled(usual.hp, enemyHpPercent) - usual.hp;
        Foe foe = new Foe(content.numbers(), usual.enemy.withHp(baseHp), number, usual.step);
        return new ClassicRun(mode, Duel.begun(content, deck, foe, rng));
    }

    @Override
    public void give(ClassicRun run, int item) {
        Rewards.grant(new Reward.Add(cards.get(item)), run.duel);
    }

    @Override
    public List<String> onTable(ClassicRun run) {
        List<String> keys = new ArrayList<>();
        if (inBattle(run)) {
            keys.add("enemy " + enemy(run));
            for (int i = 0; i < run.duel.handSize(); i++) {
                keys.add("card " + run.duel.inHand(i).card().id());
            }
        }
        return keys;
    }

    @Override
    public List<String> yardsticks() {
        return BuiltInPacks.Learned.YARDSTICKS;
    }

    @Override
    public int battlesLost(ClassicRun run) {
        return run.phase == Phase.LOST ? 1 : 0;
    }

    @Override
    public int turns(ClassicRun run) {
        return run.duel.foe.turns;
    }

    @Override
    public boolean hitTurnLimit(ClassicRun run) {
        return turns(run) >= mode.content().numbers().turnLimit();
    }

    @Override
    public String enemy(ClassicRun run) {
        return run.duel.foe.enemy.id();
    }

    /** A percentage of an enemy's HP, which leaves it alive. */
    private static int scaled(int hp, int percent) {
        return Math.max(1, hp / 100 * percent + hp % 100 * percent / 100);
    }
}
