package cardclash.web.workshop;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.setUsable;
import static cardclash.web.dom.Dom.testId;

import cardclash.bots.judge.Workbench;
import cardclash.core.data.Identified;
import cardclash.core.data.Json;
import cardclash.core.data.Text;
import cardclash.core.game.PackLink;
import cardclash.core.game.Rulebook;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Pack;
import cardclash.core.pack.Problem;
import cardclash.editor.Checked;
import cardclash.editor.Desk;
import cardclash.editor.Starters;
import cardclash.store.Setting;
import cardclash.store.Settings;
import cardclash.store.Vault;
import cardclash.web.dom.Address;
import cardclash.web.dom.Back;
import cardclash.web.dom.BrowserStore;
import cardclash.web.dom.Busy;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Downloads;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Motion;
import cardclash.web.dom.Notices;
import cardclash.web.widgets.StorageNotices;
import cardclash.web.widgets.Updates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Puts the Workshop's page together, and keeps its parts in step with the open pack. */
final class Workshop implements Editing {
    /** Checking reads the whole mode, so it waits for a gap in the typing. */
    private static final int CHECK_DELAY_MILLIS = 120;

    private static final String TOPIC = "pack";
    private static final String SHARE = "pack-share";

    private final List<Craft<?, ?>> crafts;
    private final List<Rulebook<?>> rulebooks = new ArrayList<>();
    private final Vault vault = new Vault(new BrowserStore(), new StorageNotices());
    private final Desk desk = new Desk(vault, () -> Address.randomWord(8));
    private final Map<String, Checked> builtIn = new HashMap<>();
    private final EntryStrip strip = new EntryStrip(this::select, () -> new AddDialog(this).open());
    private final EntryForm form = new EntryForm(this);
    private final TextPane text = new TextPane(typed -> edit(new Draft(typed), TextPane.FIELD));
    private final BalanceTest test = new BalanceTest(this, this::showVerdicts, this::watch);
    private final SharePanel share = new SharePanel();
    private final Trips trips = new Trips(desk, vault);
    private final Arrivals arrivals = new Arrivals(this::show, Workshop::warn);
    private final HTMLElement offer = testId(el("section", "ws-panel ws-offer"), "pack-offer");
    private final HTMLElement name = testId(el("bdi", ""), "pack-name");
    private final HTMLElement about = el("small", "");
    private final HTMLElement undo = tool("Undo", "pack-undo", () -> step(true));
    private final HTMLElement redo = tool("Redo", "pack-redo", () -> step(false));
    private final HTMLElement exit = attr(el("a", "icon-button ws-exit"), "aria-label", "Back to the game");
    private final HTMLElement modeStyles = attr(el("link", ""), "rel", "stylesheet");

    private Rulebook<?> rulebook;
    /** Null while a check is due. */
    private @Nullable Checked checked;

    private String selected = "";
    private boolean visiting;
    private boolean formIsStale;
    private int timer;

    Workshop(List<Craft<?, ?>> crafts) {
        this.crafts = crafts;
        crafts.forEach(craft -> rulebooks.add(craft.rulebook()));
        Rulebook<?> asked = Identified.find(rulebooks, Address.parameter("mode"));
        rulebook = asked == null ? rulebooks.get(0) : asked;
    }

    void boot() {
        Settings settings = vault.read(Settings.SLOT, Settings.DEFAULTS);
        Motion.configure(
                settings.is(Setting.MOTION, "system")
                        ? Motion.systemAsksForLess()
                        : settings.is(Setting.MOTION, "reduced"),
                100);
        Dom.body().setAttribute("data-phase", "workshop");
        Dom.body().appendChild(modeStyles);
        Downloads.allow();
        Notices.moveInto(append(clear(Dialog.scope()), page()));
        Back.listen(Dialog::isViewing, Dialog::dismissTop);
        Updates.watch(vault::holdsUnsavedPlay);
        listen();
        if (Address.hash().startsWith(PackLink.MARK)) {
            arrivals.follow(Address.hash(), this::openLatest);
        } else {
            openLatest();
        }
    }

