package cardclash.web.coach;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.store.RunReader;
import cardclash.store.SavedRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has runs checked by their rules: those of the page's own mode here, and the others by the worker. */
public final class RunChecker {
    private final RunFormat<?> own;
    private final Coach coach;

    public RunChecker(RunFormat<?> own, Coach coach) {
        this.own = own;
        this.coach = coach;
    }

    /** Calls back with a reader that knows the verdict on these runs, or on as many as the worker gave one for. */
    public void check(List<RunReader.Unchecked> runs, Consumer<RunReader> done) {
        Map<String, Json> verdicts = new LinkedHashMap<>();
        int[] awaited = {1};
        Runnable arrived = () -> {
            if (--awaited[0] == 0) {
                done.accept((mode, document) -> read(mode, document, verdicts));
            }
        };
        for (RunReader.Unchecked run : runs) {
            if (!run.mode().is(own.mode())) {
                awaited[0]++;
                String text = run.document().toString();
                coach.ask(
                        new Question(Question.Kind.CHECK, run.mode(), text),
                        verdict -> {
                            verdicts.put(run.mode().id() + text, verdict);
                            arrived.run();
                        },
                        arrived);
            }
        }
        arrived.run();
    }

    private @Nullable SavedRun read(ModeName mode, Json document, Map<String, Json> verdicts) {
        if (mode.is(own.mode())) {
            return own.read(document);
        }
        Json verdict = verdicts.get(mode.id() + document);
        if (verdict == null) {
            return null;
        }
        DataException refusal = Refusal.in(verdict);
        if (refusal != null) {
            throw refusal;
        }
        return SavedRun.read(verdict);
    }
}
