package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/** Where a cast finds its cards. */
public enum Cast implements Identified {
    TOP_ATTACK("the top damage card of your deck"),
    BEST_ATTACK("your highest-damage card"),
    NAMESAKES("all other cards with this name"),
    LAST_ATTACK("a copy of your last damage card"),
    TRASHED("all your [trashed|trash] cards"),
    RANDOM_TRASHED("a random [trashed|trash] card"),
    FOE_TRASHED("all the enemy's [trashed|trash] cards"),
    FOE_TOP("the enemy's top card"),
    FOE_LOOT("and [trash] the enemy's top card");

    static final List<Cast> ALL = List.of(values());

    /** What follows "Play". */
    final String text;

    Cast(String text) {
        this.text = text;
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }
}
