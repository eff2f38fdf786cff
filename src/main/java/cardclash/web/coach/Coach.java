package cardclash.web.coach;

import cardclash.core.data.Json;
import cardclash.store.ModeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.workers.Worker;

/**
 * One Web Worker, which answers its questions in turn. If it fails to start, fails later or falls silent, whoever waits
 * is told, and the next question starts another.
 */
public final class Coach {
    public static final String UNAVAILABLE = "The coach is unavailable. Check your connection, then try again.";

    /** A worker that the browser ends raises no event, so only its silence tells. */
    private static final int SILENT_SECONDS = 20;

    private record Asker(Consumer<Json> answered, Runnable unavailable) {}

    private List<Asker> waiting = new ArrayList<>();
    private @Nullable Worker worker;
    private int silenceTimer;
    private boolean asked;

    /** Gets the worker ready for a mode, unless a question has come first. */
    public void warmUp(ModeName mode) {
        if (!asked) {
            ask(new Question(Question.Kind.PREPARE, mode, ""), answer -> {}, () -> {});
        }
    }

    private void start() {
        if (worker != null) {
            return;
        }
        Worker started = newWorker();
        worker = started;
        if (started != null) {
            started.onMessage(event -> {
                if (worker == started) {
                    hear(Json.parse(event.getDataAsString()));
                }
            });
            started.addEventListener("error", event -> {
                if (worker == started) {
                    fail();
                }
            });
        }
    }

    public void ask(Question question, Consumer<Json> answered, Runnable unavailable) {
        asked = true;
        start();
        if (worker == null) {
            unavailable.run();
            return;
        }
        worker.postMessage(JSString.valueOf(question.toJson().toString()));
        waiting.add(new Asker(answered, unavailable));
        if (waiting.size() == 1) {
            countSilence(0);
        }
    }

    /** Ends the worker, and with it all work. Nobody is answered. */
    public void stop() {
        if (worker != null) {
            worker.terminate();
            worker = null;
        }
        Window.clearTimeout(silenceTimer);
        waiting = new ArrayList<>();
    }

    private void hear(Json answer) {
        Asker asker = answer.flag(Question.MORE) ? waiting.get(0) : waiting.remove(0);
        countSilence(0);
        asker.answered.accept(answer);
    }

    /** Second by second, so that the time which a phone spends asleep does not count. */
    private void countSilence(int seconds) {
        Window.clearTimeout(silenceTimer);
        if (seconds == SILENT_SECONDS) {
            fail();
        } else if (!waiting.isEmpty()) {
            silenceTimer = Window.setTimeout(() -> countSilence(seconds + 1), 1000);
        }
    }

    private void fail() {
        List<Asker> unanswered = waiting;
        stop();
        for (Asker asker : unanswered) {
            asker.unavailable.run();
        }
    }

    @JSBody(script = "try { return new Worker(cardClash.files['worker.js']); } catch (e) { return null; }")
    private static native @Nullable Worker newWorker();
}
