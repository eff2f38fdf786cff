package cardclash.web.forge;

import cardclash.forge.Actions;
import cardclash.forge.ForgeRun;
import cardclash.web.shell.Table;

/** What Signal Forge remembers across runs. */
final class Records {
    private Records() {}

    /** Called after each move. */
    static void note(Table<ForgeRun> table, int action) {
        if (Actions.verb(action) != Actions.Verb.PLAY) {
            table.profile().raise("best-score", table.game().score());
        }
    }
}
