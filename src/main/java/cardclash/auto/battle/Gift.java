package cardclash.auto.battle;

import cardclash.auto.content.Script;
import cardclash.auto.content.Source;

/** Parts that a card has gained, and from what. */
record Gift(Script script, Source source) {}
