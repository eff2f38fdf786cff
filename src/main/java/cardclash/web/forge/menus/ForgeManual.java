package cardclash.web.forge.menus;

import cardclash.forge.Archetype;
import cardclash.forge.ForgeRun;
import cardclash.forge.Glossary;
import cardclash.forge.Wave;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.widgets.Manual;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Signal Forge's How to Play. */
public final class ForgeManual {
    private ForgeManual() {}

    public static HTMLElement page() {
        List<String> archetypes = new ArrayList<>();
        for (Archetype archetype : Archetype.ALL) {
            archetypes.addAll(List.of(archetype.name(), archetype.plan()));
        }
        List<String> glossary = new ArrayList<>();
        for (Glossary.Term term : Glossary.all(Glossary::base)) {
            glossary.addAll(List.of(term.name(), term.meaning()));
        }
        return new Manual()
                .topic(
                        "🏆",
                        "The goal",
                        "Clear " + ForgeRun.LAST_FLOOR
                                + " floors, one fight each, then finish or keep climbing. Your HP carries over, and at 0 the run ends.")
                .topic(
                        CardFace.icon(Wave.SINE),
                        "Types",
                        "A card is one of four waveforms (Pulse, Sine, Saw, Noise) or Wild. Each type has its own colour and icon.")
                .topic(
                        "⚡",
                        "A turn",
                        "Spend energy on cards. Shield and draws come at once; attacks wait for End Turn and go to your target. Until then, tap a played card to take it back, unless it shows a padlock.",
                        "Before a fight's first turn you may redraw up to two cards.")
                .topic(
                        "💥",
                        "Sequence and Forge Burst",
                        meaning("Forge Burst"),
                        "Cards that fit the next slot glow. Any other card breaks an unfinished sequence for the turn.")
                .topic("⏫", "Tempo", meaning("Tempo"))
                .topic("🌩️", "Static", meaning("Static"), "Static stays with you between fights.")
                .topic("🔄", "Fatigue", meaning("Fatigue"))
                .topic(
                        "⚔️",
                        "Intents",
                        "Above each enemy is exactly what it will do next. The preview beside End Turn adds it all up; ~ marks a figure that depends on a roll.")
                .topic("🧭", "Zones", meaning("Zone"))
                .topic(
                        "🛒",
                        "Between floors",
                        "Take a card or credits, perhaps meet an event, then heal a little and shop for cards, relics, upgrades and removals. Every third floor you may rest instead. Each boss leaves a relic.")
                .terms("Archetypes", archetypes)
                .terms(
                        "Controls",
                        List.of(
                                "Tap",
                                "Play a card, undo a played one, or target an enemy",
                                "Hold or hover",
                                "Inspect anything in a fight",
                                "1 to 9, 0",
                                "Play that card, or mark it for a redraw",
                                "Q",
                                "End Turn",
                                "Z",
                                "Undo",
                                "S",
                                "Sort the hand",
                                "D, F, X",
                                "See the draw, discard or exhaust pile",
                                "Left, Right",
                                "Change target",
                                "H",
                                "A hint; the run is then marked on the leaderboard",
                                "Esc",
                                "Close or pause"))
                .terms("Glossary", glossary)
                .element();
    }

    private static String meaning(String term) {
        return Glossary.mentionedIn(term, Glossary::base).get(0).meaning();
    }
}
