package cardclash.lab;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.auto.AutoStudyBook;
import cardclash.bots.Bot;
import cardclash.bots.Options;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlaybookTest {
    static List<Named<StudyBook<?>>> books() {
        return List.of(
                Named.of("classic", Books.CLASSIC), Named.of("forge", Books.FORGE), Named.of("auto", Books.AUTO));
    }

    @ParameterizedTest
    @MethodSource("books")
    void itemsHaveIdsOfTheirOwnAndTheBlankIsNeverOffered(StudyBook<?> book) {
        assertThat(book.items()).extracting(Item::id).doesNotHaveDuplicates();
        assertThat(book.items().get(book.blank()).offered()).isFalse();
        assertThat(book.items().get(book.filler()).kind()).isEqualTo(Item.Kind.CARD);
        assertThat(book.stages()).hasSize(3).isSorted().allMatch(stage -> stage >= 1 && stage <= book.battles());
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aDraftIsWhereAnActionTakesAnItemWhichIsThenHeld(StudyBook<G> book) {
        IntList legal = new IntList();
        Sweep.states(book, 40, game -> {
            game.legal(legal);
            boolean takes = false;
            for (int action : legal.toArray()) {
                int item = book.itemTaken(game, action);
                if (item >= 0) {
                    takes = true;
                    assertThat(book.items().get(item).offered()).isTrue();
                    G after = game.after(action);
                    if (after.phaseId().equals("potion")) {
                        after.apply(Sweep.anyAction(after, new Rng(0)), Events.NONE);
                    }
                    assertThat(Collections.frequency(Sweep.held(book, after), item))
                            .isGreaterThan(Collections.frequency(Sweep.held(book, game), item));
                }
            }
            assertThat(book.isDraft(game)).isEqualTo(takes);
        });
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void anOfferIsWhatTheLegalActionsTake(StudyBook<G> book) {
        IntList legal = new IntList();
        IntList offer = new IntList();
        Sweep.states(book, 40, game -> {
            game.legal(legal);
            book.offer(game, offer);
            assertThat(offer.toArray())
                    .isEqualTo(Arrays.stream(legal.toArray())
                            .map(action -> book.itemTaken(game, action))
                            .filter(item -> item >= 0)
                            .distinct()
                            .toArray());
        });
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void eachBattleEndsAsOneWinOrOneLossThatCanStillBeRead(StudyBook<G> book) {
        for (int seed = 0; seed < 60; seed++) {
            G game = book.start(seed, seed);
            Rng rng = new Rng(seed);
            int won = 0;
            int lost = 0;
            while (!game.over()) {
                boolean fighting = book.inBattle(game);
                String enemy = book.enemy(game);
                game.apply(Sweep.anyAction(game, rng), Events.NONE);
                if (fighting && !book.inBattle(game)) {
                    assertThat(book.battlesWon(game) + book.battlesLost(game)).isEqualTo(won + lost + 1);
                    won = book.battlesWon(game);
                    lost = book.battlesLost(game);
                    assertThat(book.enemy(game)).isEqualTo(enemy).isNotEmpty();
                    assertThat(book.turns(game)).isPositive();
                }
                assertThat(List.of(book.battlesWon(game), book.battlesLost(game)))
                        .containsExactly(won, lost);
                assertThat(book.ownHealth(game)).isBetween(0, 1000);
                assertThat(book.enemyHealth(game)).isBetween(0, 1000);
            }
            assertThat(game.won()).isEqualTo(won == book.battles());
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void aTrialIsTheNextBattleAndKnowsNothingHidden(StudyBook<G> book) {
        Sweep.states(book, 10, game -> {
            if (book.inBattle(game) || game.over() || book.battlesWon(game) == book.battles()) {
                return;
            }
            String before = game.save().toString();
            G scrambled = game.copy();
            scrambled.scrambleHidden(new Rng(99));
            G trial = book.trial(game, 7);
            assertThat(book.inBattle(trial)).isTrue();
            assertThat(trial.stage()).isEqualTo(book.battlesWon(game) + 1);
            assertThat(Sweep.held(book, trial)).isEqualTo(Sweep.held(book, game));
            assertThat(book.trial(game, 8).save().toString())
                    .isNotEqualTo(trial.save().toString());
            assertThat(Sweep.fought(book, book.trial(scrambled, 7)).save().toString())
                    .isEqualTo(Sweep.fought(book, trial).save().toString());
            assertThat(game.save().toString()).isEqualTo(before);
        });
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void everyItemCanBeFoughtWith(StudyBook<G> book) {

        for (int item = 0; item < book.items().size(); item++) {

            G battle = book.battle(Sweep.deck(book, item), 3, 100, item);
            assertThat(Sweep.held(book, battle)).hasSize(10).contains(item);
            assertThat(book.enemyHealth(battle)).isEqualTo(1000);
            assertThat(Sweep.fought(book, book.battle(Sweep.deck(book, item), 3, 100, item))
                            .save()
                            .toString())
                    .isEqualTo(Sweep.fought(book, battle).save().toString());
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void enemyHpCanMakeAnyStageEasyOrHopeless(StudyBook<G> book) {
        for (int stage : book.stages()) {
            assertThat(Sweep.wins(book, stage, 1)).isGreaterThan(50);
            assertThat(Sweep.wins(book, stage, 5000)).isLessThan(30);
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void theFallenSideHasNoHealth(StudyBook<G> book) {
        G won = Sweep.fought(book, book.battle(Sweep.deck(book), 1, 1, 0));
        G lost = Sweep.fought(book, book.battle(Sweep.deck(book), book.battles(), 1000, 0));
        assertThat(List.of(book.enemyHealth(won), book.ownHealth(lost))).containsOnly(0);
        assertThat(List.of(book.ownHealth(won), book.enemyHealth(lost))).doesNotContain(0);
    }

    @Test
    void leadersTakeTurnsUnlessAHeroIsChosen() {
        AutoStudyBook book = Books.AUTO;
        AutoStudyBook thief = Books.with(book, "thief.hp", 50).withHero("thief");
        assertThat(List.of(0, 1, 2, 3))
                .map(index -> book.hero(book.start(1, index)))
                .containsExactly("elder-oak", "battle-mage", "shadow-boxer", "elder-oak");
        assertThat(thief.start(1, 2).lineup().maxHp()).isEqualTo(50);
    }

    @Test
    void everyHeroStartsWithKnownItems() {
        for (StudyBook.HeroOption hero : Books.AUTO.heroes()) {
            AutoStudyBook book = Books.AUTO.withHero(hero.id());
            Sweep.states(book, 3, game -> assertThat(Sweep.held(book, game)).isNotEmpty());
        }
    }

    @Test
    void archetypesAreSignalForgesTags() {
        assertThat(Identified.find(Books.FORGE.items(), "drumroll").tags()).containsExactly("tempo-rush");
    }

    @ParameterizedTest
    @MethodSource("books")
    <G extends Game<G>> void movesAreAlikeJustWhenTheyReadTheSame(StudyBook<G> book) {
        IntList options = new IntList();
        for (int seed = 0; seed < Integer.getInteger("alike.runs", 20); seed++) {
            G game = book.start(seed, seed);
            Bot<G> bot = Bots.drafting(book, Drafters.random(book), seed);
            for (; !game.over(); game.apply(bot.choose(game), Events.NONE)) {
                game.options(options);
                List<String> words = Arrays.stream(options.toArray())
                        .mapToObj(game::describe)
                        .toList();
                for (int i = 0; i < words.size(); i++) {
                    assertThat(Options.placeOfAlike(book, game, options, options.get(i)))
                            .as(words.get(i))
                            .isEqualTo(words.indexOf(words.get(i)));
                }
            }
        }
    }
}
