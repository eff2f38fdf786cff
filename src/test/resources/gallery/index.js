// @ts-check
// Lists the scenes, and opens the one that the address names.

/** @type {{sizes: string[], scenes: {name: string, address: string, storage: Record<string, string>, steps: Step[]}[]}} */
const {sizes, scenes} = await (await fetch('scenes.json')).json();
const [list, size, note] = /** @type {[HTMLElement, HTMLSelectElement, HTMLElement]} */ (
  ['nav', 'select', 'output'].map(tag => document.querySelector(tag)));

function open() {
  const scene = scenes.find(each => '#' + each.name === location.hash) ?? scenes[0];
  const [width, height] = size.value.split('x');
  const frame = Object.assign(document.createElement('iframe'), {title: scene.name, width, height, src: 'game/' + scene.address});
  // The last scene may save as it goes, so it goes before storage is filled.
  document.querySelector('iframe')?.remove();
  localStorage.clear();
  Object.assign(localStorage, scene.storage);
  note.textContent = scene.name;
  frame.onload = () => stage(frame.contentDocument, scene.steps).catch(error => note.append(': ' + error.message));
  note.after(frame);
}

list.append(...scenes.map(({name}) => Object.assign(document.createElement('a'), {href: '#' + name, textContent: name})));
size.append(...sizes.map(each => new Option(each, each, false, each === '390x664')));
size.onchange = onhashchange = open;
open();
