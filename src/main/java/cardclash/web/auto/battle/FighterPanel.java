package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.setUsable;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.Fighter;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.web.auto.cards.CardFace;
import cardclash.web.auto.cards.CardZoom;
import cardclash.web.dom.Inspect;
import cardclash.web.widgets.Meter;
import cardclash.web.widgets.Tip;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** One fighter's panel: portrait, HP, piles, badges and the card that it is playing. */
final class FighterPanel {
    final HTMLElement portrait;
    final HTMLElement slot;
    final HTMLElement draw = el("b", "");
    final HTMLElement discard = el("b", "");
    final HTMLElement trash = el("b", "");
    final Badges badges;
    private final int side;
    private final Fighter fighter;
    private final Meter meter = new Meter();
    private final HTMLElement note = el("small", "corner-note");
    private final String goal;
    private final HTMLElement root;
    private @Nullable BattleCard card;
    private RuleText text = RuleText.NONE;

    FighterPanel(Battle battle, int side, Runnable pause) {
        this.side = side;
        fighter = battle.side(side);
        badges = new Badges(battle.fightsWon(), battle.limits(), pause);
        Bearer leader = fighter.lineup().leader();
        boolean mine = side == AutoEvent.PLAYER;
        goal = battle.hpGoal(fighter) > 0 ? "Goal " + battle.hpGoal(fighter) + " HP" : "";
        portrait = attr(
                append(button("corner-face", "", pause), art(leader.art())), "aria-label", "About " + leader.title());
        Inspect.onTap(portrait, () -> {
            String rule = leader.text(battle.fightsWon()).plain();
            return Tip.of(leader.title(), rule.isEmpty() ? "No special rule." : rule);
        });
        slot = button("corner-card", "", () -> {
            pause.run();
            if (card != null) {
                CardZoom.card(card, text, battle.limits());
            }
        });
        slot.setAttribute("aria-label", "No card played yet");
        Inspect.onHold(
                slot,
                () -> card == null ? Tip.of("No card played yet", "") : CardFace.tip(card, text, battle.limits()));
        if (mine) {
            testId(draw, "draw-count");
            testId(discard, "discard-count");
        }
        String id = mine ? "player" : "enemy";
        root = testId(
                el(
                        "section",
                        "corner panel " + id,
                        portrait,
                        el(
                                "div",
                                "corner-vitals",
                                el("div", "corner-title", testId(el("h2", "", leader.title()), "name"), note),
                                meter.element()),
                        el("p", "corner-piles", pile("Draw ", draw), pile("Discard ", discard), pile("Trash ", trash)),
                        badges.element(),
                        slot),
                id);
        // A finger that stays down gets an explanation, and the controls then say that the battle waits.
        root.addEventListener("pointerdown", event -> pause.run());
    }

    private static HTMLElement pile(String label, HTMLElement count) {
        return el("span", "", el("span", "", label), count);
    }

    HTMLElement element() {
        return root;
    }

    void show(BattleState state) {
        FighterState now = state.fighter(side);
        Source lit = state.lit() == side ? state.cause() : null;
        meter.show(Math.max(0, now.hp()), fighter.maxHp());
        setText(note, now.meter() > 0 ? "Meter " + now.meter() : goal);
        setText(draw, String.valueOf(now.draw()));
        setText(discard, String.valueOf(now.discard()));
        setText(trash, String.valueOf(now.trash()));
        badges.show(fighter.lineup(), now, lit);
        if (now.card() != card || !now.text().equals(text)) {
            card = now.card();
            text = now.text();
            clear(slot)
                    .setAttribute(
                            "aria-label", card == null ? "No card played yet" : card.title() + ": " + text.plain());
            if (card != null) {
                slot.appendChild(CardFace.of(card, text));
            }
        }
        setUsable(slot, card != null);
        toggle(slot, "lit", lit != null && lit.equals(card));
        toggle(portrait, "lit", fighter.lineup().leader().equals(lit));
        toggle(root, "active", state.active() == side);
        toggle(root, "armored", now.status(Status.ARMOR) > 0);
        toggle(root, "frozen", now.status(Status.FROZEN) > 0);
        toggle(root, "burning", now.status(Status.BURN) > 0);
        toggle(root, "fallen", state.fallen() == side);
    }
}
