package cardclash.forge.battle;

import static cardclash.forge.battle.ForgeEvent.PLAYER;

import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.game.Piles;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Circumstance;
import cardclash.forge.content.Combat;
import cardclash.forge.content.Content;
import cardclash.forge.content.Effect;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.ForgeMoment;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Reading;
import cardclash.forge.content.Scaling;
import cardclash.forge.content.Stat;
import cardclash.forge.content.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One combat's state, and the small changes to the player that every step uses. The steps themselves are in
 * {@link Turns}, {@link Plays}, {@link PlayerEffects}, {@link Drawing}, {@link Strikes}, {@link EnemyPhase} and {@link EnemyMoves}.
 */
public final class Fight implements Combat {
    public static final int DRAW = 0;
    public static final int HAND = 1;
    public static final int ROW = 2;
    public static final int DISCARD = 3;
    public static final int EXHAUST = 4;
    static final int PURGED = 5;
    public static final List<String> PILE_NAMES = List.of("draw", "hand", "row", "discard", "exhaust", "purged");
    public static final int HAND_LIMIT = 10;

    /** The most triggers that one action sets off, which ends any loop of them. */
    private static final int MAX_TRIGGERS = 500;

    private static final int SPARE_CARDS = 4;

    public final Content content;
    public final Player player;
    public final int floor;
    public final Zone zone;
    public final Scaling scaling;
    final Loadout loadout;
    public Rng rng;
    public Piles piles;

    /** By card number: its face, and how often it has been played. */
    Card[] cards;

    private boolean sharesCards;
    int[] timesPlayed;
    // Named by their class, so that calls on them are direct before the JIT has studied them.
    public final ArrayList<Foe> foes = new ArrayList<>(Limits.MAX_ENEMIES);
    public final ArrayList<Queued> queue = new ArrayList<>();
    public final ArrayList<Plays.Undo> undos = new ArrayList<>();
    public Turn turn = new Turn();
    public Sequence sequence = new Sequence(0, 0, 0, 0);
    public Sequence nextSequence = sequence;
    public int round = 1;

    /** The key of the targeted enemy. */
    public int target;

    public int lastKey;
    public int reshuffles;
    int banked;
    public int lastAttacks;
    public int bursts;
    public int streak;
    public int rewrites;
    public boolean harmed;
    public boolean lastStandUsed;

    /** The enemies that it began with, against which {@link Threat} measures what is left. */
    public List<Enemy> encounter = List.of();

    /** Other than 100 only in the lab's test battles, which are never saved. */
    public int enemyHpPercent = 100;

    // These matter only within one action.
    public Events events = Events.NONE;
    int fixedTempo;
    int fixedStatic;
    int fixedShield;

    /** Whether the hits are landing, and so read the fixed figures. */
    boolean striking;

    /** Whether draws wait for the next hand. */
    boolean banking;

    /** Whether energy is yet to be refilled, and the changes to it that wait for that. */
    boolean refilling;

    int owedEnergy;
    private int triggered;
    boolean holding;

    /** Whether something has happened that undo must not take back. */
    boolean sealed;

    /** Whether an amount, or a hit's victim, was rolled. */
    public boolean rolled;

    public Fight(Scaling scaling, Player player, Zone zone, Rng rng) {
        this.scaling = scaling;
        content = scaling.content();
        this.player = player;
        floor = scaling.floor();
        this.zone = zone;
        this.rng = rng;
        loadout = new Loadout(content, player.relics, zone);
        int expected = player.deck.size();
        piles = new Piles(PILE_NAMES.size(), expected);
        cards = new Card[expected + SPARE_CARDS];
        timesPlayed = new int[cards.length];
    }

