package cardclash.forge;

import cardclash.forge.Happening.Choice;
import cardclash.forge.Outcome.Verb;
import java.util.List;

/** The ten events. */
final class Happenings {
    static final List<Happening> ALL = List.of(
            event(
                    "data-cache",
                    "Data Cache",
                    "💾",
                    1,
                    "One drive in the dead rack is still blinking.",
                    new Choice("Pry it out", Verb.CREDITS.by(40, 60)),
                    new Choice("Walk on")),
            event(
                    "repair-station",
                    "Repair Station",
                    "🦾",
                    1,
                    "A service arm unfolds and waits for a patient.",
                    new Choice("Lie down", Verb.HEAL_PERCENT.by(30)),
                    new Choice("Strip the arm", Verb.CREDITS.by(30))),
            event(
                    "static-discharge",
                    "Static Discharge",
                    "🌩️",
                    1,
                    "Sparks crawl along the rail toward your hand.",
                    new Choice("Touch the earth pin", Verb.CLEAR_STATIC.once()),
                    new Choice("Bottle the sparks", Verb.CREDITS.by(35), Verb.STATIC.by(2))),
            event(
                    "signal-purifier",
                    "Signal Purifier",
                    "🫧",
                    2,
                    "This filter has one use left in it.",
                    new Choice("Run it", Verb.REMOVE_CHOSEN.once()),
                    new Choice("Pawn it", Verb.CREDITS.by(25))),
            event(
                    "power-surge",
                    "Power Surge",
                    "🔌",
                    2,
                    "The mains spike, and the current needs somewhere to go.",
                    new Choice("Take it in", Verb.MAX_HP.by(3)),
                    new Choice("Feed the grid", Verb.CREDITS.by(40))),
            event(
                    "scrap-merchant",
                    "Scrap Merchant",
                    "🧰",
                    2,
                    "A tinker eyes your casing and names a price.",
                    new Choice("Sell plating", Verb.LOSE_HP.by(10), Verb.CREDITS.by(60)),
                    new Choice("Buy plating", Verb.PAY.by(30), Verb.HEAL.by(20)),
                    new Choice("No deal")),
            event(
                    "card-transmuter",
                    "Card Transmuter",
                    "⚗️",
                    3,
                    "A slot in the wall glows, exactly one card wide.",
                    new Choice("Feed it", Verb.UPGRADE_RANDOM.once()),
                    new Choice("Keep your cards")),
            event(
                    "ancient-terminal",
                    "Ancient Terminal",
                    "🖥️",
                    3,
                    "Green text scrolls on a screen older than the tower.",
                    new Choice("Read to the end", Verb.MAX_HP.by(3)),
                    new Choice("Copy and sell", Verb.CREDITS.by(50))),
            event(
                    "the-wager",
                    "The Wager",
                    "🪙",
                    3,
                    "A flickering stranger spins a coin made of light.",
                    new Choice("Call it", Verb.PAY.by(40), Verb.GAMBLE.by(100, 50)),
                    new Choice("Shake your head")),
            event(
                    "forbidden-knowledge",
                    "Forbidden Knowledge",
                    "📕",
                    4,
                    "The file is named DO_NOT_RUN.",
                    new Choice(
                            "Run it anyway",
                            Verb.GAIN_RARE.once(),
                            Verb.GAIN_JUNK.among("static-burst", "feedback-loop", "malware", "overheated-module")),
                    new Choice("Wipe it", Verb.CREDITS.by(30))));

    private Happenings() {}

    private static Happening event(String id, String name, String art, int fromFloor, String scene, Choice... choices) {
        return new Happening(id, name, art, fromFloor, scene, List.of(choices));
    }
}
