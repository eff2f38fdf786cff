package cardclash.web.review;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import cardclash.web.dom.Callback;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/** What the review's module exports. A review has a worker to itself, so that no hint waits for it. */
public final class ReviewMain {
    private static final Coach COACH = new Coach();
    /** The last finished review, so that going from one mistake to the next costs no second wait. */
    private static String keptCode = "";

    private static @Nullable Findings kept;

    private ReviewMain() {}

    /**
     * Fills {@code host} with the review of a replay code.
     *
     * @param chosen is sent the "notes" of all the mistakes, and the "place" of the one that was tapped
     */
    @JSExport
    public static void showReview(HTMLElement host, String mode, String code, Callback chosen, Callback cancelled) {
        ModeName name = ModeName.of(mode);
        ReviewPanel panel = new ReviewPanel(host, name, chosen, cancelled);
        if (kept != null && code.equals(keptCode)) {
            panel.show(kept);
            return;
        }
        COACH.ask(
                new Question(Question.Kind.REVIEW, name, code),
                answer -> hear(answer, code, panel),
                () -> panel.giveUp(Coach.UNAVAILABLE));
    }

    /** Ends the work of a review that is under way. */
    @JSExport
    public static void stopReview() {
        COACH.stop();
    }

    private static void hear(Json answer, String code, ReviewPanel panel) {
        DataException refusal = Refusal.in(answer);
        if (refusal != null) {
            COACH.stop();
            panel.giveUp("This run cannot be reviewed. " + refusal.getMessage());
            return;
        }
        Findings findings = Findings.read(answer);
        if (findings.isFinished()) {
            COACH.stop();
            keptCode = code;
            kept = findings;
        }
        panel.show(findings);
    }
}
