package cardclash.web.dom;

import org.teavm.jso.dom.html.HTMLElement;

/** Where an element is in the window. */
public record Box(int left, int top, int width, int height) {
    public static Box of(HTMLElement element) {
        var rect = element.getBoundingClientRect();
        return new Box(rect.getLeft(), rect.getTop(), rect.getWidth(), rect.getHeight());
    }

    public int centreX() {
        return left + width / 2;
    }

    public int centreY() {
        return top + height / 2;
    }
}
