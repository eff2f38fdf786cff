package cardclash.web.classic;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.Stat;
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

    Arena() {
        enemy.panel.appendChild(intent);
        player.showLook("You", "🧙", false);
    }

    void show(Duel duel) {
        Foe foe = duel.foe();
        enemy.showLook(foe.name(), foe.art(), foe.champion());
        enemy.showState(foe.hp(), foe.maxHp(), foe.block());
        poison.show(foe.poison());
        toggle(enemy.panel, "poisoned", foe.poison() > 0);
        Dom.setArt(intentArt, foe.intent().attack() ? "⚔️" : "🛡️");
        setText(intentText, foe.intent().text());
        intent.setAttribute("data-kind", foe.intent().attack() ? "attack" : "block");
        player.showState(duel.hp(), duel.maxHp(), duel.block());
        handCount.show(duel.handSize());
    }
}
