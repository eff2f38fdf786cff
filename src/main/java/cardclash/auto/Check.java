package cardclash.auto;

import cardclash.core.data.Identified;
import cardclash.core.old.Condition;
import java.util.List;

/**
 * A condition. A comparison uses both sums, ABOVE_ZERO the left one, RALLY {@code foe}, AFTER and MOSTLY the colour,
 * and EITHER and BOTH the parts.
 */
record Check(Kind kind, Sum left, Sum right, boolean foe, Colour colour, List<Check> parts)
        implements Condition<Battle> {
    enum Kind implements Identified {
        LESS("<"),
        AT_MOST("<="),
        EQUAL("="),
        AT_LEAST(">="),
        MORE(">"),
        ABOVE_ZERO(""),
        RALLY("rally"),
        MOMENTUM("momentum"),
        POWERFUL("powerful"),
        AFTER("after"),
        MOSTLY("mostly"),
        EITHER("or"),
        BOTH("and");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    @Override
    public boolean holds(Battle battle) {
        Act act = battle.act;
        Fighter of = foe ? act.caster.foe : act.caster;
        return switch (kind) {
            case LESS -> left.value(battle, 0) < right.value(battle, 0);
            case AT_MOST -> left.value(battle, 0) <= right.value(battle, 0);
            case EQUAL -> left.value(battle, 0) == right.value(battle, 0);
            case AT_LEAST -> left.value(battle, 0) >= right.value(battle, 0);
            case MORE -> left.value(battle, 0) > right.value(battle, 0);
            case ABOVE_ZERO -> left.value(battle, 0) > 0;
            case RALLY -> 2 * of.hp <= of.maxHp;
            case MOMENTUM -> of.playedTurn >= 2;
            case POWERFUL -> act.card != null && act.dealt > 0 && act.dealt >= 2 * act.card.printedDamage();
            case AFTER -> of.previousColour == colour;
            case MOSTLY -> 2 * of.countColour(colour) >= of.deckSize();
            case EITHER -> parts.get(0).holds(battle) || parts.get(1).holds(battle);
            case BOTH -> parts.get(0).holds(battle) && parts.get(1).holds(battle);
        };
    }

    @Override
    public String text() {
        return Wording.condition(this);
    }
}
