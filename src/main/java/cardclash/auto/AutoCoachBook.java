package cardclash.auto;

import cardclash.auto.battle.Causes;
import cardclash.auto.content.Build;
import cardclash.auto.content.Relic;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.core.data.IntList;
import cardclash.core.game.Events;
import cardclash.core.playbook.Blows;
import cardclash.core.playbook.CoachBook;
import cardclash.core.playbook.Gauges;
import cardclash.core.playbook.TurnFigures;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Auto Battler as the coach sees it. */
public class AutoCoachBook extends AutoPlaybook implements CoachBook<AutoRun> {
    public AutoCoachBook(Auto mode) {
        super(mode);
    }

    @Override
    public Auto mode() {
        return mode;
    }

    @Override
    public TurnFigures figures(AutoRun run) {
        return new TurnFigures(run.hero == null ? 0 : run.lineup().maxHp(), 0, 0, 0, 0);
    }

    @Override
    public boolean choosesHero(AutoRun run) {
        return run.hero == null;
    }

    @Override
    public List<String> evaluations() {
        return BuiltInPacks.Learned.EVALUATIONS;
    }

    @Override
    public void levels(AutoRun run, IntList out) {
        items.levels(run.kit, out);
    }

    @Override
    public void gauge(AutoRun run, Gauges out) {
        out.fact("lives-" + run.livesLeft());
        out.fact(run.hero == null ? "" : run.hero.id());
        out.figure("rerolls", run.rerollsLeft(), 3);
        Map<String, Integer> counts = run.kit.tagCounts();
        int most = Collections.max(Build.STEPS);
        for (Build build : mode.content().builds()) {
            int held = Math.min(counts.getOrDefault(build.id(), 0), most);
            if (held > 1) {
                out.fact(build.id() + "-" + held);
            }
        }
        for (int fight = run.fightsWon(); fight < run.enemies.size(); fight++) {
            out.fact(run.enemies.get(fight).id());
        }
    }

    @Override
    public boolean restocks(AutoRun run, int action) {
        return action == Actions.REROLL;
    }

    @Override
    public String setProgress(AutoRun run, int action) {
        if (run.phase != Phase.DRAFT || itemTaken(run, action) < 0) {
            return "";
        }
        int option = Actions.first(action);
        List<Relic> earned = run.bonusesOf(option);
        if (!earned.isEmpty()) {
            return "it earns your deck " + earned.get(0).title();
        }
        for (Build build : mode.content().builds()) {
            int held = run.kit.tagged(build.id());
            int step = Build.earnedBy(held);
            if (held == 0 || !run.cardOffer.get(option).card().tags().contains(build.id())) {
                continue;
            }
            if (step < Build.STEPS.size()) {
                return "it takes your " + build.title() + " cards to " + (held + 1) + " of " + Build.STEPS.get(step);
            }
            if (build.deepens()) {
                return "it adds to your " + build.bonuses().get(step - 1).title();
            }
        }
        return "";
    }

    @Override
    public void account(AutoRun run, int action, Blows out) {
        if (inBattle(run) && action == Actions.PROCEED) {
            Causes.tell(run.battle(), out);
        }
        run.apply(action, Events.NONE);
    }
}
