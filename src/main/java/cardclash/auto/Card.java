package cardclash.auto;

/** A card's or a potion's definition. */
public final class Card implements Source {
    /** How it is come by. Only the first three are drafted. */
    public enum Rarity {
        COMMON,
        RARE,
        MYTHIC,
        BASIC,
        ENEMY,
        POTION
    }

    private final String id;
    private final String art;
    private final Colour colour;
    private final Rarity rarity;
    private final String tag;
    private final boolean fire;
    final String rule;
    final Script script;

    /** {@code tag} is empty for a card that is not drafted. */
    Card(String id, String art, Colour colour, Rarity rarity, String tag, String rule) {
        this.id = id;
        this.art = art;
        this.colour = colour;
        this.rarity = rarity;
        this.tag = tag;
        this.rule = rule;
        fire = id.contains("fire");
        script = Parser.script(rule);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String art() {
        return art;
    }

    public Colour colour() {
        return colour;
    }

    public Rarity rarity() {
        return rarity;
    }

    /** Its text as printed. */
    public String text(int fightsWon) {
        return new BattleCard(OwnedCard.of(this, 0), -1).text(fightsWon);
    }

    public String tag() {
        return tag;
    }

    public boolean isAttack() {
        return script.attack;
    }

    public boolean hasTrash() {
        return script.trash;
    }

    public boolean isEndless() {
        return script.endless;
    }

    boolean isFire() {
        return fire;
    }

    /** What one upgrade adds to its first effect; 0 if it cannot be upgraded. */
    public int upgradeStep() {
        Step first = script.first();
        if (first == null || !first.amount.isPlain() || first.onFoe != first.aimsAtFoeByDefault()) {
            return 0;
        }
        boolean scales =
                switch (first.verb) {
                    case DMG, HEAL, PLAY -> true;
                    case STATUS -> first.status != Status.EVADE && first.status != Status.STONE;
                    default -> false;
                };
        return scales ? Math.max(1, (first.amount.plain() + 1) / 2) : 0;
    }
}
