package cardclash.web.panels;

import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.web.coach.Note;
import cardclash.web.dom.Bundles;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dialog;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens the coach's review of a run. The panel itself is fetched only now. */
public final class ReviewDialog {
    /** Opens the replay at one of a review's mistakes. */
    public interface Viewer {
        void show(List<Note> notes, int place);
    }

    /** The exports of the review's module. */
    interface Panel extends JSObject {
        void showReview(HTMLElement host, String mode, String code, Callback chosen, Callback cancelled);

        void stopReview();
    }

    private ReviewDialog() {}

    /** The code is empty for a run whose moves are unknown. */
    public static void open(ModeName mode, String code, Viewer viewer) {
        HTMLElement words =
                el("p", "empty", code.isEmpty() ? "This run cannot be reviewed: its moves were not kept." : "Loading…");
        HTMLElement host = testId(el("div", "stack", words), "review-panel");
        Dialog dialog = Dialog.viewer("review", "Review").add(host).open();
        if (!code.isEmpty()) {
            Bundles.<Panel>load(
                    "review",
                    panel -> {
                        if (dialog.isOpen()) {
                            dialog.onClose(panel::stopReview);
                            panel.showReview(
                                    host,
                                    mode.id(),
                                    code,
                                    choice -> choose(Json.parse(choice), viewer),
                                    unused -> dialog.close());
                        }
                    },
                    reason ->
                            setText(words, "The review could not load. Check your connection, then reload the page."));
        }
    }

    private static void choose(Json choice, Viewer viewer) {
        List<Note> notes = new ArrayList<>();
        for (Json note : choice.get("notes").asList(1, Integer.MAX_VALUE)) {
            notes.add(Note.read(note));
        }
        viewer.show(notes, choice.get("place").asInt());
    }
}
