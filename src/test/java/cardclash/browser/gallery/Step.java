package cardclash.browser.gallery;

import cardclash.browser.Tab;

/** One thing that stage.js does on the way to a scene. */
record Step(String kind, String target) {
    static Step click(String... ids) {
        return new Step("click", Tab.id(ids));
    }

    static Step clickOn(String selector) {
        return new Step("click", selector);
    }

    static Step move(String action) {
        return clickOn("[data-action=" + action + "]");
    }

    /** Clicks the button whose accessible name holds these words. */
    static Step named(String words) {
        return new Step("name", words);
    }

    static Step key(String key) {
        return new Step("key", key);
    }

    static Step seek(int move) {
        return new Step("seek", String.valueOf(move));
    }

    /** Waits for a match, which proves that the scene is the one meant. */
    static Step see(String selector) {
        return new Step("see", selector);
    }

    static Step seeId(String... ids) {
        return see(Tab.id(ids));
    }

    static Step seeDialogs(int count) {
        return see("dialog[open]" + " ~ dialog[open]".repeat(count - 1));
    }

    static Step hold(String... ids) {
        return new Step("hold", Tab.id(ids));
    }

    /** A tooltip is placed once, so each size needs its own. */
    boolean repeatsAtEachSize() {
        return kind.equals("hold");
    }
}
