package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.pack.PackException;
import cardclash.forge.ForgeStudyBook;
import cardclash.forge.TestRules;
import cardclash.forge.battle.Foe;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Keyword;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players' packs can say: words in combinations that no built-in entry has, and what is refused. */
class PacksTest {
    private static final String HIVE = """
            [card sting]
            art = 🐝
            wave = saw
            rarity = common
            cost = 1
            rule = dmg 4; bleed 2

            [card pulse-strike]
            rule = dmg 9

            [card noise-spike]
            removed = yes

            [enemy drone-bee]
            hp = 12
            attack = 3

            [start]
            deck = sting x5, sine-guard x5
            """;

    private static void tell(TestRules rules, String script) {
        new Story("it", script).tell(new Scenario(rules));
    }

    @Test
    void theHivePlaysAsWritten() {
        TestRules hive = TestRules.today(HIVE);
        assertThat(hive.card("sting").text()).isEqualTo("Deal 4 damage. Bleed 2.");
        assertThat(hive.start(1).after(Actions.pickRig(3)).deckTitles())
                .hasSize(10)
                .containsOnly("Sting", "Sine Guard");
        tell(hive, "deck sting; enemies drone-bee; turn sting > foes 7, bleed 2, attacks 3");
        tell(hive, "deck sting; turn pulse-strike > hits 10");
        List<String> met = new ArrayList<>();
        Rng rng = new Rng(1);
        for (int i = 0; i < 200; i++) {
            met.addAll(Identified.ids(Offers.cardReward(Runs.rolling(hive, 1, rng))));
            met.addAll(Identified.ids(Offers.encounter(Runs.rolling(hive, 1, rng), false)));
        }
        assertThat(met).contains("sting", "drone-bee").doesNotContain("noise-spike");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '"', textBlock = """
            heal 4 | Heal 4 HP. | hp 30; play it > hp 34
            bleed 2 | Bleed 2. | turn it > hits -, bleed 2
            shield 7; draw 1 | Gain 7 shield. Draw 1. | play it > shield 7, hand 1
            dmg 2; vulnerable 1; dmg 5 | Deal 2 damage. Vulnerable 1. Deal 5 damage. | turn it > hits 3 9
            dmg 6 if static >= 2 else shield 3 | If your Static is at least 2, deal 6 damage. Otherwise, gain 3 shield. | play it > shield 3; turn > hits -; static 2; give it; turn it > hits 7
            dmg 3; weak 2 if hp < 9 | Deal 3 damage. If your HP is less than 9, weak 2. | turn it > weak 0; hp 8; give it; turn it > weak 1
            dmg 4 per energy, spending | Deal 4 damage per energy left, spending it. | play it > energy 0; turn > hits 9
            dmg 2, times 2; multihit 2 | Deal 2 damage 2 times. Multihit 2. | turn it > hits 3*4
            bleed 1 + tempo; aoe | Bleed X, where X is 1 plus your Tempo. AOE. | enemies dummy*2; turn it > bleed 2 2
            heal 2 per hand | Heal 2 HP for each card in hand. | hp 9; hand it*3; play it > hp 13
            draw-next-turn 2; discount-next-turn 1 | Draw 2 more next turn. Cards cost 1 less next turn. | turn it > costs 0*7; turn > costs 1*5
            glitch; unplayable; on drawn: lose-hp 2 | Glitch. Unplayable. When drawn: Lose 2 HP. | top it; turn > hp 36, hand-glitches 1
            """)
    void aCardDoesWhatItSays(String rule, String text, String script) {
        TestRules rules = new TestRules("[card it]\nrule = " + rule);
        assertThat(rules.card("it").text()).isEqualTo(text);
        tell(rules, script);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '"', textBlock = """
            on turn: draw 1 | At the start of your turn, draw 1. | turn > hand 6
            on turn: draw-next-turn 1 if first-turn | At the start of your turn, if it is a combat's first turn, draw 1 more next turn. | dealt > hand 5; turn > hand 6; turn > hand 5
            on start: energy 2 | At the start of each combat, gain 2 energy. | > energy 5; turn > energy 3
            on end: drain 1 | At the end of your turn, lose 1 energy. | energy 0; turn > energy 2
            on round-end: shield 3; on round-end: tempo 2 | At round end, gain 3 shield and gain 2 Tempo. | turn sine-guard > shield 3, tempo 2
            on any-exhausted: extra-dmg 3 | Whenever a card is exhausted, deal 3 extra damage at the next End Turn. | turn razor-edge > hits 9; turn > hits 3; turn > hits -
            discount 1, type sine | Each Sine card costs 1 less. | hand sine-guard saw-edge > costs 0 1
            free, first-card if hp < 9 | If your HP is less than 9, your first card each turn is free. | hand saw-edge*2 > costs 1 1; hp 8 > costs 0 0; play saw-edge > costs 1
            burst-damage 2 per played-turn | A Forge Burst deals +2 damage for each card played this turn. | sequence sine sine; turn sine-guard*2 > hits 16
            on glitch: glitch-discard 1 | Whenever a Glitch is created in combat, put a Glitch in your discard pile. | play noise-shard > glitches 501
            on glitch: glitch-discard 999 | Whenever a Glitch is created in combat, put 999 Glitches in your discard pile. | dealt; give noise-shard; play noise-shard > glitches 1999
            fatigue-percent -100; on turn: heal 9 | Fatigue is 100% smaller. At the start of your turn, heal 9 HP. | round 199; turn > phase battle; turn > phase over
            """)
    void aRelicDoesWhatItSays(String rule, String text, String script) {
        TestRules rules = new TestRules("[relic it]\nrule = " + rule);
        assertThat(rules.relic("it").text(1)).isEqualTo(text);
        tell(rules, "relics it; " + script);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '\'', textBlock = """
            [card a] / rule = shield 3; piercing | 4 | "piercing" needs "dmg" beside it.
            [card a] / rule = dmg 3, random; aoe | 4 | "aoe" cannot go with
            [card a] / rule = dmg 3, spending | 4 | "spending" needs
            [card a] / rule = dmg 3; unplayable | 4 | "unplayable" cannot go with
            [card a] / rule = dmg 3; repeats | 4 | "repeats" leaves no room
            [card a] / rule = mode(dmg 3) | 4 | "mode" must be given 2 to 6 times.
            [card a] / rule = on drawn: bleed 2 | 4 | "bleed" needs a played card.
            [card a] / rule = glitch / rarity = rare | 5 | must have "rarity = junk".
            [card malware] / removed = yes | 4 | is removed
            [card static-burst] / glitch-odds = 0 / [card feedback-loop] / glitch-odds = 0 | 5 | A run needs a Glitch
            [relic a] / rule = hand-size 1..2 | 4 | "hand-size" cannot be rolled.
            [enemy a] / hp = 5 / attack = 1 / rule = split splitter | 3 | must not split again.
            [enemy half-splitter] / rule = split saw-wasp | 3 | must not split again.
            [enemy a] / hp = 5 / moves = attack 1, chance 5; shield 2 | 5 | all or none have a chance
            [enemy a] / hp = 5 / attack = 1 / tier = boss | 6 | A boss needs a "floor".
            [event a] / choice-1 = Do / rule-1 = copy-chosen; remove-chosen / choice-2 = No | 5 | another choice of a card
            [enemy a] / hp = 5 / attack = 1 / phase-2-attack = 3 | 3 | needs "phase-2-percent".
            [event a] / choice-1 = Pay / rule-1 = pay 5 | 4 | a choice that any player can take
            [numbers] / rare-rewards = 50, 15, 30 | 4 | add up to more than 100.
            """)
    void whatCouldNotDoAsItSaysIsRefused(String sections, int line, String message) {
        assertThat(catchThrowableOfType(PackException.class, () -> new TestRules(sections.replace(" / ", "\n")))
                        .problems())
                .isNotEmpty()
                .allSatisfy(problem -> {
                    assertThat(problem.line()).isEqualTo(line);
                    assertThat(problem.message()).contains(message);
                });
    }

