package cardclash.web.classic;

import cardclash.classic.battle.ClassicEvent;
import cardclash.web.playback.Recording;
import java.util.ArrayList;
import java.util.List;

/** Turns one move's events into a few words for the status box. */
final class Narration {
    private final Recording<ClassicEvent> events;

    Narration(Recording<ClassicEvent> events) {
        this.events = events;
    }

    String ofCard(String card) {
        List<String> deeds = new ArrayList<>();
        int absorbed = enemy(ClassicEvent.ABSORBED);
        if (enemy(ClassicEvent.DAMAGE) + absorbed > 0) {
            deeds.add("deals " + enemy(ClassicEvent.DAMAGE) + " damage"
                    + (absorbed > 0 ? " (" + absorbed + " blocked)" : ""));
        }
        note(deeds, "applies ", enemy(ClassicEvent.POISONED), " poison");
        note(deeds, "gives ", player(ClassicEvent.BLOCK), " block");
        note(deeds, "heals ", player(ClassicEvent.HEAL), " HP");
        note(deeds, "gives ", player(ClassicEvent.ENERGY), " energy");
        note(deeds, "draws ", player(ClassicEvent.DRAW), "");
        return card + " " + (deeds.isEmpty() ? "has no effect" : String.join(" and ", deeds)) + ".";
    }

    String ofEndTurn(String foe, int blockLeft) {
        List<String> sentences = new ArrayList<>();
        note(sentences, "Poison deals ", enemy(ClassicEvent.POISON_DAMAGE), ".");
        note(
                sentences,
                foe + " gains ",
                enemy(ClassicEvent.BLOCK),
                blockLeft < enemy(ClassicEvent.BLOCK) ? " block, which fades to " + blockLeft + "." : " block.");
        int absorbed = player(ClassicEvent.ABSORBED);
        if (player(ClassicEvent.DAMAGE) > 0) {
            sentences.add("You take " + player(ClassicEvent.DAMAGE) + " damage"
                    + (absorbed > 0 ? " (" + absorbed + " blocked)." : "."));
        } else {
            note(sentences, "You block all ", absorbed, " damage.");
        }
        return String.join(" ", sentences);
    }

    private static void note(List<String> into, String before, int amount, String after) {
        if (amount > 0) {
            into.add(before + amount + after);
        }
    }

    private int enemy(ClassicEvent kind) {
        return events.total(kind, ClassicEvent.ENEMY);
    }

    private int player(ClassicEvent kind) {
        return events.total(kind, ClassicEvent.PLAYER);
    }
}
