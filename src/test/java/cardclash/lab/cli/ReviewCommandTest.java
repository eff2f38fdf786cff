package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.bots.coach.Blunders;
import cardclash.core.data.Json;
import cardclash.core.game.Replay;
import cardclash.store.ModeName;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Question;
import cardclash.web.worker.Answers;
import cardclash.web.worker.WorkerMain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewCommandTest {
    private static final Replay BLUNDER = Blunders.missedLethal();

    @Test
    void itGivesThePagesFindings() {
        List<Json> answers = new ArrayList<>();
        new Answers(WorkerMain.modes(), () -> 0)
                .answer(new Question(Question.Kind.REVIEW, ModeName.CLASSIC, BLUNDER.encode()), answers::add);
        List<String> page = Findings.read(answers.get(answers.size() - 1)).mistakes().stream()
                .map(mistake -> mistake.note().move() + " " + mistake.heading() + ". "
                        + mistake.note().text())
                .toList();
        assertThat(Cli.json("review " + BLUNDER.encode())
                        .getAsJsonArray("mistakes")
                        .asList())
                .map(mistake -> mistake.getAsJsonObject().get("move") + " "
                        + mistake.getAsJsonObject().get("text").getAsString())
                .isNotEmpty()
                .isEqualTo(page);
    }

    @Test
    void aPastedLinkIsReadAsItsCode() {
        assertThat(Cli.json("review <https://example.com/?mode=classic#replay=" + BLUNDER.encode() + ">."))
                .isEqualTo(Cli.json("review --mode classic " + BLUNDER.encode()));
    }

    @Test
    void aDamagedCodeOrAnotherModeIsRefusedWithTheCause() {
        assertThat(Cli.lab("review " + BLUNDER.encode().substring(0, 30)))
                .matches(ran -> ran.code() == 2 && ran.err().contains("checksum"));
        assertThat(Cli.lab("review --mode forge " + BLUNDER.encode()))
                .matches(ran -> ran.code() == 2 && ran.err().contains("--mode differs"));
    }
}