    /** A copy that belongs to {@code player}, itself a copy. */
    public Fight(Fight original, Player player) {
        this.player = player;
        content = original.content;
        floor = original.floor;
        zone = original.zone;
        scaling = original.scaling;
        loadout = original.loadout;
        rng = original.rng.copy();
        piles = original.piles.copy();
        cards = original.cards;
        sharesCards = true;
        original.sharesCards = true;
        timesPlayed = original.timesPlayed.clone();
        for (int i = 0; i < original.foes.size(); i++) {
            foes.add(original.foes.get(i).copy());
        }
        queue.addAll(original.queue);
        undos.addAll(original.undos);
        turn = original.turn.copy();
        sequence = original.sequence;
        nextSequence = original.nextSequence;
        round = original.round;
        target = original.target;
        lastKey = original.lastKey;
        reshuffles = original.reshuffles;
        banked = original.banked;
        lastAttacks = original.lastAttacks;
        bursts = original.bursts;
        streak = original.streak;
        rewrites = original.rewrites;
        harmed = original.harmed;
        lastStandUsed = original.lastStandUsed;
        encounter = original.encounter;
        enemyHpPercent = original.enemyHpPercent;
    }

    public int energy() {
        return turn.energy;
    }

    public int tempo() {
        return turn.tempo;
    }

    public int shield() {
        return turn.shield;
    }

    public boolean isBonusTurn() {
        return turn.bonus;
    }

    public int stat(Stat stat) {
        return loadout.value(stat, this);
    }

    /** What a Forge Burst would deal this turn, before the zone and its victim have a say. */
    public int burstDamage() {
        int damage = Limits.percent(stat(Stat.BURST_DAMAGE) + turn.overcharge, stat(Stat.BURST_PERCENT));
        return Math.min(Limits.MAX_FIGURE, Limits.percent(damage, 100 + turn.amplified));
    }

    public int slotsFilled() {
        return turn.filled;
    }

    public boolean isSequenceBroken() {
        return turn.broken;
    }

    public boolean isSequenceComplete() {
        return turn.filled == sequence.length();
    }

    /** Next turn's sequence, if the player may see it. */
    public @Nullable Sequence foreseenSequence() {
        return stat(Stat.SEE_SEQUENCE) > 0 ? nextSequence : null;
    }

    public int size(int pile) {
        return piles.size(pile);
    }

    /** A card's number, which tells copies apart. */
    public int number(int pile, int index) {
        return piles.get(pile, index);
    }

    public Card card(int number) {
        return cards[number];
    }

    /** How often the numbered card has been played in this fight. */
    public int timesPlayed(int number) {
        return timesPlayed[number];
    }

    public Card card(int pile, int index) {
        return cards[piles.get(pile, index)];
    }

    /** The first place in the played row that can still be undone; the row's size if none can. */
    public int firstUndoable() {
        return size(ROW) - undos.size();
    }

    public int swapsLeft() {
        return stat(Stat.GLITCH_SWAPS) - turn.swaps;
    }

    public int rewritesLeft() {
        return stat(Stat.REWRITES) - rewrites;
    }

    public boolean isLastStandUsed() {
        return lastStandUsed;
    }

    /** What the card at this place in the hand costs now. */
    public int cost(int index) {
        return Plays.cost(this, card(HAND, index));
    }

    public Intent intent(Foe foe) {
        return EnemyMoves.intent(this, foe);
    }

    /** Whether the card at this place in the hand would fill the sequence's next slot. */
    public boolean fillsSlot(int index) {
        return Plays.fillsSlot(this, card(HAND, index));
    }

    /** The HP that the next reshuffle costs. */
    public int nextFatigue() {
        return Limits.percent((reshuffles + 3) * reshuffles / 2, stat(Stat.FATIGUE_PERCENT));
    }

    /** A pile's cards in an order that tells nothing of the pile's. */
    public List<Card> contents(int pile) {
        List<Card> contents = new ArrayList<>();
        for (int number = 0; number < piles.cards(); number++) {
            if (piles.indexOf(pile, number) >= 0) {
                contents.add(cards[number]);
            }
        }
        return contents;
    }

    /** As much of the draw pile as the player may see, top first. */
    public List<Card> foreseenDraws() {
        List<Card> top = new ArrayList<>();
        for (int i = 1; i <= Math.min(stat(Stat.SEE_DRAW), size(DRAW)); i++) {
            top.add(card(DRAW, size(DRAW) - i));
        }
        return top;
    }

