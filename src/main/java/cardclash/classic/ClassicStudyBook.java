package cardclash.classic;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Piles;
import cardclash.core.old.Tuning;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;

/** Classic as the lab sees it. */
public final class ClassicStudyBook extends ClassicCoachBook implements StudyBook<ClassicRun> {
    private final Tuning<Classic> tuning;

    public ClassicStudyBook(Classic mode) {
        this(new Tuning<>(mode, ClassicNumbers::rebuild));
    }

    private ClassicStudyBook(Tuning<Classic> tuning) {
        super(tuning.mode());
        this.tuning = tuning;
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
        Foe usual = Foe.of(mode.enemies, number, rng);
        Enemy enemy = usual.enemy;
        int extraHp = scaled(usual.hp, enemyHpPercent) - usual.hp;
        Foe foe = new Foe(
                new Enemy(enemy.id(), enemy.name(), enemy.art(), enemy.baseHp() + extraHp, enemy.actions()),
                number,
                usual.step);
        Duel duel = new Duel(deck, new Piles(Duel.PILE_NAMES.size()), foe, rng);
        duel.begin(foe);
        return new ClassicRun(mode, duel);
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
        return false;
    }

    @Override
    public String enemy(ClassicRun run) {
        return run.duel.foe.enemy.id();
    }

    /** A percentage of an enemy's HP, which leaves it alive. */
    private static int scaled(int hp, int percent) {
        return Math.max(1, hp / 100 * percent + hp % 100 * percent / 100);
    }

    @Override
    public List<String> fields() {
        return tuning.fields();
    }

    @Override
    public int get(String field) {
        return tuning.get(field);
    }

    @Override
    public ClassicStudyBook with(String field, int value) {
        return new ClassicStudyBook(tuning.with(field, value));
    }

    @Override
    public String fingerprint() {
        return tuning.fingerprint();
    }
}
