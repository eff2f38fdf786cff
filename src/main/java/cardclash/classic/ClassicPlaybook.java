package cardclash.classic;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Piles;
import cardclash.core.pack.Tuning;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;
import cardclash.core.playbook.Stakes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Classic as bots and analyses see it. */
public final class ClassicPlaybook implements Playbook<ClassicRun> {
    private static final Card BLANK = new Card("blank", "Blank", Card.Type.SKILL, 1, "", List.of());

    public static final ClassicPlaybook STANDARD = new ClassicPlaybook(Classic.MODE);

    private final Tuning<Classic> tuning;
    private final Classic mode;
    private final List<Card> cards;
    private final List<Item> items;
    private final Map<String, Integer> places = new LinkedHashMap<>();

    ClassicPlaybook(Classic mode) {
        this(new Tuning<>(mode, ClassicNumbers::rebuild));
    }

    private ClassicPlaybook(Tuning<Classic> tuning) {
        this.tuning = tuning;
        mode = tuning.mode();
        cards = new ArrayList<>(mode.cards);
        cards.add(BLANK);
        List<Item> all = new ArrayList<>();
        for (Card card : cards) {
            boolean offered = all.size() < mode.cards.size();
            places.put(card.id(), all.size());
            all.add(new Item(
                    card.id(),
                    card.name(),
                    Item.Kind.CARD,
                    true,
                    offered,
                    offered ? List.of(card.type().id()) : List.of()));
        }
        items = List.copyOf(all);
    }

    @Override
    public Classic mode() {
        return mode;
    }

    @Override
    public ClassicRun start(int seed, int gameIndex) {
        return mode.start(seed);
    }

    @Override
    public List<Item> items() {
        return items;
    }

    @Override
    public int filler() {
        return place("strike");
    }

    @Override
    public int blank() {
        return items.size() - 1;
    }

    @Override
    public int battles() {
        return 5;
    }

    @Override
    public List<Integer> stages() {
        return List.of(1, 3, 5);
    }

    @Override
    public List<String> heroes() {
        return List.of();
    }

    @Override
    public ClassicPlaybook withHero(String id) {
        throw new IllegalArgumentException("Classic has no heroes.");
    }

    @Override
    public String hero(ClassicRun run) {
        return "";
    }

    @Override
    public boolean inBattle(ClassicRun run) {
        return run.phase == Phase.BATTLE;
    }

    @Override
    public boolean isDraft(ClassicRun run) {
        for (Reward reward : run.rewards) {
            if (reward instanceof Reward.Add) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int itemTaken(ClassicRun run, int action) {
        int option = action - ClassicRun.take(0);
        return option >= 0 && option < run.rewards.size() && run.rewards.get(option) instanceof Reward.Add add
                ? place(add.card().id())
                : -1;
    }

    @Override
    public boolean isArranging(ClassicRun run) {
        return false;
    }

    @Override
    public void holdings(ClassicRun run, IntList out) {
        out.clear();
        for (OwnedCard owned : run.duel.deck()) {
            out.add(place(owned.card().id()));
        }
    }

    @Override
    public int battlesWon(ClassicRun run) {
        return run.stage() - (run.duel.foe.hp == 0 ? 0 : 1);
    }

    @Override
    public int battlesLost(ClassicRun run) {
        return run.phase == Phase.LOST ? 1 : 0;
    }

    @Override
    public int ownHealth(ClassicRun run) {
        return Playbook.perMille(run.duel.hp, run.duel.maxHp);
    }

    @Override
    public Stakes stakes(ClassicRun run) {
        boolean fighting = inBattle(run);
        return new Stakes(
                run.duel.hp, fighting ? run.duel.foe.hp : 0, run.incomingDamage(), 0, fighting ? run.duel.energy() : 0);
    }

    @Override
    public int enemyHealth(ClassicRun run) {
        return Playbook.perMille(run.duel.foe.hp, run.duel.foe.maxHp());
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

    @Override
    public ClassicRun trial(ClassicRun run, int seed) {
        Rng rng = new Rng(seed);
        Duel duel = run.duel.copy();
        duel.rng = rng;
        duel.begin(Foe.of(mode.enemies, battlesWon(run) + 1, rng));
        return new ClassicRun(mode, duel);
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
        int extraHp = Playbook.scaled(usual.hp, enemyHpPercent) - usual.hp;
        Foe foe = new Foe(
                new Enemy(enemy.id(), enemy.name(), enemy.art(), enemy.baseHp() + extraHp, enemy.actions()),
                number,
                usual.step);
        Duel duel = new Duel(deck, new Piles(Duel.PILE_NAMES.size()), foe, rng);
        duel.begin(foe);
        return new ClassicRun(mode, duel);
    }

    @Override
    public ClassicRun withItem(ClassicRun run, int item) {
        ClassicRun copy = run.copy();
        Rewards.grant(new Reward.Add(cards.get(item)), copy.duel);
        return copy;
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
    public ClassicPlaybook with(String field, int value) {
        return new ClassicPlaybook(tuning.with(field, value));
    }

    @Override
    public String fingerprint() {
        return tuning.fingerprint();
    }

    private int place(String id) {
        return Objects.requireNonNull(places.get(id), id);
    }
}