    /** A keyword's number on a card in this zone: 0 if the card lacks it or is silenced. */
    public int keyword(Card card, Keyword keyword) {
        int number = card.number(keyword);
        return number > 0 && silences(card) && keyword.canBeSilenced() ? 0 : number;
    }

    /** Whether the card's keywords are switched off. */
    public boolean silences(Card card) {
        return loadout.silent && stat(Stat.SILENCE) > 0 && !card.isJunk();
    }

    @Override
    public int read(Reading reading) {
        return switch (reading) {
            case HP -> player.hp;
            case MISSING_HP -> player.maxHp - player.hp;
            case SHIELD -> striking ? fixedShield : turn.shield;
            case TEMPO -> striking ? fixedTempo : turn.tempo;
            case STATIC -> striking ? fixedStatic : player.charge;
            case ENERGY -> turn.energy;
            case HAND -> size(HAND);
            case HAND_GLITCHES -> glitchesIn(HAND);
            case PLAYED_TURN -> size(ROW);
            case TYPES_PLAYED -> Integer.bitCount(turn.types);
            case PAIRS -> pairsPlayed();
            case EXHAUSTED -> size(EXHAUST);
            case BURSTS -> bursts;
            case STREAK -> streak;
            case LAST_ATTACKS -> lastAttacks;
            case ENEMIES -> standing();
            case ROUND -> round;
        };
    }

    @Override
    public boolean holds(Circumstance circumstance) {
        return switch (circumstance) {
            case FIRST_TURN -> round == 1 && !turn.bonus;
            case SEQUENCE_DONE -> turn.filled > 0 && isSequenceComplete();
        };
    }

    int glitchesIn(int pile) {
        int count = 0;
        for (int i = 0; i < size(pile); i++) {
            count += card(pile, i).number(Keyword.GLITCH);
        }
        return count;
    }

    private int pairsPlayed() {
        int unpaired = 0;
        for (int i = 0; i < size(ROW); i++) {
            unpaired ^= card(ROW, i).wave().bit();
        }
        return (size(ROW) - Integer.bitCount(unpaired)) / 2;
    }

    private int standing() {
        int count = 0;
        for (int i = 0; i < foes.size(); i++) {
            count += foes.get(i).standing() ? 1 : 0;
        }
        return count;
    }

    boolean has(Card card, Keyword keyword) {
        return keyword(card, keyword) > 0;
    }

    /** The sum of an aura's number over the standing enemies. */
    int total(Ability ability) {
        int total = 0;
        for (int i = 0; i < foes.size(); i++) {
            Foe foe = foes.get(i);
            if (foe.stance.hasAura && foe.standing()) {
                total += foe.number(ability);
            }
        }
        return total;
    }

    int enemyHp(int base) {
        return Math.max(1, Limits.percent(scaling.hp(base), enemyHpPercent));
    }

    int enemyHp(Enemy enemy) {
        return Math.max(1, Limits.percent(scaling.hp(enemy), enemyHpPercent));
    }

    public Foe newFoe(Enemy enemy) {
        Foe foe = new Foe(enemy, floor, ++lastKey, enemyHp(enemy));
        foe.shield = foe.number(Ability.STARTS_SHIELDED);
        return foe;
    }

    /** Puts a new card on top of a pile, and returns its number. */
    public int addCard(Card card, int pile) {
        setCard(piles.cards(), card, 0);
        return piles.create(pile);
    }

    /** Gives a card number its face and its count of plays. It enters no pile. */
    public void setCard(int number, Card card, int plays) {
        if (number == cards.length) {
            cards = Arrays.copyOf(cards, number + HAND_LIMIT);
            timesPlayed = Arrays.copyOf(timesPlayed, cards.length);
        } else if (sharesCards) {
            cards = cards.clone();
        }
        sharesCards = false;
        cards[number] = card;
        timesPlayed[number] = plays;
    }

    public void scrambleHidden(Rng chance) {
        piles.scramble(DRAW, Math.max(0, size(DRAW) - stat(Stat.SEE_DRAW)), chance);
        if (stat(Stat.SEE_SEQUENCE) == 0) {
            nextSequence = Sequence.roll(this, chance);
        }
        rng = new Rng(chance.next());
    }

