package cardclash.web.worker;

import cardclash.auto.Auto;
import cardclash.auto.AutoStudyBook;
import cardclash.classic.Classic;
import cardclash.classic.ClassicStudyBook;
import cardclash.core.data.Json;
import cardclash.forge.Forge;
import cardclash.forge.ForgeStudyBook;
import cardclash.web.coach.Question;
import cardclash.web.dom.Callback;
import java.util.List;
import org.teavm.jso.JSBody;

/** The entry point of the worker's bundle. Its modes are registered here. */
public final class WorkerMain {
    private WorkerMain() {}

    public static List<Coached<?, ?>> modes() {
        return List.of(
                new Coached<>(Classic.RULEBOOK, ClassicStudyBook::new),
                new Coached<>(Forge.RULEBOOK, ForgeStudyBook::new),
                new Coached<>(Auto.RULEBOOK, AutoStudyBook::new));
    }

    public static void main(String[] args) {
        Answers answers = new Answers(modes(), WorkerMain::millis);
        listen(question -> answers.answer(Question.read(Json.parse(question)), answer -> send(answer.toString())));
    }

    @JSBody(params = "heard", script = "self.onmessage = function(e) { heard(e.data); };")
    private static native void listen(Callback heard);

    @JSBody(params = "text", script = "self.postMessage(text);")
    private static native void send(String text);

    @JSBody(script = "return performance.now();")
    private static native double millis();
}
