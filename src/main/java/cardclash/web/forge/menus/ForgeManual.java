package cardclash.web.forge.menus;

import cardclash.core.data.Text;
import cardclash.forge.content.Archetype;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Concept;
import cardclash.forge.content.Content;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Wave;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.widgets.Manual;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Signal Forge's How to Play. */
public final class ForgeManual {
    private ForgeManual() {}

    public static HTMLElement page(Content content) {
        List<String> archetypes = new ArrayList<>();
        for (Archetype archetype : content.archetypes) {
            archetypes.addAll(List.of(archetype.name(), archetype.plan()));
        }
        List<String> glossary = new ArrayList<>();
        for (Glossary.Term term : Glossary.all(content::base)) {
            glossary.addAll(List.of(term.name(), term.meaning()));
        }
        return new Manual()
                .topic(
                        "🏆",
                        "The goal",
                        "Clear " + Limits.LAST_FLOOR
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
                        Concept.BURST.meaning(content::base),
                        "Cards that fit the next slot glow. Any other card breaks an unfinished sequence for the turn.")
                .topic("🥁", "Tempo", Concept.TEMPO.meaning(content::base))
                .topic("🌩️", "Static", Concept.STATIC.meaning(content::base), "Static stays with you between fights.")
                .topic("🔄", "Fatigue", Concept.FATIGUE.meaning(content::base))
                .topic(
                        "⚔️",
                        "Intents",
                        "Above each enemy is exactly what it will do next, and the stripes on its HP are the damage that you have queued. The preview beside End Turn adds it all up; ~ marks a figure that depends on a roll.")
                .topic("🧭", "Zones", Concept.ZONE.meaning(content::base))
                .topic(
                        "🛒",
                        "Between floors",
                        "Take a card or credits, perhaps meet an event, then heal a little and shop for cards, relics, upgrades and removals. Every "
                                + Text.count(content.number(Balance.REST_EVERY), "floor")
                                + " you may rest instead. Each boss leaves a relic.")
                .terms("Archetypes", archetypes)
                .controls(
                        "Play that card (0 is the tenth), mark it for a redraw, or take that offer",
                        "End Turn, keep or redraw, or go on",
                        List.of(
                                "Q",
                                "End Turn",
                                "Z",
                                "Undo",
                                "S",
                                "Sort the hand",
                                "D, F, X",
                                "See the draw, discard or exhaust pile",
                                "Left, Right",
                                "Change target"))
                .terms("Glossary", glossary)
                .element();
    }
}
