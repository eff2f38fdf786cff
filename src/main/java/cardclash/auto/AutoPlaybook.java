package cardclash.auto;

import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.pack.Tuning;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;
import cardclash.core.playbook.Stakes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Auto Battler as bots and analyses see it. A battle is one action, and all ten enemies are in plain sight. */
public final class AutoPlaybook implements Playbook<AutoRun> {
    public static final AutoPlaybook STANDARD = new AutoPlaybook(Auto.MODE);

    private final Tuning<Auto> tuning;
    private final Auto mode;
    private final AutoItems items;
    /** The hero of every run, or empty if the leaders take turns. */
    private final String chosen;

    private final List<Hero> players;

    AutoPlaybook(Auto mode) {
        this(new Tuning<>(mode, AutoNumbers::rebuild), "");
    }

    private AutoPlaybook(Tuning<Auto> tuning, String chosen) {
        this.tuning = tuning;
        this.chosen = chosen;
        mode = tuning.mode();
        items = new AutoItems(mode);
        players = chosen.isEmpty()
                ? mode.leaders()
                : List.of(mode.content().heroes().get(Actions.first(mode.pickHero(chosen))));
    }

    @Override
    public Auto mode() {
        return mode;
    }

    @Override
    public AutoRun start(int seed, int gameIndex) {
        AutoRun run = mode.start(seed);
        run.apply(
                mode.pickHero(
                        players.get(Math.floorMod(gameIndex, players.size())).id()),
                Events.NONE);
        return run;
    }

    @Override
    public List<Item> items() {
        return items.all;
    }

    @Override
    public int filler() {
        return items.numberOf(mode.content().card("punch"));
    }

    @Override
    public int blank() {
        return items.blank;
    }

    @Override
    public int battles() {
        return AutoRun.FIGHTS;
    }

    @Override
    public List<Integer> stages() {
        return List.of(2, 5, 8);
    }

    @Override
    public List<String> heroes() {
        List<String> ids = new ArrayList<>();
        for (Hero hero : mode.content().heroes()) {
            ids.add(hero.id());
        }
        return ids;
    }

    @Override
    public AutoPlaybook withHero(String id) {
        return new AutoPlaybook(tuning, id);
    }

    @Override
    public String hero(AutoRun run) {
        return run.hero == null ? "" : run.hero.id();
    }

    @Override
    public boolean inBattle(AutoRun run) {
        return run.phase == Phase.BATTLE;
    }

    @Override
    public boolean isDraft(AutoRun run) {
        for (int option = 0; run.picksLeft > 0 && option < run.options(); option++) {
            if (!run.isTaken(option) && itemTaken(run, Actions.pick(option)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Entering the potion shop takes the item; the picks within it take no more. */
    @Override
    public int itemTaken(AutoRun run, int action) {
        if (Actions.verb(action) != Actions.Verb.PICK) {
            return -1;
        }
        int option = Actions.first(action);
        return switch (run.phase) {
            case DRAFT ->
                run.cardOffer.get(option).isUpgrade()
                        ? -1
                        : items.numberOf(run.cardOffer.get(option).card());
            case RELIC, SHOP -> items.numberOf(run.itemOffer.get(option));
            default -> -1;
        };
    }

    @Override
    public boolean isArranging(AutoRun run) {
        return run.phase == Phase.MANAGE;
    }

    @Override
    public void holdings(AutoRun run, IntList out) {
        items.list(run.kit, out);
    }

    @Override
    public int battlesWon(AutoRun run) {
        return run.fightsWon();
    }

    @Override
    public int battlesLost(AutoRun run) {
        return run.losses();
    }

    @Override
    public int ownHealth(AutoRun run) {
        LastBattle battle = finished(run);
        return battle == null ? LastBattle.FULL : battle.health();
    }

    @Override
    public int enemyHealth(AutoRun run) {
        LastBattle battle = finished(run);
        return battle == null ? LastBattle.FULL : battle.enemyHealth();
    }

    @Override
    public Stakes stakes(AutoRun run) {
        return new Stakes(run.hero == null ? 0 : run.lineup().maxHp(), 0, 0, 0, 0);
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
        return run.enemies
                .get((battle == null ? run.fight : battle.fight()) - 1)
                .id();
    }

    private @Nullable LastBattle finished(AutoRun run) {
        return inBattle(run) ? null : run.lastBattle;
    }

    /** Charms in the tray stay there. */
    @Override
    public AutoRun trial(AutoRun run, int seed) {
        return fight(
                new AutoRun(mode, seed, run.enemies),
                run.hero(),
                run.kit,
                Math.min(AutoRun.FIGHTS, run.fightsWon() + 1));
    }

    /** It is fought by the chosen hero, or else by the first leader. */
    @Override
    public AutoRun battle(IntList held, int number, int enemyHpPercent, int seed) {
        AutoRun run = fight(mode.start(seed), players.get(0), items.kitOf(held), number);
        run.enemyHpPercent = enemyHpPercent;
        return run;
    }

    private static AutoRun fight(AutoRun run, Hero hero, Kit kit, int number) {
        run.hero = hero;
        run.kit = kit;
        run.checkpoint = kit;
        run.fight = number;
        run.phase = Phase.BATTLE;
        return run;
    }

    @Override
    public AutoRun withItem(AutoRun run, int item) {
        AutoRun copy = run.copy();
        copy.kit = items.give(copy.kit, item);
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
    public AutoPlaybook with(String field, int value) {
        return new AutoPlaybook(tuning.with(field, value), chosen);
    }

    @Override
    public String fingerprint() {
        return tuning.fingerprint() + items.all + chosen;
    }
}
