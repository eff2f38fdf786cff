package cardclash.auto.battle;

import cardclash.auto.content.BattleMoment;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.Content;
import cardclash.auto.content.Limits;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Scene;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;
import cardclash.auto.content.Step;
import cardclash.auto.content.Traits;
import cardclash.auto.content.Trigger;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.rule.Amount;
import cardclash.core.rule.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One battle, which plays itself: the turn loop, the trigger queue and the ending. Cards are played in
 * {@link CardPlays}, effects run in {@link Steps}, and damage is dealt in {@link Hits}.
 */
public final class Battle {
    /** How a battle was decided. */
    public enum Outcome {
        UNDECIDED,
        KNOCKOUT,
        NO_CARDS,
        HP_GOAL,
        ROUND_LIMIT
    }

    private record Due(
            Fighter owner,
            Fighter.Installed installed,
            int amount,
            @Nullable BattleCard card) {}

    private static final int AT_TURN_START = Fighter.bits(Status.EVADE, Status.STONE, Status.FROZEN, Status.FOG);
    private static final int AT_TURN_END = Fighter.bits(Status.CHILL, Status.WEAK, Status.BRITTLE, Status.MIGHT);

    final Content content;
    final int cardsPerTurn;
    final int fightsWon;
    final Rng rng;
    final Fighter player;
    final Fighter enemy;
    /** The side that opens, wins a tie on time and loses a double knock-out. Outside a duel it is the player. */
    final Fighter host;

    /** In a duel the lineups have so many times their HP. Rules that read or set HP go by the usual scale. */
    final int hpTimes;

    final Scene scene = new Readings(this);
    Fighter active;
    Act act;
    Events events = Events.NONE;
    int round;
    /** Counts both fighters' turns, to tell one from the next. */
    int turn;

    /** Counts towards {@link Limits#work}. */
    int work;

    private final int mostWork;

    boolean over;
    int cardPlays;
    int biggestHit;
    int mostCardsInTurn;
    Status changedStatus = Status.STRENGTH;

    @Nullable
    BattleCard movedCard;

    /** The one whose change to a stat is being read. */
    @Nullable
    Bearer asked;

    private final ArrayList<Due> queue = new ArrayList<>();
    private int queueHead;
    private Outcome outcome = Outcome.UNDECIDED;
    private boolean won;

    /** {@code fightsWon} is the rules' {@code n}. */
    public Battle(Content content, Lineup playerLineup, Lineup enemyLineup, int fightsWon, int seed) {
        this(content, playerLineup, enemyLineup, fightsWon, seed, true, 1);
    }

    /** Two battles that differ only in which side has which lineup and seat go alike. */
    public Battle(
            Content content,
            Lineup playerLineup,
            Lineup enemyLineup,
            int fightsWon,
            int seed,
            boolean playerHosts,
            int hpTimes) {
        this.hpTimes = hpTimes;
        this.content = content;
        this.fightsWon = fightsWon;
        mostWork = content.limits().work();
        cardsPerTurn = content.limits().cardsPerTurn();
        rng = new Rng(seed);
        player = new Fighter(playerLineup, AutoEvent.PLAYER);
        enemy = new Fighter(enemyLineup, AutoEvent.ENEMY);
        player.foe = enemy;
        enemy.foe = player;
        host = playerHosts ? player : enemy;
        active = host;
        act = host.upkeep;
    }

    public Fighter player() {
        return player;
    }

    public Fighter enemy() {
        return enemy;
    }

    public Fighter side(int side) {
        return side == AutoEvent.PLAYER ? player : enemy;
    }

    public Limits limits() {
        return content.limits();
    }

    public int round() {
        return round;
    }

    public int fightsWon() {
        return fightsWon;
    }

    public boolean won() {
        return won;
    }

    public Outcome outcome() {
        return outcome;
    }
    /** By both fighters, casts included. */
    public int cardPlays() {
        return cardPlays;
    }
    /** The player's. */
    public int biggestHit() {
        return biggestHit;
    }
    /** The player's. */
    public int mostCardsInTurn() {
        return mostCardsInTurn;
    }
    /** During an event: the card, potion, status, charm, relic, hero or enemy behind it. */
    public Source cause() {
        return act.source;
    }
    /** During a status event: which status. */
    public Status changedStatus() {
        return changedStatus;
    }
    /** During a trash or create event: which card. */
    public BattleCard movedCard() {
        return Objects.requireNonNull(movedCard);
    }

