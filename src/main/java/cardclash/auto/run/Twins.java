package cardclash.auto.run;

import cardclash.auto.battle.OwnedCard;

/** Tells when two legal actions differ only in which copy of a card or a charm they name. */
public final class Twins {
    private Twins() {}

    public static boolean are(AutoRun run, int action, int other) {
        if (Actions.verb(action) != Actions.verb(other)) {
            return false;
        }
        int first = Actions.first(action);
        int second = Actions.second(action);
        int otherFirst = Actions.first(other);
        int otherSecond = Actions.second(other);
        Kit kit = run.kit;
        return switch (Actions.verb(action)) {
            case PICK -> run.phase == Phase.DRAFT && same(run.offered(first), run.offered(otherFirst));
            case MERGE -> run.mergePlace(first) == run.mergePlace(otherFirst);
            case DELETE, MOVE -> second == otherSecond && same(kit, first, otherFirst);
            case ATTACH ->
                kit.tray().get(first).id().equals(kit.tray().get(otherFirst).id()) && same(kit, second, otherSecond);
            case CHAIN -> same(kit, second, otherSecond) && same(kit, Actions.third(action), Actions.third(other));
            case DETACH -> first == otherFirst && same(kit, second, otherSecond);
            case PROCEED, GIVE_UP, SORT, REROLL, FIGHT_ON -> false;
        };
    }

    private static boolean same(Kit kit, int place, int other) {
        return same(kit.deck().get(place), kit.deck().get(other));
    }

    private static boolean same(OwnedCard owned, OwnedCard other) {
        return owned.upgrades() == other.upgrades()
                && owned.card().id().equals(other.card().id());
    }
}
