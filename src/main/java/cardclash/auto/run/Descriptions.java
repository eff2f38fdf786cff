package cardclash.auto.run;

/** An allowed action in a few words. */
final class Descriptions {
    private Descriptions() {}

    static String of(AutoRun run, int action) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        return switch (Actions.verb(action)) {
            case PICK -> pick(run, first);
            case PROCEED -> proceed(run);
            case MERGE -> "Merge into " + card(run, run.mergePlace(first));
            case REROLL -> "Reroll";
            case FIGHT_ON -> "Fight on";
            case GIVE_UP -> "Give up";
            case DELETE -> "Delete " + card(run, first);
            case ATTACH -> "Put " + run.kit.tray().get(first).title() + " on " + card(run, second);
            case CHAIN -> "Chain " + card(run, second) + " to " + card(run, Actions.third(action));
            case DETACH -> "Take " + run.content().charms().get(first).title() + " off " + card(run, second);
            case MOVE ->
                "Move " + card(run, first) + " to place "
                        + (run.after(action).drawOrder().indexOf(first) + 1);
            case SORT -> "Order by " + Preset.ALL.get(first).id();
        };
    }

    private static String pick(AutoRun run, int option) {
        return switch (run.phase) {
            case HERO -> "Play as " + run.content().heroes().get(option).title();
            case DRAFT ->
                (run.cardOffer.get(option).isUpgrade() ? "Upgrade to " : "Take ")
                        + run.offered(option).title();
            case SHOP -> "Enter the " + run.itemOffer.get(option).title() + " shop";
            default -> "Take " + run.itemOffer.get(option).title();
        };
    }

    private static String proceed(AutoRun run) {
        return switch (run.phase) {
            case MANAGE -> "Fight";
            case DRAFT -> run.isBlindDraft() ? "Continue" : run.taken == 0 ? "Take no card" : "Take no more";
            case BATTLE -> "See the result";
            default -> run.result != null && !run.result.won() && run.livesLeft() > 0 ? "Rewind" : "Continue";
        };
    }

    private static String card(AutoRun run, int place) {
        return run.kit.deck().get(place).title();
    }
}
