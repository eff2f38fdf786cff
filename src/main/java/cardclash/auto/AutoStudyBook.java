package cardclash.auto;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Build;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.LastBattle;
import cardclash.core.data.IntList;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.List;

/** Auto Battler as the lab sees it. */
public final class AutoStudyBook extends AutoCoachBook implements StudyBook<AutoRun> {
    private final List<Hero> players;

    public AutoStudyBook(Auto mode) {
        this(mode, "");
    }

    /** {@code chosen} is the hero of every run, or empty if the leaders take turns. */
    private AutoStudyBook(Auto mode, String chosen) {
        super(mode);
        List<Hero> leaders = mode.content().leaders();
        players = chosen.isEmpty()
                ? (leaders.isEmpty() ? mode.content().heroes() : leaders)
                : List.of(mode.content().heroes().get(Actions.first(mode.pickHero(chosen))));
    }

    @Override
    public List<HeroOption> heroes() {
        List<HeroOption> options = new ArrayList<>();
        for (Hero hero : mode.content().heroes()) {
            options.add(new HeroOption(hero.id(), hero.leader(), hero.traits().plain(Stat.ONE_LIFE) > 0, ""));
        }
        return options;
    }

    @Override
    public AutoStudyBook withHero(String id) {
        return new AutoStudyBook(mode, id);
    }

    @Override
    public String hero(AutoRun run) {
        return run.hero == null ? "" : run.hero.id();
    }

    @Override
    public IntList opening(int gameIndex) {
        IntList moves = new IntList();
        if (mode.ruleset().packs().challenge().twist() == 0) {
            moves.add(mode.pickHero(
                    players.get(Math.floorMod(gameIndex, players.size())).id()));
        }
        return moves;
    }

    @Override
    public List<Integer> stages() {
        return List.of(2, 5, 8);
    }

    /** It is fought by the chosen hero, or else by the first leader. */
    @Override
    public AutoRun battle(IntList held, int number, int enemyHpPercent, int seed) {
        AutoRun run = fight(mode.start(seed), players.get(0), items.kitOf(held), number);
        run.enemyHpPercent = enemyHpPercent;
        return run;
    }

    @Override
    public void give(AutoRun run, int item) {
        run.kit = items.give(run.kit, item);
        run.checkpoint = items.give(run.checkpoint, item);
    }

    @Override
    public List<String> onTable(AutoRun run) {
        List<String> keys = new ArrayList<>();
        if (inBattle(run)) {
            keys.add("hero " + hero(run));
            keys.add("enemy " + enemy(run));
            for (Relic relic : run.kit.relics()) {
                keys.add("relic " + relic.id());
            }
            for (Build build : mode.content().builds()) {
                if (Build.earnedBy(run.kit.tagged(build.id())) > 0) {
                    keys.add("build " + build.id());
                }
            }
            for (OwnedCard owned : run.kit.deck()) {
                keys.add("card " + owned.card().id());
                for (Source item : owned.items()) {
                    keys.add((item instanceof Charm ? "charm " : "potion ") + item.id());
                }
            }
        }
        return keys;
    }

    @Override
    public List<String> yardsticks() {
        return BuiltInPacks.Learned.YARDSTICKS;
    }

    @Override
    public boolean hasDuels() {
        return true;
    }

    @Override
    public double duel(AutoRun first, AutoRun second) {
        DeckDuel duel = new DeckDuel(mode, first, second);
        while (!duel.isFinished()) {
            duel.playOne();
        }
        return (double) duel.wins() / DeckDuel.BATTLES;
    }

    @Override
    public boolean hasBuilds() {
        return !mode.content().builds().isEmpty();
    }

    @Override
    public int battlesLost(AutoRun run) {
        return run.losses();
    }

    @Override
    public int turns(AutoRun run) {
        LastBattle battle = finished(run);
        return battle == null ? 0 : battle.rounds();
    }

    @Override
    public boolean hitTurnLimit(AutoRun run) {
        LastBattle battle = finished(run);
        return battle != null && battle.hitLimit();
    }

    @Override
    public String enemy(AutoRun run) {
        LastBattle battle = finished(run);
        return run.enemy(battle == null ? run.fight : battle.fight()).leader().id();
    }

    @Override
    public boolean willPlay(AutoRun run, String card) {
        Battle battle = run.battle();
        List<String> played = new ArrayList<>();
        battle.play((kind, source, target, amount) -> {
            if (kind == AutoEvent.CARD && source == AutoEvent.PLAYER) {
                played.add(battle.cause().id());
            }
        });
        return played.contains(card);
    }
}
