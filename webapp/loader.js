// @ts-check
// Inlined in the page's head by SiteBuilder. It fetches one mode's script and styles side by side, then starts it.
// A browser that is too old must get as far as saying so: use no syntax newer than ES2017, apart from import().
(() => {
  /**
   * Filled in by the build: the release's name, hashed file names by plain ones, and the pictures' names between spaces.
   * @type {{id: string, files: Record<string, string>, art: string}}
   */
  const { id, files, art } = Object("{{release}}");

  /** @type {Promise<unknown>[]} */
  const downloads = [];

  /**
   * @param {string} name a bundle, such as "classic" or "backdrop"
   * @returns {Promise<any>} its module
   */
  const load = (name) => {
    if (!files[name + ".js"]) return Promise.reject(new Error("No bundle named " + name));
    const bundle = import("./" + files[name + ".js"]);
    downloads.push(bundle);
    return bundle;
  };

  /** @returns {Promise<unknown>} settled once the font and every bundle asked for so far have arrived or failed */
  const settled = () => Promise.allSettled([...downloads, panels, document.fonts.ready]);

  /**
   * @param {string} name
   * @param {"after" | "append"} place after the head, a sheet follows the shared styles even if those are not parsed yet
   * @returns {Promise<unknown>} settled once the stylesheet applies
   */
  const addStyles = (name, place) =>
    new Promise((resolve, reject) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = files[name + ".css"];
      link.onload = resolve;
      link.onerror = () => reject(new Error("Could not fetch " + name + ".css"));
      document.head[place](link);
    });

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  // The first read of storage is slow, so it is made while the script is on its way. The game reports a refusal.
  // Nothing is kept in session storage, but Chromium opens it too for a page that listens to other tabs.
  parsed.then(() => localStorage.length + sessionStorage.length).catch(() => {});

  /** @param {string} message */
  const say = async (message) => {
    await parsed;
    const note = document.getElementById("splash-note");
    if (note) note.textContent = message;
  };

  /**
   * @param {string} message
   * @returns {(error: unknown) => void}
   */
  const explain = (message) => (error) => {
    console.error(error);
    say(message);
  };

  // Without container queries and their units the cards have no size. For the versions, see docs/developers/site.md.
  if (!CSS.supports("container-type", "size") || !CSS.supports("width", "1cqw")) {
    say("This browser is too old to show the cards. Card Clash needs Chrome or Edge 120, Firefox 121, Safari or iOS 16, or newer. Update it, or try another browser.");
    return;
  }

  // A mode has a stylesheet as well as a script, which tells it from the other bundles.
  // The code of a replay, or of a run from the Workshop, starts with its mode's initial.
  const replayed = ["classic", "forge", "auto"].find((name) => location.hash.search(`^#(replay|play|try)=${name[0]}`) === 0);
  // A pasted address may have gained capitals, or the punctuation of the sentence around it.
  const query = new URLSearchParams(location.search.toLowerCase());
  const named = query.get("mode") || "";
  const asked = replayed || named.replace(/^\W+|[\W_]+$/g, "");
  const mode = files[asked + ".js"] && files[asked + ".css"] ? asked : "classic";
  const workshop = !replayed && (location.hash.startsWith("#pack=") || query.has("workshop"));

  /** @type {Promise<unknown> | undefined} */
  let panels;
  /** The title and the table do without these styles, which go between the shared ones and the mode's. */
  const stylePanels = () => (panels = panels || parsed.then(() => addStyles("panels", "append")).catch(() => (panels = undefined)));

  Object.assign(globalThis, { cardClash: { load, settled, stylePanels, files, art, release: id } });
  Promise.all([load(workshop ? "workshop" : mode), parsed, addStyles(workshop ? "editor" : mode, "after"), (replayed || workshop) && stylePanels(), replayed && load(mode + "-later")])
    .then(([game]) => game.main([]), explain("Card Clash could not load. Check your connection, then reload the page."))
    .catch(explain("Card Clash could not start. Reload the page, or try a newer browser."));
})();
