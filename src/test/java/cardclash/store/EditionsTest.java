package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Books;
import cardclash.Modes;
import cardclash.classic.Classic;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Replay;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.PackStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two made-up later editions of Classic, over which all that edition 1 stored or shared must go on unchanged. */
class EditionsTest {
    private static final String HEAD = "[pack]\nmode = classic\n";
    private static final Rulebook<Classic> LATER = later();

    private final FakeStore store = new FakeStore();

    /** Edition 2 changes Strike, retires Guard and brings Sting. Edition 3 changes Strike again, and the HP. */
    private static Rulebook<Classic> later() {
        Rulebook<Classic> today = Classic.RULEBOOK;
        List<String> content = new ArrayList<>(today.content());
        content.add(HEAD + """
                [card strike]
                rule = dmg 12
                [card guard]
                removed = yes
                [card sting]
                since = 2
                rule = dmg 4
                [start]
                deck = strike x4, sting x3
                [numbers]
                hp = 70
                """);
        String second = HEAD + "[card strike]\nrule = dmg 9\n[numbers]\nhp = 50";
        String first = HEAD + """
                [card strike]
                rule = dmg 6 + 3 per level
                [card guard]
                removed = no
                [start]
                deck = strike x3, guard x2, focus, firebolt
                """;
        return new Rulebook<>(today.schema(), today.firstVersion(), content, List.of(first, second), today.builder());
    }

    private static RunFormat<ClassicRun> laterFormat() {
        return new RunFormat<>(new ModeCache<>(LATER));
    }

    @Test
    void eachEditionIsAPackOverTheNext() {
        assertThat(List.of(1, 2, 3))
                .map(edition -> LATER.mode(new PackStack(edition, List.of())))
                .map(mode -> mode.catalogue().get(0).text() + " "
                        + mode.start(0).duel().hp())
                .containsExactly("Deal 6 damage. 50", "Deal 9 damage. 50", "Deal 12 damage. 70");
        assertThat(LATER.mode(new PackStack(1, List.of())).catalogue()).isEqualTo(Modes.CLASSIC.catalogue());
    }

    @Test
    void aSavedRunGoesOnUnderItsOwnEditionAndANewOneStartsInTodays() {
        FakeStore untouched = new FakeStore();
        new Visit<>(Modes.CLASSIC, untouched).start("a").play(9);
        new Visit<>(Modes.CLASSIC, store).start("a").play(9);

        Visit<ClassicRun> updated = new Visit<>(laterFormat(), store).finish();
        assertThat(updated.state())
                .isEqualTo(new Visit<>(Modes.CLASSIC, untouched).finish().state());

        String state = updated.start("b").play(3).state();
        assertThat(updated.session.run().packs().edition()).isEqualTo(3);
        assertThat(new Visit<>(laterFormat(), store).state()).isEqualTo(state);
    }

    @Test
    void linksOfTheReleaseReplayToTheSameScores() throws IOException {
        List<String> recorded = Files.readAllLines(Path.of("src/test/resources/replays/every-id/classic.txt"));
        assertThat(recorded).isNotEmpty().allSatisfy(line -> {
            Replay replay = Replay.decode(line.substring(0, line.indexOf(' ')));
            int score = laterFormat()
                    .follow("", replay, replay.moves().size())
                    .game()
                    .score();
            assertThat(line).contains(" score " + score + ",");
        });
    }

    @Test
    void aPlayersOlderPackKeepsAnIdThatTheGameHasSinceTaken() {
        PackStack mine = PackStack.of(1, List.of(HEAD + "[card sting]\nrule = heal 1"));
        assertThat(LATER.mode(mine).catalogue())
                .isEqualTo(Classic.RULEBOOK.mode(mine).catalogue());
    }

    @Test
    void whatALaterEditionMadeIsRefusedWithTheCauseAndKept() {
        Visit<ClassicRun> updated = new Visit<>(laterFormat(), store).start("a").play(3);
        Replay link = Replay.decode(updated.runs().get(0).replay());
        assertThatThrownBy(() -> Books.format(Modes.CLASSIC).rules(link)).hasMessageContaining("needs edition 3");

        Visit<ClassicRun> outdated = new Visit<>(Modes.CLASSIC, store);
        assertThat(outdated.told).singleElement().asString().contains("needs edition 3");
        assertThat(outdated.vault.setAside()).hasSize(1);
    }
}
