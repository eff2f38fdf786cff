package cardclash.web.workshop;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.auto.battle.BattleCard;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.core.data.Identified;
import cardclash.forge.Forge;
import cardclash.forge.ForgeStudyBook;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The entry point of the Workshop's bundle. Its modes are registered here. */
public final class WorkshopMain {
    private WorkshopMain() {}

    public static void main(String[] args) {
        new Workshop(List.of(
                        new Craft<>(
                                Classic.RULEBOOK,
                                ClassicStudyBook::new,
                                (mode, id) -> cardclash.web.classic.CardFace.of(new cardclash.classic.battle.OwnedCard(
                                        Identified.get(mode.content().cards(), id), 0))),
                        new Craft<>(
                                Forge.RULEBOOK,
                                ForgeStudyBook::new,
                                (mode, id) -> cardclash.web.forge.cards.CardFace.of(
                                        Identified.get(mode.content().cards, id))),
                        new Craft<>(Auto.RULEBOOK, AutoStudyBook::new, WorkshopMain::autoCard)))
                .boot();
    }

    private static HTMLElement autoCard(Auto mode, String id) {
        BattleCard card = new BattleCard(
                cardclash.auto.battle.OwnedCard.of(Identified.get(mode.content().cards(), id), 0));
        return cardclash.web.auto.cards.CardFace.of(card, card.text(0));
    }
}
