package cardclash.auto.battle;

import cardclash.auto.content.Bearer;
import cardclash.auto.content.Build;
import cardclash.auto.content.Card;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Reach;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Script;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;
import cardclash.auto.content.Step;
import cardclash.auto.content.Traits;
import cardclash.auto.content.Trigger;
import cardclash.core.game.Piles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One side of a battle. */
public final class Fighter {
    public static final int DRAW = 0;
    public static final int DISCARD = 1;
    public static final int TRASH = 2;
    static final int PLAYING = 3;

    /** A power that is in force, with what it has counted. */
    public static final class Installed {
        final Step power;
        final Trigger trigger;
        final Source source;
        int seen;
        int lastTurn = -1;

        Installed(Step power, Source source) {
            this.power = power;
            trigger = Objects.requireNonNull(power.trigger);
            this.source = source;
        }

        public Source source() {
            return source;
        }

        public RuleText text(int fightsWon) {
            return power.text(fightsWon);
        }

        /** Whether it fired its one time. */
        public boolean isSpent() {
            return trigger.once() && seen >= trigger.every();
        }
    }

    record Held(Traits.Modifier modifier, Bearer bearer) {}

    record HeldGrant(Traits.Grant grant, Bearer bearer) {}

    final Lineup lineup;
    final int side;
    final int maxHp;
    final Piles piles;
    /** What it does between cards. */
    final Act upkeep;
    /** By their numbers in the piles. */
    final ArrayList<BattleCard> cards = new ArrayList<>();

    final ArrayList<Installed> powers = new ArrayList<>();
    final ArrayList<Held> modifiers = new ArrayList<>();
    /** Grants that depend on the moment. */
    final ArrayList<HeldGrant> grants = new ArrayList<>();
    /** What the next attack gains. */
    final ArrayList<Gift> pending = new ArrayList<>();

    private final int[] statuses = new int[Status.ALL.size()];
    private final boolean[] modified = new boolean[Stat.ALL.size()];
    /** A bit for each status of which it has stacks. */
    private int present;
    /** Whether hero or relics give some card more parts for the whole battle. */
    private boolean dressesCards;

    private int startingCards;

    Fighter foe = this;
    /** A bit for each moment that a power waits for, and for each that has happened this turn. */
    int awaited;

    int happened;
    /** The stat that sets the order of its draw pile: an arranged one, or else the latest. */
    @Nullable
    Stat order;

    boolean hasReflex;

    // Whether any card is placed beside a colour, at an end of the pile, or after another.
    boolean hasNeighbours;
    boolean hasEnds;
    boolean hasChains;

    int hp;
    int plays;
    int playedTurn;
    int playedBattle;
    int shuffles;
    int lastHeal;
    int lastHit;
    int dealtTurn;
    int dealtLastTurn;
    int hurtTurn;
    int hurtBattle;
    int hurtAtLastTurn;
    int hurtStreak;
    /** How many more of its own turn ends a dodge is remembered for. */
    int dodgedFor;

    int meter;
    boolean lostLastTurn;
    boolean turnEnded;
    boolean quietPlayed;

    @Nullable
    Colour previousColour;

    @Nullable
    BattleCard lastAttack;

    Fighter(Lineup lineup, int side) {
        this.lineup = lineup;
        this.side = side;
        maxHp = Math.min(Limits.FIGURE, lineup.maxHp());
        hp = maxHp;
        piles = new Piles(4, lineup.deck().size());
        cards.ensureCapacity(lineup.deck().size());
        upkeep = new Act(this, lineup.leader(), null, false);
        bear(lineup.leader());
        for (int i = 0; i < lineup.relics().size(); i++) {
            bear(lineup.relics().get(i));
        }
        buildDeck(lineup.deck());
    }

    private void bear(Bearer bearer) {
        Traits traits = bearer.traits();
        for (int i = 0; i < traits.powers.size(); i++) {
            install(traits.powers.get(i), bearer);
        }
        for (int i = 0; i < traits.modifiers.size(); i++) {
            modifiers.add(new Held(traits.modifiers.get(i), bearer));
            Stat stat = traits.modifiers.get(i).stat();
            modified[stat.ordinal()] = true;
            boolean sorts = stat == Stat.ORDER_BY_ID || stat == Stat.ORDER_BY_DAMAGE || stat == Stat.ORDER_ARRANGED;
            order = sorts && order != Stat.ORDER_ARRANGED ? stat : order;
        }
        for (int i = 0; i < traits.grants.size(); i++) {
            Traits.Grant grant = traits.grants.get(i);
            if (grant.reach() == Reach.FIRST || grant.reach() == Reach.QUIET) {
                grants.add(new HeldGrant(grant, bearer));
            } else {
                dressesCards = true;
            }
        }
    }

