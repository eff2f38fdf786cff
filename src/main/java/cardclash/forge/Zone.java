package cardclash.forge;

import cardclash.core.data.Identified;

/** A floor's special condition. */
public final class Zone implements Identified {
    private final String id;
    private final String name;
    private final String art;
    final Traits traits;

    Zone(String id, String name, String art, Traits... traits) {
        this.id = id;
        this.name = name;
        this.art = art;
        this.traits = Traits.of(traits);
    }

    @Override
    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public String art() {
        return art;
    }

    public String text() {
        return traits.text(1);
    }
}
