package cardclash.auto;

/** Parts that a card has gained, and from what. */
record Gift(Script script, Source source) {}
