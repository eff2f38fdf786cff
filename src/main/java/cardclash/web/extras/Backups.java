package cardclash.web.extras;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.DataException;
import cardclash.core.Text;
import cardclash.store.Backup;
import cardclash.store.Backup.RunText;
import cardclash.store.BackupFile;
import cardclash.store.ModeName;
import cardclash.store.Vault;
import cardclash.web.dom.Callback;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.shell.Bundles;
import cardclash.web.shell.Clock;
import cardclash.web.shell.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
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

    /** What each mode's bundle exports. */
    interface ModeModule extends JSObject {
        String checkRun(String text);
    }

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
                host.notice(TOPIC, "✅", "The set-aside data is discarded.");
            })));
        }
        return section;
    }

    private void export() {
        // A mode that cannot be fetched leaves its run unchecked, which is better than no backup.
        Runnable write = () -> {
            String name = "card-clash-" + Clock.today() + ".json";
            download(el("a", ""), name, Borrowed.read(host, Backup::export));
            if (host.awaitsChoiceOfRun()) {
                host.notice(
                        TOPIC,
                        "⚠️",
                        "Exported " + name
                                + " with the other tab's run. For this one, choose Keep this and export again.");
            } else {
                host.notice(TOPIC, "✅", "Exported everything as " + name + ".");
            }
        };
        check(
                Borrowed.read(host, Backup::runsIn),
                0,
                (run, problem) -> Borrowed.change(host, vault -> Backup.setAside(vault, run, problem)),
                write,
                reason -> write.run());
    }

    private void read(ChosenFile file) {
        Callback refuse = cause -> host.notice(
                TOPIC, "⚠️", "Could not import “" + file.getName() + "”: " + cause + ". Nothing was changed.");
        try {
            BackupFile.checkSize(file.getSize());
            readBytes(
                    file,
                    bytes -> restore(bytes.copyToJavaArray(), refuse),
                    reason -> refuse.call("the browser could not open it"));
        } catch (DataException e) {
            refuse.call(String.valueOf(e.getMessage()));
        }
    }

    private void restore(byte[] bytes, Callback refuse) {
        try {
            Backup backup = Backup.read(BackupFile.decode(bytes));
            List<String> problems = new ArrayList<>();
            check(
                    backup.runs(),
                    0,
                    (run, problem) -> problems.add("in " + run.label() + ", " + problem),
                    () -> {
                        if (problems.isEmpty()) {
                            merge(backup, refuse);
                        } else {
                            refuse.call(problems.get(0));
                        }
                    },
                    reason -> refuse.call("a mode that it needs could not be loaded; check your connection"));
        } catch (DataException e) {
            refuse.call(String.valueOf(e.getMessage()));
        }
    }

    private void merge(Backup backup, Callback refuse) {
        if (host.awaitsChoiceOfRun()) {
            refuse.call("this tab's run is not saved; choose Load newer or Keep this first");
            return;
        }
        try {
            announce(Borrowed.read(host, backup::restore));
        } catch (DataException e) {
            refuse.call(String.valueOf(e.getMessage()));
        }
    }

    private void announce(List<ModeName> displaced) {
        host.settingsChanged();
        host.runsChanged();
        String message = "Backup imported.";
        for (ModeName mode : displaced) {
            message += " It replaced your " + mode.name() + " run: Continue, then Undo restart, brings that back.";
        }
        host.notice(TOPIC, "✅", message);
    }

    /** Has each run read by its own mode's bundle, in turn. */
    private static void check(
            List<RunText> runs, int next, BiConsumer<RunText, String> unreadable, Runnable done, Callback failed) {
        if (next == runs.size()) {
            done.run();
            return;
        }
        RunText run = runs.get(next);
        Bundles.<ModeModule>load(
                run.mode().id(),
                module -> {
                    String problem = module.checkRun(run.text());
                    if (!problem.isEmpty()) {
                        unreadable.accept(run, problem);
                    }
                    check(runs, next + 1, unreadable, done, failed);
                },
                failed);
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
