package cardclash.web.forge;

import cardclash.forge.Forge;
import cardclash.store.ModeName;
import cardclash.store.RunSlot;
import cardclash.web.shell.App;
import org.teavm.jso.JSExport;

/** The entry point of Signal Forge's bundle. */
public final class ForgeMain {
    private ForgeMain() {}

    public static void main(String[] args) {
        App.launch(ModeName.FORGE, Forge.MODE, ForgeScreen::new);
    }

    /** For backups made in any mode: what is wrong with a saved run, or the empty string. */
    @JSExport
    public static String checkRun(String text) {
        return RunSlot.current(ModeName.FORGE, Forge.MODE).problemWith(text);
    }
}
