package cardclash.web.forge.menus;

import cardclash.core.data.Text;
import cardclash.forge.content.Archetype;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Concept;
import cardclash.forge.content.Content;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Limits;
import cardclash.forge.content.MoveKind;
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
        List<String> moves = new ArrayList<>();
        for (MoveKind kind : MoveKind.ALL) {
            moves.addAll(List.of(kind.title(), kind.meaning(3)));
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
                        "🤖",
                        "Rigs",
                        "A rig is a starting deck and a relic that rewards one way to build. Start with the standard one.")
                .topic(
                        "🚪",
                        "Doors",
                        "Before a floor without a boss you choose a door, by its enemies, its zone and its prize. An elite door has tougher enemies and a relic. Tap the track of floors to see the bosses ahead.")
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
                        "Cards that fit the next slot glow. Any other card breaks an unfinished sequence for the turn.",
                        "Some cards and relics multiply the Burst, lengthen the sequence for a larger one, or reward a streak of them.")
                .topic("🥁", "Tempo", Concept.TEMPO.meaning(content::base))
                .topic("🌩️", "Static", Concept.STATIC.meaning(content::base), "Static stays with you between fights.")
                .topic("🔄", "Fatigue", Concept.FATIGUE.meaning(content::base))
                .topic(
                        "⚔️",
                        "Intents",
                        "Above each enemy is exactly what it will do next, and the stripes on its HP are the damage that you have queued. The preview beside End Turn adds it all up; ~ marks a figure that depends on a roll.",
                        "Many enemies repeat a pattern: hold one to read it. Block or freeze a wind-up, pierce a guard or hit another enemy, and kill what hexes or rallies first.")
                .topic("🧭", "Zones", Concept.ZONE.meaning(content::base))
                .topic(
                        "🛒",
                        "Between floors",
                        "Take a card or credits, perhaps meet an event, then heal a little and shop for cards, relics, upgrades and removals. Every "
                                + Text.count(content.number(Balance.REST_EVERY), "floor")
                                + " you may rest instead. Each boss leaves a relic.")
                .topic(
                        "👑",
                        "Tiers and the daily run",
                        "A win opens the next of ten tiers, under Tiers on the title. Each adds a hardship, and scores more. The daily run deals you a rig and a twist.")
                .terms("Enemy moves", moves)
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
