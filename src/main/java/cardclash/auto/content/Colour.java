package cardclash.auto.content;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import java.util.List;

/** A card's, relic's or hero's colour. Grey is none. */
public enum Colour implements Identified {
    GREEN,
    RED,
    PURPLE,
    GREY;

    public static final List<Colour> ALL = List.of(values());

    @Override
    public String id() {
        return Text.idOf(this);
    }
}
