package cardclash.auto.content;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.battle.Duel;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WordingTest {
    /** Each row is a rule, a bar, and its text. */
    private static void rows(java.util.function.UnaryOperator<String> wording, String table) {
        org.assertj.core.api.SoftAssertions.assertSoftly(softly -> table.lines().forEach(row -> {
            String[] cells = row.split(" \\| ", 2);
            softly.assertThat(wording.apply(cells[0])).as(cells[0]).isEqualTo(cells[1]);
        }));
    }

    private static void cards(String table) {
        rows(rule -> Duel.of("card = " + rule).text(0), table);
    }

    @Test
    void verbs() {
        cards("""
            dmg 10 | Deal 10 damage.
            me.dmg 5 | Take 5 damage.
            heal 4 | Gain 4 HP.
            bleed 2 | Apply 2 bleed.
            me.toxic 1 | Gain 1 toxic.
            dodge 1 | Gain 1 dodge.
            foe.strength 2 | Enemy gains 2 strength.
            foe.strength -1 | Enemy loses 1 strength.
            trash 2 | You trash 2 cards.
            foe.trash 2 | Enemy trashes 2 cards.
            foe.trash 1 | Enemy trashes 1 card.
            play 1 | Play another card.
            play 2 | Play 2 cards.
            set armor 0 | Lose all armor.
            foe.set armor 0 | Enemy loses all armor.
            set hp 50% max-hp | Set your HP to half.
            set hp 50% hp | Lose half your HP.
            create wound 1 | Add 1 Wound to your draw pile.
            create shiv 2 | Add 2 Shivs to your draw pile.
            random-buff 2 | Gain 2 of a random buff.
            random-debuff 2 | Apply 2 of a random debuff.
            cleanse | Remove all your statuses.
            shuffle | Shuffle your deck.
            end | End your turn.
            next(crit) | Your next attack gains "Crits."
            cast top-attack | Play the top damage card of your deck.
            cast best-attack | Play your highest-damage card.
            cast namesakes | Play all other cards with this name.
            cast last-attack | Play a copy of your last damage card.
            cast trashed | Play all your trashed cards.
            cast random-trashed | Play a random trashed card.
            cast foe-trashed | Play all the enemy's trashed cards.
            cast foe-top | Play the enemy's top card.
            cast foe-loot | Play and trash the enemy's top card.
            """);
    }

    @Test
    void valuesAreFollowedByTheirResultsInBattle() {
        rows(
                rule -> Duel.of(rule)
                        .foeHas(Status.BLEED, 3)
                        .youHave(Status.ARMOR, 2)
                        .liveText(0),
                """
            dmg 1, times 3 | Deal 1 damage 3 times.
            dmg 1, times 1..3 | Deal 1 damage 1 to 3 times.
            dmg 2, times foe.bleed | Deal 2 damage once for each of the enemy's bleed (3).
            dmg 2, times 1 + armor | Deal 2 damage once, and again for each of your armor (2).
            dmg foe.bleed | Deal damage equal to the enemy's bleed (3).
            dmg 2 per foe.bleed | Deal damage equal to 2 times the enemy's bleed (6).
            dmg 30% hp | Deal damage equal to 30% of your HP (9).
            heal 3 per 5 hp | Gain 3 HP for every 5 of your HP (18).
            strength 2 + foe.bleed | Gain strength equal to 2 plus the enemy's bleed (3).
            dmg 1, add foe.bleed | Deal 1 damage. Deals extra damage equal to the enemy's bleed (3).
            dmg 1; repeat foe.bleed | Deal 1 damage. Repeat for each of the enemy's bleed (3).
            heal dealt + hits + misses | Gain HP equal to damage dealt plus hits landed plus misses.
            heal 1, if foe.hp < 7 | Gain 1 HP if the enemy's HP (40) is less than 7.
            """);
    }

    @Test
    void values() {
        rows(value -> Duel.of("dmg " + value).text(0).replace("Deal damage equal to ", ""), """
            max-hp | your max HP.
            foe.missing-hp | the enemy's missing HP.
            excess-hp | your HP above max.
            buffs | your buffs.
            round | the round number.
            played-turn | the cards you've played this turn.
            foe.played-battle | the cards the enemy has played this battle.
            deck | your cards.
            red-cards | your red cards.
            discards | your discarded cards.
            trashed | your trashed cards.
            shuffles | your reshuffles.
            last-heal | your last heal.
            last-hit | your last hit.
            dealt-last-turn | your damage last turn.
            hurt-turn | the times you've lost HP this turn.
            hurt-battle | the times you've lost HP this battle.
            """);
    }

    @Test
    void clauses() {
        cards("""
            dmg 1, add 5 | Deal 1 damage. Deals 5 extra damage.
            dmg 1, mul 2 | Deal 1 damage. Deals double damage.
            dmg 1, mul 3 | Deal 1 damage. Deals triple damage.
            dmg 1, times 2, add 2 | Deal 1 damage 2 times. Each hit deals 2 extra damage.
            dmg 1, crit | Deal 1 damage. Crits.
            dmg 1, steal | Deal 1 damage. Lifesteal.
            dmg 1, steal 25 | Deal 1 damage. 25% lifesteal.
            dmg 1, miss | Deal 1 damage. Misses.
            dmg 1; repeat 1 | Deal 1 damage. Repeat.
            dmg 1; repeat 2 | Deal 1 damage. Repeat 2 times.
            dmg 1, grow 1 | Deal 1 damage. Grow: +1 damage.
            heal 1, grow 1 | Gain 1 HP. Grow: +1 HP.
            burn 1, grow 1 | Apply 1 burn. Grow: +1 burn.
            dmg 1, grow x2 | Deal 1 damage. Grow: double damage.
            dmg 1, grow-times 1 | Deal 1 damage. Grow: +1 time.
            dmg 1, grow 1 forever if hits | Deal 1 damage. Grow permanently: +1 damage if this hits.
            """);
    }

    @Test
    void conditions() {
        cards("""
            heal 1, if rally | Rally: Gain 1 HP.
            heal 1, if momentum | Momentum: Gain 1 HP.
            heal 1, if powerful | Powerful Blow: Gain 1 HP.
            dmg 1, if foe.bleed else bleed 2 | Deal 1 damage if the enemy is bleeding. Otherwise, apply 2 bleed.
            foe.armor 2; armor 5 | Enemy gains 2 armor. Gain 5 armor.
            """);
        rows(condition -> Duel.of("heal 1, if " + condition).text(0).replace("Gain 1 HP if ", ""), """
            burn | you are burning.
            foe.frozen | the enemy is frozen.
            dodge | you have dodge.
            foe.armor | the enemy has armor.
            hits | this hits.
            dealt | this hits.
            misses | this misses.
            hurt-turn | you lost HP this turn.
            dealt >= 7 | this deals at least 7 damage.
            hp > foe.hp | you have more HP than the enemy.
            armor < 3 | your armor is less than 3.
            armor <= 3 | your armor is at most 3.
            armor = 3 | your armor is exactly 3.
            armor >= 3 | your armor is at least 3.
            armor > 3 | your armor is more than 3.
            buffs = 0 | you have no buffs.
            dealt-last-turn = 0 | you dealt no damage last turn.
            after red | your last card was red.
            mostly green | at least half your cards are green.
            foe.rally | the enemy has half HP or less.
            """);
    }

    @Test
    void powersAndFlags() {
        cards("""
            on turn: dmg 1 | Each turn, deal 1 damage.
            on turn once: dmg 1 | Next turn, deal 1 damage.
            on turn every 2: dmg 1 | Every 2 turns, deal 1 damage.
            on end: dmg 1 | At the end of your turn, deal 1 damage.
            on card every 4: dmg 1 | Deal 1 damage for every 4 cards you play.
            on foe-hurt every 5: dmg 1 | Deal 1 damage for every 5 times the enemy loses HP.
            on card: dmg 1 | Whenever you play a card, deal 1 damage.
            on hit: dmg 1, if dealt > 7 | Whenever you hit, deal 1 damage if that hit deals more than 7 damage.
            on crit each-turn: dmg 1 | Whenever you crit, deal 1 damage (once per turn).
            on dodge: dmg 1 | Whenever you dodge, deal 1 damage.
            on hurt: dmg 1 | Whenever you lose HP, deal 1 damage.
            on heal: dmg 1 | Whenever you heal, deal 1 damage.
            on shuffle: dmg 1 | Whenever you shuffle, deal 1 damage.
            on trash: dmg 1 | Whenever you trash a card, deal 1 damage.
            Trash; dmg 1 | Deal 1 damage. Trash.
            Once | Once per turn.
            dmg 1; Endless | Deal 1 damage. Upgrades without limit.
            Follows red | Drawn after a red card.
            Leads red | Drawn before a red card.
            Reflex heal | Plays itself once per turn when you heal.
            Reflex shuffle | Plays itself once per turn when you shuffle.
            """);
    }

    @Test
    void shortenings() {
        cards("""
            burn foe.burn | Double the enemy's burn.
            strength 2 per strength | Triple your strength.
            burn burn | Apply burn equal to your burn.
            dmg 1, add strength | Deal 1 damage. This card is affected by strength twice.
            dmg 1, add 2 per strength | Deal 1 damage. This card is affected by strength three times.
            bleed 5; me.bleed 5 | Apply 5 bleed and gain 5 bleed.
            heal 3; strength 3 | Heal 3 and gain 3 strength.
            heal 3; strength 3; burn 1 | Heal 3 and gain 3 strength. Apply 1 burn.
            weak 3; heal 1 | Enemy cards deal 1 less damage for the next 3 turns. Gain 1 HP.
            heal 1; fog 3 | Gain 1 HP. ALL damage is reduced by 2 for the next 3 turns.
            """);
    }

    @Test
    void numbersIncludeUpgradesGrowthAndFightsWonButNotStrength() {
        assertThat(Duel.of("dmg 3, grow 1, grow-times 1")
                        .upgrade(0)
                        .youHave(Status.STRENGTH, 5)
                        .turn()
                        .liveText(0))
                .startsWith("Deal 6 damage 2 times.");
        assertThat(Duel.of("heal 4; armor 1").upgrade(0).text(0)).isEqualTo("Heal 6 and gain 1 armor.");
        assertThat(Duel.of("dmg 9 + n").fightsWon(3).liveText(0)).isEqualTo("Deal 12 damage.");
    }

    @Test
    void addedPartsAreIncludedWithFlagsLast() {
        assertThat(Duel.of("dmg 4")
                        .hero("all gains(Trash; play 1)")
                        .charm(0, MadeUp.charm("crit"))
                        .text(0))
                .isEqualTo("Deal 4 damage. Play another card. Crits. Trash.");
        assertThat(Duel.of("heal 4").charm(0, MadeUp.charm("anchor")).text(0)).isEqualTo("Gain 4 HP.");
        assertThat(Duel.of("Trash").charm(0, MadeUp.charm("untrash")).text(0)).isEqualTo("Does nothing.");
        assertThat(Duel.of("wind-up big-punch").text(0)).isEqualTo("Winding up…");
    }

    @Test
    void traits() {
        rows(rule -> MadeUp.relic("relic", rule).text(2).plain(), """
            extra-hp 5; hp-goal 40 + 5 per n | +5 max HP. You win the battle on reaching 50 HP (5 more after each win).
            hits 3 if bleed or rally | Your hits deal 3 extra damage while you are bleeding or you have Rally.
            heal-percent 50; hit-percent -50 | You heal 50% more. Your hits deal 50% less damage.
            immune 999 if own-turn | You take no damage on your own turn.
            hits 2 if fire-card and burn | Your hits deal 2 extra damage with Fire cards while you are burning.
            crit-chance 25 if dodged | +25% chance to crit after you dodge, until your next turn ends.
            left-jab gains(repeat 1) | Left Jab gains "Repeat."
            on start: thick-skin n | At battle start, gain 2 thick skin.
            """);
        assertThat(MadeUp.relic("relic", "").text(0).plain()).isEmpty();
    }

    @Test
    void readingLiveTextRollsNothing() {
        Duel read = Duel.of("dmg 1..99 + hp").maxHp(1, 999);
        read.liveText(0);
        assertThat(read.rounds(3).hits())
                .isEqualTo(Duel.of("dmg 1..99 + hp").maxHp(1, 999).rounds(3).hits());
    }

    @Test
    void theGlossaryExplainsEachWordOfTheRuleOnceWithTheRunsOwnNumbers() {
        RuleText text = MadeUp.card(
                        "card", Colour.GREY, "burn 1, if rally; chill 2, if bleed; thick-skin 1; bleed 1; Trash")
                .text(0);
        assertThat(text.runs().stream()
                        .map(run -> run.link().isEmpty() ? run.text() : "*" + run.text() + "*")
                        .collect(Collectors.joining()))
                .isEqualTo(
                        "*Rally*: Apply 1 *burn*. Apply 2 *chill* if you are *bleeding*. Gain 1 *thick skin* and apply 1 *bleed*. *Trash*.");
        List<RuleText.Definition> definitions = text.definitions(
                MadeUp.mode("[numbers]\nbleed-damage = 7").content().limits());
        assertThat(definitions)
                .extracting(RuleText.Definition::name)
                .containsExactly("Rally", "Burn", "Chill", "Bleed", "Thick Skin", "Trash", "Frozen");
        assertThat(definitions.get(3).meaning()).contains("costs 7 more HP");
    }

    @Test
    void aPacksNameIsShownAsItIsAndLinksToNothing() {
        Content content = MadeUp.mode("[card shiv]\nname = [Burn] {0} @|").content();
        RuleText text = content.card("hidden-blades").text(0);
        assertThat(text.plain()).startsWith("Add 2 [Burn] {0} @|s to your draw pile.");
        assertThat(text.definitions(content.limits())).isEmpty();
    }
}
