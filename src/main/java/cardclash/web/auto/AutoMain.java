package cardclash.web.auto;

import cardclash.auto.Auto;
import cardclash.web.shell.App;

/** The entry point of Auto Battler's bundle. */
public final class AutoMain {

    private AutoMain() {}

    public static void main(String[] args) {
        App.launch(Auto.RULEBOOK, AutoScreen::new);
    }
}
