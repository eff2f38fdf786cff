package cardclash.web.dom;

import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Decides which key presses are meant for the game. */
public final class Keys {
    public static final String ENTER = "Enter";

    /** Key code of any key that an input method is handling. Safari sends it for the Enter that confirms an entry. */
    private static final int IME_KEY_CODE = 229;

    private static final String CONTROLS = "button,a,summary,select,[role=button]";

    /** Takes a key: a digit, a lower-case letter, a space or a name such as "Enter". Returns whether it was used. */
    @FunctionalInterface
    public interface Handler {
        boolean press(String key);
    }

    private Keys() {}

    public static void listen(Handler handler, BooleanSupplier shortcutsOn) {
        HTMLDocument.current().addEventListener("pointerdown", event -> Focus.setTabbed(false), true);
        HTMLDocument.current().addEventListener("keydown", (KeyboardEvent event) -> route(event, handler, shortcutsOn));
    }

    /** The digit that a key stands for, or -1. */
    public static int digit(String key) {
        return key.length() == 1 ? "0123456789".indexOf(key.charAt(0)) : -1;
    }

    /** Whether this is an Enter that submits a field, rather than one that is held or confirms an IME entry. */
    public static boolean submits(KeyboardEvent event) {
        return name(event).equals(ENTER) && !event.isRepeat() && !composing(event);
    }

    private static void route(KeyboardEvent event, Handler handler, BooleanSupplier shortcutsOn) {
        String key = name(event);
        if (key.equals("Tab")) {
            Focus.setTabbed(true);
            // A browser scrolls only to a control that is wholly out of view.
            Window.setTimeout(() -> Dom.reveal(Focus.active()), 0);
        }
        if (composing(event) || event.isCtrlKey() || event.isAltKey() || event.isMetaKey()) {
            return;
        }
        boolean activates = key.equals(ENTER) || key.equals(" ");
        if (event.isRepeat()) {
            // Otherwise a held Enter presses the focused button over and over.
            if (key.equals(ENTER)) {
                event.preventDefault();
            }
        } else if (Dialog.anyOpen()) {
            if (key.equals("Escape")) {
                event.preventDefault();
                Dialog.dismissTop();
            }
        } else if (!Dom.within(event.getTarget(), "input,textarea")
                && !(activates && Focus.tabbed() && Dom.within(event.getTarget(), CONTROLS))
                && (key.length() > 1 || shortcutsOn.getAsBoolean())
                && handler.press(key)) {
            event.preventDefault();
        }
    }

    /** Digits go by character or by position, since AZERTY needs Shift for them; letters go by character, or by position if it is not a Latin one. */
    private static String name(KeyboardEvent event) {
        String key = key(event);
        String code = code(event);
        boolean digitKey =
                (code.startsWith("Digit") && code.length() == 6) || (code.startsWith("Numpad") && code.length() == 7);
        if (digit(key) < 0 && digitKey) {
            return code.substring(code.length() - 1);
        }
        if (key.length() != 1) {
            return key;
        }
        return (key.charAt(0) > '~' && code.startsWith("Key") ? code.substring(3) : key).toLowerCase(Locale.ROOT);
    }

    private static boolean composing(KeyboardEvent event) {
        return event.isComposing() || event.getKeyCode() == IME_KEY_CODE;
    }

    // Autofill sends key events that have neither field.
    @JSBody(params = "event", script = "return event.key || '';")
    private static native String key(KeyboardEvent event);

    @JSBody(params = "event", script = "return event.code || '';")
    private static native String code(KeyboardEvent event);
}
