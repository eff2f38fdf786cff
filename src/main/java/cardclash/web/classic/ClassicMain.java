package cardclash.web.classic;

import cardclash.classic.Classic;
import cardclash.store.ModeName;
import cardclash.store.RunSlot;
import cardclash.web.shell.App;
import org.teavm.jso.JSExport;

/** The entry point of Classic's bundle. */
public final class ClassicMain {
    private ClassicMain() {}

    public static void main(String[] args) {
        App.launch(ModeName.CLASSIC, Classic.MODE, ClassicScreen::new);
    }

    /** For backups made in any mode: what is wrong with a saved run, or the empty string. */
    @JSExport
    public static String checkRun(String text) {
        return RunSlot.current(ModeName.CLASSIC, Classic.MODE).problemWith(text);
    }
}
