package cardclash.web.classic;

import cardclash.classic.Classic;
import cardclash.web.shell.App;

/** The entry point of Classic's bundle. */
public final class ClassicMain {

    private ClassicMain() {}

    public static void main(String[] args) {
        App.launch(Classic.RULEBOOK, ClassicScreen::new);
    }
}
