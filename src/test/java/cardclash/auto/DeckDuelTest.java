package cardclash.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Books;
import cardclash.Modes;
import cardclash.auto.battle.Battle;
import cardclash.auto.content.MadeUp;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.bots.Bot;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.data.DataException;
import cardclash.core.game.Events;
import cardclash.core.pack.Challenge;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeckDuelTest {
    private static final Auto MODE = MadeUp.mode("""
   [card poke]
   rule = dmg 1
   [card kill]
   rule = dmg 999
   [card salve]
   rule = heal 30
   """);

    private static AutoRun deck(Auto mode, String hero, String... cards) {
        AutoRun run = mode.start(1).after(mode.pickHero(hero));
        run.kit = Kit.EMPTY;
        for (String card : cards) {
            run.kit = run.kit.withCard(mode.content().card(card));
        }
        return run;
    }

    private static DeckDuel played(Auto mode, AutoRun first, AutoRun second) {
        DeckDuel duel = new DeckDuel(mode, first, second);
        while (!duel.isFinished()) {
            duel.playOne();
        }
        return duel;
    }

    private static AutoRun finished(StudyBook<AutoRun> book, int seed) {
        AutoRun run = book.withHero(
                        book.heroes().get(seed % book.heroes().size()).id())
                .start(seed, 0);
        Bot<AutoRun> bot = Bots.hasty(book, Drafters.random(book), seed);
        while (!run.over()) {
            run.apply(bot.choose(run), Events.NONE);
        }
        return run;
    }

    @Test
    void aDeckWinsExactlyHalfAgainstItselfAndTwoDecksSharesAddUp() {
        for (int seed = 0; seed < Books.AUTO.heroes().size(); seed++) {
            AutoRun one = finished(Books.AUTO, seed);
            AutoRun other = finished(Books.AUTO, seed + 31);
            assertThat(played(Modes.AUTO, one, one).wins()).as(one.heroId()).isEqualTo(DeckDuel.BATTLES / 2);
            assertThat(played(Modes.AUTO, one, other).wins()
                            + played(Modes.AUTO, other, one).wins())
                    .as(one.heroId())
                    .isEqualTo(DeckDuel.BATTLES);
        }
    }

    /** Each of these is decided by a rule that only a player has outside a duel. */
    @ParameterizedTest
    @CsvSource({
        "saint, salve, elder-oak, salve, HP_GOAL",
        "warden, kill, elder-oak, poke, ROUND_LIMIT",
        "elder-oak, kill, noble, kill, KNOCKOUT"
    })
    void aHerosRuleWorksFromEitherSeat(String winner, String card, String loser, String other, Battle.Outcome outcome) {
        DeckDuel duel = played(MODE, deck(MODE, loser, other), deck(MODE, winner, card));
        Battle typical = duel.typical();
        typical.play(Events.NONE);
        assertThat(duel.wins()).isZero();
        assertThat(typical.won()).isFalse();
        assertThat(typical.outcome()).isEqualTo(outcome);
    }

    @Test
    void aDuelOfWinnersLastsAndTellsThemApart() {
        List<AutoRun> winners = IntStream.range(0, 30)
                .mapToObj(seed -> {
                    AutoRun run = Books.AUTO.start(seed, seed);
                    Bot<AutoRun> bot = Bots.hasty(Books.AUTO, Drafters.seasoned(Books.AUTO), seed);
                    while (!run.over()) {
                        run.apply(bot.choose(run), Events.NONE);
                    }
                    return run;
                })
                .filter(AutoRun::won)
                .toList();
        List<DeckDuel> duels = IntStream.range(1, winners.size())
                .mapToObj(i -> played(Modes.AUTO, winners.get(i - 1), winners.get(i)))
                .toList();
        assertThat(duels)
                .filteredOn(duel -> Math.abs(duel.wins() - DeckDuel.BATTLES / 2) > DeckDuel.BATTLES / 10)
                .hasSizeGreaterThan(duels.size() / 2);
        assertThat(duels)
                .filteredOn(duel -> {
                    Battle typical = duel.typical();
                    typical.play(Events.NONE);
                    return typical.round() > 2;
                })
                .hasSizeGreaterThan(duels.size() / 2);
    }

    @Test
    void decksOfOtherEditionsAndTiersMeetUnderTheLaterEdition() {
        PackStack first = Modes.FIRST_AUTO.ruleset().packs();
        PackStack hard = Auto.RULEBOOK.today().with(Challenge.ofTier(10));
        assertThat(first.commonWith(hard)).isEqualTo(Auto.RULEBOOK.today());
        DeckDuel duel = played(
                Modes.AUTO,
                deck(Modes.FIRST_AUTO, "elder-oak", "punch", "spores"),
                deck(Auto.RULEBOOK.mode(hard), "elder-oak", "punch", "spores"));
        assertThat(duel.wins()).isEqualTo(DeckDuel.BATTLES / 2);
        assertThat(duel.second().leader().title()).isEqualTo("Rival Elder Oak");
    }

    @Test
    void otherPacksAndARunThatHasNotBegunAreRefusedWithTheReason() {
        assertThatThrownBy(() -> Auto.RULEBOOK.today().commonWith(MODE.ruleset().packs()))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("different packs: none against");
        assertThatThrownBy(() -> new DeckDuel(MODE, MODE.start(1), deck(MODE, "twin", "poke")))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("has not begun");
    }
}
