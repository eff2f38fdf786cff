package cardclash.forge;

import cardclash.core.data.IntList;
import cardclash.core.playbook.Blows;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.Gauges;
import cardclash.core.playbook.TurnBook;
import cardclash.core.playbook.TurnFigures;
import cardclash.forge.battle.Causes;
import cardclash.forge.battle.Foe;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.forge.run.Preview;
import java.util.List;

/** Signal Forge as the coach sees it. */
public class ForgeCoachBook extends ForgePlaybook implements CoachBook<ForgeRun> {
    public ForgeCoachBook(Forge mode) {
        super(mode);
    }

    @Override
    public Forge mode() {
        return mode;
    }

    @Override
    public TurnFigures figures(ForgeRun run) {
        if (run.phase != Phase.COMBAT) {
            return new TurnFigures(run.player.hp, 0, 0, 0, 0);
        }
        int enemyHp = 0;
        for (Foe foe : run.fight().foes) {
            enemyHp += Math.max(0, foe.hp);
        }
        Preview preview = Preview.of(run);
        return new TurnFigures(
                run.player.hp,
                enemyHp,
                preview.taken() + preview.fatigue(),
                preview.dealt(),
                run.fight().energy());
    }

    @Override
    public String promise(ForgeRun run, int action) {
        return run.phase == Phase.EVENT ? choice(run, action).text() : "";
    }

    @Override
    public List<String> evaluations() {
        return BuiltInPacks.Learned.EVALUATIONS;
    }

    @Override
    public void levels(ForgeRun run, IntList out) {
        out.clear();
        for (Card card : run.player.deck) {
            out.add(card.isUpgraded() ? 1 : 0);
        }
    }

    @Override
    public void gauge(ForgeRun run, Gauges out) {
        out.figure("hp", hpForNextFight(run), 50);
        out.figure("max-hp", run.player.maxHp, 50);
        out.figure("static", run.player.charge, 20);
        out.figure("enemy-left", run.fight == null ? 1000 : enemyHealth(run), 1000);
        out.figure("reshuffles", run.fight == null ? 0 : run.fight.reshuffles, 4);
    }

    @Override
    public boolean choosesHero(ForgeRun run) {
        return run.phase == Phase.HERO;
    }

    @Override
    public int credits(ForgeRun run) {
        return run.player.credits;
    }

    @Override
    public void account(ForgeRun run, int action, Blows out) {
        FloorEvent event = run.event;
        int hp = run.player.hp;
        run.apply(action, new Causes(() -> run.fight, out));
        if (event != null && run.player.hp < hp) {
            out.taken(event.name(), hp - run.player.hp);
        }
    }

    @Override
    public TurnBook<ForgeRun> turnBook() {
        return new ForgeTurns();
    }

    @Override
    public boolean restocks(ForgeRun run, int action) {
        return action == Actions.REFRESH;
    }

    /** The shop on the way heals, so HP that it would give back anyway is worth nothing. */
    private static int hpForNextFight(ForgeRun run) {
        boolean shopToCome =
                switch (run.phase) {
                    case CARD_REWARD, EVENT, EVENT_OUTCOME, REST_OR_SHOP -> true;
                    case SUMMARY -> !run.rested;
                    default -> false;
                };
        int healed = shopToCome ? run.player.maxHp * run.number(Balance.SHOP_HEAL_PERCENT) / 100 : 0;
        return Math.min(run.player.maxHp, run.player.hp + healed);
    }
}
