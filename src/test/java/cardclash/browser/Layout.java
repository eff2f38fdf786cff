package cardclash.browser;

import java.util.List;

/** Measures a screen of any mode. Each check returns its faults in words. */
final class Layout {
    private static final String MEASURE = """
            async ([parts, mayScroll]) => {
              await document.fonts.ready;
              const faults = new Set(), box = e => e.getBoundingClientRect(), page = document.documentElement;
              const name = e => e.dataset.testid || e.className || e.tagName;
              const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
              const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
              const clippers = e => e.matches('dialog') || !e.parentElement ? []
                : [e.parentElement].filter(outer => getComputedStyle(outer).overflow !== 'visible').concat(clippers(e.parentElement));
              const inView = e => clippers(e).map(box).reduce((a, b) => ({
                left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
                top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom)}), box(e));
              if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) faults.add('the page scrolls');
              const shown = parts.flatMap(part => {
                const found = [...document.querySelectorAll(part)].filter(e => e.checkVisibility());
                if (!found.length) faults.add(part + ' is not shown');
                return found;
              });
              for (const a of shown) for (const b of shown.slice(shown.indexOf(a) + 1)) {
                if (!a.contains(b) && !b.contains(a) && overlap(inView(a), inView(b))) faults.add(name(a) + ' overlaps ' + name(b));
              }
              for (const e of shown) {
                if (e.matches(mayScroll)) e.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
                if (!inside(box(e), new DOMRect(0, 0, page.clientWidth, page.clientHeight))) faults.add(name(e) + ' is off screen');
                for (const outer of clippers(e)) if (!inside(box(e), box(outer))) faults.add(name(outer) + ' clips ' + name(e));
                for (const words = document.createTreeWalker(e, NodeFilter.SHOW_TEXT); words.nextNode(); ) {
                  const text = words.currentNode, holder = text.parentElement, range = new Range();
                  range.selectNodeContents(text);
                  if (!text.data.trim() || !holder.checkVisibility() || box(holder).width <= 1 || holder.closest('.sr-only')) continue;
                  const size = parseFloat(getComputedStyle(holder).fontSize);
                  if (size < 10) faults.add('"' + text.data + '" is under 10px');
                  // A badge sits across its owner's edge by design, and a line of text is taller than its ink.
                  const owner = holder.closest('.card-cost,.intent') || holder.closest('.card') || e;
                  const r = range.getBoundingClientRect(), ink = new DOMRect(r.x, r.y + size / 4, r.width, r.height - size / 2);
                  if (!inside(ink, box(owner))) faults.add('"' + text.data + '" spills out of ' + name(owner));
                }
              }
              return [...faults];
            }""";

    private Layout() {}

    /**
     * The parts must be whole, apart, readable and on screen with no page scroll.
     *
     * @param mayScroll matches the parts that the player may have to scroll to
     */
    static List<String> faults(Tab tab, String mayScroll, String... parts) {
        return tab.list(MEASURE, List.of(List.of(parts), mayScroll));
    }
}
