package cardclash.web.panels;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.data.Text;
import cardclash.store.Backup;
import cardclash.store.FormatOne;
import cardclash.store.RunReader;
import cardclash.store.Vault;
import cardclash.web.coach.RunChecker;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Clock;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import cardclash.web.dom.Outbox;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Export and import of everything as one file. */
public final class BackupSection {
    private static final String TOPIC = "backup";

    interface ChosenFile extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();
    }

    private final Vault vault;
    private final RunChecker checker;
    private final Runnable beforeImport;
    private final Runnable afterImport;

    /** The two actions are run around an import that has passed its checks. */
    public BackupSection(Vault vault, RunChecker checker, Runnable beforeImport, Runnable afterImport) {
        this.vault = vault;
        this.checker = checker;
        this.beforeImport = beforeImport;
        this.afterImport = afterImport;
    }

    HTMLElement element() {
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
                        "Runs, scores, packs and settings live in this browser only, and Safari erases a site left alone for a week. A backup file keeps them, or takes them to another device."),
                el(
                        "div",
                        "button-row",
                        testId(button("button accent", "Export backup", this::export), "export"),
                        testId(button("button", "Import backup", picker::click), "import"),
                        picker));
        int setAside = vault.setAside().size();
        if (setAside > 0) {
            HTMLElement row = el(
                    "div",
                    "button-row",
                    el(
                            "p",
                            "fine-print grow",
                            Text.count(setAside, "unreadable item") + " set aside. Exports include them."));
            section.appendChild(Dom.append(row, button("button quiet small", "Discard", () -> {
                vault.discardSetAside();
                Focus.moveTo(section.querySelector("button"));
                Dom.remove(row);
                Notices.show(TOPIC, "✅", "The set-aside data is discarded.");
            })));
        }
        return section;
    }

    private void export() {
        // Without the worker the other modes' runs go unchecked, which is better than no backup.
        checker.check(Backup.runsIn(vault), reader -> {
            String name = "card-clash-" + Clock.CALENDAR.today() + ".json";
            Outbox.download(name, "application/json", Backup.export(vault, reader, Clock.CALENDAR));
            Notices.show(TOPIC, "✅", "Exported everything as " + name + ".");
        });
    }

    private void read(ChosenFile file) {
        if (file.getSize() > Backup.MAX_BYTES) {
            refuse(file, new DataException("it is too large: a backup is at most 16 MB"));
        } else {
            readText(
                    file,
                    text -> check(file, text),
                    reason -> refuse(file, new DataException("the browser could not open it", reason)));
        }
    }

    private void check(ChosenFile file, String text) {
        Json contents;
        List<RunReader.Unchecked> runs;
        try {
            contents = Backup.parse(text);
            runs = Backup.runsIn(contents);
        } catch (DataException e) {
            refuse(file, e);
            return;
        }
        runs.addAll(FormatOne.runsIn(vault));
        checker.check(runs, reader -> restore(file, contents, reader));
    }

    private void restore(ChosenFile file, Json contents, RunReader reader) {
        Backup backup;
        try {
            backup = Backup.read(contents, reader);
        } catch (DataException e) {
            refuse(file, e);
            return;
        }
        beforeImport.run();
        int gained = backup.restore(vault, reader, Clock.CALENDAR);
        afterImport.run();
        if (vault.isAllStored()) {
            String runs = gained == 0
                    ? "You had all of its runs already."
                    : "It added or updated " + Text.count(gained, "run") + ".";
            Notices.show(TOPIC, "✅", "Backup imported. " + runs);
        } else {
            Notices.show(
                    TOPIC,
                    "⚠️",
                    "Storage is blocked or full, so not all of the backup was saved. You can use it until this page closes. Keep the file.");
        }
    }

    private void refuse(ChosenFile file, DataException cause) {
        Notices.explain(
                TOPIC,
                "⚠️",
                "Could not import “" + file.getName() + "”: " + cause.plain() + ". Nothing was changed.",
                cause.detail());
    }

    @JSBody(params = "picker", script = "return picker.files[0] || null;")
    private static native @Nullable ChosenFile chosen(HTMLElement picker);

    /** UTF-8, unless a byte order mark says UTF-16. */
    @JSBody(
            params = {"file", "done", "failed"},
            script =
                    "Object.assign(new FileReader(), {onload: function(e) { done(e.target.result); }, onerror: function(e) { failed('' + e.target.error); }}).readAsText(file);")
    private static native void readText(ChosenFile file, Callback done, Callback failed);
}
