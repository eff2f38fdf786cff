package cardclash.web.forge.board;

import static cardclash.forge.content.Stat.TEMPO_CAP;
import static cardclash.forge.content.Stat.THRESHOLD;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.forge.battle.Fight;
import cardclash.forge.content.Concept;
import cardclash.forge.run.ForgeRun;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.Meter;
import cardclash.web.widgets.Stat;
import cardclash.web.widgets.Tip;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** The player's HP, shield, energy, Tempo and Static. */
public final class PlayerPanel {
    final HTMLElement portrait = el("span", "portrait", art("🤖"));
    public final Stat tempo = Stat.of("tempo", "🥁", "Tempo");
    public final Stat charge = Stat.of("static", "🌩️", "Static");
    public final Stat energy = Stat.of("energy", "⚡", "Energy");
    private final Stat shield = Stat.of("block", "🛡️", "Shield");
    private final Stat handCount = Stat.of("hand-count", "", "Hand");
    private final Meter hp = new Meter();
    private final HTMLElement panel;
    private final HTMLElement root;
    private String warning = "";

    PlayerPanel(Supplier<Fight> seen) {
        panel = el(
                "section",
                "player",
                portrait,
                testId(el("h2", "sr-only", "You"), "name"),
                hp.element(),
                el("div", "player-chips", shield.element(), handCount.element()));
        root = el(
                "div",
                "you panel",
                attr(testId(panel, "player"), "aria-label", "You"),
                energy.element(),
                tempo.element(),
                charge.element());
        Tip.explain(
                panel,
                () -> Tooltips.both(
                        Tip.of("HP", "It carries over from floor to floor. At 0 the run ends."),
                        Tooltips.term(Concept.SHIELD, "", seen.get())));
        Tip.explain(
                energy.element(),
                () -> Tip.of("Energy", "Pays for cards. It refills each round, and what you do not spend is lost."));
        Tip.explain(tempo.element(), () -> Tooltips.term(Concept.TEMPO, "", seen.get()));
        Tip.explain(charge.element(), () -> Tooltips.term(Concept.STATIC, warning, seen.get()));
    }

    public HTMLElement element() {
        return root;
    }

    void show(ForgeRun run) {
        Fight fight = run.fight();
        int now = run.player.staticCharge();
        int room = fight.stat(THRESHOLD) - now;
        hp.show(run.player.hp, run.player.maxHp);
        shield.show(fight.shield());
        handCount.show(fight.size(Fight.HAND));
        energy.show(fight.energy());
        tempo.show(fight.tempo() + "/" + fight.stat(TEMPO_CAP));
        charge.show(now + "/" + fight.stat(THRESHOLD));
        fill(tempo, fight.tempo(), fight.stat(TEMPO_CAP));
        fill(charge, now, fight.stat(THRESHOLD));
        warning = room > 1 ? "" : room == 1 ? "One more and you overload." : "You overload as your next turn starts.";
        toggle(charge.element(), "warning", room <= 1);
        toggle(panel, "shielded", fight.shield() > 0);
    }

    private static void fill(Stat gauge, int now, int full) {
        gauge.element().getStyle().setProperty("--level", Math.min(100, 100 * now / Math.max(1, full)) + "%");
    }
}
