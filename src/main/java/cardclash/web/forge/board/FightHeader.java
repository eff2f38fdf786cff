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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** The lines over the enemies: round, fatigue, zone, and what relics let the player foresee. */
public final class FightHeader {
    private final HTMLElement round = testId(el("b", ""), "round");
    private final HTMLElement fatigue = testId(el("span", ""), "fatigue");
    private final HTMLElement zoneArt = art("📶");
    private final HTMLElement zoneName = el("b", "");
    private final HTMLElement zoneText = el("span", "");
    private final HTMLElement foresight = testId(el("span", "foresight"), "foresight");
    private final HTMLElement root;

    FightHeader(Supplier<Fight> seen) {
        HTMLElement zone = testId(el("span", "", zoneArt, zoneName, zoneText), "zone");
        root = el("div", "conditions", round, fatigue, zone, foresight);
        // One target, since each line alone is too thin for a finger.
        Tooltips.explain(root, () -> explanation(seen.get()));
    }

    private static HTMLElement explanation(Fight fight) {
        return Tooltips.both(
                Tooltips.described(fight.zone.name(), "Zone", fight.zone.traits(), fight::stat),
                Tooltips.term(Concept.FATIGUE, "The next reshuffle costs " + fight.nextFatigue() + " HP.", fight));
    }

    public HTMLElement element() {
        return root;
    }

    void show(Fight fight) {
        setText(round, "Round " + fight.round + (fight.isBonusTurn() ? ", bonus turn" : ""));
        setText(fatigue, "Next fatigue " + fight.nextFatigue());
        Dom.setArt(zoneArt, fight.zone.art());
        setText(zoneName, " " + fight.zone.name() + " ");
        setText(zoneText, fight.zone.text());
        List<String> draws = new ArrayList<>();
        for (Card card : fight.foreseenDraws()) {
            draws.add(card.name());
        }
        Sequence next = fight.foreseenSequence();
        setText(
                foresight,
                (draws.isEmpty() ? "" : "Next draws: " + String.join(", ", draws) + ". ")
                        + (next == null ? "" : "Next sequence: " + SequenceView.words(next) + "."));
    }
}
