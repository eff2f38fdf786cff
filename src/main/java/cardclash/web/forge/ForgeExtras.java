package cardclash.web.forge;

import cardclash.forge.Forge;
import cardclash.forge.ForgeCoachBook;
import cardclash.store.ModeName;
import cardclash.web.extras.Coach;
import cardclash.web.extras.ReviewPanel;
import cardclash.web.extras.SharedPanels;
import cardclash.web.forge.menus.CollectionView;
import cardclash.web.forge.menus.ForgeManual;
import cardclash.web.shell.Adviser;
import cardclash.web.shell.Host;
import org.teavm.jso.JSExport;
import org.teavm.jso.dom.html.HTMLElement;

/** The entry point of Signal Forge's second bundle. */
public final class ForgeExtras {
    private static final ForgeCoachBook BOOK = new ForgeCoachBook(Forge.MODE);

    private ForgeExtras() {}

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
            case "review" -> ReviewPanel.build(host, ModeName.FORGE, BOOK);
            case "manual" -> ForgeManual.page();
            case "collection" -> new CollectionView(host).element(CollectionView.CARDS);
            case "holdings" -> new CollectionView(host).element(CollectionView.RUN);
            default -> SharedPanels.build(name, host);
        };
    }
}
