package cardclash.web.auto;

import cardclash.auto.Auto;
import cardclash.auto.AutoRun;
import cardclash.store.ModeName;
import cardclash.store.RunFormat;
import cardclash.web.shell.App;
import org.teavm.jso.JSExport;

/** The entry point of Auto Battler's bundle. */
public final class AutoMain {
    private static final RunFormat<AutoRun> RUNS = new RunFormat<>(ModeName.AUTO, Auto.MODE);

    private AutoMain() {}

    public static void main(String[] args) {
        App.launch(RUNS, AutoScreen::new);
    }

    /** For the history and backups in a page of any mode. */
    @JSExport
    public static String readRun(String document) {
        return RUNS.verdictOn(document);
    }
}
