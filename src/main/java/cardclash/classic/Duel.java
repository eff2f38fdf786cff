package cardclash.classic;

import static cardclash.classic.ClassicEvent.ENEMY;
import static cardclash.classic.ClassicEvent.PLAYER;

import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Piles;
import cardclash.core.old.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The table: both fighters, the piles and the score, with the rules of a turn. */
public final class Duel {
    /** Score, block and poison stop here, since legal loops could raise them for ever. */
    static final int LIMIT = 999_999_999;

    static final int HAND_LIMIT = 7;
    static final int ENERGY_LIMIT = 9;
    static final int DRAW = 0;
    static final int HAND = 1;
    static final int DISCARD = 2;
    static final List<String> PILE_NAMES = List.of("draw", "hand", "discard");

    private static final int HAND_SIZE = 5;
    private static final int BLOCK_DECAY = 3;
    private static final int POINTS_PER_DAMAGE = 4;
    private static final int POINTS_PER_POISON = 2;
    private static final int POINTS_PER_POISON_DAMAGE = 3;

    /** Card numbers in the piles are places in this list, which is replaced rather than changed. */
    List<OwnedCard> deck;

    Piles piles;
    Foe foe;
    Rng rng;
    int hp = 50;
    int maxHp = 50;
    int block;
    int energy;
    int maxEnergy = 3;
    int score;
    Events events = Events.NONE;

    Duel(List<OwnedCard> deck, Piles piles, Foe foe, Rng rng) {
        this.deck = deck;
        this.piles = piles;
        this.foe = foe;
        this.rng = rng;
    }

    Duel copy() {
        Duel copy = new Duel(deck, piles.copy(), foe.copy(), rng.copy());
        copy.hp = hp;
        copy.maxHp = maxHp;
        copy.block = block;
        copy.energy = energy;
        copy.maxEnergy = maxEnergy;
        copy.score = score;
        return copy;
    }

    public Foe foe() {
        return foe;
    }

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return maxHp;
    }

    public int block() {
        return block;
    }

    public int energy() {
        return energy;
    }

    public int maxEnergy() {
        return maxEnergy;
    }

    public List<OwnedCard> deck() {
        return Collections.unmodifiableList(deck);
    }

    public int handSize() {
        return piles.size(HAND);
    }

    public OwnedCard inHand(int index) {
        return deck.get(handCard(index));
    }

    /** The deck place of a card in hand, which tells copies apart. */
    public int handCard(int index) {
        return piles.get(HAND, index);
    }

    /** In deck order, so that it tells nothing of the draw order. */
    public List<OwnedCard> drawPile() {
        return inDeckOrder(DRAW);
    }

    public List<OwnedCard> discardPile() {
        return inDeckOrder(DISCARD);
    }

    private List<OwnedCard> inDeckOrder(int pile) {
        List<OwnedCard> cards = new ArrayList<>();
        for (int card = 0; card < deck.size(); card++) {
            if (piles.indexOf(pile, card) >= 0) {
                cards.add(deck.get(card));
            }
        }
        return cards;
    }

    void begin(Foe next) {
        foe = next;
        piles.reset(DRAW, deck.size());
        piles.shuffle(DRAW, rng);
        startTurn();
    }

    boolean canPay(int index) {
        return inHand(index).card().cost() <= energy;
    }

    void play(int index) {
        OwnedCard played = deck.get(piles.move(HAND, index, DISCARD));
        energy -= played.card().cost();
        List<Effect<Duel>> effects = played.card().effects();
        for (int i = 0; i < effects.size(); i++) {
            effects.get(i).apply(this, played.level());
        }
    }

    /** Stops as soon as either fighter falls. */
    void endTurn() {
        piles.moveAll(HAND, DISCARD);
        tickPoison();
        if (foe.hp == 0) {
            return;
        }
        enemyActs();
        if (hp == 0) {
            return;
        }
        foe.step = (foe.step + 1) % foe.enemy.actions().size();
        foe.block = Math.max(0, foe.block - BLOCK_DECAY);
        startTurn();
    }

    private void startTurn() {
        foe.turns = Math.min(LIMIT, foe.turns + 1);
        block = 0;
        energy = maxEnergy;
        events.emit(ClassicEvent.TURN, 0, PLAYER, 0);
        draw(HAND_SIZE);
    }

    private void tickPoison() {
        int damage = foe.poison;
        if (damage > 0) {
            foe.hp = Math.max(0, foe.hp - damage);
            foe.poison--;
            addScore(damage, POINTS_PER_POISON_DAMAGE);
            events.emit(ClassicEvent.POISON_DAMAGE, 0, ENEMY, damage);
        }
    }

    private void enemyActs() {
        Intent intent = foe.intent();
        if (intent.attack()) {
            int absorbed = Math.min(block, intent.value());
            block -= absorbed;
            hp = Math.max(0, hp - (intent.value() - absorbed));
            reportHit(PLAYER, absorbed, intent.value() - absorbed);
        } else {
            foe.block = Math.min(LIMIT, foe.block + intent.value());
            events.emit(ClassicEvent.BLOCK, 0, ENEMY, intent.value());
        }
    }

    void hitEnemy(int damage) {
        int absorbed = Math.min(foe.block, damage);
        foe.block -= absorbed;
        foe.hp = Math.max(0, foe.hp - (damage - absorbed));
        addScore(absorbed, 1);
        addScore(damage - absorbed, POINTS_PER_DAMAGE);
        reportHit(ENEMY, absorbed, damage - absorbed);
    }

    private void reportHit(int target, int absorbed, int lost) {
        if (absorbed > 0) {
            events.emit(ClassicEvent.ABSORBED, 0, target, absorbed);
        }
        if (lost > 0) {
            events.emit(ClassicEvent.DAMAGE, 0, target, lost);
        }
    }

    void gainBlock(int amount) {
        int gained = Math.min(amount, LIMIT - block);
        block += gained;
        addScore(gained, 1);
        events.emit(ClassicEvent.BLOCK, 0, PLAYER, gained);
    }

    void heal(int amount) {
        int healed = Math.min(amount, maxHp - hp);
        hp += healed;
        events.emit(ClassicEvent.HEAL, 0, PLAYER, healed);
    }

    void poisonEnemy(int amount) {
        int applied = Math.min(amount, LIMIT - foe.poison);
        foe.poison += applied;
        addScore(applied, POINTS_PER_POISON);
        events.emit(ClassicEvent.POISONED, 0, ENEMY, applied);
    }

    void gainEnergy(int amount) {
        int gained = Math.min(amount, ENERGY_LIMIT - energy);
        energy += gained;
        events.emit(ClassicEvent.ENERGY, 0, PLAYER, gained);
    }

    void draw(int count) {
        for (int i = 0; i < count && handSize() < HAND_LIMIT; i++) {
            if (piles.size(DRAW) == 0) {
                if (piles.size(DISCARD) == 0) {
                    return;
                }
                piles.moveAll(DISCARD, DRAW);
                piles.shuffle(DRAW, rng);
                events.emit(ClassicEvent.RESHUFFLE, 0, PLAYER, piles.size(DRAW));
            }
            events.emit(ClassicEvent.DRAW, piles.moveTop(DRAW, HAND), PLAYER, 1);
        }
    }

    /** Compares before it multiplies, because the product may not fit an int. */
    void addScore(int amount, int pointsEach) {
        score = amount > (LIMIT - score) / pointsEach ? LIMIT : score + amount * pointsEach;
    }
}