    private HTMLElement page() {
        HTMLElement packs =
                append(testId(button("button quiet ws-packs", "", this::openPacks), "open-packs"), name, about);
        return el(
                "div",
                "ws",
                el("header", "ws-top panel", exit, el("h1", "sr-only", "Workshop"), packs, undo, redo),
                strip.element(),
                el(
                        "div",
                        "ws-body",
                        el("div", "ws-column", offer, share.element(), test.element(), form.element()),
                        text.element()),
                el(
                        "div",
                        "ws-bar",
                        action("Try it", "primary", "pack-try", () -> trips.tryOut(bench(), selected)),
                        action("Test balance", "accent", "pack-test", () -> test.start(draft().keys(), selected)),
                        action(
                                "Play a run",
                                "",
                                "pack-play",
                                () -> trips.play(checked().mode(), selected)),
                        action("Share", "", SHARE, () -> share.open(draft(), rulebook.id(), form::askForName))));
    }

    private void listen() {
        Window window = Window.current();
        for (String type : List.of("storage", "pageshow")) {
            window.addEventListener(type, event -> {
                if (desk.catchUp()) {
                    redraw();
                }
            });
        }
        window.addEventListener("hashchange", event -> {
            if (Back.isUndone(event) || Address.hash().isEmpty()) {
                return;
            }
            if (Address.hash().startsWith(PackLink.MARK)) {
                arrivals.follow(Address.hash(), () -> {});
            } else {
                Address.reload();
            }
        });
        window.addEventListener("keydown", (KeyboardEvent event) -> {
            if ((event.isCtrlKey() || event.isMetaKey())
                    && event.getCode().equals("KeyZ")
                    && !Dialog.anyOpen()
                    && !Dom.within(event.getTarget(), "input,textarea")) {
                event.preventDefault();
                step(!event.isShiftKey());
            }
        });
        window.addEventListener("pagehide", event -> trips.remember(test));
        window.addEventListener("beforeunload", event -> {
            if (!vault.isAllStored()) {
                event.preventDefault();
            }
        });
    }

    private static HTMLElement tool(String label, String id, Runnable onPress) {
        return testId(attr(attr(button("icon-button " + id, "", onPress), "aria-label", label), "title", label), id);
    }

    /** Each needs a pack that can be played. */
    private HTMLElement action(String label, String look, String id, Runnable run) {
        return testId(
                button("button " + look, label, () -> {
                    List<Problem> problems = checked().problems();
                    if (problems.isEmpty()) {
                        Notices.hide(TOPIC);
                        run.run();
                        return;
                    }
                    String key = draft().keyAt(problems.get(0).line());
                    if (draft().keys().contains(key)) {
                        select(key);
                    }
                    Notices.show(
                            TOPIC,
                            "⚠️",
                            "Mend the pack first. "
                                    + Text.capitalised(problems.get(0).text()),
                            id.equals(SHARE)
                                    ? button("button small", "Save as a file", () -> SharePanel.save(draft()))
                                    : el("span", ""));
                }),
                id);
    }

    private static void warn(String sentence) {
        Notices.show(TOPIC, "⚠️", sentence);
    }

    private Craft<?, ?> craft() {
        return Identified.get(crafts, rulebook.id());
    }

    private Workbench<?> bench() {
        return craft().bench(draft().pack());
    }

    private void watch(String key) {
        trips.watch(bench(), key);
    }

    /** The pack that the address names, or else the latest of its mode, or else a blank one. */
    private void openLatest() {
        String latest = "";
        for (Map.Entry<String, String> pack : desk.packs().entrySet()) {
            latest = Address.parameter("mode").isEmpty()
                            || Checked.rulebookOf(new Draft(pack.getValue()), rulebooks, rulebook)
                                    .id()
                                    .equals(rulebook.id())
                    ? pack.getKey()
                    : latest;
        }
        if (!desk.open(Address.parameter("workshop")) && !desk.open(latest)) {
            desk.show(Starters.pack(rulebook));
        }
        String tried = Address.parameter("tried");
        Json verdicts = trips.recall();
        opened(Address.parameter("entry"), false);
        if (verdicts != null) {
            test.recall(verdicts);
        }
        if (!tried.isEmpty()) {
            Notices.show(
                    TOPIC,
                    tried.equals("won") ? "🏆" : "💀",
                    "You " + (tried.equals("won") ? "won" : "lost") + " the try-out.");
        }
    }

    private void openPacks() {
        new PacksDialog(
                        desk,
                        rulebooks,
                        arrivals,
                        id -> {
                            desk.open(id);
                            opened("", false);
                        },
                        made -> {
                            desk.show(made);
                            desk.keep();
                            opened("", false);
                        },
                        this::openLatest)
                .open();
    }

    /** A pack from a link, a file or the examples. */
    private void show(Draft visitor) {
        Dialog.closeAll();
        Notices.hide(TOPIC);
        desk.show(visitor);
        opened("", true);
    }

