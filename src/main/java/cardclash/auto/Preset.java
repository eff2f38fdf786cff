package cardclash.auto;

import cardclash.core.data.Identified;
import java.util.List;

/** A ready-made order for a deck that the player may arrange. Cards that tie stay in the order acquired. */
public enum Preset implements Identified {
    ACQUIRED("acquired"),
    NAME("name"),
    DAMAGE("damage"),
    COLOUR("colour");

    public static final List<Preset> ALL = List.of(values());
    private static final List<Colour> COLOURS = List.of(Colour.RED, Colour.PURPLE, Colour.GREEN, Colour.GREY);

    private final String id;

    Preset(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    boolean putsBefore(OwnedCard a, OwnedCard b) {
        return switch (this) {
            case ACQUIRED -> false;
            case NAME -> a.card().id().compareTo(b.card().id()) < 0;
            case DAMAGE -> damage(a) > damage(b);
            case COLOUR ->
                COLOURS.indexOf(a.card().colour()) < COLOURS.indexOf(b.card().colour());
        };
    }

    private static int damage(OwnedCard owned) {
        return owned.card().isAttack() ? new BattleCard(owned, -1).printedDamage() : -1;
    }
}
