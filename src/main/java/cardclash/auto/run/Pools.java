package cardclash.auto.run;

import cardclash.auto.content.Content;

/** Content, with the tables that all runs of it draw their cards and enemies from. */
public record Pools(Content content, CardPool cards, Roster enemies) {
    public static Pools of(Content content) {
        return new Pools(content, new CardPool(content), new Roster(content));
    }
}
