package cardclash.auto;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Lineup;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Limits;
import cardclash.auto.run.AutoRun;
import cardclash.auto.save.Snapshot;
import cardclash.core.data.DataException;
import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;

/** Two runs' heroes, decks and relics against each other, as in a tenth fight. Decks are made to fell far more HP than a hero has, so both get more. The side that opens has the edge, so each shuffle is played from both seats. */
public final class DeckDuel {
    public static final int BATTLES = 400;
    private final Content content;
    private final Lineup first;
    private final Lineup second;

    /** For each battle so far, its rounds; below 0 if the first deck lost. */
    private final IntList lengths = new IntList();

    private int wins;

    /** The runs may be of other editions or tiers than the mode. @throws DataException with a sentence for the player */
    public DeckDuel(Auto mode, AutoRun first, AutoRun second) {
        content = mode.content();
        this.first = lineup(first, "");
        this.second = lineup(second, first.heroId().equals(second.heroId()) ? "Rival " : "");
    }

    private Lineup lineup(AutoRun run, String prefix) {
        if (run.hero == null) {
            throw new DataException("These decks cannot duel: one of the runs has not begun.");
        }
        Hero hero = Identified.find(content.heroes(), run.heroId());
        try {
            if (hero == null) {
                throw new DataException("it has no hero " + run.hero().title());
            }
            Hero named = new Hero(
                    hero.id(),
                    prefix + hero.title(),
                    hero.art(),
                    hero.colour(),
                    hero.hp(),
                    hero.deck(),
                    hero.leader(),
                    hero.traits());
            Lineup usual = Snapshot.carried(run.kit, content).lineup(named, AutoRun.FIGHTS, content);
            return new Lineup(
                    named,
                    usual.relics(),
                    Limits.bounded(usual.maxHp() * content.balance().duelHpTimes()),
                    usual.deck());
        } catch (DataException lacking) {
            throw new DataException(
                    "These decks cannot duel: the later edition lacks something that one of them holds.");
        }
    }

    public Lineup first() {
        return first;
    }

    public Lineup second() {
        return second;
    }

    public int hpTimes() {
        return content.balance().duelHpTimes();
    }

    public boolean isFinished() {
        return lengths.size() == BATTLES;
    }

    public void playOne() {
        Battle battle = battle(lengths.size());
        battle.play(Events.NONE);
        wins += battle.won() ? 1 : 0;
        lengths.add(battle.won() ? battle.round() + 1 : -battle.round() - 1);
    }

    /** The first deck's. */
    public int wins() {
        return wins;
    }

    /** Fresh and unplayed, once the duel is finished: of those that the better deck won, one of middling length. */
    public Battle typical() {
        int sign = 2 * wins >= BATTLES ? 1 : -1;
        IntList won = new IntList();
        for (int i = 0; i < lengths.size(); i++) {
            if (lengths.get(i) * sign > 0) {
                won.add(lengths.get(i));
            }
        }
        won.sort();
        return battle(lengths.indexOf(won.get(won.size() / 2)));
    }

    private Battle battle(int number) {
        return new Battle(
                content,
                first,
                second,
                AutoRun.FIGHTS - 1,
                Rng.derive(0, number / 2),
                number % 2 == 0,
                content.balance().duelHpTimes());
    }
}
