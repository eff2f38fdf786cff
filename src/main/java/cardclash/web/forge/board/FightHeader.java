package cardclash.web.forge.board;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Sequence;
import cardclash.forge.content.Card;
import cardclash.forge.content.Concept;
import cardclash.web.dom.Dom;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** Round, fatigue, zone, and what relics let the player foresee. A phone shows the first and the zone's picture. */
public final class FightHeader {
    private final HTMLElement round = testId(el("b", ""), "round");
    private final HTMLElement fatigue = testId(el("span", "roomy"), "fatigue");
    private final HTMLElement zoneArt = art("📶");
    private final HTMLElement zoneName = testId(el("span", "roomy"), "zone");
    private final HTMLElement foresight = testId(el("span", "roomy foresight"), "foresight");
    private final HTMLElement root = el("div", "chip conditions", zoneArt, zoneName, round, fatigue, foresight);

    FightHeader(Supplier<Fight> seen) {
        Tip.explain(root, () -> explanation(seen.get()));
    }

    private static HTMLElement explanation(Fight fight) {
        return Tooltips.both(
                Tip.withNow(
                        Tooltips.described(fight.zone.name(), "Zone", fight.zone.traits(), fight::stat),
                        foreseen(fight)),
                Tooltips.term(Concept.FATIGUE, "The next reshuffle costs " + fight.nextFatigue() + " HP.", fight));
    }

    public HTMLElement element() {
        return root;
    }

    void show(Fight fight) {
        setText(round, fight.isBonusTurn() ? "Bonus" : "Round " + fight.round);
        setText(fatigue, " Next fatigue " + fight.nextFatigue() + " ");
        Dom.setArt(zoneArt, fight.zone.art());
        setText(zoneName, fight.zone.name() + " ");
        setText(foresight, foreseen(fight));
    }

    private static String foreseen(Fight fight) {
        List<String> draws = new ArrayList<>();
        for (Card card : fight.foreseenDraws()) {
            draws.add(card.name());
        }
        Sequence next = fight.foreseenSequence();
        return (draws.isEmpty() ? "" : "Next draws: " + String.join(", ", draws) + ". ")
                + (next == null ? "" : "Next sequence: " + SequenceView.words(next) + ".");
    }
}
