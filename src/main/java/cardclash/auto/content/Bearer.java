package cardclash.auto.content;

/** A hero, an enemy or a relic: something whose traits a fighter has. */
public interface Bearer extends Source {
    Traits traits();

    /** Its rule in words, with {@code n} folded in. */
    default RuleText text(int fightsWon) {
        return new Sentences(fightsWon, null).traits(traits());
    }
}
