package cardclash.web.extras;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.DataException;
import cardclash.core.data.Text;
import cardclash.store.Backup;
import cardclash.store.BackupFile;
import cardclash.store.ModeName;
import cardclash.store.RunReader;
import cardclash.store.Vault;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.shell.Host;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.typedarrays.Int8Array;

/** Export and import of everything as one file. */
final class Backups {
    private static final String TOPIC = "backup";

    interface ChosenFile extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();
    }

    @JSFunctor
    @FunctionalInterface
    interface BytesRead extends JSObject {
        void accept(Int8Array bytes);
    }

    private final Host host;

    Backups(Host host) {
        this.host = host;
    }

    HTMLElement section() {
        HTMLInputElement picker = (HTMLInputElement) testId(attr(el("input", ""), "type", "file"), "import-file");
        picker.setHidden(true);
        picker.addEventListener("change", event -> {
            ChosenFile file = chosen(picker);
            if (file != null) {
                read(file);
            }
            // So that choosing the same file again is a change too.
            picker.setValue("");
        });
        HTMLElement section = el(
                "section",
                "settings-section",
                el("h3", "side-title", "Your data"),
                el(
                        "p",
                        "fine-print",
                        "Runs, scores and settings live in this browser only, and Safari erases a site left alone for a week. A backup file keeps them, or takes them to another device."),
                el(
                        "div",
                        "button-row",
                        testId(button("button accent", "Export backup", this::export), "export"),
                        testId(button("button", "Import backup", picker::click), "import"),
                        picker));
        int setAside = Borrowed.read(host, Vault::setAside).size();
        if (setAside > 0) {
            HTMLElement row = el(
                    "div",
                    "button-row",
                    el(
                            "p",
                            "fine-print grow",
                            Text.count(setAside, "unreadable item") + " set aside. Exports include them."));
            section.appendChild(Dom.append(row, button("button quiet small", "Discard", () -> {
                Borrowed.change(host, Vault::discardSetAside);
                Focus.moveTo(section.querySelector("button"));
                Dom.remove(row);
                host.notice(TOPIC, "✅", "The set-aside data is discarded.", "");
            })));
        }
        return section;
    }

    private void export() {
        // A mode that cannot be fetched leaves its runs unchecked, which is better than no backup.
        Rulebooks.load(ModeName.ALL, reader -> {
            String name = "card-clash-" + Clock.CALENDAR.today() + ".json";
            download(el("a", ""), name, Borrowed.read(host, vault -> Backup.export(vault, reader, Clock.CALENDAR)));
            host.notice(TOPIC, "✅", "Exported everything as " + name + ".", "");
        });
    }

    private void read(ChosenFile file) {
        try {
            BackupFile.checkSize(file.getSize());
            readBytes(
                    file,
                    bytes -> Rulebooks.load(ModeName.ALL, reader -> restore(file, bytes.copyToJavaArray(), reader)),
                    reason -> refuse(file, new DataException("the browser could not open it", reason)));
        } catch (DataException e) {
            refuse(file, e);
        }
    }

    private void restore(ChosenFile file, byte[] bytes, RunReader reader) {
        Backup backup;
        try {
            backup = Backup.read(BackupFile.decode(bytes), reader);
        } catch (DataException e) {
            refuse(file, e);
            return;
        }
        // First, so that the run in play is left, and its score entered, before the backup joins it.
        host.showTitle();
        int gained = Borrowed.read(host, vault -> backup.restore(vault, reader, Clock.CALENDAR));
        host.settingsChanged();
        host.runsChanged();
        if (Borrowed.read(host, Vault::isAllStored)) {
            String runs = gained == 0
                    ? "You had all of its runs already."
                    : "It added or updated " + Text.count(gained, "run") + ".";
            host.notice(TOPIC, "✅", "Backup imported. " + runs, "");
        } else {
            host.notice(
                    TOPIC,
                    "⚠️",
                    "Storage is blocked or full, so not all of the backup was saved. You can use it until this page closes. Keep the file.",
                    "");
        }
    }

    private void refuse(ChosenFile file, DataException cause) {
        host.notice(
                TOPIC,
                "⚠️",
                "Could not import “" + file.getName() + "”: " + cause.plain() + ". Nothing was changed.",
                cause.detail());
    }

    @JSBody(params = "picker", script = "return picker.files[0] || null;")
    private static native @Nullable ChosenFile chosen(HTMLElement picker);

    @JSBody(
            params = {"file", "done", "failed"},
            script =
                    "file.arrayBuffer().then(function(b) { done(new Int8Array(b)); }, function(e) { failed('' + e); });")
    private static native void readBytes(ChosenFile file, BytesRead done, Callback failed);

    @JSBody(
            params = {"link", "name", "text"},
            script =
                    "Object.assign(link, {download: name, href: URL.createObjectURL(new Blob([text], {type: 'application/json'}))}).click();")
    private static native void download(HTMLElement link, String name, String text);
}
