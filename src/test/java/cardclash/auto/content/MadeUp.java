package cardclash.auto.content;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.auto.Auto;
import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Notes;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Vocabulary;
import java.util.List;
import java.util.stream.Collectors;

/** Content for tests, read and checked as a pack's is. Single entries take any id, so that a rule can be its own. */
public final class MadeUp {
    public static final Content CONTENT = Modes.AUTO.content();

    /** Pack text that takes every built-in card out of the drafts. */
    public static final String NO_DRAFTS = CONTENT.cards().stream()
            .filter(card -> CONTENT.balance().weight(card) > 0)
            .map(card -> "[card " + card.id() + "]\nrarity = enemy\n")
            .collect(Collectors.joining());

    private static final RuleChecker CHECKER = new RuleChecker(problem -> {
        throw new AssertionError(problem);
    });

    private MadeUp() {}

    /** Under a pack with these sections, from line 3. */
    public static Auto mode(String sections) {
        return Auto.RULEBOOK.mode(Auto.RULEBOOK.today().plus(Pack.read("test", "[pack]\nmode = auto\n" + sections)));
    }

    /** The same in edition 1, which the spec's worked examples assume. */
    public static Auto firstMode(String sections) {
        return Auto.RULEBOOK.mode(new PackStack(1, List.of(Pack.read("test", "[pack]\nmode = auto\n" + sections))));
    }

    public static Card card(String id, Colour colour, String rule) {
        return card(id, colour, Card.Rarity.BASIC, rule);
    }

    public static Card card(String id, Colour colour, Card.Rarity rarity, String rule) {
        Rule<Scene> parsed = parse(Words.CARDS, rule);
        Script script = new Script(parsed, MadeUp::title);
        CHECKER.script(parsed, script, true);
        return new Card(id, title(id), "", colour, rarity, List.of(), script, Rating.NONE);
    }

    public static Traits traits(String rule) {
        Rule<Scene> parsed = parse(Words.TRAITS, rule);
        CHECKER.traits(parsed);
        return new Traits(parsed, MadeUp::title);
    }

    public static Relic relic(String id, String rule) {
        return new Relic(id, title(id), "", Colour.GREY, false, traits(rule), Rating.NONE);
    }

    public static Hero hero(String id, int hp, String rule) {
        return new Hero(id, title(id), "", Colour.GREY, hp, List.of(), false, traits(rule));
    }

    public static Enemy enemy(String id, String rule) {
        return new Enemy(id, title(id), "", Enemy.Tier.EARLY, 100, true, List.of(), traits(rule));
    }

    /** A built-in one. */
    public static Charm charm(String id) {
        return Identified.get(CONTENT.charms(), id);
    }

    private static Rule<Scene> parse(Vocabulary<Scene> vocabulary, String rule) {
        Notes notes = new Notes("Auto Battler", List.of());
        Rule<Scene> parsed = vocabulary.parse(rule, notes);
        assertThat(notes.problems()).as(rule).isEmpty();
        return parsed;
    }

    private static String title(String id) {
        return Text.split(id, '-').stream().map(Text::capitalised).collect(Collectors.joining(" "));
    }
}
