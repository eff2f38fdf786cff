package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.el;

import cardclash.forge.content.Ability;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Scaling;
import cardclash.forge.content.Stance;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.Entry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;

/** The dialog that tells what each coming boss does, in the figures of its floor. */
final class BossesAhead {
    private BossesAhead() {}

    static void open(ForgeRun run, int from, int to) {
        HTMLElement list = Dom.testId(el("div", "shelves"), "bosses");
        for (int floor = from; floor <= to; floor++) {
            Enemy boss = run.bossOf(floor);
            if (boss != null) {
                list.appendChild(entry(boss, new Scaling(run.content, floor, false)));
            }
        }
        Dialog.viewer("narrow", "Bosses Ahead").add(list).open();
    }

    private static HTMLElement entry(Enemy boss, Scaling scaling) {
        Map<String, Glossary.Term> terms = new LinkedHashMap<>();
        HTMLElement phases = el("div", "entry-effect");
        for (Stance stance : boss.stances()) {
            phases.appendChild(el("p", "", stance.text(scaling::of) + " "));
            for (Stance.Move move : stance.moves()) {
                MoveKind kind = move.kind();
                if (kind != MoveKind.ATTACK && kind != MoveKind.SHIELD) {
                    terms.putIfAbsent(
                            kind.title(),
                            new Glossary.Term(kind.label(scaling.of(move)), kind.meaning(scaling.of(move))));
                }
            }
            for (Ability.Use use : stance.abilities()) {
                terms.putIfAbsent(use.ability().title(), new Glossary.Term(use.label(), use.meaning()));
            }
        }
        return Dom.append(
                Entry.fill(el("div", ""), Entry.medal(boss.art()), boss.name()),
                el(
                        "span",
                        "entry-tags",
                        el("span", "entry-kind", "Floor " + scaling.floor() + " · " + scaling.hp(boss) + " HP ")),
                phases,
                Tooltips.terms(new ArrayList<>(terms.values())));
    }
}
