package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.content.Enemy;
import cardclash.forge.content.Limits;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import org.teavm.jso.dom.html.HTMLElement;

/** The floors in a row, with those cleared lit and each boss in its place. */
final class FloorStrip {
    private FloorStrip() {}

    static HTMLElement of(ForgeRun run) {
        int cleared = run.phase == Phase.STARTER_RELIC ? 0 : run.stage();
        int first = cleared <= Limits.LAST_FLOOR ? 1 : cleared / 5 * 5 - 4;
        HTMLElement track = attr(el("div", "way-track"), "aria-hidden", "true");
        for (int floor = first; floor < first + Limits.LAST_FLOOR; floor++) {
            Enemy boss = run.bossOf(floor);
            String css = floor <= cleared ? "way-cleared" : floor == cleared + 1 ? "way-next" : "";
            track.appendChild(boss == null ? el("i", css) : el("b", css, art(boss.art())));
        }
        return el("div", "way-up", track, el("p", "fine-print", nextBoss(run, cleared + 1)));
    }

    private static String nextBoss(ForgeRun run, int from) {
        for (int floor = from; ; floor++) {
            Enemy boss = run.bossOf(floor);
            if (boss != null) {
                return boss.name() + " waits on " + (floor == from ? "the next floor" : "floor " + floor);
            }
        }
    }
}
