// @ts-check
// Finds what a player cannot see or reach. It knows test ids and ARIA, and none of the game's classes.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{holder: Element, name: string, size: number, lines: () => Box[]}} Words */
/** @typedef {'stay' | 'centre' | 'start' | 'end'} Alignment */

globalThis.audit ??= (() => {
  const CONTROLS = 'button,a[href],input,select,textarea,summary,[role=button],[data-action]';
  const CHOSEN = ['aria-pressed', 'aria-selected', 'aria-checked', 'aria-current', 'data-hinted'];
  const SMALLEST_TEXT = 12;
  /** Text of this size is large already, and need not grow with the browser's font. */
  const LARGE_TEXT = 24;
  const LEAST_GROWTH = 1.25;
  /** Pixels that rounding may cost. */
  const SLACK = 1;
  /** @type {Alignment[]} A sticky bar or a snap point can spoil one alignment and not the next. */
  const ALIGNMENTS = ['stay', 'centre', 'start', 'end'];
  const AXES = /** @type {const} */ ([
    {from: 'left', to: 'right', overflow: 'overflowX'},
    {from: 'top', to: 'bottom', overflow: 'overflowY'},
  ]);
  const root = document.documentElement;
  const style = getComputedStyle;

  // What is on show.

  /** A dialog or a tooltip covers the rest by design. @returns {Element} */
  const front = () => [...document.querySelectorAll('[role=tooltip]')].find(e => e.checkVisibility())
    ?? [...document.querySelectorAll('dialog:modal')].pop() ?? document.body;

  /** @param {Element | null} e @returns {boolean} */
  const forReadersOnly = e => e instanceof Element
    && (e instanceof HTMLElement && e.offsetWidth <= 1 && e.offsetHeight <= 1 && style(e).position === 'absolute'
      && style(e).overflow !== 'visible' || forReadersOnly(e.parentElement));

  /** @param {Element} e */
  const shown = e => e.checkVisibility({visibilityProperty: true, opacityProperty: true}) && !e.closest('[inert]') && !forReadersOnly(e);

  /** @param {string} text */
  const quote = text => '"' + text.trim().replace(/\s+/g, ' ').slice(0, 24) + '"';

  /** @param {Element} e */
  function nameOf(e) {
    const id = e.getAttribute('data-testid'), outer = e.parentElement?.closest('[data-testid]')?.getAttribute('data-testid');
    return id ? `[${id}]` : (outer ? `[${outer}] ` : '') + [e.localName, ...e.classList].slice(0, 2).join('.');
  }

  /** How much transforms shrink an element. @param {Element} e */
  function shrinkage(e) {
    if (e instanceof SVGGraphicsElement) return Math.hypot(e.getScreenCTM()?.a ?? 1, e.getScreenCTM()?.b ?? 0);
    const drawn = e.getBoundingClientRect().height, laid = /** @type {HTMLElement} */ (e).offsetHeight;
    return drawn < laid - SLACK ? drawn / laid : 1;
  }

  /** @param {Node} text @returns {DOMRect[]} */
  function rectsOf(text) {
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()].filter(r => r.width > SLACK && r.height > 0);
  }

  /** @returns {Words[]} */
  function allWords(scope = front()) {
    const all = [];
    for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      const text = /** @type {Text} */ (walker.currentNode);
      if (!text.data.trim()) continue;
      let holder = /** @type {Element} */ (text.parentElement);
      while (style(holder).display === 'contents') holder = /** @type {Element} */ (holder.parentElement);
      if (!shown(holder) || !rectsOf(text).length) continue;
      const size = parseFloat(style(holder).fontSize) * shrinkage(holder);
      // A line's box is taller than its ink.
      const lines = () => rectsOf(text).map(r => ({
        left: r.left, right: r.right, top: r.top + r.height / 2 - size / 3, bottom: r.top + r.height / 2 + size / 3,
      }));
      all.push({holder, size, lines, name: `${nameOf(holder)} ${quote(text.data)}`});
    }
    return all;
  }

  // Clipping and reach.

  /** The boxes that can clip or scroll an element, innermost first, with the root for the page. @param {Element} e @returns {Element[]} */
  function containers(e) {
    const position = style(e).position;
    const placed = position === 'absolute' || position === 'fixed';
    const outer = placed && e instanceof HTMLElement ? e.offsetParent : e.parentElement;
    if (position === 'fixed' && (!outer || e.matches(':modal,:popover-open'))) return [];
    return !outer || outer === root ? [root] : [outer, ...containers(outer)];
  }

  /** @param {Element} e @param {'overflowX' | 'overflowY'} axis @returns {'spills' | 'clips' | 'scrolls'} */
  function overflowOf(e, axis) {
    // The page takes the body's overflow unless the root has its own.
    const passedUp = () => style(root).overflow === 'visible';
    if (e === root) return /hidden|clip/.test(style(passedUp() ? document.body : root)[axis]) ? 'clips' : 'scrolls';
    const own = style(e);
    if ((e === document.body && passedUp()) || own.display === 'inline' || own.display === 'contents') return 'spills';
    if (/auto|scroll/.test(own[axis])) return 'scrolls';
    return own[axis] !== 'visible' || /paint|strict|content/.test(own.contain) ? 'clips' : 'spills';
  }

  /** @param {Element} e @returns {Box} */
  function portOf(e) {
    if (e === root) return {left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight};
    const r = e.getBoundingClientRect(), own = style(e);
    return {
      left: r.left + parseFloat(own.borderLeftWidth), right: r.right - parseFloat(own.borderRightWidth),
      top: r.top + parseFloat(own.borderTopWidth), bottom: r.bottom - parseFloat(own.borderBottomWidth),
    };
  }

  /** @param {Box} inner @param {Box} outer @param {readonly (typeof AXES[number])[]} axes */
  const within = (inner, outer, axes = AXES) =>
    axes.every(({from, to}) => inner[from] >= outer[from] - SLACK && inner[to] <= outer[to] + SLACK);

  /**
   * Scrolls as a player can, which scrollIntoView does not: it also moves boxes whose overflow is hidden.
   * @param {() => Box} measure @param {Element[]} outers @param {Alignment} alignment
   * @returns {Box | string} the part in view, or the fault
   */
  function bringIntoView(measure, outers, alignment) {
    let {left, top, right, bottom} = measure();
    const box = {left, top, right, bottom};
    for (const outer of outers) {
      for (const axis of AXES) {
        const overflow = overflowOf(outer, axis.overflow), {from, to} = axis;
        if (overflow === 'spills') continue;
        const port = portOf(outer);
        if (overflow === 'scrolls' && alignment !== 'stay') {
          const start = box[from] - port[from], end = box[to] - port[to], before = measure()[from];
          outer.scrollBy({[from]: {start, end, centre: (start + end) / 2}[alignment], behavior: 'instant'});
          const moved = measure()[from] - before;
          box[from] += moved;
          box[to] += moved;
          // A control that is larger than its window is seen a part at a time.
          if (port[to] - port[from] >= 2 * LARGE_TEXT && within(port, box, [axis])) {
            box[from] = port[from];
            box[to] = port[to];
          }
        }
        if (within(box, port, [axis])) continue;
        if (outer === root) return 'is out of reach, off the screen';
        return (overflow === 'clips' ? 'is clipped by ' : 'is out of reach in ') + nameOf(outer);
      }
    }
    return within(box, portOf(root)) ? box : 'is out of reach, off the screen';
  }

  /**
   * @param {() => Box} measure @param {Element[]} outers @param {(box: Box) => Element | undefined} coverOf
   * @returns {string | undefined} the fault, unless some scroll position shows the thing whole
   */
  function sightFault(measure, outers, coverOf) {
    let fault;
    for (const alignment of ALIGNMENTS) {
      const seen = bringIntoView(measure, outers, alignment);
      const cover = typeof seen === 'string' ? undefined : coverOf(seen);
      if (typeof seen !== 'string' && !cover) return undefined;
      if (cover || !fault?.startsWith('is covered')) fault = cover ? 'is covered by ' + nameOf(cover) : String(seen);
    }
    return fault;
  }

  // Covering.

  /** @param {string} colours a colour or a gradient, as computed */
  const hasSolid = colours => (colours.match(/\b(rgba?|color|oklab|oklch|lab|lch)\([^()]*\)/g) ?? [])
    .some(colour => Number(/(?:rgba\(.*,|\/) ([\d.]+)\)/.exec(colour)?.[1] ?? 1) > 0.5);

  /** Whether an element hides what lies under a point. @param {Element} e @param {number} x @param {number} y */
  function paintsAt(e, x, y) {
    const own = style(e);
    if (!shown(e) || Number(own.opacity) <= 0.5) return false;
    const hasInk = (/** @type {Node} */ node) => node instanceof Text && node.data.trim()
      && rectsOf(node).some(r => x > r.left && x < r.right && Math.abs(y - r.top - r.height / 2) < r.height / 3);
    return e.matches('img,canvas') || own.backgroundImage.includes('url(')
      || hasSolid(own.backgroundColor + own.backgroundImage) || [...e.childNodes].some(hasInk);
  }

  /** @param {Element} holder @param {Box} line */
  function coverOfWords(holder, line) {
    const y = (line.top + line.bottom) / 2, inset = Math.min(3, (line.right - line.left) / 2);
    for (const x of [line.left + inset, (line.left + line.right) / 2, line.right - inset]) {
      if (document.elementFromPoint(x, y) === holder) continue;
      const stack = document.elementsFromPoint(x, y), place = stack.indexOf(holder);
      const above = stack.slice(0, place < 0 ? stack.findIndex(e => e.contains(holder)) : place);
      const cover = above.find(e => !e.contains(holder) && paintsAt(e, x, y));
      if (cover) return cover;
    }
    return undefined;
  }

  /** @param {Element} control @param {Box} box */
  function coverOfControl(control, box) {
    const hit = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2) ?? root;
    const takesNoTaps = control.matches(':disabled,[aria-disabled=true]') && style(control).pointerEvents === 'none';
    return control.contains(hit) || hit.closest('label')?.control === control || takesNoTaps ? undefined : hit;
  }

  /** Hit tests pass through `pointer-events: none`, and the eye does not. @template T @param {() => T} look */
  function withEverythingSolid(look) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { pointer-events: auto !important }');
    document.adoptedStyleSheets.push(sheet);
    try {
      return look();
    } finally {
      document.adoptedStyleSheets.pop();
    }
  }

  /** A badge may sit across its control's edge, but then it has a box of its own. @param {Words} words */
  function spillOf({holder, lines}) {
    const control = holder.closest(CONTROLS + ',[data-card],[data-testid=enemy],[data-testid=player]');
    const block = [holder, ...containers(holder)].find(e => style(e).display !== 'inline') ?? holder;
    const leaves = (/** @type {Element} */ e) => lines().some(line => !within(line, e.getBoundingClientRect()));
    return control && leaves(block) && leaves(control) ? 'spills out of ' + nameOf(control) : undefined;
  }

  // The checks. Each gives its faults in words.

  /** @param {string} name @param {string | false | undefined} fault */
  const report = (name, fault) => (fault ? [`${name} ${fault}`] : []);

  const controlFaults = () => [...front().querySelectorAll(CONTROLS)].filter(shown).flatMap(control => report(
    `${nameOf(control)} ${quote(control.ariaLabel ?? control.textContent)}`,
    sightFault(() => control.getClientRects()[0], containers(control), box => coverOfControl(control, box))));

  const wordFaults = () => withEverythingSolid(() => allWords().flatMap(words => {
    const {holder, name, size, lines} = words, outers = [holder, ...containers(holder)];
    const hidden = lines().map((_, i) => sightFault(() => lines()[i], outers, box => coverOfWords(holder, box))).find(Boolean);
    return [
      ...report(name, size < SMALLEST_TEXT - 0.05 && `is ${size.toFixed(1)} px, under ${SMALLEST_TEXT}`),
      ...report(name, hidden ?? spillOf(words)),
    ];
  }));

  /** @param {Element} e */
  const scrollsBothWays = e => e.scrollWidth > e.clientWidth + SLACK && e.scrollHeight > e.clientHeight + SLACK
    && AXES.every(axis => overflowOf(e, axis.overflow) === 'scrolls');

  const sidewaysFaults = () => [
    ...report('the page', root.scrollWidth > root.clientWidth && overflowOf(root, 'overflowX') === 'scrolls' && 'scrolls sideways'),
    ...[front(), ...front().querySelectorAll('*')].filter(scrollsBothWays).map(e => nameOf(e) + ' scrolls sideways as well as down'),
  ];

  /** @param {Element} e */
  function isInSight(e) {
    const inView = (/** @type {Box} */ box, /** @type {Element[]} */ outers) => typeof bringIntoView(() => box, outers, 'stay') !== 'string';
    return shown(e) && inView(e.getBoundingClientRect(), containers(e)) && allWords(e).every(({holder, lines}) =>
      lines().every(line => inView(line, [holder, ...containers(holder)]) && !coverOfWords(holder, line)));
  }

  function scrollHome() {
    for (const e of document.querySelectorAll('*')) {
      if (e.scrollTop || e.scrollLeft) e.scrollTo({left: 0, top: 0, behavior: 'instant'});
    }
  }

  /** What an element draws that stands out from the page. @param {Element} e @param {string} canvas */
  const marksOf = (e, canvas) => [null, '::before', '::after'].flatMap(pseudo => {
    const own = style(e, pseudo);
    if (!shown(e) || own.display === 'none' || own.opacity === '0' || (pseudo && own.content === 'none')) return [];
    const standsOut = (/** @type {string} */ colour) => hasSolid(colour) && colour.match(/\d+/g)?.slice(0, 3).join() !== canvas;
    const edges = ['border-top', 'border-right', 'border-bottom', 'border-left', 'outline']
      .map(edge => ['style', 'width', 'color'].map(part => own.getPropertyValue(`${edge}-${part}`)))
      .filter(([line, width, colour]) => line !== 'none' && parseFloat(width) > 0 && standsOut(colour));
    const hasText = pseudo ? own.content !== '""' : [...e.childNodes].some(node => node instanceof Text);
    return [{
      fill: standsOut(own.backgroundColor) ? own.backgroundColor : own.backgroundImage.replace(/^(none(, )?)+$/, ''),
      rest: [edges, own.boxShadow.replace(/^none$/, ''), e.matches('img,svg') || '',
        hasText ? [own.content, own.color, own.fontWeight, own.textDecorationLine] : ''].flat(2).join(''),
    }];
  }).filter(mark => mark.fill || mark.rest);

  function canvasColour() {
    const probe = document.body.appendChild(document.createElement('i'));
    probe.style.cssText = 'forced-color-adjust: none; color: Canvas';
    const colour = String(style(probe).color.match(/\d+/g)?.slice(0, 3));
    probe.remove();
    return colour;
  }

  /** A bar is what holds `hp`, and its fill is inside it. @param {string} canvas */
  const barFaults = canvas => [...front().querySelectorAll('[data-testid=hp]')]
    .filter(hp => shown(hp) && parseInt(hp.textContent) > 0)
    .flatMap(hp => {
      const bar = /** @type {Element} */ (hp.parentElement);
      const filled = [bar, ...bar.querySelectorAll('*')].some(e => e.matches('meter,progress') || marksOf(e, canvas).some(mark => mark.fill));
      return report(`${nameOf(hp)} ${quote(hp.textContent)}`, !filled && 'has no bar in forced colours');
    });

  /** A thing is marked if it looks different without the attribute that says it is chosen. @param {string} canvas */
  const markFaults = canvas => CHOSEN.flatMap(attribute =>
    [...front().querySelectorAll(`[${attribute}]:not([${attribute}=false])`)].filter(shown).flatMap(chosen => {
      const look = () => {
        for (const change of chosen.getAnimations({subtree: true})) if (change instanceof CSSTransition) change.finish();
        return JSON.stringify([chosen, ...chosen.querySelectorAll('*')].map(e => marksOf(e, canvas)));
      };
      const value = String(chosen.getAttribute(attribute)), marked = look();
      chosen.removeAttribute(attribute);
      const plain = look();
      chosen.setAttribute(attribute, value);
      return report(nameOf(chosen), marked === plain && `has no mark for ${attribute} in forced colours`);
    }));

  /** @type {Map<Element, number>} */
  let usualSizes = new Map();

  return {
    /** Whatever is covered, clipped, out of reach or too small. */
    layout() {
      const faults = [...sidewaysFaults(), ...controlFaults(), ...wordFaults()];
      scrollHome();
      return faults;
    },

    /** Every match must be whole on screen with no scrolling, and so must its text. @param {string[]} selectors */
    inSight(selectors) {
      scrollHome();
      return selectors.flatMap(selector => {
        const found = [...document.querySelectorAll(selector)];
        const count = withEverythingSolid(() => found.filter(isInSight).length);
        return report(selector.replaceAll('data-testid=', ''),
          (!found.length || count < found.length) && `is not in sight without scrolling: ${count} of ${found.length} are`);
      });
    },

    noteTextSizes() {
      usualSizes = new Map(allWords().map(words => [words.holder, words.size]));
    },

    /** Against the sizes last noted. */
    growth: () => allWords().flatMap(({holder, name, size}) => {
      const usual = usualSizes.get(holder) ?? LARGE_TEXT;
      return report(name, usual < LARGE_TEXT && size < usual * LEAST_GROWTH && "does not grow with the browser's font");
    }),

    forcedColours() {
      const canvas = canvasColour();
      return [...barFaults(canvas), ...markFaults(canvas)];
    },
  };
})();
