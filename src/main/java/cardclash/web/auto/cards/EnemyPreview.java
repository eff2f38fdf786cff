package cardclash.web.auto.cards;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.battle.Lineup;
import cardclash.auto.run.AutoRun;
import cardclash.core.data.Text;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** An enemy before it is met: its HP, trait and deck. */
public final class EnemyPreview {
    private EnemyPreview() {}

    /** The next enemy in brief, which opens the whole preview. */
    public static HTMLElement next(AutoRun run) {
        Lineup enemy = run.enemy(run.stage());
        return Dom.append(
                button("next-foe", "", () -> open(run, run.stage())),
                art(enemy.leader().art()),
                el(
                        "span",
                        "",
                        el("b", "", enemy.leader().title() + " "),
                        el(
                                "small",
                                "",
                                enemy.maxHp() + " HP · "
                                        + Text.count(enemy.deck().size(), "card"))));
    }

    public static void open(AutoRun run, int fight) {
        Lineup enemy = run.enemy(fight);
        HTMLElement cards = el("div", "cards deck-cards");
        for (Copies copies : Copies.of(enemy.deck())) {
            HTMLElement card = CardZoom.button(
                    enemy.prepare(copies.card()), fight - 1, run.content().limits());
            cards.appendChild(
                    copies.count() == 1 ? card : Dom.append(card, el("span", "link-note", copies.count() + " copies")));
        }
        Dialog dialog = Dialog.viewer("foe-view", "Fight " + fight);
        testId(dialog.element(), "enemy-preview");
        String kind = enemy.maxHp() + " HP · " + Text.count(enemy.deck().size(), "card");
        dialog.add(
                        attr(
                                Entries.of(
                                        el("div", ""),
                                        enemy.leader(),
                                        kind,
                                        fight - 1,
                                        run.content().limits()),
                                "data-colour",
                                "red"),
                        cards)
                .open();
    }
}
