package cardclash.forge;

import cardclash.core.data.Identified;

/** A relic's definition. */
public final class Relic implements Identified {
    private final String id;
    private final String name;
    private final String art;
    private final Rarity rarity;
    private final int price;
    private final int max;
    final Traits traits;
    /** The id of a relic that this one's owner is not offered, or empty. */
    String rival = "";

    Relic(String id, String name, String art, Rarity rarity, int price, int max, Traits traits) {
        this.id = id;
        this.name = name;
        this.art = art;
        this.rarity = rarity;
        this.price = price;
        this.max = max;
        this.traits = traits;
    }

    Relic notWith(String rivalId) {
        rival = rivalId;
        return this;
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

    public Rarity rarity() {
        return rarity;
    }

    public int price() {
        return price;
    }
    /** How many copies a player may own. */
    public int max() {
        return max;
    }

    public String text(int copies) {
        return traits.text(copies);
    }

    /** Whether it changes the stat, as the relic behind a free action does. */
    public boolean affects(Stat stat) {
        for (Traits.Modifier modifier : traits.modifiers()) {
            if (modifier.stat() == stat) {
                return true;
            }
        }
        return false;
    }
}
