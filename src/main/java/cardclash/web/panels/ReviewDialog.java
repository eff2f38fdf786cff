package cardclash.web.panels;

import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Note;
import cardclash.web.coach.Question;
import cardclash.web.dom.Bundles;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dialog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Opens the coach's review of a run, and keeps the last one. Its panel is fetched while the coach works. */
public final class ReviewDialog {
    /** Opens the replay at one of a review's mistakes. */
    public interface Viewer {
        void show(List<Note> notes, int place);
    }

    /** The exports of the review's module. */
    interface Panel extends JSObject {
        void openReview(HTMLElement host, String mode, Callback chosen, Callback cancelled);

        void showReview(String answer);
    }

    private final Coach coach;
    private final ModeName mode;
    /** The code of the run whose review is finished. */
    private String keptCode = "";

    private @Nullable String answer;
    private @Nullable Panel panel;
    private boolean working;

    public ReviewDialog(Coach coach, ModeName mode) {
        this.coach = coach;
        this.mode = mode;
    }

    /** The code is empty for a run whose moves are unknown. */
    public void open(String code, Viewer viewer) {
        HTMLElement words =
                el("p", "empty", code.isEmpty() ? "This run cannot be reviewed: its moves were not kept." : "Loading…");
        HTMLElement host = testId(el("div", "stack", words), "review-panel");
        Dialog dialog = Dialog.viewer("review", "Review")
                .add(host)
                .onClose(this::closed)
                .open();
        if (code.isEmpty()) {
            return;
        }
        if (!code.equals(keptCode)) {
            keptCode = "";
            answer = null;
            working = true;
            coach.ask(
                    new Question(Question.Kind.REVIEW, mode, code),
                    heard -> {
                        working = heard.flag(Question.MORE);
                        keptCode = working ? "" : code;
                        show(heard.toString());
                    },
                    () -> {
                        working = false;
                        show("");
                    });
        }
        Bundles.<Panel>load(
                "review",
                loaded -> {
                    if (dialog.isOpen()) {
                        panel = loaded;
                        loaded.openReview(
                                host,
                                mode.id(),
                                choice -> choose(Json.parse(choice), viewer),
                                unused -> dialog.close());
                        show(answer);
                    }
                },
                reason -> setText(words, Coach.UNAVAILABLE));
    }

    private void show(@Nullable String latest) {
        answer = latest;
        if (panel != null && latest != null) {
            panel.showReview(latest);
        }
    }

    /** A review that is under way ends with its worker, so that no hint waits for it. */
    private void closed() {
        panel = null;
        if (working) {
            working = false;
            coach.stop();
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