    /** The copy from this place in the player's deck with what outlasts the battle: permanent growth, and no drunk potion. */
    public OwnedCard survivor(int place) {
        int number = player.numberOf(place);
        return number < 0
                ? player.lineup.deck().get(place)
                : player.cards.get(number).survivor();
    }

    /** A card's text with live values, as that side would play it now. */
    public RuleText liveText(BattleCard card, int side) {
        Act outer = act;
        act = new Act(side(side), card, card, false);
        RuleText text = card.printing().text(fightsWon, scene);
        act = outer;
        return text;
    }

    /** The HP that wins the battle for a fighter, or 0. */
    public int hpGoal(Fighter fighter) {
        int goal = lowest(fighter, Stat.HP_GOAL, 0) * (stat(fighter, Stat.DOUBLE_HP) > 0 ? 2 : 1);
        return goal == 0 ? 0 : goal + fighter.maxHp - fighter.maxHp / hpTimes;
    }

    public int roundLimit() {
        int none = Integer.MAX_VALUE;
        int limit = Math.min(lowest(player, Stat.ROUND_LIMIT, none), lowest(enemy, Stat.ROUND_LIMIT, none));
        return limit == none ? content.limits().rounds() : limit;
    }

    /** The player's first draw pile, from the top. It uses the battle up. */
    public List<BattleCard> opening() {
        Arranging.arrange(this, player);
        List<BattleCard> cards = new ArrayList<>();
        for (int i = player.size(Fighter.DRAW) - 1; i >= 0; i--) {
            cards.add(player.card(Fighter.DRAW, i));
        }
        return cards;
    }

    /** Plays the whole battle, once. */
    public void play(Events out) {
        setUp(out);
        while (!over) {
            playRound();
        }
    }

    void setUp(Events out) {
        events = out;
        Arranging.arrange(this, host);
        Arranging.arrange(this, host.foe);
        keepBurning(player);
        keepBurning(enemy);
        emit(AutoEvent.SET_UP, player, 0);
        phase(host, BattleMoment.START);
        phase(host.foe, BattleMoment.START);
    }

    void playRound() {
        round++;
        Fighter first = stat(host, Stat.ENEMY_FIRST) > 0 && stat(host.foe, Stat.ENEMY_FIRST) <= 0 ? host.foe : host;
        playTurn(first);
        playTurn(first.foe);
        if (!over && round >= roundLimit()) {
            callTime();
        }
    }

    /** A fighter's armor, if it counts as HP when time is up. */
    int countedArmor(Fighter fighter) {
        return stat(fighter, Stat.WARD) > 0 ? fighter.status(Status.ARMOR) : 0;
    }

    private void callTime() {
        boolean holds = host.hp + countedArmor(host) >= host.foe.hp + countedArmor(host.foe);
        decide(holds ? host : host.foe, Outcome.ROUND_LIMIT);
    }

    /** Counts a piece of work that is about to be done, and returns whether the battle goes on for it. */
    boolean goesOn() {
        if (++work > mostWork && !over) {
            checkEnding();
            if (!over) {
                callTime();
            }
        }
        return !over;
    }

    void playTurn(Fighter me) {
        if (over) {
            return;
        }
        active = me;
        act = me.upkeep;
        act.source = me.lineup.leader();
        turn++;
        restartCounts(player);
        restartCounts(enemy);
        if (!me.canDraw()) {
            decide(me.foe, Outcome.NO_CARDS);
            return;
        }
        startTurn(me);
        me.lostLastTurn = me.has(Status.STUN);
        if (me.lostLastTurn && !over) {
            me.set(Status.STUN, 0);
            act.source = Status.STUN;
            emit(AutoEvent.STUNNED, me, 0);
        } else {
            CardPlays.playFromDeck(this, me);
        }
        endTurn(me);
    }

