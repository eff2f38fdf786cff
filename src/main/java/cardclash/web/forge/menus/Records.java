package cardclash.web.forge.menus;

import cardclash.forge.content.Card;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.store.Profile;
import cardclash.web.forge.cards.CardLists;
import cardclash.web.shell.Table;

/** What Signal Forge remembers across runs. */
public final class Records {
    static final String BEST_SCORE = "best-score";
    static final String BEST_FLOOR = "best-floor";

    private Records() {}

    /** Called once after each move. */
    public static void note(Table<ForgeRun> table, int action) {
        ForgeRun run = table.game();
        if (run.phase == Phase.COMBAT && action != Actions.END_TURN) {
            return;
        }
        Profile profile = table.profile();
        profile.raise(BEST_SCORE, run.score());
        profile.raise(BEST_FLOOR, run.stage());
        if (!run.phase.isFight()) {
            for (Card card : CardLists.kinds(run.player.deck)) {
                if (card.isUpgraded()) {
                    profile.mark(upgraded(card));
                }
            }
        }
    }

    /** The name of the mark that a card has ever been upgraded. */
    static String upgraded(Card card) {
        return "upgraded:" + card.id();
    }
}
