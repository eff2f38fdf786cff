package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.el;

import cardclash.core.data.Text;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Outcome;
import cardclash.forge.content.Relic;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.web.dom.Fx;
import cardclash.web.forge.cards.Entries;
import cardclash.web.playback.Effects;
import cardclash.web.shell.Cue;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;

/** Tells what a move between fights did: in words, in the room's light and in floating figures. */
public final class FloorNews {
    private final Table<ForgeRun> table;
    private final FloorPanel panel;
    private final ForgeRun before;
    private final int action;

    FloorNews(Table<ForgeRun> table, FloorPanel panel, ForgeRun before, int action) {
        this.table = table;
        this.panel = panel;
        this.before = before;
        this.action = action;
    }

    void tell() {
        ForgeRun now = table.game();
        int hp = before.phase == Phase.HERO ? 0 : now.player.hp - before.player.hp;
        int credits = now.player.credits - before.player.credits;
        table.say(Text.trim(deed(now) + prompt(now)));
        table.cue(hp > 0 ? Cue.HEAL : hp < 0 ? Cue.HURT : Cue.POWER, 0);
        if (now.phase.isFight() || now.over() || before.phase == Phase.HERO) {
            return;
        }
        Effects effects = new Effects(table);
        if (hp != 0) {
            effects.number(panel.hp.element(), hp > 0 ? Cue.HEAL : Cue.HURT, "❤️", Effects.signed(hp));
        }
        if (credits != 0) {
            effects.number(panel.credits.element(), Cue.POWER, "🪙", Effects.signed(credits));
        }
        if (now.player.deck.size() != before.player.deck.size() || Actions.verb(action) == Actions.Verb.UPGRADE) {
            Fx.bump(panel.deckButton, Fx.FLIGHT);
        }
        if (now.phase == Phase.EVENT_OUTCOME) {
            showNewCards(now);
        }
    }

    /** A phone shows the zone as a picture alone, so a fight opens with its rule. */
    public static String arrival(ForgeRun run) {
        return "Floor " + run.stage() + ", " + run.fight().zone.name() + ": "
                + run.fight().zone.text();
    }

    private String deed(ForgeRun now) {
        int offer = Actions.first(action);
        List<Card> deck = before.player.deck;
        return switch (Actions.verb(action)) {
            case PICK ->
                switch (before.phase) {
                    case HERO -> now.content.rigs.get(Actions.second(action)).name() + " it is. ";
                    case ROUTE -> "";
                    case STARTER_RELIC -> before.relicOffer.get(offer).name() + " is yours. ";
                    case CARD_REWARD -> before.cardOffer.get(offer).name() + " joins your deck. ";
                    case EVENT -> now.phase == Phase.EVENT_OUTCOME ? now.outcome() : before.describe(action) + ". ";
                    default ->
                        action == Actions.REST ? "You rest and heal " + before.after(action).healed + " HP. " : "";
                };
            case SKIP -> "You take " + now.number(Balance.SKIP_CREDITS) + " credits instead. ";
            case BUY_CARD -> before.shop().cards.get(offer).name() + " joins your deck.";
            case BUY_RELIC -> before.shop().relics.get(offer).name() + " is yours.";
            case UPGRADE -> deck.get(Actions.second(action)).name() + " is upgraded.";
            case REMOVE -> deck.get(Actions.second(action)).name() + " leaves your deck.";
            case REFRESH -> "The shelves are restocked.";
            default -> "";
        };
    }

    private String prompt(ForgeRun now) {
        return now.phase == before.phase
                ? ""
                : switch (now.phase) {
                    case MULLIGAN -> arrival(now);
                    case STARTER_RELIC -> "Choose a relic.";
                    case ROUTE -> "Choose a door. Hold one to read its enemies.";
                    case CARD_REWARD -> "The climb goes on. Choose a card.";
                    case EVENT -> now.event().prize() ? "Here is your door's prize." : "Something is in your path.";
                    case REST_OR_SHOP -> "Rest or shop?";
                    case SUMMARY -> "You have " + now.player.credits + " credits.";
                    case SHOP -> "The shop: tap an offer to buy it, or hold it to learn more.";
                    case OVER -> "The run is over.";
                    default -> "";
                };
    }

    /** The cards and relics that an event gave or upgraded. */
    private void showNewCards(ForgeRun now) {
        List<Card> gained = new ArrayList<>(now.player.deck);
        for (Card card : before.player.deck) {
            gained.remove(card);
        }
        Entries entries = Entries.in(table.game());
        for (Card card : gained) {
            panel.add(entries.card(el("div", "ledger"), card, 1));
        }
        for (Outcome.Result result : now.results) {
            Relic relic = result.relic();
            if (relic != null) {
                panel.add(entries.relic(el("div", "ledger"), relic, 1));
            }
        }
    }
}
