package cardclash.web.classic;

import cardclash.classic.Classic;
import cardclash.classic.ClassicCoachBook;
import cardclash.store.ModeName;
import cardclash.web.extras.Coach;
import cardclash.web.extras.ReviewPanel;
import cardclash.web.extras.SharedPanels;
import cardclash.web.shell.Adviser;
import cardclash.web.shell.Host;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/** The entry point of Classic's second bundle. */
public final class ClassicExtras {
    private static final ClassicCoachBook BOOK = new ClassicCoachBook(Classic.MODE);

    private ClassicExtras() {}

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
        if (name.equals("review")) {
            return ReviewPanel.build(host, ModeName.CLASSIC, BOOK);
        }
        return name.equals("manual") ? ClassicManual.page() : SharedPanels.build(name, host);
    }
}
