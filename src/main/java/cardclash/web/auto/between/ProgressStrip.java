package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.content.Bearer;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.web.auto.cards.EnemyPreview;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import org.teavm.jso.dom.html.HTMLElement;

/** All ten fights with the stops before each, and where the run is now. */
public final class ProgressStrip {
    private final HTMLElement strip =
            attr(attr(testId(el("div", "progress"), "progress"), "role", "group"), "aria-label", "The ten fights");
    private final Runnable beforeDialog;

    public ProgressStrip(Runnable beforeDialog) {
        this.beforeDialog = beforeDialog;
    }

    public HTMLElement element() {
        return strip;
    }

    public void show(AutoRun run) {
        clear(strip);
        for (int fight = 1; fight <= AutoRun.FIGHTS; fight++) {
            strip.appendChild(fight(run, fight));
        }
        HTMLElement now = strip.querySelector("[aria-current]");
        strip.setScrollLeft(now.getOffsetLeft() - now.getOffsetWidth() * 2 / 3);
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