    private void opened(String key, boolean visitor) {
        visiting = visitor;
        selected = key;
        test.forget();
        strip.forget();
        redraw();
        Dialog.scope().querySelector(".ws-body").setScrollTop(0);
    }

    private void select(String key) {
        selected = key;
        checked();
        form.show(selected);
        showVerdicts();
        strip.select(selected);
        showAddress();
        Dom.reveal(test.element().hasAttribute("hidden") ? form.heading() : test.element());
    }

    private void step(boolean back) {
        if (back ? !desk.canUndo() : !desk.canRedo()) {
            Notices.show(TOPIC, "↩️", "There is nothing to " + (back ? "undo." : "redo."));
            return;
        }
        if (back) {
            desk.undo();
        } else {
            desk.redo();
        }
        Notices.hide(TOPIC);
        redraw();
    }

    @Override
    public Draft draft() {
        return desk.draft();
    }

    @Override
    public Checked builtIn() {
        return builtIn.computeIfAbsent(
                rulebook.id(), id -> Checked.of(new Draft("[pack]\nmode = " + id), rulebooks, rulebook));
    }

    @Override
    public void edit(Draft next, String field) {
        desk.change(next, field, Performance.now());
        Notices.hide(TOPIC);
        if (field.equals(TextPane.FIELD)) {
            formIsStale = true;
            String key = next.keyAt(text.caretLine());
            selected = next.keys().contains(key) ? key : selected;
        } else {
            text.show(next.text());
        }
        checked = null;
        Busy.BEHIND.set(true);
        Window.clearTimeout(timer);
        timer = Window.setTimeout(this::checked, field.isEmpty() ? 0 : CHECK_DELAY_MILLIS);
    }

    @Override
    public void replace(Draft next, String key) {
        desk.change(next, "", 0);
        selected = key;
        redraw();
    }

    private void redraw() {
        text.show(draft().text());
        formIsStale = true;
        checked = null;
        checked();
    }

    @Override
    public Checked checked() {
        if (checked != null) {
            return checked;
        }
        Checked now = Checked.of(draft(), rulebooks, rulebook);
        checked = now;
        rulebook = now.rulebook();
        draw(now);
        Busy.BEHIND.set(false);
        return now;
    }

    private void draw(Checked now) {
        List<String> keys = draft().keys();
        Pack pack = draft().pack();
        selected = keys.contains(selected) ? selected : keys.isEmpty() ? "" : keys.get(0);
        Dom.body().setAttribute("data-mode", rulebook.id());
        attr(modeStyles, "href", stylesOf(rulebook.id()));
        attr(exit, "href", "?mode=" + rulebook.id());
        setText(name, Text.shortened(pack.name()));
        setText(about, " Workshop · " + rulebook.schema().title());
        setUsable(undo, desk.canUndo());
        setUsable(redo, desk.canRedo());
        strip.show(draft(), now, craft(), selected);
        text.mark(now.problems());
        if (formIsStale) {
            formIsStale = false;
            Focus.across(() -> form.show(selected));
        }
        form.mark();
        test.follow(now);
        share.follow(draft());
        showVerdicts();
        showOffer(pack);
        showAddress();
    }

    private void showVerdicts() {
        test.show(selected);
        strip.mark(test.verdicts());
    }

    private void showOffer(Pack pack) {
        Dom.show(offer, visiting && !desk.isKept());
        append(
                clear(offer),
                el(
                        "h2",
                        "",
                        el("bdi", "", Text.shortened(pack.name())),
                        el("bdi", "lead", pack.author().isEmpty() ? "" : " by " + Text.shortened(pack.author()))),
                el("p", "", pack.about()),
                el(
                        "div",
                        "button-row",
                        el(
                                "p",
                                "fine-print grow",
                                "Someone made this pack for Card Clash. Tap Try it for one fight with it. Nothing is stored until you keep, change or play it."),
                        testId(button("button accent", "Keep", this::keep), "pack-keep")));
    }

    private void keep() {
        desk.keep();
        Focus.across(() -> showOffer(draft().pack()));
        showAddress();
        if (vault.isAllStored()) {
            Notices.show(TOPIC, "✅", "It is now among your packs.");
        }
    }

    /** A link stays in the address until its pack is kept. */
    private void showAddress() {
        if (desk.isKept()) {
            trips.showAddress(selected);
        }
    }

    @JSBody(params = "mode", script = "return cardClash.files[mode + '.css'];")
    private static native String stylesOf(String mode);
}