    void emit(ForgeEvent kind, int source, int victim, int amount) {
        if (events != Events.NONE) {
            events.emit(kind, source, victim, amount);
        }
    }

    /** Forgets what matters only within one action. */
    public void endAction() {
        events = Events.NONE;
        holding = false;
        triggered = 0;
    }

    void fire(ForgeMoment moment) {
        Loadout.Armed[] waiting = loadout.triggers[moment.ordinal()];
        if (waiting.length > 0) {
            fire(waiting);
        }
    }

    private void fire(Loadout.Armed[] waiting) {
        for (Loadout.Armed armed : waiting) {
            Effect effect = due(armed.trigger());
            if (effect != null) {
                emit(ForgeEvent.RELIC, armed.owner(), PLAYER, 0);
                PlayerEffects.perform(this, effect);
            }
        }
    }

    /** What a trigger does now, if anything. */
    @Nullable
    Effect due(Effect trigger) {
        return ++triggered > MAX_TRIGGERS ? null : trigger.chosen(this);
    }

    @Override
    public int roll(int low, int high) {
        sealed = true;
        rolled = true;
        return rng.between(low, high);
    }

    void addTempo(int change) {
        int before = turn.tempo;
        turn.tempo = Math.max(0, Math.min(stat(Stat.TEMPO_CAP), before + change));
        report(ForgeEvent.TEMPO, turn.tempo - before);
    }

    void addStatic(int change) {
        int before = player.charge;
        player.addStatic(change);
        report(ForgeEvent.STATIC, player.charge - before);
    }

    void addEnergy(int change) {
        if (refilling) {
            owedEnergy = Math.max(-Limits.MAX_FIGURE, Math.min(Limits.MAX_FIGURE, owedEnergy + change));
            return;
        }
        int before = turn.energy;
        turn.energy = Limits.figure(before + change);
        report(ForgeEvent.ENERGY, turn.energy - before);
    }

    void gainShield(int amount) {
        turn.shield = Math.min(Limits.MAX_FIGURE, turn.shield + amount);
        report(ForgeEvent.SHIELD, amount);
    }

    void heal(int amount) {
        sealed = true;
        report(ForgeEvent.HEAL, player.heal(amount));
    }

    void earn(Income source, int credits) {
        sealed = true;
        player.earn(source, credits);
        report(ForgeEvent.CREDITS, credits);
    }

    /** Damage meets shield first. Returns the HP lost, and leaves it to the caller to see whether the player fell. */
    int absorb(int amount) {
        int blocked = Math.min(turn.shield, amount);
        turn.shield -= blocked;
        report(ForgeEvent.BLOCKED, blocked);
        return hurt(amount - blocked);
    }

    void takeDamage(int amount) {
        absorb(amount);
        stopIfFallen();
    }

    void loseHp(int amount) {
        hurt(amount);
        stopIfFallen();
    }

    private void stopIfFallen() {
        if (player.hp == 0) {
            throw new Fallen();
        }
    }

    /** Past shield. It too leaves it to the caller to see whether the player fell. */
    int hurt(int amount) {
        if (amount == 0) {
            return 0;
        }
        sealed = true;
        int lost = amount;
        if (amount >= player.hp && (holding || (stat(Stat.LAST_STAND) > 0 && !lastStandUsed))) {
            lost = player.hp - 1;
            if (!holding) {
                holding = true;
                lastStandUsed = true;
                emit(ForgeEvent.LAST_STAND, 0, PLAYER, 0);
            }
            report(ForgeEvent.BLOCKED, amount - lost);
        }
        harmed |= lost > 0;
        player.hp = Math.max(0, player.hp - lost);
        report(ForgeEvent.HURT, lost);
        return lost;
    }

    /** A price in HP, which neither kills nor spoils the No Damage bonus. */
    void sacrifice(int amount) {
        int lost = Math.min(amount, player.hp - 1);
        sealed = true;
        player.hp -= lost;
        report(ForgeEvent.HURT, lost);
    }

    private void report(ForgeEvent kind, int amount) {
        if (amount != 0) {
            emit(kind, 0, PLAYER, amount);
        }
    }
}
