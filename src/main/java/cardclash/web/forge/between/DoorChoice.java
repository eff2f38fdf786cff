package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.content.Enemy;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Prize;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Scaling;
import cardclash.forge.run.Actions;
import cardclash.forge.run.Door;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.Entry;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The doors to the next floor, each with its prize, zone and enemies. */
final class DoorChoice {
    private final Choices choices;
    private final ForgeRun run;

    DoorChoice(Choices choices) {
        this.choices = choices;
        run = choices.table.game();
    }

    void fill(FloorPanel panel) {
        HTMLElement offers = el("div", "offers doors");
        for (int place = 0; place < run.doors.size(); place++) {
            offers.appendChild(option(run.doors.get(place), place));
        }
        panel.begin(run, "🚪", "Floor " + run.stage(), "Choose a door.")
                .add(offers)
                .addDefinitions();
    }

    private HTMLElement option(Door door, int place) {
        Prize prize = door.prize();
        Scaling scaling = run.scaling(door);
        HTMLElement option = Dom.attr(choices.option("pick", Actions.pick(place)), "data-door", prize.id());
        HTMLElement enemies = el("span", "door-foes");
        for (Enemy enemy : door.enemies()) {
            enemies.appendChild(el(
                    "span",
                    "",
                    art(enemy.art()),
                    Dom.srOnly(enemy.name() + ", HP "),
                    el("b", "", scaling.hp(enemy) + " ")));
        }
        Relic relic = door.relic();
        Inspect.onHold(option, () -> Dom.append(Tip.of(prize.name(), prize.text()), details(door, scaling)));
        Dom.toggle(option, "elite", prize.elite());
        return Dom.append(
                Entry.fill(option, Entry.medal(prize.art()), prize.name()),
                el(
                        "span",
                        "entry-effect",
                        relic == null ? prize.text() + " " : "Win " + relic.name() + ": " + relic.text(1) + " "),
                enemies,
                el(
                        "span",
                        "door-zone",
                        art(door.zone().art()),
                        el("span", "", door.zone().name() + ": " + door.zone().text() + " ")),
                details(door, scaling));
    }

    private static HTMLElement details(Door door, Scaling scaling) {
        List<Glossary.Term> terms = new ArrayList<>();
        for (Enemy enemy : door.enemies()) {
            terms.add(new Glossary.Term(enemy.name(), enemy.text(scaling::of)));
        }
        return Tooltips.terms(terms);
    }
}
