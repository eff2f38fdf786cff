package cardclash.lab;

import java.util.Map;

/** What stays the same through one command, whatever content or size an analysis turns to. */
record Setup(int seed, BotKind bot, Map<String, Integer> options, Workers workers, Defects defects) {}