    private void buildDeck(List<OwnedCard> deck) {
        for (int place = 0, size = deck.size(); place < size; place++) {
            OwnedCard owned = deck.get(place);
            if (owned.isBare()) {
                add(dressesCards ? lineup.prepare(owned) : new BattleCard(owned)).place = place;
            } else if (!owned.has(Keyword.LEFT_OUT)) {
                add(owned).place = place;
                hasChains |= owned.link() >= 0;
                hasEnds |= owned.has(Keyword.ON_TOP) || owned.has(Keyword.AT_BOTTOM);
                for (int copies = owned.count(Keyword.DUPLICATE); copies > 0; copies--) {
                    add(owned.withPotion(null).withLink(-1));
                }
            }
        }
        for (int i = 0; hasChains && i < cards.size(); i++) {
            int link = cards.get(i).owned.link();
            cards.get(i).next = link < 0 ? -1 : numberOf(link);
        }
        startingCards = cards.size();
    }

    /** Puts a new card on top of the draw pile. */
    BattleCard add(OwnedCard owned) {
        return add(lineup.prepare(owned));
    }

    private BattleCard add(BattleCard card) {
        Script script = card.card.script;
        cards.add(card);
        piles.create(DRAW);
        hasReflex |= script.has(Keyword.REFLEX);
        hasNeighbours |= script.has(Keyword.FOLLOWS) || script.has(Keyword.LEADS);
        return card;
    }

    /** Forgets spent powers if they are in the way, and returns whether another fits. */
    boolean makeRoomForPower() {
        for (int i = powers.size() - 1; i >= 0 && powers.size() >= Limits.POWERS; i--) {
            if (powers.get(i).isSpent()) {
                powers.remove(i);
            }
        }
        return powers.size() < Limits.POWERS;
    }

    void install(Step power, Source source) {
        Installed installed = new Installed(power, source);
        powers.add(installed);
        awaited |= installed.trigger.moment().bit();
    }

    /** The number of the card from this place in the run's deck, or -1 if it was left out. */
    int numberOf(int place) {
        if (place < cards.size() && cards.get(place).place == place) {
            return place;
        }
        for (int i = 0; i < cards.size(); i++) {
            if (cards.get(i).place == place) {
                return i;
            }
        }
        return -1;
    }

    public Lineup lineup() {
        return lineup;
    }
    /** Below 0 after a killing blow. */
    public int hp() {
        return hp;
    }

    public int maxHp() {
        return maxHp;
    }

    public int status(Status status) {
        return statuses[status.ordinal()];
    }

    public int plays() {
        return plays;
    }

    public int size(int pile) {
        return piles.size(pile);
    }
    /** Those of its hero and relics too, oldest first. */
    public List<Installed> powers() {
        return Collections.unmodifiableList(powers);
    }
    /** Dealt damage that a devouring hero has yet to spend. */
    public int meter() {
        return meter;
    }

    /** What has readied something for its next attack. */
    public List<Source> pendingSources() {
        List<Source> sources = new ArrayList<>();
        for (Gift gift : pending) {
            sources.add(gift.source());
        }
        return sources;
    }

    /** A pile's cards in an order that tells nothing of the pile's. */
    public List<BattleCard> contents(int pile) {
        List<BattleCard> contents = new ArrayList<>();
        for (int number = 0; number < cards.size(); number++) {
            if (piles.indexOf(pile, number) >= 0) {
                contents.add(cards.get(number));
            }
        }
        return contents;
    }

    BattleCard card(int pile, int index) {
        return cards.get(piles.get(pile, index));
    }

    static int bits(Status... statuses) {
        int bits = 0;
        for (Status status : statuses) {
            bits |= status.bit;
        }
        return bits;
    }

    /** Whether it has one of the statuses of {@link #bits}. */
    boolean hasAny(int bits) {
        return (present & bits) != 0;
    }

    boolean has(Status status) {
        return (present & status.bit) != 0;
    }

    boolean isModified(Stat stat) {
        return modified[stat.ordinal()];
    }

    void set(Status status, int stacks) {
        int place = status.ordinal();
        statuses[place] = Math.max(status == Status.STRENGTH ? -Limits.FIGURE : 0, Math.min(Limits.FIGURE, stacks));
        present = stacks > 0 ? present | status.bit : present & ~status.bit;
    }

    /** Removes a stack, and returns whether there was one. */
    boolean spend(Status status) {
        if ((present & status.bit) == 0) {
            return false;
        }
        if (--statuses[status.ordinal()] == 0) {
            present &= ~status.bit;
        }
        return true;
    }

    boolean canBeStunned() {
        return !has(Status.STUN) && !lostLastTurn;
    }

    boolean canDraw() {
        return piles.size(DRAW) + piles.size(DISCARD) > 0;
    }

    int buffs() {
        return Integer.bitCount(present & ((2 << Status.FOG.ordinal()) - 1));
    }

    int deckSize() {
        return cards.size() - piles.size(TRASH);
    }

    int countColour(Colour colour) {
        int count = 0;
        for (int i = 0; i < cards.size(); i++) {
            count += cards.get(i).card.colour() == colour ? 1 : 0;
        }
        for (int i = 0; i < piles.size(TRASH); i++) {
            count -= card(TRASH, i).card.colour() == colour ? 1 : 0;
        }
        return count;
    }

    int buildCards(Source bonus) {
        return OwnedCard.tagged(lineup.deck(), Build.tagOf(bonus));
    }

    int family(Card card) {
        int count = 0;
        for (int i = 0; i < startingCards; i++) {
            count += cards.get(i).card == card ? 1 : 0;
        }
        return count >= 2 ? count : 0;
    }
}
