package cardclash.lab.analysis;

import cardclash.core.game.Game;
import cardclash.lab.report.Report;
import cardclash.lab.study.Study;

/** One question about a mode, answered by playing it. */
public interface Analysis {
    <G extends Game<G>> Report run(Study<G> study);
}
