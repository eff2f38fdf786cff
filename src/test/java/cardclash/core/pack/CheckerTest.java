package cardclash.core.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.classic.Classic;
import cardclash.classic.content.Card;
import cardclash.core.data.Identified;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The checker, through the smallest mode. */
class CheckerTest {
    private static final String HEAD = "[pack]\nmode = classic\n";
    private static final String STING = """
            # A bee.
            [pack]
            name = The Hive
            mode = classic

            [card sting]
            art = 🐝
            rule = dmg 4 + 1 per level; poison 2, if foe.hp >= 10

            [card guard]
            cost = 0

            [card crush]
            removed = yes

            [enemy drone-bee]
            hp = 12
            attack = 3

            [start]
            deck = sting x5, guard x2
            """;

    private static Classic read(String... texts) {
        return Classic.RULEBOOK.mode(PackStack.of(1, List.of(texts)));
    }

    private static List<String> problems(String... texts) {
        try {
            read(texts);
            return List.of();
        } catch (PackException refused) {
            return refused.problems().stream().map(Problem::text).toList();
        }
    }

    private static Card card(Classic mode, String id) {
        return Identified.find(mode.content().cards(), id);
    }

    @Test
    void aPackAddsChangesAndRemovesEntries() {
        Classic mode = read(STING);
        Card sting = card(mode, "sting");
        assertThat(List.of(sting.name(), sting.cost(), sting.type(), sting.text(2)))
                .containsExactly(
                        "Sting",
                        1,
                        Card.Type.ATTACK,
                        "Deal 6 damage. If the enemy's HP is at least 10, apply 2 poison.");
        assertThat(card(mode, "guard").cost()).isZero();
        assertThat(card(mode, "guard").text(0)).isEqualTo("Gain 5 block.");
        assertThat(card(mode, "crush")).isNull();
        assertThat(Identified.ids(mode.content().starterDeck()))
                .containsExactly("sting", "sting", "sting", "sting", "sting", "guard", "guard");
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> mode.start(seed).duel().foe().name()))
                .containsOnly("Goblin Captain", "Drone Bee");
    }

    @Test
    void theHigherPackHasTheLastWordAndMayBringAnEntryBackToItsPlace() {
        Classic mode = read(STING, HEAD + "[card crush]\nremoved = no\n[enemy drone-bee]\nmoves = block 2; attack 9");
        assertThat(Identified.ids(mode.content().cards()))
                .startsWith(Identified.ids(Modes.CLASSIC.content().cards()).toArray(String[]::new));
        assertThat(Identified.get(mode.content().enemies(), "drone-bee").text()).isEqualTo("Block 2, then Attack 9.");
    }

    static Stream<UnaryOperator<String>> editors() {
        return Stream.of(
                text -> "\uFEFF" + text,
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> text.replace("\n", " \t\n\n\t"),
                text -> text.replace(" ", "\u00A0"),
                text -> text.replace(" ", "  ").replace("[", "[ "),
                text -> text.replace(" = ", ":"),
                text -> text.replace(" x", " × "),
                text -> text.replace(" x", "×"),
                text -> text.replace(" >= ", ">=").replace(" + ", "+").replace("; ", ";"),
                text -> text.toUpperCase(Locale.ROOT),
                String::strip);
    }

    @ParameterizedTest
    @MethodSource("editors")
    void aPackResavedOrRetypedReadsTheSame(UnaryOperator<String> editor) {
        Classic mode = read(editor.apply(STING));
        assertThat(mode.catalogue()).isEqualTo(read(STING).catalogue());
        assertThat(mode.start(1).save()).hasToString(read(STING).start(1).save().toString());
    }

    @Test
    void theCopyThatARunKeepsReadsTheSame() {
        String kept = Pack.read("", STING).compact();
        assertThat(read(kept).catalogue()).isEqualTo(read(STING).catalogue());
        assertThat(Pack.read("", "\uFEFF" + STING.replace("\n", " \r\n")).compact())
                .isEqualTo(kept);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [card a]/rule = poisson 2          | 4 | "poisson" is not a word of Classic. Did you mean "poison"?
            [card a]/rule = damage 2           | 4 | Did you mean "dmg"?
            [card a]/rule = attack 2           | 4 | It is an effect for enemies' moves
            [card a]/rule = dmg                | 4 | Expected a number or a value after "dmg", but the line ends.
            [card a]/rule = dmg 1000           | 4 | "dmg" must be from 0 to 999, not 1000.
            [card a]/rule = dmg 99999999999999 | 4 | must be from 0 to 999
            [card a]/rule = dmg 999 + 999      | 4 | not 1998
            [card a]/rule = dmg 1.5            | 4 | whole numbers
            [card a]/rule = dmg 5..2           | 4 | Did you mean 2..5?
            [card a]/rule = dmg 1 per 0 hand   | 4 | "per" must be from 1 to 999, not 0.
            [card a]/rule = dmg 1, if <        | 4 | Expected a condition after "if", not "<".
            [card a]/rule = dmg 1, heal 2      | 4 | Parts of a rule are joined by ";".
            [card a]/rule = dmg 1 heal 2       | 4 | Expected ";" after "1", not "heal".
            [card a]/rule = me.dmg 1           | 4 | takes no "me." or "foe."
            [card a]/rule = on turn: dmg 1     | 4 | have no "on" triggers
            [card a]/rule = dmg 1, times 2, times 2 | 4 | "times" is given twice.
            [card a]/rule = Deal 6 damage      | 4 | Did you mean "dmg"?
            [card a]/rule = shield 6           | 4 | Did you mean "block"?
            [card a]/rule = dmg 1-3            | 4 | A roll is written "1..3"
            [card a]/rule = if hp < 9: heal 5  | 4 | A condition follows its effect
            [card a]/rule = dmg 1 if hp < 50%  | 4 | as in "50% hp"
            [card a]/rule = dmg 1 # weak       | 4 | A # comment needs a line of its own.
            [start]/deck = strike # one        | 4 | A # comment needs a line of its own.
            [start]/deck = 5x strike           | 4 | as in "big-sting x5, mend", and has "5x strike".
            [start]/deck = Shield Bash         | 4 | and has "shield bash".
            [card strik]/cost = 2              | 3 | needs "rule". Did you mean "strike"?
            [card strik]/removed = yes         | 3 | There is no card "strik". Did you mean "strike"?
            [card strike]/cots = 2             | 4 | Did you mean "cost"?
            [card strike]/cost = two           | 4 | Expected a whole number
            [card strike]/cost = 1/cost = 2    | 5 | "cost" is given twice, first on line 4.
            [card strike]/[card STRIKE]        | 4 | [card strike] is given twice, first on line 3.
            [card strike]/type = atack         | 4 | Did you mean "attack"?
            [card strike]/removed = yes        | 4 | The card "strike" is removed, but "deck" of [start] still names it.
            [card]                             | 3 | needs an id
            [card my card]                     | 3 | cannot be an id
            [crad a]                           | 3 | Did you mean "card"?
            [card strike                       | 3 | between [ and ]
            strike                             | 3 | is not a [heading]
            [enemy a]/hp = 5                   | 3 | needs "moves" or "attack"
            [enemy a]/hp = 5/moves =           | 5 | An enemy needs a move
            [enemy a]/hp=5/attack=1/moves=block 1 | 6 | not both
            [enemy goblin-captain]/removed = yes | 3 | No enemy is left for battle 1.
            [start]/deck =                     | 4 | is empty
            [start]/deck = strike x0           | 4 | must be from 1
            [start]/deck = strike x150, guard x150 | 4 | has too many
            [start]/deck = gaurd               | 4 | There is no card "gaurd". Did you mean "guard"?
            [numbers]/hand-size = 8            | 4 | must be from 1 to 7
            """)
    void aProblemNamesItsLineAndItsCause(String lines, int line, String cause) {
        assertThat(problems(HEAD + lines.replace('/', '\n')))
                .singleElement()
                .asString()
                .startsWith("line " + line + ": ")
                .contains(cause);
    }

    @Test
    void everyProblemIsReportedAtOnceInTheOrderOfItsLine() {
        assertThat(problems(HEAD + "[start]\ndeck = nosuch\n[card a]\nrule = dmgg 1; heal 2; blok 3\nwhat\ncost = 10"))
                .extracting(text -> text.substring(0, text.indexOf(':')))
                .containsExactly("line 4", "line 6", "line 6", "line 7", "line 8");
    }

    @Test
    void aPackMustNameItsMode() {
        assertThat(problems("")).singleElement().asString().startsWith("line 1: A pack needs a [pack] section");
        assertThat(problems("[pack]\nmode = clasic"))
                .singleElement()
                .asString()
                .startsWith("line 2")
                .contains("Did you mean");
    }

    @Test
    void eachLimitAdmitsItsEdgeAndIsNamedPastIt() {
        IntFunction<String> entries = count -> HEAD
                + IntStream.range(0, count)
                        .mapToObj(i -> "[card c" + i + "]\nrule = dmg 1\n")
                        .collect(Collectors.joining());
        IntFunction<String> bytes = count -> HEAD + "#".repeat(count - HEAD.length());
        IntFunction<String> name = count -> HEAD + "[card strike]\nname = " + "🐝".repeat(count);
        IntFunction<String> depth = count -> HEAD + "[card a]\nrule = " + "dmg 1, if hp else ".repeat(count) + "dmg 1";
        assertLimit(entries, 1000, "1,000 entries");
        assertLimit(bytes, 256 * 1024, "256 KB");
        assertLimit(name, 40, "40 characters");
        assertLimit(depth, 8, "8 deep");
    }

    private static void assertLimit(IntFunction<String> pack, int limit, String words) {
        assertThat(problems(pack.apply(limit))).isEmpty();
        assertThat(problems(pack.apply(limit + 1))).singleElement().asString().contains(words);
    }

    @Test
    void aTunedNumberIsATinyPack() {
        Tunables tunables = new Tunables(Classic.RULEBOOK.catalog(Classic.RULEBOOK.today()));
        assertThat(tunables.pack("", Map.of("siphon.damage", 100, "siphon.healStep", 0))
                        .compact())
                .endsWith("[card siphon]\nrule=dmg 100 + 4 per level; heal 4 + 0 per level");
        assertThatThrownBy(() -> tunables.pack("", Map.of("strike.cost", 10)))
                .hasMessage("strike.cost must be from 0 to 9, not 10.");
    }
}
