package cardclash.auto;

import cardclash.core.data.Identified;
import cardclash.core.old.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One effect: a verb with its clauses. Only {@link Parser} sets the fields. */
final class Step implements Effect<Battle> {
    enum Verb implements Identified {
        DMG("dmg"),
        HEAL("heal"),
        PLAY("play"),
        STATUS(""),
        SET("set"),
        SET_HP(""),
        TRASH("trash"),
        CREATE("create"),
        RANDOM_BUFF("random-buff"),
        RANDOM_DEBUFF("random-debuff"),
        CLEANSE("cleanse"),
        SHUFFLE("shuffle"),
        END("end"),
        NEXT("next"),
        CAST("cast");

        private final String id;

        Verb(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    /** Where a cast finds its cards. */
    enum Cast implements Identified {
        TOP_ATTACK("top-attack"),
        BEST_ATTACK("best-attack"),
        NAMESAKES("namesakes"),
        LAST_ATTACK("last-attack"),
        TRASHED("trashed"),
        RANDOM_TRASHED("random-trashed"),
        FOE_TRASHED("foe-trashed"),
        FOE_TOP("foe-top"),
        FOE_LOOT("foe-loot");

        private final String id;

        Cast(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    Verb verb = Verb.DMG;
    boolean onFoe;
    Sum amount = Sum.ONE;
    /** For STATUS and SET. */
    Status status = Status.STRENGTH;
    /** For CREATE. */
    String cardId = "";

    Cast cast = Cast.TOP_ATTACK;
    /** For NEXT. */
    @Nullable
    Script gift;

    @Nullable
    Sum times;

    List<Clause> clauses = List.of();
    boolean grows;

    @Nullable
    Check condition;

    @Nullable
    Step otherwise;

    boolean aimsAtFoeByDefault() {
        return verb == Verb.DMG || verb == Verb.RANDOM_DEBUFF || (verb == Verb.STATUS && !status.isBuff());
    }

    /** On a card or potion, its applications are hits. */
    boolean isHit() {
        return verb == Verb.DMG && onFoe;
    }

    /** {@code level} is what upgrades and growth add to the amount. */
    @Override
    public void apply(Battle battle, int level) {
        Steps.run(battle, this, level, 0);
    }

    @Override
    public String text(int level) {
        return Wording.step(this, level);
    }
}
