// @ts-check
// Inlined in the page's head by SiteBuilder. It fetches one mode's script and styles side by side, then starts it.
(() => {
  /**
   * From plain file names to hashed ones; filled in by the build.
   * @type {Record<string, string>}
   */
  const files = Object("{{files}}");

  /**
   * @param {string} name a bundle, such as "classic" or "backdrop"
   * @returns {Promise<any>} its module
   */
  const load = (name) =>
    files[name + ".js"] ? import("./" + files[name + ".js"]) : Promise.reject(new Error("No bundle named " + name));

  /**
   * @param {string} name
   * @returns {Promise<unknown>} settled once the stylesheet applies
   */
  const addStyles = (name) =>
    new Promise((resolve, reject) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = files[name + ".css"];
      link.onload = resolve;
      link.onerror = () => reject(new Error("Could not fetch " + name + ".css"));
      document.head.append(link);
    });

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /**
   * @param {string} message
   * @returns {(error: unknown) => Promise<void>}
   */
  const explain = (message) => async (error) => {
    console.error(error);
    await parsed;
    const note = document.getElementById("splash-note");
    if (note) note.textContent = message;
  };

  // A mode has a stylesheet as well as a script, which tells it from the backdrop and the shell.
  const asked = new URLSearchParams(location.search).get("mode") || "";
  const mode = files[asked + ".js"] && files[asked + ".css"] ? asked : "classic";
  const styles = ["shell", mode].filter((name) => files[name + ".css"]);

  Object.assign(globalThis, { cardClash: { load } });
  Promise.all([load(mode), parsed, ...styles.map(addStyles)])
    .then(([game]) => game.main([]), explain("Card Clash could not load. Check your connection, then reload the page."))
    .catch(explain("Card Clash could not start. Reload the page, or try a newer browser."));
})();
