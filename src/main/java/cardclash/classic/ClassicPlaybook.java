package cardclash.classic;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Phase;
import cardclash.classic.run.Reward;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.playbook.BattleBook;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.ItemTable;
import cardclash.core.playbook.Playbook;
import java.util.ArrayList;
import java.util.List;

/** Classic as bots see it. */
public class ClassicPlaybook implements Playbook<ClassicRun> {
    final Classic mode;
    final List<Card> cards;
    private final ItemTable table;
    private final List<Item> items;

    ClassicPlaybook(Classic mode) {
        table = new ItemTable(mode.ruleset().packs().learned(BuiltInPacks.Learned.RANKINGS));
        this.mode = mode;
        cards = new ArrayList<>(mode.content().cards());
        for (Card card : cards) {
            table.add(
                    card.id(),
                    card.name(),
                    Item.Kind.CARD,
                    true,
                    true,
                    List.of(card.type().id()),
                    card.rating(),
                    card.cost(),
                    List.of());
        }
        Card blank = Card.blank(ItemTable.BLANK);
        cards.add(blank);
        table.add(
                blank.id(),
                blank.name(),
                Item.Kind.CARD,
                true,
                false,
                List.of(),
                blank.rating(),
                blank.cost(),
                List.of());
        items = table.list();
    }

    @Override
    public List<Item> items() {
        return items;
    }

    @Override
    public int battles() {
        return 5;
    }

    @Override
    public boolean inBattle(ClassicRun run) {
        return run.phase == Phase.BATTLE;
    }

    @Override
    public boolean isDraft(ClassicRun run) {
        for (int i = 0; i < run.rewards.size(); i++) {
            if (run.rewards.get(i) instanceof Reward.Add) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int itemTaken(ClassicRun run, int action) {
        int option = action - ClassicRun.take(0);
        return option >= 0 && option < run.rewards.size() && run.rewards.get(option) instanceof Reward.Add add
                ? table.numberOf(add.card().id())
                : -1;
    }

    @Override
    public void holdings(ClassicRun run, IntList out) {
        out.clear();
        for (OwnedCard owned : run.duel.deck()) {
            out.add(table.numberOf(owned.card().id()));
        }
    }

    @Override
    public int battlesWon(ClassicRun run) {
        return run.stage() - (run.duel.foe.hp == 0 && run.duel.hp > 0 ? 0 : 1);
    }

    @Override
    public int ownHealth(ClassicRun run) {
        return BattleBook.perMille(run.duel.hp, run.duel.maxHp);
    }

    @Override
    public int enemyHealth(ClassicRun run) {
        return BattleBook.perMille(run.duel.foe.hp, run.duel.foe.maxHp());
    }

    @Override
    public ClassicRun trial(ClassicRun run, int seed) {
        Rng rng = new Rng(seed);
        Duel duel = run.duel.copy();
        duel.rng = rng;
        duel.begin(Foe.of(mode.content(), battlesWon(run) + 1, rng));
        return new ClassicRun(mode, duel);
    }

    @Override
    public boolean alike(ClassicRun run, int action, int other) {
        if (action >= ClassicRun.END_TURN || other >= ClassicRun.END_TURN) {
            return action == other;
        }
        OwnedCard one = run.duel.inHand(action);
        OwnedCard two = run.duel.inHand(other);
        return one.level() == two.level() && one.card().id().equals(two.card().id());
    }
}
