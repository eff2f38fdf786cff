package cardclash.auto.run;

import static cardclash.auto.run.Runs.act;
import static cardclash.auto.run.Runs.advance;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.Lineup;
import cardclash.auto.content.Charm;
import cardclash.auto.content.MadeUp;
import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs with a player's pack. */
class PacksTest {
    private static final String HIVE = """
            [card sting]
            rule = DMG 4; Bleed 2
            [card riffle]
            removed = yes
            [enemy drone-bee]
            hp = 12
            attack = 3
            [start]
            deck = sting x5, maul
            """;

    private static AutoRun start(Auto mode, int seed) {
        return act(mode.start(seed), Actions.pick(0));
    }

    private static AutoRun reloaded(AutoRun run) {
        return run.mode().load(Json.parse(run.save().toString()));
    }

    @Test
    void aNewCardIsOfferedAndTheStartingDeckIsEveryHeros() {
        Auto mode = MadeUp.mode(HIVE);
        assertThat(IntStream.range(0, 300)
                        .mapToObj(seed -> start(mode, seed))
                        .flatMap(run -> run.cardOffer().stream())
                        .map(offer -> offer.card().id()))
                .contains("sting")
                .doesNotContain("riffle");
        assertThat(act(mode.start(1), mode.pickHero("noble")).deckTitles())
                .containsExactly("Sting", "Sting", "Sting", "Sting", "Sting", "Maul");
    }

    @Test
    void aNewEnemyHasItsHpAndItsAttackAlsoAfterASave() {
        Auto mode = MadeUp.mode(HIVE);
        AutoRun run = IntStream.range(0, 99)
                .mapToObj(seed -> start(mode, seed))
                .filter(some -> some.enemy(2).leader().id().equals("drone-bee"))
                .findFirst()
                .orElseThrow();
        Lineup bee = reloaded(run).enemy(2);
        assertThat(bee.maxHp()).isEqualTo(12);
        assertThat(bee.deck()).map(owned -> owned.card().text(1).plain()).containsOnly("Deal 3 damage.");
    }

    @Test
    void aNewCharmIsSoldFittedAndSavedAndItsCardGainsItsRule() {
        Auto mode = MadeUp.mode("[charm barb]\nrule = on-top; bleed 2\n[numbers]\nshop-offers = 12");
        Charm barb = Identified.get(mode.content().charms(), "barb");
        assertThat(barb.text().plain()).isEqualTo("The card is arranged on top, and gains \"Apply 2 bleed.\"");
        AutoRun run = advance(start(mode, 1), 3, Phase.SHOP);
        run = reloaded(act(run, Actions.pick(run.itemOffer().indexOf(barb)), Actions.attach(0, 2)));
        assertThat(run.lineup().prepare(run.kit().deck().get(2)).text(0).plain())
                .endsWith("Apply 2 bleed.");
        assertThat(Runs.played(run.battle(), AutoEvent.PLAYER)).startsWith("mend");
        assertThat(act(run, Actions.detach(barb, 2)).kit().tray()).containsExactly(barb);
    }

    @Test
    void timesThatGrowForEverOutlastTheBattleAndASave() {
        Auto mode =
                MadeUp.mode("[card punch]\nrule = foe.cleanse; dmg 999, grow-times 2 forever\n[start]\ndeck = punch");
        AutoRun run = advance(start(mode, 1), 1, Phase.BATTLE);
        run.kit = Kit.of(run.hero());
        run = reloaded(act(run, Actions.PROCEED));
        assertThat(run.lineup().prepare(run.kit().deck().get(0)).text(0).plain())
                .contains("999 damage 3 times");
    }

    @Test
    void aBattleOfEndlessLoopsIsCalledByHp() {
        Auto mode = MadeUp.mode("""
                [card punch]
                rule = shuffle, times 30; play 1; repeat 29
                [hero elder-oak]
                hp = 999
                rule = card-limit 99; on card: cast random-trashed
                [start]
                deck = punch x100
                [numbers]
                rounds = 999
                """);
        Result result =
                act(advance(start(mode, 1), 1, Phase.BATTLE), Actions.PROCEED).result();
        assertThat(List.<Object>of(result.outcome(), result.won())).containsExactly(Battle.Outcome.ROUND_LIMIT, true);
        assertThat(result.rounds()).isLessThan(9);
    }

    @Test
    void theBooksTellACardFromARelicOfOneId() {
        AutoStudyBook book = new AutoStudyBook(
                MadeUp.mode("[card cactus]\nrule =\n[card blank]\nrule =\n[start]\ndeck = cactus, blank, maul"));
        AutoRun run = book.start(1, 0);
        Runs.give(run, Identified.get(run.content().relics(), "cactus"));
        IntList held = new IntList();
        book.holdings(run, held);
        assertThat(Arrays.stream(held.toArray()).mapToObj(book.items()::get).map(item -> item.kind() + " " + item.id()))
                .containsExactly("CARD cactus", "CARD blank", "CARD maul", "RELIC cactus");
        assertThat(held.contains(book.blank())).isFalse();
    }
}