    @Test
    void numbersChangeTheStartTheFightAndTheShop() {
        TestRules rules = new TestRules("[numbers]\nhp = 25\nmax-energy = 4\nhand-size = 3\ncommon-price = 7");
        tell(rules, "dealt > max-hp 25, energy 4, hand 3");
        assertThat(new Scenario(rules)
                        .phase(Phase.SHOP)
                        .run()
                        .shop()
                        .cards
                        .get(0)
                        .price())
                .isEqualTo(7);
    }

    @Test
    void aSaveKeepsWhichPartsOfACardAreQueued() {
        TestRules rules = new TestRules("[card it]\nrule = dmg 2; bleed 5 if hp < 9; dmg 4; extra-dmg 7");
        Scenario played = new Scenario(rules).play("it");
        Foe foe = Runs.act(rules.load(played.run().save()), Actions.END_TURN)
                .fight()
                .foes
                .get(0);
        assertThat(List.of(foe.hp, foe.status(Keyword.BLEED))).containsExactly(100 - 3 - 5 - 7, 0);
    }

    @Test
    void anEventsOutcomeIsSavedAsDataAndWordedOnLoading() {
        ForgeRun run =
                Scenario.given().event("scrap-merchant").apply(Actions.pick(0)).run();
        assertThat(run.save().toString()).doesNotContain("You ");
        assertThat(TestRules.RULES.load(run.save()).outcome()).isEqualTo("You lose 10 HP. You gain 60 credits.");
    }

    @Test
    void theGlossaryFollowsTheRuleAndNotTheName() {
        TestRules rules = new TestRules("[card it]\nname = Echo Tempo\nrule = dmg 1 per static; weak 1");
        assertThat(Glossary.of(rules.card("it"), rules.content::base))
                .extracting(Glossary.Term::name)
                .containsExactly("Static", "Weak");
    }

    @Test
    void aCardARelicAndTheBlankMayShareAnId() {
        ForgeStudyBook book =
                new ForgeStudyBook(new TestRules("[card blank]\nrule = dmg 1\n[relic blank]\nrule = free").mode);
        IntList items = new IntList();
        IntStream.range(0, book.items().size())
                .filter(item -> book.items().get(item).id().equals("blank"))
                .forEach(items::add);
        IntList held = new IntList();
        book.holdings(book.battle(items, 1, 100, 1), held);
        assertThat(held.toArray()).hasSize(3).isEqualTo(items.toArray());
    }
}
