package cardclash.auto;

import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.Listing;
import cardclash.core.game.Mode;
import cardclash.core.game.Rulebook;
import cardclash.core.game.Ruleset;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Schema;
import java.util.ArrayList;
import java.util.List;

/** The Auto Battler mode: its content and numbers, and how a run begins. */
public final class Auto implements Mode<AutoRun> {
    public static final Auto MODE = new Auto(Content.STANDARD, Balance.CURRENT);

    private final Content content;
    private final Balance balance;
    final CardPool pool;
    final Roster roster;

    public Auto(Content content, Balance balance) {
        this.content = content;
        this.balance = balance;
        pool = new CardPool(content, balance);
        roster = new Roster(content, balance);
    }

    public Content content() {
        return content;
    }

    public Balance balance() {
        return balance;
    }

    /** The three plain heroes, one for each colour. */
    public List<Hero> leaders() {
        List<Hero> leaders = new ArrayList<>();
        for (Hero hero : content.heroes()) {
            if (hero.leader()) {
                leaders.add(hero);
            }
        }
        return leaders;
    }

    /** The action that picks this hero at the start of a run. */
    public int pickHero(String id) {
        for (int i = 0; i < content.heroes().size(); i++) {
            if (content.heroes().get(i).id().equals(id)) {
                return Actions.pick(i);
            }
        }
        throw new IllegalArgumentException("There is no hero \"" + id + "\".");
    }

    /** A hero as it starts a run. */
    public Lineup lineup(Hero hero) {
        return lineup(hero, startingKit(hero), 1);
    }

    Lineup lineup(Hero hero, Kit kit, int fight) {
        int hp = hero.hp() + balance.hpPerWin() * (fight - 1) + stat(hero, kit, Stat.MAX_HP);
        return new Lineup(hero, kit.relics(), stat(hero, kit, Stat.DOUBLE_HP) > 0 ? 2 * hp : hp, kit.deck());
    }

    Kit startingKit(Hero hero) {
        Kit kit = Kit.EMPTY;
        for (String id : hero.deck()) {
            kit = kit.withCard(content.card(id));
        }
        return kit;
    }

    static int stat(Hero hero, Kit kit, Stat stat) {
        int total = hero.traits().plain(stat);
        for (int i = 0; i < kit.relics().size(); i++) {
            total += kit.relics().get(i).traits().plain(stat);
        }
        return total;
    }

    @Override
    public Ruleset ruleset() {
        return new Ruleset("auto", 3, new PackStack(1, List.of()));
    }

    @Override
    public Json save(AutoRun run) {
        return Snapshot.write(run);
    }

    @Override
    public AutoRun start(int seed) {
        return new AutoRun(this, seed, roster.draw(new Rng(Rng.derive(seed, 0))));
    }

    @Override
    public AutoRun load(Json snapshot) {
        return Snapshot.read(this, snapshot);
    }

    @Override
    public List<Listing> catalogue() {
        return Catalogue.of(this);
    }

    public static final Rulebook<Auto> RULEBOOK = new Rulebook<>(
            new Schema("auto", "Auto Battler", List.of()), 3, List.of(), List.of(), (catalog, ruleset) -> MODE);
}
