package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.content.Enemy;
import cardclash.forge.content.Limits;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Later;
import org.teavm.jso.dom.html.HTMLElement;

/** The floors in a row, with those cleared lit and each boss in its place. A tap tells what those do. */
final class FloorStrip {
    private FloorStrip() {}

    static HTMLElement of(ForgeRun run) {
        int cleared = run.stage() - (run.phase.isBeforeFight() ? 1 : 0);
        int first = cleared <= Limits.LAST_FLOOR ? 1 : cleared / 5 * 5 - 4;
        HTMLElement track = attr(el("span", "way-track"), "aria-hidden", "true");
        for (int floor = first; floor < first + Limits.LAST_FLOOR; floor++) {
            Enemy boss = run.bossOf(floor);
            String css = floor <= cleared ? "way-cleared" : floor == cleared + 1 ? "way-next" : "";
            track.appendChild(boss == null ? el("i", css) : el("b", css, art(boss.art())));
        }
        HTMLElement strip = Dom.button(
                "way-up",
                "",
                () -> Later.run(() ->
                        BossesAhead.open(run, cleared + 1, Math.max(first + Limits.LAST_FLOOR - 1, cleared + 5))));
        return Dom.append(
                Dom.testId(strip, "track"),
                track,
                el("span", "fine-print", nextBoss(run, cleared + 1) + ". Tap for details."));
    }

    private static String nextBoss(ForgeRun run, int from) {
        for (int floor = from; floor <= from + Limits.LAST_FLOOR; floor++) {
            Enemy boss = run.bossOf(floor);
            if (boss != null) {
                return boss.name() + " waits on " + (floor == from ? "the next floor" : "floor " + floor);
            }
        }
        return "No boss is ahead";
    }
}
