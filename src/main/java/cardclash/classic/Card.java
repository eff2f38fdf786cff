package cardclash.classic;

import cardclash.core.data.Identified;
import cardclash.core.old.Effect;
import java.util.List;

/** A card's definition. Its level belongs to the {@link OwnedCard} in the deck. */
public record Card(String id, String name, Type type, int cost, String art, List<Effect<Duel>> effects)
        implements Identified {
    public static final int MAX_LEVEL = 3;

    /** A card's family, which sets its colour. */
    public enum Type {
        ATTACK("attack"),
        SKILL("skill"),
        POWER("power");

        private final String id;

        Type(String id) {
            this.id = id;
        }

        public String id() {
            return id;
        }
    }

    public String text(int level) {
        return Effect.textOf(effects, level);
    }
}
