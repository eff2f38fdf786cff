// @ts-check
// Brings a loaded page to a scene. The gallery's page and its walk both use it.

/** @typedef {{kind: 'click' | 'name' | 'key' | 'seek' | 'see' | 'hold', target: string}} Step */

globalThis.stage = (() => {
  /** Long enough for a review on a busy machine. */
  const SEE_MILLIS = 30000;
  const FIND_MILLIS = 4000;

  /** @param {Document} page @returns {Element} the part that takes input */
  const front = page => [...page.querySelectorAll('dialog[open]')].pop() ?? page.body;

  /** @template T @param {() => T} look @param {string} what @returns {Promise<NonNullable<T>>} */
  async function until(look, what, millis = FIND_MILLIS) {
    for (const end = performance.now() + millis; performance.now() < end; ) {
      const found = look();
      if (found) return found;
      await new Promise(later => setTimeout(later, 5));
    }
    throw new Error('found no ' + what);
  }

  /** @param {Document} page @param {string} selector */
  const find = (page, selector) =>
    until(() => /** @type {HTMLInputElement} */ (front(page).querySelector(selector) ?? page.querySelector(selector)), selector);

  /** @type {Record<Step['kind'], (page: Document, target: string) => Promise<unknown>>} */
  const steps = {
    click: async (page, selector) => (await find(page, selector)).click(),
    async name(page, name) {
      const named = () => [...front(page).querySelectorAll('button')].find(e => (e.ariaLabel ?? e.textContent).includes(name));
      (await until(named, 'button named ' + name)).click();
    },
    key: async (page, key) =>
      page.activeElement?.dispatchEvent(new KeyboardEvent('keydown', {key, code: key, bubbles: true, cancelable: true})),
    async seek(page, move) {
      const scrubber = await find(page, '[data-testid=replay-scrubber]');
      scrubber.value = move;
      for (const type of ['input', 'change']) scrubber.dispatchEvent(new Event(type, {bubbles: true}));
    },
    see: (page, selector) =>
      until(() => page.querySelector(selector), selector, page.querySelector('[data-testid=review-panel],[data-testid=pack-verdict]') ? SEE_MILLIS : FIND_MILLIS),
    async hold(page, selector) {
      // An explanation that is a dialog follows a resize by itself.
      if (front(page) !== page.body) return;
      const held = await find(page, selector);
      held.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
      const box = held.getBoundingClientRect();
      const finger = {bubbles: true, pointerType: 'touch', isPrimary: true, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
      held.dispatchEvent(new PointerEvent('pointerdown', finger));
      const explained = () => [...page.querySelectorAll('[role=tooltip],dialog[open]')].some(e => e.checkVisibility());
      await until(explained, 'explanation of ' + selector);
      held.dispatchEvent(new PointerEvent('pointerup', finger));
    },
  };

  /** Takes the steps, and waits for a page that has stopped changing. @param {Document} page @param {Step[]} script */
  return async (page, script) => {
    const settled = () => until(() => !page.querySelector('body[data-busy],dialog [aria-busy=true]'), 'end to data-busy');
    for (const step of script) {
      if (step.kind !== 'see') await settled();
      await steps[step.kind](page, step.target);
    }
    await settled();
    // Resize observers run after the first frame's callbacks.
    await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
    await page.fonts.ready;
    await until(() => [...page.images].every(image => image.complete || image.loading === 'lazy'), 'end to loading pictures');
    for (const animation of page.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  };
})();
