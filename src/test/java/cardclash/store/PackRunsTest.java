package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Books;
import cardclash.Modes;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Replay;
import cardclash.core.pack.PackStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackRunsTest {
    private static final String HIVE =
            "[pack]\nname = The Hive\nmode = classic\n[card sting]\nrule = dmg 7\n[start]\ndeck = sting x5";

    private final FakeStore store = new FakeStore();

    private Visit<ClassicRun> open() {
        return new Visit<>(Modes.CLASSIC, store);
    }

    private static PackStack with(String text) {
        return PackStack.of(1, List.of(text));
    }

    private static List<String> packsIn(Visit<?> visit) {
        return visit.vault.names("pack:");
    }

    @Test
    void aRunKeepsItsOwnVersionOfAPackAndEachVersionIsStoredOnce() {
        String first = open().start("a", "a", with(HIVE)).play(1).state();
        open().start("b", "b", with("# Resaved.\r\n" + HIVE.replace("\n", "\r\n")))
                .play(1);
        open().start("c", "c", with(HIVE.replace("dmg 7", "dmg 1"))).play(1);

        Visit<ClassicRun> visit = open();
        assertThat(packsIn(visit)).hasSize(2);
        assertThat(visit.game().duel().inHand(0).text()).isEqualTo("Deal 1 damage.");
        assertThat(visit.session.resume("run:a")).isTrue();
        assertThat(visit.state()).isEqualTo(first);
        assertThat(visit.game().duel().inHand(0).text()).isEqualTo("Deal 7 damage.");
    }

    @Test
    void aPackGoesWithTheLastRunThatUsesIt() {
        Visit<ClassicRun> visit = open().start("a", "a", with(HIVE))
                .play(1)
                .start("b", "b", with(HIVE))
                .play(1);
        visit.history.delete("run:a");
        assertThat(packsIn(visit)).hasSize(1);
        visit.history.delete("run:b");
        assertThat(packsIn(visit)).isEmpty();
    }

    @Test
    void twoPacksWithOneHashAreBothKept() {
        PackStack one = with(HIVE.replace("The Hive", "Aa"));
        PackStack other = with(HIVE.replace("The Hive", "BB"));
        assertThat(one.texts()).hasSameHashCodeAs(other.texts());
        open().start("a", "a", one).play(1).start("b", "b", other).play(1);
        assertThat(open().runs()).map(run -> run.stack().names()).containsExactly("BB", "Aa");
    }

    @Test
    void itEarnsNothingAndReplaysFromTheHistory() {
        String daily = Daily.seed(store.calendar.today());
        Visit<ClassicRun> visit = open().start("a", daily, with(HIVE)).finish().enter("Bee");
        int score = visit.game().score();
        visit.start("next").play(1).start("later").play(1);

        assertThat(visit.leaders()).isEmpty();
        assertThat(Totals.of(ModeName.CLASSIC, visit.vault).runs()).isZero();
        SavedRun saved = open().history.read("run:a");
        assertThat(saved.standing().daily()).isEmpty();
        assertThat(Report.terms(saved.standing())).endsWith("with The Hive");
        Replay replay = Replay.decode(saved.replay());
        assertThat(Books.format(Modes.CLASSIC)
                        .follow("", replay, replay.moves().size())
                        .game()
                        .score())
                .isEqualTo(score);
    }

    @Test
    void aBackupCarriesEachPackOnce() {
        Visit<ClassicRun> visit = open().start("a", "a", with(HIVE))
                .play(1)
                .start("b", "b", with(HIVE))
                .play(2);
        String file = visit.export();
        assertThat(file).containsOnlyOnce("dmg 7");

        Visit<ClassicRun> elsewhere = new Visit<>(Modes.CLASSIC, new FakeStore());
        assertThatThrownBy(() -> elsewhere.restore(file.replace("dmg 7", "dmg seven")))
                .hasMessageContaining("its pack has a problem on line 5");
        assertThat(elsewhere.restore(file)).isEqualTo(2);
        assertThat(elsewhere.state()).isEqualTo(visit.state());
        assertThat(packsIn(elsewhere)).hasSize(1);
    }

    @Test
    void theFixtureOfABackupWithAPackOpens() throws IOException {
        Visit<ClassicRun> visit = open();
        assertThat(visit.restore(Files.readString(Path.of("src/test/resources/saves/format-2/export-with-pack.json"))))
                .isOne();
        assertThat(visit.game().deckTitles()).contains("<i>Sting</i> Lv 0");
        assertThat(Replay.decode(visit.runs().get(0).replay()).packs()).hasSize(1);
    }

    @Test
    void aRunIsNeverStoredWithoutItsPack() {
        String large = HIVE
                + IntStream.range(0, 300)
                        .mapToObj(i -> "\n[card c" + i + "]\nrule = dmg 1")
                        .collect(Collectors.joining());
        store.leaveRoom(3000);
        Visit<ClassicRun> visit = open().start("a", "a", with(large)).play(1);
        assertThat(visit.warned).isTrue();
        assertThat(open().told).isEmpty();

        store.leaveRoom(1_000_000);
        assertThat(visit.play(1).warned).isFalse();
        assertThat(open().state()).isEqualTo(visit.state());
    }
}
