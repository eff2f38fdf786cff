package cardclash.lab;

import cardclash.classic.Classic;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.analysis.BotKind;
import cardclash.lab.analysis.Targets;
import cardclash.lab.cli.LabMode;
import cardclash.lab.cli.Pace;
import cardclash.lab.study.Defects;
import cardclash.lab.study.Progress;
import cardclash.lab.study.Study;
import cardclash.lab.study.StudySettings;
import cardclash.lab.study.Workers;
import java.util.Map;

/** Studies and registrations of made-up content. */
public final class Studies {
    private Studies() {}

    /** With the default bot, no options, and as many battle tests in a cell as games. */
    public static <G extends Game<G>> Study<G> of(StudyBook<G> book, int seed, int games, int threads) {
        return new Study<>(
                book,
                new StudySettings(
                        seed, BotKind.PRIORITY, 1, Map.of(), new Workers(threads, Progress.NONE), new Defects()),
                games,
                games);
    }

    public static <G extends Game<G>> LabMode<G> registered(StudyBook<G> book) {
        return new LabMode<>(Classic.RULEBOOK, packs -> book, new Pace(1, 1, 1, 1, 1, 1, 1), Targets.usual(4));
    }
}
