package cardclash.auto;

/** A hero, an enemy or a relic: something whose traits a fighter has. */
public interface Bearer extends Source {
    Traits traits();

    /** Its rule in words, with {@code n} folded in. */
    default String text(int fightsWon) {
        return Wording.traits(traits(), fightsWon);
    }
}
