package cardclash.forge.run;

import static cardclash.forge.battle.Fight.HAND;

import cardclash.core.data.Text;
import cardclash.forge.battle.Fight;
import cardclash.forge.content.Card;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.FloorEvent;
import java.util.ArrayList;
import java.util.List;

/** A legal action in a few words. */
final class Descriptions {
    private Descriptions() {}

    static String of(ForgeRun run, int action) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        return switch (Actions.verb(action)) {
            case PLAY -> {
                Card card = run.fight().card(HAND, first);
                yield "Play " + card.name() + (card.modes().isEmpty() ? "" : " (" + (char) ('a' + second) + ")");
            }
            case END_TURN -> "End Turn";
            case TARGET -> "Target " + run.fight().foes.get(first).enemy.name();
            case UNDO -> "Undo " + run.fight().card(Fight.ROW, second).name();
            case PICK -> pick(run, first, second);
            case PROCEED -> proceed(run);
            case MULLIGAN -> mulligan(run.fight(), second);
            case SKIP -> "Skip the card";
            case BUY_CARD -> "Buy " + run.shop().cards.get(first).name();
            case BUY_RELIC -> "Buy " + run.shop().relics.get(first).name();
            case UPGRADE -> "Upgrade " + run.player.deck.get(second).name();
            case REMOVE -> "Remove " + run.player.deck.get(second).name();
            case REFRESH -> "Refresh the shop";
            case SWAP -> "Swap " + run.fight().card(HAND, first).name();
            case REWRITE ->
                "Rewrite " + run.fight().card(HAND, first).name() + " as "
                        + run.player.known.get(second).name();
            case ELECT -> action == Actions.ABANDON ? "Abandon the run" : "Keep climbing";
        };
    }

    private static String proceed(ForgeRun run) {
        return switch (run.phase) {
            case SHOP -> "Leave the shop";
            case SUMMARY -> run.rested ? "Next Floor" : "Enter Shop";
            case VICTORY -> "Finish";
            default -> "Continue";
        };
    }

    private static String pick(ForgeRun run, int option, int deckPlace) {
        return switch (run.phase) {
            case HERO -> "Choose " + run.content.rigs.get(deckPlace).name();
            case ROUTE -> "Take the " + run.doors.get(option).prize().name() + " door";
            case STARTER_RELIC -> "Take " + run.relicOffer.get(option).name();
            case CARD_REWARD -> "Take " + run.cardOffer.get(option).name();
            case EVENT -> {
                FloorEvent.Choice choice = run.event().choices().get(option);
                EventVerb verb = choice.cardVerb();
                String use =
                        verb == EventVerb.REMOVE_CHOSEN ? "remove" : verb == EventVerb.COPY_CHOSEN ? "copy" : "upgrade";
                yield choice.label()
                        + (verb == null
                                ? ""
                                : ": " + use + " "
                                        + run.player.deck.get(deckPlace).name());
            }
            default -> option == 0 ? "Rest" : "Shop";
        };
    }

    private static String mulligan(Fight fight, int marked) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < fight.size(HAND); i++) {
            if ((marked >> i & 1) != 0) {
                names.add(fight.card(HAND, i).name());
            }
        }
        return names.isEmpty() ? "Keep the hand" : "Redraw " + Text.tallied(names);
    }
}
