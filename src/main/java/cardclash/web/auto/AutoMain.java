package cardclash.web.auto;

import cardclash.auto.Auto;
import cardclash.store.ModeName;
import cardclash.store.RunSlot;
import cardclash.web.shell.App;
import org.teavm.jso.JSExport;

/** The entry point of Auto Battler's bundle. */
public final class AutoMain {
    private AutoMain() {}

    public static void main(String[] args) {
        App.launch(ModeName.AUTO, Auto.MODE, AutoScreen::new);
    }

    /** For backups made in any mode: what is wrong with a saved run, or the empty string. */
    @JSExport
    public static String checkRun(String text) {
        return RunSlot.current(ModeName.AUTO, Auto.MODE).problemWith(text);
    }
}
