package cardclash.web.auto.deck;

import cardclash.auto.content.Relic;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.auto.run.Preset;
import java.util.List;

/** What a move between battles did, in words. */
public final class MoveNews {
    private MoveNews() {}

    /** For an allowed action, before it is applied. */
    public static String of(AutoRun run, int action) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        return switch (Actions.verb(action)) {
            case PICK -> pick(run, first) + bonuses(run, action);
            case DELETE -> card(run, first) + " leaves your deck.";
            case ATTACH ->
                card(run, second) + " now holds " + run.kit().tray().get(first).title() + ".";
            case CHAIN -> card(run, Actions.third(action)) + " now follows " + card(run, second) + ".";
            case DETACH -> run.content().charms().get(first).title() + " is back in the tray.";
            case MOVE ->
                card(run, first) + " is now in place "
                        + (run.after(action).drawOrder().indexOf(first) + 1) + ".";
            case SORT -> "Ordered by " + Preset.ALL.get(first).id() + ".";
            case MERGE -> card(run, run.mergePlace(first)) + " is upgraded.";
            case REROLL -> "New cards.";
            case FIGHT_ON -> "Your win stands. Every enemy from here is stronger than the last.";
            case PROCEED, GIVE_UP -> "";
        };
    }

    private static String pick(AutoRun run, int option) {
        return switch (run.phase()) {
            case HERO -> "You play as " + run.content().heroes().get(option).title() + ".";
            case DRAFT ->
                run.offered(option).title()
                        + (run.cardOffer().get(option).isUpgrade() ? " is upgraded." : " joins your deck.");
            case RELIC -> run.itemOffer().get(option).title() + " is yours.";
            // An item that arrives in the tray says what it is for.
            default -> "";
        };
    }

    private static String bonuses(AutoRun run, int action) {
        String news = "";
        for (Relic bonus : run.phase() == Phase.DRAFT ? run.bonusesOf(Actions.first(action)) : List.<Relic>of()) {
            news += " " + bonus.title() + ": " + bonus.text(run.stage() - 1).plain();
        }
        return news;
    }

    private static String card(AutoRun run, int place) {
        return run.kit().deck().get(place).title();
    }
}
