package cardclash.web.classic;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.run.ClassicRun;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Stat;
import cardclash.web.widgets.Tip;
import org.teavm.jso.dom.html.HTMLElement;

/** The two fighters, and what the enemy is about to do. */
final class Arena {
    private final Stat poison = Stat.of("poison", "☠️", "Poison");
    private final Stat handCount = Stat.of("hand-count", "", "Hand");
    private final HTMLElement intentArt = art("⚔️");
    private final HTMLElement intentText = el("span", "");

    final FighterPanel enemy = new FighterPanel("enemy", "Enemy", poison);
    final FighterPanel player = new FighterPanel("player", "You", handCount);
    final HTMLElement intent = testId(el("p", "intent", intentArt, intentText), "intent");

    Arena(Table<ClassicRun> table) {
        enemy.panel.appendChild(intent);
        player.showLook("You", "🧙", false);
        Inspect.onTap(enemy.panel, () -> explain(table.game().duel().foe()));
        Inspect.onTap(
                player.panel,
                () -> Tip.of(
                        "You", "Your HP carries over between battles. Block soaks up damage until your next turn."));
    }

    private static HTMLElement explain(Foe foe) {
        return append(
                Tip.withNow(
                        Tip.of(
                                foe.name(),
                                foe.champion() ? "Champion" : "Enemy",
                                foe.hp() + " of " + foe.maxHp() + " HP."),
                        "At End Turn: " + foe.intent().text() + "."),
                el(
                        "span",
                        "glossary",
                        Tip.term("Block " + foe.block(), "Soaks up your damage."),
                        Tip.term(
                                "Poison " + foe.poison(),
                                "Costs it that much HP at End Turn, whatever its block, then drops by 1.")));
    }

    void show(Duel duel) {
        Foe foe = duel.foe();
        enemy.showLook(foe.name(), foe.art(), foe.champion());
        enemy.showState(foe.hp(), foe.maxHp(), foe.block());
        poison.show(foe.poison());
        toggle(enemy.panel, "poisoned", foe.poison() > 0);
        Dom.setArt(intentArt, foe.intent().attack() ? "⚔️" : "🛡️");
        setText(intentText, foe.intent().text());
        attr(intent, "data-kind", foe.intent().attack() ? "attack" : "block");
        player.showState(duel.hp(), duel.maxHp(), duel.block());
        handCount.show(duel.handSize());
    }
}
