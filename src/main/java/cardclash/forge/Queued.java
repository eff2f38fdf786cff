package cardclash.forge;

/**
 * A trigger's part that waits for End Turn.
 *
 * @param card the played card's number in the fight, whose type the hits have
 * @param face whose numbers and keywords resolve: the card's own, its mode's, or the one that it repeats
 * @param damage the face's damage, unless that is read late
 * @param growth the Growing bonus (D2)
 * @param bonus what the order of play earned it (D4)
 * @param glitches how many Glitches it exhausted
 */
record Queued(int card, Card face, int damage, int growth, int bonus, int glitches, boolean echo) {}
