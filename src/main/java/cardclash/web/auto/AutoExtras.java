package cardclash.web.auto;

import cardclash.auto.Auto;
import cardclash.auto.AutoCoachBook;
import cardclash.store.ModeName;
import cardclash.store.Profile;
import cardclash.web.auto.menus.AchievementList;
import cardclash.web.auto.menus.AutoManual;
import cardclash.web.extras.Borrowed;
import cardclash.web.extras.Coach;
import cardclash.web.extras.ReviewPanel;
import cardclash.web.extras.SharedPanels;
import cardclash.web.shell.Adviser;
import cardclash.web.shell.Host;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/** The entry point of Auto Battler's second bundle. */
public final class AutoExtras {
    private static final AutoCoachBook BOOK = new AutoCoachBook(Auto.MODE);

    private AutoExtras() {}

    @JSExport
    public static void prepare() {
        BOOK.items();
    }

    @JSExport
    public static Adviser advise(String snapshot) {
        return Coach.on(BOOK, snapshot);
    }

    @JSExport
    public static HTMLElement panel(String name, Host host) {
        return switch (name) {
            case "review" -> ReviewPanel.build(host, ModeName.AUTO, BOOK);
            case "manual" -> AutoManual.page();
            case "achievements" ->
                AchievementList.of(Borrowed.read(host, vault -> new Profile(ModeName.AUTO, vault).records()));
            default -> SharedPanels.build(name, host);
        };
    }
}
