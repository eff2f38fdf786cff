package cardclash.web.review;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Findings;
import cardclash.web.coach.Refusal;
import cardclash.web.dom.Callback;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/** What the review's module exports. */
public final class ReviewMain {
    private static @Nullable ReviewPanel panel;

    private ReviewMain() {}

    /**
     * Fills {@code host} with a review that has yet to be heard.
     *
     * @param chosen is sent the "notes" of all the mistakes, and the "place" of the one that was tapped
     */
    @JSExport
    public static void openReview(HTMLElement host, String mode, Callback chosen, Callback cancelled) {
        panel = new ReviewPanel(host, ModeName.of(mode), chosen, cancelled);
    }

    /** Shows the coach's latest answer. The empty string stands for a coach that has failed. */
    @JSExport
    public static void showReview(String text) {
        ReviewPanel open = Objects.requireNonNull(panel);
        if (text.isEmpty()) {
            open.giveUp(Coach.UNAVAILABLE);
            return;
        }
        Json answer = Json.parse(text);
        DataException refusal = Refusal.in(answer);
        if (refusal == null) {
            open.show(Findings.read(answer));
        } else {
            open.giveUp("This run cannot be reviewed. " + refusal.getMessage());
        }
    }
}
