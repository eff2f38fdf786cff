package cardclash.web.widgets;

import cardclash.store.Vault;
import cardclash.web.dom.Notices;

/** Tells the player what storage could not do. */
public final class StorageNotices implements Vault.Listener {
    private int told;

    @Override
    public void unreadable(String message, String detail) {
        Notices.explain("unreadable-" + told++, "⚠️", message, detail);
    }

    @Override
    public void saving(boolean working) {
        if (working) {
            Notices.hide("cannot-save");
        } else {
            Notices.show(
                    "cannot-save",
                    "⚠️",
                    "The game cannot save: storage is blocked or full. Play goes on until this page closes.");
        }
    }
}
