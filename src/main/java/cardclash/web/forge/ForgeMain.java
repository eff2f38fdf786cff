package cardclash.web.forge;

import cardclash.forge.Forge;
import cardclash.web.shell.App;

/** The entry point of Signal Forge's bundle. */
public final class ForgeMain {

    private ForgeMain() {}

    public static void main(String[] args) {
        App.launch(Forge.RULEBOOK, ForgeScreen::new);
    }
}
