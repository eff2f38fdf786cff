package cardclash.auto.run;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Colour;
import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/** A ready-made order for a deck that the player may arrange. Cards that tie stay in the order acquired. */
public enum Preset implements Identified {
    ACQUIRED,
    NAME,
    DAMAGE,
    COLOUR;

    public static final List<Preset> ALL = List.of(values());
    private static final List<Colour> COLOURS = List.of(Colour.RED, Colour.PURPLE, Colour.GREEN, Colour.GREY);

    @Override
    public String id() {
        return Text.idOf(this);
    }

    boolean putsBefore(OwnedCard a, OwnedCard b) {
        return switch (this) {
            case ACQUIRED -> false;
            case NAME -> a.card().sortsBefore(b.card());
            case DAMAGE -> new BattleCard(a).damageRank() > new BattleCard(b).damageRank();
            case COLOUR ->
                COLOURS.indexOf(a.card().colour()) < COLOURS.indexOf(b.card().colour());
        };
    }
}