    private static void restartCounts(Fighter fighter) {
        fighter.playedTurn = 0;
        fighter.hurtTurn = 0;
        fighter.dealtTurn = 0;
        fighter.happened = 0;
        fighter.turnEnded = false;
        fighter.quietPlayed = false;
    }

    private void startTurn(Fighter me) {
        if (me.hasAny(AT_TURN_START)) {
            me.set(Status.EVADE, 0);
            me.set(Status.STONE, 0);
            me.spend(Status.FROZEN);
            me.spend(Status.FOG);
        }
        emit(AutoEvent.TURN, me, round);
        if (me.has(Status.REGEN)) {
            act.source = Status.REGEN;
            Hits.heal(this, me, me.status(Status.REGEN));
            if (settle()) {
                return;
            }
            me.spend(Status.REGEN);
        }
        if (me.has(Status.BURN)) {
            if (tick(me, Status.BURN)) {
                return;
            }
            me.set(Status.BURN, me.status(Status.BURN) / 2);
            keepBurning(me);
        }
        act.source = me.lineup.leader();
        me.plays++;
        me.hurtStreak = me.hurtBattle > me.hurtAtLastTurn ? me.hurtStreak + 1 : 0;
        me.hurtAtLastTurn = me.hurtBattle;
        phase(me, BattleMoment.TURN);
    }

    private void endTurn(Fighter me) {
        if (over || (me.has(Status.TOXIC) && tick(me, Status.TOXIC))) {
            return;
        }
        me.spend(Status.TOXIC);
        phase(me, BattleMoment.END);
        if (over) {
            return;
        }
        if (me.hasAny(AT_TURN_END)) {
            me.spend(Status.CHILL);
            me.spend(Status.WEAK);
            me.spend(Status.BRITTLE);
            me.set(Status.MIGHT, 0);
        }
        me.plays = 0;
        me.dealtLastTurn = me.dealtTurn;
        me.dodgedFor = Math.max(0, me.dodgedFor - 1);
        clearShock(player);
        clearShock(enemy);
    }

    private void clearShock(Fighter fighter) {
        if (fighter.has(Status.SHOCK)) {
            fighter.set(Status.SHOCK, stat(fighter.foe, Stat.SHOCK_LINGERS) > 0 ? fighter.status(Status.SHOCK) / 2 : 0);
        }
    }

    void keepBurning(Fighter fighter) {
        if (fighter.isModified(Stat.MIN_BURN)) {
            fighter.set(Status.BURN, Math.max(fighter.status(Status.BURN), stat(fighter, Stat.MIN_BURN)));
        }
    }

    /** Returns whether the battle is over. */
    private boolean tick(Fighter victim, Status status) {
        act.source = status;
        Hits.plain(this, victim, victim.status(status));
        return settle();
    }

    private void phase(Fighter owner, BattleMoment moment) {
        if (!over) {
            fire(owner, moment, 0);
            settle();
        }
    }

    /** Queues the owner's triggers for a moment. {@code amount} is the damage behind it, if any. */
    void fire(Fighter owner, BattleMoment moment, int amount) {
        if (!act.triggered) {
            owner.happened |= moment.bit();
            if ((owner.awaited & moment.bit()) != 0) {
                enqueue(owner, moment, amount);
            }
        }
    }

    private void enqueue(Fighter owner, BattleMoment moment, int amount) {
        for (int i = 0; i < owner.powers.size(); i++) {
            Fighter.Installed installed = owner.powers.get(i);
            Trigger trigger = installed.trigger;
            if (trigger.moment() == moment
                    && !installed.isSpent()
                    && !(trigger.eachTurn() && installed.lastTurn == turn)
                    && ++installed.seen % trigger.every() == 0) {
                installed.lastTurn = turn;
                queue.add(new Due(owner, installed, amount, act.card));
            }
        }
    }

    /** Empties the trigger queue, then checks for an ending. Returns whether the battle is over. */
    boolean settle() {
        if (!queue.isEmpty()) {
            runTriggers();
        }
        if (!over
                && (player.hp <= 0
                        || enemy.hp <= 0
                        || player.isModified(Stat.HP_GOAL)
                        || enemy.isModified(Stat.HP_GOAL))) {
            checkEnding();
        }
        return over;
    }

