package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.Text;
import cardclash.core.old.Effect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One face of a card: as printed, upgraded, or one mode of a Modal card. Faces are shared and never change once
 * built; the package-private setters are for {@link Cards}.
 */
public final class Card implements Identified {
    /** How an attack's hits are spread. */
    enum Hits {
        PLAIN(""),
        /** Each hit is a third of the printed number smaller, on the next enemy to the right. */
        CASCADE(""),
        PER_TEMPO(" to a random enemy, once per Tempo"),
        PER_GLITCH(" once per Glitch in hand, exhausting them");

        static final int CASCADE_LENGTH = 3;
        private final String words;

        Hits(String words) {
            this.words = words;
        }
    }

    private final String id;
    private final String name;
    private final String art;
    final Wave wave;
    final Rarity rarity;
    int cost;
    Figure damage = Figure.NONE;
    Figure shield = Figure.NONE;
    Figure draw = Figure.NONE;
    Hits hits = Hits.PLAIN;
    /** What it does to the player as it is played, in the order of P5. */
    List<Effect<Fight>> effects = List.of();

    List<Effect<Fight>> whenDrawn = List.of();
    List<Effect<Fight>> whenExhausted = List.of();
    List<Card> modes = List.of();
    private final int[] keywords = new int[Keyword.ALL.size()];
    /** A bit for each keyword, which spares the hot paths a second memory load. */
    private int keywordBits;

    private @Nullable Card base;
    private @Nullable Card upgraded;

    Card(String id, String name, Wave wave, Rarity rarity, int cost, String art) {
        this.id = id;
        this.name = name;
        this.wave = wave;
        this.rarity = rarity;
        this.cost = cost;
        this.art = art;
    }

    Card dmg(int number) {
        return dmg(Figure.printed(number));
    }

    Card dmg(Figure figure) {
        damage = figure;
        return this;
    }

    Card shd(int number) {
        return shd(Figure.printed(number));
    }

    Card shd(Figure figure) {
        shield = figure;
        return this;
    }

    Card draws(int number) {
        return draws(Figure.printed(number));
    }

    Card draws(Figure figure) {
        draw = figure;
        return this;
    }

    Card hits(Hits pattern) {
        hits = pattern;
        return this;
    }

    Card does(Deed... deeds) {
        effects = List.of(deeds);
        return this;
    }

    Card whenDrawn(Deed... deeds) {
        whenDrawn = List.of(deeds);
        return this;
    }

    Card whenExhausted(Deed... deeds) {
        whenExhausted = List.of(deeds);
        return this;
    }

    Card modes(Card... faces) {
        modes = List.of(faces);
        return with(Keyword.MODAL);
    }

    Card with(Keyword keyword, int number) {
        keywords[keyword.ordinal()] = number;
        keywordBits = number > 0 ? keywordBits | bit(keyword) : keywordBits & ~bit(keyword);
        return this;
    }

    Card with(Keyword... words) {
        for (Keyword keyword : words) {
            with(keyword, 1);
        }
        return this;
    }

    /** A face with the same rules, still open to the setters and with no upgrade yet. */
    Card twin() {
        Card twin = new Card(id, name, wave, rarity, cost, art)
                .dmg(damage)
                .shd(shield)
                .draws(draw)
                .hits(hits);
        twin.effects = effects;
        twin.whenDrawn = whenDrawn;
        twin.whenExhausted = whenExhausted;
        twin.modes = modes;
        twin.keywordBits = keywordBits;
        System.arraycopy(keywords, 0, twin.keywords, 0, keywords.length);
        return twin;
    }

    /** Derives the upgraded face. The last step of building a card. */
    Card finish() {
        if (rarity != Rarity.JUNK && upgraded == null) {
            Card plus = twin().dmg(raised(damage)).shd(raised(shield));
            if (draw.isPrinted()) {
                plus.draws(draw.number() + 1);
            } else if (!damage.isPrinted() && !shield.isPrinted()) {
                plus.cost = Math.max(0, cost - 1);
            }
            plus.base = this;
            upgraded = plus;
        }
        return this;
    }

    private static Figure raised(Figure figure) {
        return figure.isPrinted() ? Figure.printed((figure.number() * 125 + 99) / 100) : figure;
    }

    @Override
    public String id() {
        return id;
    }

    public String name() {
        return isUpgraded() ? name + "+" : name;
    }

    public String art() {
        return art;
    }

    public Wave wave() {
        return wave;
    }

    public Rarity rarity() {
        return rarity;
    }

    public int cost() {
        return cost;
    }

    public Figure damage() {
        return damage;
    }

    public Figure shield() {
        return shield;
    }

    public Figure draw() {
        return draw;
    }
    /** A Modal card's choices; otherwise empty. */
    public List<Card> modes() {
        return modes;
    }

    public boolean has(Keyword keyword) {
        return (keywordBits & bit(keyword)) != 0;
    }

    private static int bit(Keyword keyword) {
        return 1 << keyword.ordinal();
    }
    /** The keyword's number, 1 if it has none, or 0 if the card lacks it. */
    public int number(Keyword keyword) {
        return has(keyword) ? keywords[keyword.ordinal()] : 0;
    }

    public boolean isJunk() {
        return rarity == Rarity.JUNK;
    }

    public boolean isUpgraded() {
        return base != null;
    }

    public boolean canUpgrade() {
        return upgraded != null;
    }
    /** The upgraded face, or this one if there is none. */
    public Card upgraded() {
        return upgraded == null ? this : upgraded;
    }

    public Card base() {
        return base == null ? this : base;
    }

    public String text() {
        List<String> sentences = new ArrayList<>();
        if (damage.exists()) {
            sentences.add(
                    "Deal " + (hits == Hits.CASCADE ? cascadeText() : damage.text(0, "damage")) + hits.words + ".");
        }
        if (shield.exists()) {
            sentences.add("Gain " + shield.text(0, "shield") + ".");
        }
        if (draw.exists()) {
            sentences.add("Draw " + Text.trim(draw.text(0, "")) + ".");
        }
        if (!effects.isEmpty()) {
            sentences.add(Effect.textOf(effects, 1));
        }
        for (Keyword keyword : Keyword.ALL) {
            if (has(keyword)) {
                sentences.add(keyword.text(number(keyword)));
            }
        }
        for (int i = 0; i < modes.size(); i++) {
            sentences.add("(" + (char) ('a' + i) + ") " + modes.get(i).text());
        }
        addTriggered(sentences, "When drawn: ", whenDrawn);
        addTriggered(sentences, "When exhausted: ", whenExhausted);
        return String.join(" ", sentences);
    }

    /** The printed damage of a cascade's numbered hit, from 0. */
    static int cascaded(int damage, int hit) {
        return damage * (Hits.CASCADE_LENGTH - hit) / Hits.CASCADE_LENGTH;
    }

    /** The printed damage of a cascade's hits after the first. Other cards have none. */
    public List<Integer> laterHits() {
        return hits == Hits.CASCADE ? List.of(cascaded(damage.number(), 1), cascaded(damage.number(), 2)) : List.of();
    }

    private String cascadeText() {
        return damage.number() + " damage, then " + laterHits().get(0) + " and "
                + laterHits().get(1) + " to the next two enemies";
    }

    private static void addTriggered(List<String> sentences, String when, List<Effect<Fight>> triggered) {
        if (!triggered.isEmpty()) {
            sentences.add(when + Effect.textOf(triggered, 1));
        }
    }
}
