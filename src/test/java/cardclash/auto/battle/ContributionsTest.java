package cardclash.auto.battle;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Colour;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Hero;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContributionsTest {
    private static final String IDLE = "heal 0";

    private static OwnedCard card(String id, String rule) {
        return OwnedCard.of(MadeUp.card(id, Colour.GREY, rule), 0);
    }

    private static Relic relic(String id, String rule) {
        return MadeUp.relic(id, rule);
    }

    /** One round in which the player plays its whole deck in order. */
    private static List<String> round(String enemyRule, List<Relic> relics, OwnedCard... deck) {
        Hero hero = MadeUp.hero("hero", 30, "round-limit 1; card-limit " + deck.length + "; on turn: play 9");
        List<OwnedCard> chained = new ArrayList<>();
        for (int i = 0; i < deck.length; i++) {
            chained.add(deck[i].withLink(i + 1 < deck.length ? i + 1 : -1));
        }
        Enemy foe = MadeUp.enemy("foe", "on start: heal 0");
        Battle battle = new Battle(
                MadeUp.CONTENT,
                new Lineup(hero, relics, 30, chained),
                new Lineup(foe, List.of(), 100, List.of(card("foe-card", enemyRule))),
                0,
                1);
        Contributions tally = new Contributions(battle, AutoEvent.PLAYER);
        battle.play(tally);
        return tally.rows().stream()
                .map(row -> row.source().title() + " x" + row.plays() + " " + row.damage() + "/" + row.healing() + "/"
                        + row.armor())
                .toList();
    }

    @Test
    void copiesShareARowAndTheGreatestComesFirst() {
        assertThat(round(
                        IDLE,
                        List.of(),
                        card("wait", IDLE),
                        card("salve", "heal 2; armor 3"),
                        card("jab", "dmg 4"),
                        card("jab", "dmg 4")))
                .containsExactly("Jab x2 8/0/0", "Salve x1 0/2/3", "Wait x1 0/0/0");
    }

    @Test
    void statusDamageGoesToWhateverAppliedIt() {
        assertThat(round(
                        IDLE,
                        List.of(relic("coal", "on start: burn 2")),
                        card("torch", "burn 6"),
                        card("venom", "toxic 5"),
                        card("cut", "bleed 1"),
                        card("jab", "dmg 1")))
                .containsExactly("Torch x1 6/0/0", "Venom x1 5/0/0", "Cut x1 3/0/0", "Coal x1 2/0/0", "Jab x1 1/0/0");
    }

    @Test
    void bonusesAndStrengthAreTakenOutOfTheHit() {
        assertThat(round(
                        IDLE,
                        List.of(relic("spike", "hits 3")),
                        card("flex", "strength 2"),
                        card("jab", "dmg 4, times 2")))
                .containsExactly("Jab x1 8/0/0", "Spike x0 6/0/0", "Flex x1 4/0/0");
    }

    @Test
    void regenHealsForItsGiver() {
        assertThat(round(IDLE, List.of(relic("moss", "on start: regen 4")), card("wait", IDLE)))
                .containsExactly("Moss x1 0/4/0", "Wait x1 0/0/0");
    }

    @Test
    void whatTheEnemyDoesAndWhatThePlayerSuffersCountForNothing() {
        assertThat(round("dmg 5; heal 5; armor 5; me.dmg 2", List.of(), card("slip", "me.dmg 3; me.toxic 2")))
                .containsExactly("Slip x1 0/0/0");
    }

    @Test
    void toxicThatTheEnemyGaveItselfIsNoCardsWork() {
        assertThat(round("me.toxic 4", List.of(), card("venom", "toxic 1")))
                .containsExactly("Toxic x0 4/0/0", "Venom x1 1/0/0");
    }
}
