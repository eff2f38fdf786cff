package cardclash.web.dom;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Tooltips by hover, keyboard focus or a long press. A long press is never also a tap. */
public final class Inspect {
    private static final int LONG_PRESS_MILLIS = 400;
    private static final int HOVER_MILLIS = 350;
    private static final int SLIP_PIXELS = 12;
    private static final int MARGIN = 6;
    private static final HTMLElement TIP =
            attr(attr(testId(el("div", "tooltip"), "tooltip"), "role", "tooltip"), "id", "tooltip");

    private static boolean installed;
    private static int timer;
    private static boolean pressedLong;
    private static @Nullable MouseEvent press;
    private static @Nullable HTMLElement owner;

    private Inspect() {}

    /** Gives a control a tooltip, whose content is made each time that it shows. */
    public static HTMLElement on(HTMLElement element, Supplier<HTMLElement> content) {
        element.addEventListener("pointerenter", (MouseEvent event) -> {
            if (isMouse(event)) {
                after(HOVER_MILLIS, () -> show(element, content));
            }
        });

        element.addEventListener("focus", event -> {
            if (Focus.tabbed()) {
                after(0, () -> show(element, content));
            }
        });
        element.addEventListener("blur", event -> {
            if (owner == element) {
                hide();
            }
        });
        return onHold(element, content);
    }

    /** For a control that says enough to a passing pointer: only a long press shows the tooltip. */
    public static HTMLElement onHold(HTMLElement element, Supplier<HTMLElement> content) {
        install();
        element.addEventListener("pointerdown", (MouseEvent event) -> {
            press = event;
            after(LONG_PRESS_MILLIS, () -> {
                pressedLong = true;
                show(element, content);
            });
        });
        element.addEventListener("pointerleave", (MouseEvent event) -> {
            if (isMouse(event)) {
                hide();
            }
        });
        element.addEventListener("contextmenu", event -> event.preventDefault());
        return element;
    }

    /** For a button with no other job: a plain tap shows the tooltip too. */
    public static HTMLElement onTap(HTMLElement element, Supplier<HTMLElement> content) {
        element.addEventListener("click", event -> show(element, content));
        return on(element, content);
    }

    /** Returns whether a tooltip was showing. */
    public static boolean hide() {
        Window.clearTimeout(timer);
        if (owner == null) {
            return false;
        }
        owner.removeAttribute("aria-describedby");
        owner = null;
        Dom.remove(TIP);
        return true;
    }

    private static void install() {
        if (installed) {
            return;
        }
        installed = true;
        Window window = Window.current();
        window.addEventListener(
                "pointerdown",
                event -> {
                    pressedLong = false;
                    if (!Dom.within(event.getTarget(), "#tooltip")) {
                        hide();
                    }
                },
                true);
        window.addEventListener(
                "pointermove",
                (MouseEvent event) -> {
                    if (press != null
                            && Math.abs(event.getClientX() - press.getClientX())
                                            + Math.abs(event.getClientY() - press.getClientY())
                                    > SLIP_PIXELS) {
                        release();
                    }
                },
                true);
        window.addEventListener("pointerup", event -> release(), true);
        window.addEventListener("pointercancel", event -> release(), true);
        window.addEventListener(
                "click",
                (MouseEvent event) -> {
                    if (pressedLong && TapGuard.isFromPointer(event)) {
                        event.stopPropagation();
                    } else {
                        hide();
                    }
                    pressedLong = false;
                },
                true);
    }

    private static void release() {
        if (press != null) {
            press = null;
            Window.clearTimeout(timer);
        }
    }

    private static void after(int millis, Runnable action) {
        Window.clearTimeout(timer);
        timer = Window.setTimeout(action::run, millis);
    }

    private static void show(HTMLElement element, Supplier<HTMLElement> content) {
        hide();
        Box anchor = Box.of(element);
        if (anchor.width() == 0) {
            return;
        }
        owner = attr(element, "aria-describedby", "tooltip");
        Dialog.scope().appendChild(Dom.append(clear(TIP), content.get()));
        // Taps pass through it, unless it has to be scrolled.
        Dom.toggle(TIP, "long", TIP.getScrollHeight() > TIP.getClientHeight());
        Window window = Window.current();
        int above = anchor.top() - TIP.getOffsetHeight() - MARGIN;
        int top = above >= MARGIN ? above : anchor.top() + anchor.height() + MARGIN;
        TIP.getStyle()
                .setProperty(
                        "left",
                        within(
                                anchor.centreX() - TIP.getOffsetWidth() / 2,
                                window.getInnerWidth() - TIP.getOffsetWidth()));
        TIP.getStyle().setProperty("top", within(top, window.getInnerHeight() - TIP.getOffsetHeight()));
    }

    private static String within(int wanted, int room) {
        return Math.max(MARGIN, Math.min(wanted, room - MARGIN)) + "px";
    }

    @JSBody(params = "event", script = "return event.pointerType === 'mouse';")
    private static native boolean isMouse(MouseEvent event);
}