    /** A trigger may cast a card, which comes back here and carries on from the same place. */
    private void runTriggers() {
        while (queueHead < queue.size() && !over) {
            runTrigger(queue.get(queueHead++));
        }
        queue.clear();
        queueHead = 0;
    }

    private void runTrigger(Due due) {
        Act outer = act;
        act = new Act(due.owner, due.installed.source, null, true);
        act.subject = due.card;
        act.dealt = due.amount;
        // Only the triggers of a hit may read this.
        act.hits = 1;
        Step step = Steps.chosen(this, due.installed.power);
        if (step != null && !step.hasFadedAway(fightsWon)) {
            emit(AutoEvent.TRIGGER, due.owner, 0);
            Steps.run(this, step, 0, 0);
        }
        act = outer;
    }

    private void checkEnding() {
        revive(host);
        revive(host.foe);
        if (player.hp <= 0 || enemy.hp <= 0) {
            decide(host.hp > 0 ? host : host.foe, Outcome.KNOCKOUT);
        } else if (isAtGoal(host)) {
            decide(host, Outcome.HP_GOAL);
        } else if (isAtGoal(host.foe)) {
            decide(host.foe, Outcome.HP_GOAL);
        }
    }

    private boolean isAtGoal(Fighter fighter) {
        int goal = hpGoal(fighter);
        return goal > 0 && fighter.hp >= goal;
    }

    private void revive(Fighter fighter) {
        if (fighter.hp <= 0 && fighter.has(Status.BURN) && fighter.spend(Status.REBIRTH)) {
            fighter.hp = Math.max(1, fighter.maxHp / 2);
            emitFrom(Status.REBIRTH, AutoEvent.REBIRTH, fighter, fighter.hp);
        }
    }

    private void decide(Fighter winner, Outcome how) {
        over = true;
        won = winner == player;
        outcome = how;
        emit(AutoEvent.RESULT, winner, 0);
    }

    int value(Amount<Scene> amount) {
        return Limits.bounded(amount.value(scene));
    }

    /** No condition always holds. */
    boolean holds(@Nullable Condition<Scene> condition) {
        return condition == null || condition.holds(scene);
    }

    /** The sum of a fighter's changes to a stat that count now. */
    int stat(Fighter owner, Stat stat) {
        return owner.isModified(stat) ? sum(owner, stat) : 0;
    }

    private int sum(Fighter owner, Stat stat) {
        int total = 0;
        for (int i = 0; i < owner.modifiers.size(); i++) {
            total += read(owner, owner.modifiers.get(i), stat, 0);
        }
        return Limits.bounded(total);
    }

    /** The lowest of a fighter's limits, and 1 at least; or the usual one if it has none. */
    int lowest(Fighter owner, Stat stat, int usual) {
        if (!owner.isModified(stat)) {
            return usual;
        }
        int none = Integer.MAX_VALUE;
        int lowest = none;
        for (int i = 0; i < owner.modifiers.size(); i++) {
            lowest = Math.min(lowest, read(owner, owner.modifiers.get(i), stat, none));
        }
        return lowest == none ? usual : Math.max(1, lowest);
    }

    /** The amount of a change, if it is to this stat and counts now. */
    int read(Fighter owner, Fighter.Held held, Stat stat, int otherwise) {
        Traits.Modifier modifier = held.modifier();
        if (modifier.stat() != stat) {
            return otherwise;
        }
        if (modifier.condition() == null && modifier.amount().isPlain()) {
            return modifier.amount().plain();
        }
        // Its values are its owner's, whoever is acting.
        Act outer = act;
        act = outer.caster == owner ? outer : owner.upkeep;
        asked = held.bearer();
        int amount = holds(modifier.condition()) ? value(modifier.amount()) : otherwise;
        asked = null;
        act = outer;
        return amount;
    }

    void emit(AutoEvent kind, Fighter target, int amount) {
        if (events != Events.NONE) {
            events.emit(kind, act.caster.side, target.side, amount);
        }
    }

    void emitFrom(Source cause, AutoEvent kind, Fighter target, int amount) {
        Source outer = act.source;
        act.source = cause;
        emit(kind, target, amount);
        act.source = outer;
    }
}
