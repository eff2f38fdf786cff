package cardclash.web.forge.board;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Sequence;
import cardclash.forge.content.Concept;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** The waveforms that earn this turn's Forge Burst, and how far the player has got. */
public final class SequenceView {
    private final HTMLElement root = testId(el("div", "sequence"), "sequence");
    private String shown = "";

    SequenceView(Supplier<Fight> seen) {
        Tip.explain(
                root,
                () -> Tooltips.term(
                        Concept.BURST,
                        "Now: " + words(seen.get().sequence) + ", for "
                                + seen.get().burstDamage() + " damage. Streak: " + seen.get().streak
                                + (seen.get().sequence.locks() == 0
                                        ? "."
                                        : ". A Wildcard does not fill a locked slot."),
                        seen.get()));
    }

    public HTMLElement element() {
        return root;
    }

    public static String words(Sequence sequence) {
        List<String> slots = new ArrayList<>();
        for (int slot = 0; slot < sequence.length(); slot++) {
            slots.add(title(sequence, slot) + (sequence.isLocked(slot) ? " (locked)" : ""));
        }
        return String.join(", ", slots);
    }

    void show(Fight fight) {
        Sequence sequence = fight.sequence;
        boolean broken = fight.isSequenceBroken();
        String verdict = broken ? "Broken" : (fight.isSequenceComplete() ? "Ready! " : "Burst ") + fight.burstDamage();
        String look = words(sequence) + fight.slotsFilled() + verdict + fight.streak;
        if (look.equals(shown)) {
            return;
        }
        shown = look;
        clear(root).setAttribute("data-state", broken ? "broken" : fight.isSequenceComplete() ? "complete" : "open");
        root.appendChild(srOnly("Sequence: "));
        for (int slot = 0; slot < sequence.length(); slot++) {
            String state = slot < fight.slotsFilled()
                    ? "filled"
                    : broken ? "broken" : slot == fight.slotsFilled() ? "next" : "empty";
            boolean star = sequence.isStar(slot);
            HTMLElement cell = el(
                    "span",
                    "slot " + (star ? "wild" : sequence.wave(slot).id()),
                    art(star ? "⭐" : CardFace.icon(sequence.wave(slot))),
                    el("span", "", title(sequence, slot)),
                    srOnly(" " + state + ", "));
            if (sequence.isLocked(slot)) {
                cell.appendChild(el("span", "mark", art("🔒"), srOnly("locked, ")));
            }
            root.appendChild(attr(cell, "data-state", state));
        }
        root.appendChild(el("b", "burst", verdict));
        if (fight.streak > 1) {
            root.appendChild(testId(
                    el("b", "streak", art("🔥"), srOnly(" Streak "), el("span", "", "" + fight.streak)), "streak"));
        }
        root.setAttribute("data-slots", String.valueOf(sequence.length()));
    }

    private static String title(Sequence sequence, int slot) {
        return sequence.isStar(slot) ? "Any" : sequence.wave(slot).title();
    }
}
