package cardclash.auto;

import cardclash.auto.content.Hero;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.auto.run.LastBattle;
import cardclash.auto.run.Phase;
import cardclash.auto.run.Twins;
import cardclash.core.data.IntList;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Auto Battler as bots see it. A battle is one action, and all ten enemies are in plain sight. */
public class AutoPlaybook implements Playbook<AutoRun> {
    final Auto mode;
    final AutoItems items;

    AutoPlaybook(Auto mode) {
        this.mode = mode;
        items = new AutoItems(mode);
    }

    @Override
    public List<Item> items() {
        return items.all;
    }

    @Override
    public int battles() {
        return AutoRun.FIGHTS;
    }

    @Override
    public boolean inBattle(AutoRun run) {
        return run.phase == Phase.BATTLE;
    }

    @Override
    public boolean isDraft(AutoRun run) {
        if (run.phase != Phase.DRAFT) {
            return run.phase == Phase.RELIC || run.phase == Phase.SHOP;
        }
        for (int option = 0; run.picksLeft > 0 && option < run.options(); option++) {
            if (!run.isTaken(option) && !run.cardOffer.get(option).isUpgrade()) {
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
    public boolean picksAreFree() {
        return true;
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
    public int ownHealth(AutoRun run) {
        LastBattle battle = finished(run);
        return battle == null ? LastBattle.FULL : battle.health();
    }

    @Override
    public int enemyHealth(AutoRun run) {
        LastBattle battle = finished(run);
        return battle == null ? LastBattle.FULL : battle.enemyHealth();
    }

    @Nullable
    LastBattle finished(AutoRun run) {
        return inBattle(run) ? null : run.lastBattle;
    }

    /** Charms in the tray stay there. */
    @Override
    public AutoRun trial(AutoRun run, int seed) {
        return fight(
                new AutoRun(mode, mode.pools(), seed, run.enemies),
                run.hero(),
                run.kit,
                Math.max(run.fight, Math.min(AutoRun.FIGHTS, run.fightsWon() + 1)));
    }

    static AutoRun fight(AutoRun run, Hero hero, Kit kit, int number) {
        run.hero = hero;
        run.kit = kit;
        run.checkpoint = kit;
        run.fight = number;
        run.phase = Phase.BATTLE;
        return run;
    }

    @Override
    public boolean alike(AutoRun run, int action, int other) {
        return action == other || Twins.are(run, action, other);
    }
}
