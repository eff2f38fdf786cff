package cardclash.forge;

import cardclash.Modes;
import cardclash.core.data.Identified;
import cardclash.core.data.Json;
import cardclash.core.pack.Pack;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.Relic;
import cardclash.forge.run.ForgeRun;

/** Signal Forge in edition 1 under the numbers that the worked examples assume, or in today's, with a Dummy that is never rolled. */
public final class TestRules {
    public static final TestRules RULES = new TestRules("");

    public static final TestRules TODAY = today("");

    private static final String UNTUNED = """
            [numbers]
            hp-per-floor = 25
            attack-per-floor = 15
            [enemy dummy]
            spawn = yes
            hp = 100
            attack = 2
            """;

    /** The same edition, with no pack. */
    public final Forge shipped;

    public final Forge mode;
    public final Content content;

    /** The sections of a pack to lay over it. Their first line is the pack's third. */
    public TestRules(String sections) {
        this(Modes.FIRST_FORGE, sections);
    }

    public static TestRules today(String sections) {
        return new TestRules(Modes.FORGE, sections);
    }

    private TestRules(Forge shipped, String sections) {
        String header = "[pack]\nmode = forge\n";
        this.shipped = shipped;
        mode = Forge.RULEBOOK.mode(shipped.ruleset()
                .packs()
                .plus(Pack.read("untuned", header + UNTUNED))
                .plus(Pack.read("test", header + sections)));
        content = mode.content();
    }

    public ForgeRun start(int seed) {
        return mode.start(seed);
    }

    public ForgeRun load(Json snapshot) {
        return mode.load(snapshot);
    }

    public Card card(String id) {
        return Identified.get(content.cards, id);
    }

    public Relic relic(String id) {
        return Identified.get(content.relics, id);
    }

    public Enemy enemy(String id) {
        return Identified.get(content.enemies, id);
    }
}
