package cardclash.bots.judge;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Books;
import cardclash.core.game.Game;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.cli.LabMode;
import cardclash.lab.cli.Registry;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgingTest {
    private static final int SEEDS = Integer.getInteger("verdict.seeds", 2);

    static Workbench<?> bench(String mode, String sections) {
        return bench(Registry.MODES.get(mode), sections);
    }

    private static <G extends Game<G>> Workbench<G> bench(LabMode<G> mode, String sections) {
        return new Workbench<>(mode.rulebook(), mode.books(), mode.rulebook().today())
                .plus(sections.replace('|', '\n'));
    }

    private static Verdict verdict(Workbench<?> bench, String key, int seed) {
        return Judging.of(bench, List.of(key), seed, new Judging.Listener() {}).get(0);
    }

    /** The middling cards are copies of Guard, Saw Edge and Treefall. */
    @ParameterizedTest
    @CsvSource({
        "classic, dmg 40, STRONG",
        "classic, dmg 1|cost = 3, WEAK",
        "classic, block 5 + 3 per level, FAIR",
        "forge, dmg 60, STRONG",
        "forge, dmg 1|cost = 3, WEAK",
        "forge, dmg 7|wave = saw, FAIR",
        "auto, dmg 60, STRONG",
        "auto, dmg 1; me.dmg 1, WEAK",
        "auto, 'dmg 19, crit if mostly green|colour = green', FAIR"
    })
    void aPlantedCardGetsTheRightVerdictInNineteenSeedsOfTwenty(String mode, String rule, Grade expected) {
        Workbench<?> bench = bench(mode, "[card planted]|rule = " + rule);
        long right = IntStream.range(0, SEEDS)
                .parallel()
                .filter(seed -> verdict(bench, "card planted", seed).grade() == expected)
                .count();
        System.out.println(mode + ", " + rule + ": " + right + " of " + SEEDS);
        assertThat(20 * right).isGreaterThanOrEqualTo(19L * SEEDS);
    }

    @Test
    void theFairNumberMakesTheCardFair() {
        Verdict verdict = verdict(bench("classic", "[card bite]|rule = lose-hp 2; dmg 40"), "card bite", 1);
        assertThat(verdict.sentence())
                .matches("Bite is too strong for a card: it helps [\\d.]+ times as much as a typical one.");
        assertThat(verdict.fix().words()).matches("about \\d+ damage in place of 40");
        assertThat(verdict(
                                bench(
                                        "classic",
                                        "[card bite]|rule = lose-hp 2; dmg "
                                                + verdict.fix().value()),
                                "card bite",
                                2)
                        .grade())
                .isEqualTo(Grade.FAIR);
        assertThat(Verdict.read(verdict.toJson()).toJson())
                .hasToString(verdict.toJson().toString());
    }

    @Test
    void theRestOfAPackDoesNotSwayAVerdict() {
        String card = "[card jab]|rule = dmg 9";
        assertThat(verdict(bench("classic", card + "|[numbers]|hp = 5|[card strike]|rule = dmg 99"), "card jab", 1))
                .isEqualTo(verdict(bench("classic", card), "card jab", 1));
    }

    @ParameterizedTest
    @CsvSource({
        "[enemy ogre]|hp = 60|attack = 14, enemy ogre, STRONG",
        "[enemy gnat]|hp = 3|attack = 1|from-battle = 3, enemy gnat, WEAK",
        "[enemy bone-duelist]|hp = 39, enemy bone-duelist, FAIR",
        "[enemy far]|hp = 9|attack = 1|from-battle = 50, enemy far, UNCLEAR",
        "[numbers]|energy = 5, numbers, STRONG",
        "[card storm]|removed = yes, card storm, FAIR"
    })
    void otherEntriesAreJudgedByWholeRuns(String sections, String key, Grade expected) {
        assertThat(verdict(bench("classic", sections), key, 1).grade()).isEqualTo(expected);
    }

    @Test
    void aVerdictIsUnclearUntilItsIntervalLeavesTheLine() {
        Band band = new Band(2, 5, 8, List.of());
        assertThat(List.of(band.grade(0, 1), band.grade(1, 3), band.grade(3, 7), band.grade(7, 9), band.grade(9, 12)))
                .containsExactly(Grade.WEAK, Grade.UNCLEAR, Grade.FAIR, Grade.UNCLEAR, Grade.STRONG);
    }

    @Test
    void everyOfferedItemHasAYardstick() {
        for (StudyBook<?> book : List.of(Books.CLASSIC, Books.FORGE, Books.AUTO)) {
            assertThat(Yardstick.shipped(book).keySet())
                    .containsExactlyInAnyOrderElementsOf(book.items().stream()
                            .filter(Item::offered)
                            .map(Item::key)
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "classic, [card new]|rule = dmg 2, card new",
        "classic, [enemy new]|hp = 9|attack = 1|from-battle = 5, enemy new",
        "forge, [card new]|rule = dmg 2, card new",
        "forge, [relic new]|rarity = rare|rule = max-energy 1, relic new",
        "forge, [event new]|choice-1 = Go, event new",
        "forge, [zone new], zone new",
        "forge, [hero new], hero new",
        "forge, [door new]|credits = 9, door new",
        "forge, [enemy new]|hp = 9|attack = 1|tier = elite, enemy new",
        "auto, [card new]|rule = dmg 2, card new",
        "auto, [hero new], hero new",
        "auto, [potion new]|rule = heal 2, potion new",
        "auto, [enemy new]|hp = 9|attack = 1|tier = boss, enemy new"
    })
    void aTryOutEndsWithTheEntryOnTheTable(String mode, String sections, String key) {
        Staging staging = Staging.toTry(bench(mode, sections), key, "a");
        assertThat(staging.move()).isEqualTo(staging.replay().moves().size());
        assertThat(tableAfter(Books.of(mode, Books.rulebook(mode).stackOf(staging.replay())), staging))
                .contains(key);
    }

    private static <G extends Game<G>> List<String> tableAfter(StudyBook<G> book, Staging staging) {
        return book.onTable(staging.replay().play(book.mode(), staging.move()));
    }

    @Test
    void aShowcaseOpensWhereTheCardIsPlayed() {
        Staging staging = Staging.toWatch(bench("classic", "[card jab]|rule = dmg 9"), "card jab", "a");
        assertThat(staging.replay()
                        .play(
                                Books.of(
                                                "classic",
                                                PackStack.of(1, staging.replay().packs()))
                                        .mode(),
                                staging.move())
                        .describe(staging.replay().moves().get(staging.move())))
                .isEqualTo("Play Jab");
    }
}
