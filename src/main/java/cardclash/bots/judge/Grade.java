package cardclash.bots.judge;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;

/** What a verdict comes to. */
public enum Grade implements Identified {
    WEAK("too weak"),
    FAIR("fair"),
    STRONG("too strong"),
    UNCLEAR("unclear");
    public final String words;

    Grade(String words) {
        this.words = words;
    }

    @Override
    public String id() {
        return Text.idOf(this);
    }
}
