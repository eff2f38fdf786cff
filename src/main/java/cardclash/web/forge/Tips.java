package cardclash.web.forge;

import cardclash.forge.battle.Fight;
import cardclash.forge.content.Stat;
import cardclash.forge.run.ForgeRun;
import cardclash.forge.run.Phase;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Notices;
import cardclash.web.shell.Table;
import java.util.ArrayList;
import java.util.List;

/** A first-time player's tips. Each is shown once ever, when its rule first matters, and one at a time. */
final class Tips {
    private static final String TOPIC = "tip";

    private final Table<ForgeRun> table;
    /** Spares reading the profile at every move. */
    private final List<String> offered = new ArrayList<>();

    Tips(Table<ForgeRun> table) {
        this.table = table;
    }

    void consider(ForgeRun run) {
        if (run.phase != Phase.COMBAT) {
            hide();
            return;
        }
        Fight fight = run.fight();
        offer(
                "sequence",
                fight.size(Fight.ROW) == 0,
                "🌟",
                "Follow the sequence for a Forge Burst. Glowing cards fit next.");
        offer(
                "static",
                run.player.staticCharge() > 0,
                "🌩️",
                "Repeating a type adds Static. At " + fight.stat(Stat.THRESHOLD) + " it turns into a junk card.");
        offer("tempo", fight.tempo() > 1, "🥁", "Cards build Tempo. At End Turn it adds to each of your hits.");
    }

    void hide() {
        Notices.hide(TOPIC);
    }

    private void offer(String name, boolean matters, String emoji, String words) {
        if (matters && !offered.contains(name) && Dom.body().querySelector("[data-notice=" + TOPIC + "]") == null) {
            offered.add(name);
            if (table.isFirstTime("tip-" + name)) {
                Notices.show(TOPIC, emoji, words);
            }
        }
    }
}
