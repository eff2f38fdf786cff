package cardclash.web.classic;

import cardclash.classic.Classic;
import cardclash.classic.run.ClassicRun;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.web.shell.App;
import org.teavm.jso.JSExport;

/** The entry point of Classic's bundle. */
public final class ClassicMain {
    private static final RunFormat<ClassicRun> RUNS = new RunFormat<>(ModeName.CLASSIC, Classic.MODE);

    private ClassicMain() {}

    public static void main(String[] args) {
        App.launch(RUNS, ClassicScreen::new);
    }

    /** For the history and backups in a page of any mode. */
    @JSExport
    public static String readRun(String document) {
        return RUNS.verdictOn(document);
    }
}
