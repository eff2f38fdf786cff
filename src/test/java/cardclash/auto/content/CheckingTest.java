package cardclash.auto.content;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.pack.PackException;
import cardclash.core.pack.Problem;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Auto Battler's packs may and may not say. */
class CheckingTest {
    private static List<String> problems(String sections) {
        try {
            MadeUp.mode(sections);
            return List.of();
        } catch (PackException refused) {
            return refused.problems().stream().map(Problem::text).toList();
        }
    }

    @Test
    void eachWordHasHelpAndAnExampleThatUsesItAndPasses() {
        Map<Word, String> kinds = new LinkedHashMap<>();
        Words.CARDS.all().forEach(word -> kinds.putIfAbsent(word, word instanceof BattleMoment ? "relic" : "card"));
        Words.CHARMS.all().forEach(word -> kinds.putIfAbsent(word, "charm"));
        Words.TRAITS.all().forEach(word -> kinds.putIfAbsent(word, "relic"));
        StringBuilder pack = new StringBuilder();
        kinds.forEach((word, kind) -> {
            String example = word.usage().example();
            Vocabulary<Scene> vocabulary =
                    kind.equals("card") ? Words.CARDS : kind.equals("charm") ? Words.CHARMS : Words.TRAITS;
            assertThat(word.usage().help()).as(example).endsWith(".").doesNotContain("[", "{", "@");
            assertThat(Words.parse(vocabulary, example).words()).as(example).contains(word);
            pack.append("[" + kind + " w" + pack.length() + "]\nrule = " + example + "\n");
            pack.append(kind.equals("card") ? "rarity = enemy\n" : "");
        });
        Content content = MadeUp.mode(pack.toString()).content();
        List<RuleText> texts = new ArrayList<>();
        content.cards().forEach(card -> texts.add(card.text(0)));
        content.relics().forEach(relic -> texts.add(relic.text(0)));
        content.charms().forEach(charm -> texts.add(charm.text()));
        assertThat(texts).allSatisfy(text -> {
            assertThat(text.plain()).isNotEmpty().doesNotContain("[", "]", "{", "|", "@");
            assertThat(text.definitions(content.limits())).doesNotHaveDuplicates();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [card a]/rule = bleeed 2                    | 4 | "bleeed" is not a word of Auto Battler. Did you mean "bleed"?
            [card a]/rule = create nosuch 1             | 4 | There is no card "nosuch".
            [card a]/rule = on card every 0: dmg 1      | 4 | "every" must be from 1
            [card a]/rule = on start: dmg 1             | 4 | is over before any card is played
            [card a]/rule = on turn: dmg 1, crit        | 4 | "crit" changes a hit
            [card a]/rule = me.dmg 1, steal             | 4 | "steal" changes a hit
            [card a]/rule = heal 1; mul 2               | 4 | this card has no "dmg"
            [card a]/rule = heal 1, crit                | 4 | cannot be added to "heal"
            [card a]/rule = next(dmg 1, grow 1)         | 4 | fits only a card's own effect
            [card a]/rule = dmg 1, grow 1; heal 1, grow 1 | 4 | fits only one effect
            [card a]/rule = dmg armor, grow x2          | 4 | needs a plain number
            [card a]/rule = cleanse; Endless            | 4 | needs a first effect that can be upgraded
            [card a]/rule = Follows red; Leads red      | 4 | "leads" cannot go with "follows"
            [card a]/rule = Reflex heal; Reflex shuffle | 4 | is given twice
            [card a]/rule = next(Once)                  | 4 | does not fit here
            [card a]/rule = foe.end                     | 4 | outside the turn that it ends
            [card a]/rule = on end: play 1              | 4 | comes too late
            [card a]/rule = dmg lost                    | 4 | is known only after "on hurt"
            [card a]/rule = on turn: heal dealt         | 4 | is not known at the moment "turn"
            [card a]/rule = wind-up punch               | 4 | can wind up
            [card punch]/removed = yes/[start]/deck = mend | 4 | is removed, but
            [potion a]/rule = dmg 1; Trash              | 4 | Expected a number
            [potion crit]/rule = crit 1                 | 3 | share the tray
            [relic a]/rule = dmg 1                      | 4 | needs a moment
            [relic a]/rule = on start every 2: dmg 1    | 4 | comes only once
            [relic a]/rule = on turn: cast namesakes    | 4 | only in a card's own rule
            [relic a]/rule = extra-hp 5 if rally        | 4 | takes no "if"
            [relic a]/rule = max-rolls if 1..2 > 1      | 4 | takes no range
            [enemy punchy]/rule = hp-goal 50            | 4 | It is a stat for relics and heroes
            [enemy a]/attack = 1                        | 3 | needs "hp" or "hp-percent"
            [enemy giant-lizard]/tier = late/[enemy frost-queen]/tier = late/[enemy hive-mother]/tier = late | 7 | No enemy is left with "tier = boss"
            [charm a]/art = x                           | 3 | A charm needs a "rule"
            [charm chain]/rule = crit                   | 4 | A chain takes no "rule"
            [charm a]/type = chain                      | 3 | Only one charm
            [charm a]/rule = left-out; crit             | 4 | must stand alone
            """)
    void whatCouldNotDoAsItSaysIsRefusedAtItsLine(String lines, int line, String cause) {
        assertThat(problems(lines.replace('/', '\n')))
                .isNotEmpty()
                .allSatisfy(problem ->
                        assertThat(problem).startsWith("line " + line + ": ").contains(cause));
    }

    @Test
    void aRunNeedsCardsForADraftAndAHero() {
        assertThat(problems(MadeUp.NO_DRAFTS)).singleElement().asString().contains("only 0 can be drafted");
        assertThat(problems(MadeUp.CONTENT.heroes().stream()
                        .map(hero -> "[hero " + hero.id() + "]\nremoved = yes\n")
                        .collect(Collectors.joining())))
                .singleElement()
                .asString()
                .contains("No hero is left");
    }
}
