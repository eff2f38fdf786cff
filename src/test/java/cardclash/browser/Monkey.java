package cardclash.browser;

import java.util.List;

/** Clicks usable moves at random until the run is over, checking the rules that every mode's page keeps. */
final class Monkey {
    private static final String PLAY = """
            async seed => {
              const all = selector => [...document.querySelectorAll(selector)], seen = new Set();
              const must = (holds, rule) => { if (!holds) throw new Error(rule + ', in ' + document.body.dataset.phase); };
              for (let step = 0; step < 5000; step++) {
                while (document.body.hasAttribute('data-busy')) await new Promise(requestAnimationFrame);
                const ids = all('[data-testid]')
                  .filter(e => !e.parentElement.closest('[data-testid=enemy],[data-testid=player]'))
                  .map(e => e.dataset.testid).filter(id => !['card', 'option', 'leader', 'enemy'].includes(id));
                must(new Set(ids).size === ids.length, 'A test id is repeated among ' + ids);
                must(all('[data-testid=card]').every(e => e.closest('[data-testid=hand]') && e.dataset.card && e.dataset.level),
                  'A card is outside the hand or has no id or level');
                must(all('dialog').every(e => e.matches(':modal')), 'A dialog is not modal');
                must(Object.keys(localStorage).every(key => key.startsWith('card-clash')), 'A storage key lacks the prefix');
                must(!all('[data-action]').some(e => /restart|fullscreen/.test(e.dataset.testid)), 'A non-move has data-action');
                const phase = document.body.dataset.phase;
                must(ids.includes('reward') === (phase === 'reward') && ids.includes('game-over') === (phase === 'over'),
                  'The dialog does not fit the phase');
                seen.add(phase);
                if (phase === 'over') return [...seen];
                const usable = [...(all('dialog').pop() || document).querySelectorAll('[data-action]')]
                  .filter(e => !e.matches(':disabled,[aria-disabled=true]') && e.checkVisibility());
                must(usable.length, 'No move can be made');
                seed = Math.imul(seed, 1664525) + 1013904223 >>> 0;
                usable[(seed >>> 8) % usable.length].click();
              }
              must(false, 'The run never ends');
            }""";

    private Monkey() {}

    /** Returns the phases that it met, in order. */
    static List<String> play(Tab tab, int seed) {
        return tab.list(PLAY, seed);
    }
}
