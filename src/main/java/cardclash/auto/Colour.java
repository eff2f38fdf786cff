package cardclash.auto;

import cardclash.core.data.Identified;
import java.util.List;

/** A card's, relic's or hero's colour. Grey is none. */
public enum Colour implements Identified {
    GREEN("green"),
    RED("red"),
    PURPLE("purple"),
    GREY("grey");

    public static final List<Colour> ALL = List.of(values());

    private final String id;

    Colour(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
