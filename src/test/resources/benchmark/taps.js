// @ts-check
// Times a touch to the frame that shows its move. It reads only what docs/developers/page.md promises, so any build can be timed.

globalThis.taps = (() => {
  /** The first of these that can be made is tapped, so that two builds play the same run. */
  const MOVES = ['mode', 'pick-card', 'play', 'end-turn', 'keep', 'reward', 'pick', 'proceed', 'continue', 'play-again'];
  /** Words about a move are not the move. */
  const COMMENTARY = '[data-testid=status],[data-notice],[aria-live],[role=tooltip]';

  /** @param {string} selector */
  const all = selector => [...document.querySelectorAll(selector)];
  const screen = () => [document.body.dataset.phase, all('dialog[open]').length];

  /** A card is played once the hand or the energy shows it. */
  const hand = () => String([
    screen(),
    all('[data-testid=card]').map(card => card.getAttribute('data-card')),
    all('[data-testid=energy]').map(energy => energy.textContent),
  ]);

  function words() {
    const leaveOut = (/** @type {Node} */ node) =>
      node instanceof Element && node.matches(COMMENTARY) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, leaveOut);
    let text = String(screen());
    while (walker.nextNode()) text += walker.currentNode.nodeValue ?? '';
    return text;
  }

  /** Element Timing gives the time at which a new speck of text reached the screen, after raster and compositing. */
  function nextFrameShown() {
    const speck = document.createElement('div');
    speck.textContent = '.';
    speck.setAttribute('elementtiming', 'speck');
    speck.style.cssText = 'position: fixed; left: 0; top: 0; width: 9px; height: 9px; contain: strict; font: 8px monospace';
    document.body.append(speck);
    return /** @type {Promise<number>} */ (new Promise(shown => new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      speck.remove();
      shown(entries.getEntries()[0].startTime);
    }).observe({type: 'element'})));
  }

  /** Logs the next touch's time, so that nothing need poll the page meanwhile. @param {() => string} look */
  function time(look) {
    addEventListener('pointerdown', touch => {
      new MutationObserver(async (_, observer) => {
        if (look() === before) return;
        observer.disconnect();
        console.log('shown ' + (await nextFrameShown() - touch.timeStamp));
      }).observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});
    }, {capture: true, once: true});
    const before = look();
  }

  return {
    /** Picks the next control, and starts to watch. @param {Element[]} usable @param {number} turn */
    aim(usable, turn) {
      const making = (/** @type {string} */ move) => usable.filter(e => e.getAttribute('data-action') === move);
      const pool = MOVES.map(making).find(some => some.length) ?? usable, control = pool[turn % pool.length];
      const move = control.getAttribute('data-action');
      control.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
      const box = control.getBoundingClientRect();
      time(move === 'play' ? hand : words);
      return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2), move];
    },
  };
})();
