package cardclash.auto.content;

import cardclash.core.rule.Dice;

/** A battle as the rule that is running sees it. {@code foe} asks about the other side than the rule's owner. */
public interface Scene extends Dice {
    int read(Reading reading, boolean foe);

    int stacks(Status status, boolean foe);

    int cards(Colour colour, boolean foe);

    /** In a build's bonus, how many of that build's cards its owner's deck holds. */
    int buildCards();

    /** Only some situations name a colour. */
    boolean holds(Situation situation, boolean foe, Colour colour);
}
