package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.content.Bearer;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.web.auto.cards.EnemyPreview;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.SideScroll;
import cardclash.web.widgets.KeyedRow;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Ten fights with the stops before each, and where the run is now. */
public final class ProgressStrip {
    private final KeyedRow strip =
            new KeyedRow(SideScroll.of(Dom.group(testId(el("div", "progress"), "progress"), "The ten fights")));

    private final Runnable beforeDialog;

    public ProgressStrip(Runnable beforeDialog) {
        this.beforeDialog = beforeDialog;
        SideScroll.whenChanged(element(), this::scrollToNow);
    }

    private void scrollToNow() {
        HTMLElement now = element().querySelector("[aria-current]");
        if (now != null) {
            element().setScrollLeft(now.getOffsetLeft() - now.getOffsetWidth() * 2 / 3);
        }
    }

    public HTMLElement element() {
        return strip.element();
    }

    /** Another run has other enemies. */
    public void forget() {
        strip.forgetAll();
    }

    public void show(AutoRun run) {

        List<String> looks = new ArrayList<>();
        int first = (run.stage() - 1) / AutoRun.FIGHTS * AutoRun.FIGHTS + 1;
        for (int fight = first; fight < first + AutoRun.FIGHTS; fight++) {
            looks.add(fight
                    + run.enemy(fight).leader().id()
                    + (fight == run.stage() ? run.phaseId() : "")
                    + (fight <= run.fightsWon()));
        }
        strip.sync(looks, i -> fight(run, first + i));
    }

    private HTMLElement fight(AutoRun run, int fight) {
        Bearer enemy = run.enemy(fight).leader();
        Phase stop = AutoRun.stopBefore(fight);
        HTMLElement draft = art("🎴");
        HTMLElement stops = el("span", "stops", draft);
        HTMLElement foe = el("span", "foe-stop", art(enemy.art()));
        boolean beaten = fight <= run.fightsWon();
        String label = "Fight " + fight + (beaten ? ", won: " : ": ") + enemy.title() + ", after a draft";
        if (stop != Phase.MANAGE) {
            stops.appendChild(art(stop == Phase.RELIC ? "💎" : "🛒"));
            label += " and a " + stop.id();
        }
        HTMLElement control = button(beaten ? "beaten" : "", "", () -> {
            beforeDialog.run();
            EnemyPreview.open(run, fight);
        });
        if (fight == run.stage()) {
            control.setAttribute("aria-current", "step");
            toggle(
                    switch (run.phase()) {
                        case HERO, DRAFT -> draft;
                        case RELIC, SHOP, POTION -> stops.querySelector(":last-child");
                        default -> foe;
                    },
                    "here",
                    true);
        }
        return Dom.append(
                Focus.key(attr(attr(control, "aria-label", label), "title", label), "fight-" + fight), stops, foe);
    }
}
