package cardclash.classic.battle;

import static cardclash.classic.battle.ClassicEvent.ENEMY;
import static cardclash.classic.battle.ClassicEvent.PLAYER;

import cardclash.classic.content.Content;
import cardclash.classic.content.Fighters;
import cardclash.classic.content.Intent;
import cardclash.classic.content.Numbers;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Piles;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Effects;
import java.util.ArrayList;
import java.util.List;

/** The table: both fighters, the piles and the score, with the rules of a turn. */
public final class Duel implements Fighters {
    /** Score, block and poison stop here, since legal loops could raise them for ever. */
    public static final int LIMIT = Amount.LIMIT;

    public static final int DRAW = 0;
    public static final int HAND = 1;
    public static final int DISCARD = 2;
    public static final List<String> PILE_NAMES = List.of("draw", "hand", "discard");

    private static final int BLOCK_DECAY = 3;
    private static final int POINTS_PER_DAMAGE = 4;
    private static final int POINTS_PER_POISON = 2;
    private static final int POINTS_PER_POISON_DAMAGE = 3;

    public final Content content;

    /** Card numbers in the piles are places in this list, which is replaced rather than changed. */
    public List<OwnedCard> deck;

    public Piles piles;
    public Foe foe;
    public Rng rng;
    public int hp;
    public int maxHp;
    public int block;
    public int energy;
    public int maxEnergy;
    public int score;
    public Events events = Events.NONE;
    /** Whether a card has rolled an amount since this copy was made. */
    public boolean rolled;

    public Duel(Content content, List<OwnedCard> deck, Piles piles, Foe foe, Rng rng) {
        this.content = content;
        hp = content.numbers().hp();
        maxHp = hp;
        maxEnergy = content.numbers().energy();
        this.deck = deck;
        this.piles = piles;
        this.foe = foe;
        this.rng = rng;
    }

    /** A fresh player's battle, with the first hand drawn. */
    public static Duel begun(Content content, List<OwnedCard> deck, Foe foe, Rng rng) {
        Duel duel = new Duel(content, deck, new Piles(PILE_NAMES.size(), deck.size()), foe, rng);
        duel.begin(foe);
        return duel;
    }

    public Duel copy() {
        Duel copy = new Duel(content, deck, piles.copy(), foe.copy(), rng.copy());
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

    @Override
    public int hp() {
        return hp;
    }

    @Override
    public int maxHp() {
        return maxHp;
    }

    @Override
    public int block() {
        return block;
    }

    @Override
    public int energy() {
        return energy;
    }

    public int maxEnergy() {
        return maxEnergy;
    }

    @Override
    public int enemyHp() {
        return foe.hp;
    }

    @Override
    public int enemyBlock() {
        return foe.block;
    }

    @Override
    public int enemyPoison() {
        return foe.poison;
    }

    @Override
    public int roll(int low, int high) {
        rolled = true;
        return rng.between(low, high);
    }

    public List<OwnedCard> deck() {
        return deck;
    }

    @Override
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

    public void begin(Foe next) {
        foe = next;
        piles.reset(DRAW, deck.size());
        piles.shuffle(DRAW, rng);
        startTurn();
    }

    public boolean canPay(int index) {
        return inHand(index).card().cost() <= energy;
    }

    public void play(int index) {
        OwnedCard played = deck.get(piles.move(HAND, index, DISCARD));
        energy -= played.card().cost();
        Effects.run(played.card().levels().get(played.level()), this);
    }

    /** Stops as soon as either fighter falls. */
    public void endTurn() {
        piles.moveAll(HAND, DISCARD);
        tickPoison();
        if (foe.hp == 0) {
            return;
        }
        enemyActs();
        if (foe.turns >= content.numbers().turnLimit()) {
            loseHp(hp);
        }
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
        draw(content.numbers().handSize());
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

    @Override
    public void hitEnemy(int damage) {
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

    @Override
    public void gainBlock(int amount) {
        int gained = Math.min(amount, LIMIT - block);
        block += gained;
        addScore(gained, 1);
        events.emit(ClassicEvent.BLOCK, 0, PLAYER, gained);
    }

    @Override
    public void heal(int amount) {
        int healed = Math.min(amount, maxHp - hp);
        hp += healed;
        events.emit(ClassicEvent.HEAL, 0, PLAYER, healed);
    }

    @Override
    public void loseHp(int amount) {
        int lost = Math.min(amount, hp);
        hp -= lost;
        reportHit(PLAYER, 0, lost);
    }

    @Override
    public void poisonEnemy(int amount) {
        int applied = Math.min(amount, LIMIT - foe.poison);
        foe.poison += applied;
        addScore(applied, POINTS_PER_POISON);
        events.emit(ClassicEvent.POISONED, 0, ENEMY, applied);
    }

    @Override
    public void gainEnergy(int amount) {
        int gained = Math.min(amount, Numbers.ENERGY_LIMIT - energy);
        energy += gained;
        events.emit(ClassicEvent.ENERGY, 0, PLAYER, gained);
    }

    @Override
    public void draw(int count) {
        for (int i = 0; i < count && handSize() < Numbers.HAND_LIMIT; i++) {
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
    public void addScore(int amount, int pointsEach) {
        score = amount > (LIMIT - score) / pointsEach ? LIMIT : score + amount * pointsEach;
    }
}
