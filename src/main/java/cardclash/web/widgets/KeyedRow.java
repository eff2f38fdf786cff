package cardclash.web.widgets;

import cardclash.core.data.IntList;
import cardclash.web.dom.Box;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Frames;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A row whose elements outlive a redraw, so that focus and scroll stay put and neighbours can slide. */
public final class KeyedRow {
    private final HTMLElement row;
    private List<String> keys = new ArrayList<>();
    private List<HTMLElement> items = new ArrayList<>();
    private @Nullable HTMLElement leaving;

    public KeyedRow(HTMLElement row) {
        this.row = row;
    }

    public HTMLElement element() {
        return row;
    }

    public int size() {
        return items.size();
    }

    public HTMLElement get(int index) {
        return items.get(index);
    }

    public int indexOf(String key) {
        return keys.indexOf(key);
    }

    /**
     * Throws an item out of the row, so that its key counts as new at the next {@link #sync}. A lifeless picture of it
     * keeps its place for one frame: the move's result then shows without waiting for a flight to be measured and drawn.
     */
    public void throwAt(int index, Supplier<HTMLElement> target) {
        dropLeaving();
        HTMLElement item = items.remove(index);
        keys.remove(index);
        if (Motion.isStill()) {
            Dom.remove(item);
            return;
        }
        for (String name : List.of("data-testid", "data-action", "data-card", "data-level", "aria-keyshortcuts")) {
            item.removeAttribute(name);
        }
        item.setAttribute("inert", "");
        leaving = item;
        Frames.afterPaint(() -> {
            if (leaving == item) {
                leaving = null;
                Runnable slide = slideFromHere();
                Box from = Box.of(item);
                Box to = Box.of(target.get());
                Dom.remove(item);
                Fx.fly(item, from, to);
                slide.run();
            }
        });
    }

    private void dropLeaving() {
        if (leaving != null) {
            Dom.remove(leaving);
            leaving = null;
        }
    }

    /** Makes every key count as new at the next {@link #sync}. */
    public void forgetAll() {
        dropLeaving();
        keys.replaceAll(key -> "");
        row.setScrollLeft(0);
    }

    /** Makes the row hold one item per key, in order, and returns the items that {@code create} had to make. */
    public List<HTMLElement> sync(List<String> wanted, IntFunction<HTMLElement> create) {
        for (int i = 0; i < keys.size(); i++) {
            if (!wanted.contains(keys.get(i))) {
                Dom.remove(items.get(i));
            }
        }
        List<HTMLElement> next = new ArrayList<>();
        List<HTMLElement> created = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i++) {
            int old = keys.indexOf(wanted.get(i));
            HTMLElement item = old < 0 ? create.apply(i) : items.get(old);
            if (old < 0) {
                created.add(item);
            }
            putAt(row, item, i);
            next.add(item);
        }
        keys = new ArrayList<>(wanted);
        items = next;
        return created;
    }

    /** Notes where the items are; the result slides those that remain from there to where they have got to. */
    public Runnable slideFromHere() {
        List<HTMLElement> before = Motion.isStill() ? List.of() : new ArrayList<>(items);
        IntList lefts = new IntList();
        IntList tops = new IntList();
        for (HTMLElement item : before) {
            lefts.add(item.getOffsetLeft() - row.getScrollLeft());
            tops.add(item.getOffsetTop());
        }
        return () -> {
            for (int i = 0; i < before.size(); i++) {
                HTMLElement item = before.get(i);
                lefts.set(i, lefts.get(i) - item.getOffsetLeft() + row.getScrollLeft());
                tops.set(i, tops.get(i) - item.getOffsetTop());
            }
            // All reads come before the first write, so that the browser lays out once.
            for (int i = 0; i < before.size(); i++) {
                if (before.get(i).getParentNode() != null && (lefts.get(i) != 0 || tops.get(i) != 0)) {
                    Motion.of("transform", Fx.shift(lefts.get(i), tops.get(i)), "none")
                            .play(before.get(i), 240, 0);
                }
            }
        };
    }

    @JSBody(
            params = {"row", "item", "index"},
            script =
                    "var there = row.querySelectorAll(':scope > :not([inert])')[index]; if (there !== item) row.insertBefore(item, there || null);")
    private static native void putAt(HTMLElement row, HTMLElement item, int index);
}
