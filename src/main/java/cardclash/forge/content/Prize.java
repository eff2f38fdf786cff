package cardclash.forge.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a door promises for its fight, besides the usual. Packs call it a door.
 *
 * @param odds its weight among the doors of a floor
 * @param wave the type of every card in the reward, if it sets one
 * @param elite whether the fight is an elite one, for a relic
 * @param event the one that follows the reward, if it names one
 * @param anyEvent whether some event is sure to
 */
public record Prize(
        String id,
        String name,
        String art,
        int odds,
        int fromFloor,
        @Nullable Wave wave,
        int credits,
        boolean elite,
        @Nullable FloorEvent event,
        boolean anyEvent)
        implements Identified {
    private static final Field<String> ART = Kind.art("🚪");
    private static final Field<Integer> ODDS =
            Field.number("odds", 1, 999, "Its weight among a floor's doors.").or("10");
    private static final Field<Integer> FROM_FLOOR = Field.number(
                    "from-floor", 2, 99, "The first floor that it can lead to.")
            .or("2")
            .untuned();
    private static final Field<Wave> WAVE = Field.choice("wave", Wave.ALL, "The type of the cards in its reward.")
            .optional();
    private static final Field<Integer> CREDITS =
            Field.number("credits", 0, 999, "Credits for the win.").or("0");
    private static final Field<Boolean> ELITE =
            Field.yesOrNo("elite", "Whether it leads to an elite fight, for a relic.");
    private static final Field<String> EVENT =
            Field.id("event", "event", "An event that follows the reward.").or("");
    private static final Field<Boolean> ANY_EVENT =
            Field.yesOrNo("any-event", "Whether a random event is sure to follow.");

    static final Kind KIND = Kind.entry("door", ART, ODDS, FROM_FLOOR, WAVE, CREDITS, ELITE, EVENT, ANY_EVENT);

    static Prize read(Entry entry, List<FloorEvent> events) {
        return new Prize(
                entry.id(),
                entry.name(),
                entry.get(ART),
                entry.get(ODDS),
                entry.get(FROM_FLOOR),
                entry.has(WAVE) ? entry.get(WAVE) : null,
                entry.get(CREDITS),
                entry.get(ELITE),
                Identified.find(events, entry.get(EVENT)),
                entry.get(ANY_EVENT));
    }

    public String text() {
        String words = (elite ? "Tougher enemies, for a relic. " : "")
                + (wave == null ? "" : "The reward is " + wave.title() + " cards. ")
                + (credits == 0 ? "" : "Gain " + credits + " more credits. ")
                + (event != null ? event.choices().get(0).text() : anyEvent ? "An event follows the reward." : "");
        return words.isEmpty() ? "The usual reward." : Text.trim(words);
    }
}
