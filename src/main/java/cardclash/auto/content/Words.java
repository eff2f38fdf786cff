package cardclash.auto.content;

import cardclash.core.rule.Notes;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Vocabulary;
import java.util.List;

/** Which words each sort of rule may use. */
final class Words {
    private static final List<Clause.Kind> LOOSE_CLAUSES = Clause.Kind.upTo(Clause.Kind.REPEAT);

    static final Vocabulary<Scene> GIFTS =
            basic("what a card gains").words(LOOSE_CLAUSES).words(List.of(Keyword.TRASH));
    static final Vocabulary<Scene> CARDS =
            basic("cards").words(LOOSE_CLAUSES).words(Keyword.OF_CARDS).nesting(GIFTS);
    static final Vocabulary<Scene> POTIONS = basic("potions").nesting(GIFTS);
    static final Vocabulary<Scene> CHARMS =
            basic("charms").words(LOOSE_CLAUSES).words(Keyword.OF_CHARMS).nesting(GIFTS);
    static final Vocabulary<Scene> TRAITS = traits("relics and heroes", Stat.ALL);
    static final Vocabulary<Scene> ENEMIES = traits("enemies", Stat.OF_EITHER_SIDE);

    static final Vocabulary<Scene> BUILDS =
            traits("builds", Stat.OF_EITHER_SIDE).values(List.of(Depth.DEPTH));

    private Words() {}

    private static Vocabulary<Scene> basic(String title) {
        return withEffects(new Vocabulary<>(title));
    }

    /** "gains" comes first, so that a card may have a word's id. */
    private static Vocabulary<Scene> traits(String title, List<Stat> stats) {
        return withEffects(new Vocabulary<Scene>(title).words(List.of(Reach.values())))
                .words(stats)
                .nesting(GIFTS)
                .effectsNeedTrigger();
    }

    private static Vocabulary<Scene> withEffects(Vocabulary<Scene> vocabulary) {
        return vocabulary
                .words(Effect.WRITTEN)
                .words(Status.ALL)
                .moments(List.of(BattleMoment.values()))
                .values(List.of(Reading.values()))
                .values(Count.ALL)
                .checks(List.of(Situation.values()));
    }

    /** A rule that the engine writes itself. */
    static Rule<Scene> parse(Vocabulary<Scene> vocabulary, String rule) {
        return vocabulary.parse(rule, new Notes("", List.of()));
    }
}
