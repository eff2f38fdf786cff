package cardclash.auto;

import cardclash.core.data.Rng;
import cardclash.core.game.Events;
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

    private record Due(Fighter owner, Fighter.Installed installed, int amount) {}

    final Content content;
    final int fightsWon;
    final Rng rng;
    final Fighter player;
    final Fighter enemy;
    Fighter active;
    Act act;
    Events events = Events.NONE;
    int round;
    /** Counts both fighters' turns, to tell one from the next. */
    int turn;

    boolean over;
    int cardPlays;
    int biggestHit;
    int mostCardsInTurn;
    Status changedStatus = Status.STRENGTH;

    @Nullable
    BattleCard movedCard;

    private final List<Due> queue = new ArrayList<>();
    private int queueHead;
    private Outcome outcome = Outcome.UNDECIDED;
    private boolean won;

    /** {@code fightsWon} is the rules' {@code n}. */
    public Battle(Content content, Lineup playerLineup, Lineup enemyLineup, int fightsWon, int seed) {
        this.content = content;
        this.fightsWon = fightsWon;
        rng = new Rng(seed);
        player = new Fighter(playerLineup, AutoEvent.PLAYER);
        enemy = new Fighter(enemyLineup, AutoEvent.ENEMY);
        player.foe = enemy;
        enemy.foe = player;
        active = player;
        act = upkeep(player);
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

    /** What the card at this place in the player's deck has grown for ever. */
    public int grownForever(int place) {
        int number = player.numberOf(place);
        return number < 0 ? 0 : player.cards.get(number).grownForever;
    }

    /** Whether the potion on the card at this place in the player's deck was drunk. */
    public boolean drank(int place) {
        int number = player.numberOf(place);
        return number >= 0
                && player.cards.get(number).owned.potion() != null
                && player.cards.get(number).potion == null;
    }

    /** A card's text with live values, as that side would play it now. */
    public String liveText(BattleCard card, int side) {
        Act outer = act;
        act = new Act(side(side), card, card, false);
        String text = Wording.card(card, fightsWon, this);
        act = outer;
        return text;
    }

    /** The HP that wins the battle for the player, or 0. */
    public int hpGoal() {
        return lowest(player, Stat.HP_GOAL, 0) * (stat(player, Stat.DOUBLE_HP) > 0 ? 2 : 1);
    }

    public int roundLimit() {
        return lowest(player, Stat.ROUND_LIMIT, content.limits().rounds());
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
        Arranging.arrange(this, player);
        Arranging.arrange(this, enemy);
        keepBurning(player);
        keepBurning(enemy);
        emit(AutoEvent.SET_UP, player, 0);
        phase(player, Moment.START);
        phase(enemy, Moment.START);
    }

    void playRound() {
        round++;
        Fighter first = stat(player, Stat.ENEMY_FIRST) > 0 ? enemy : player;
        playTurn(first);
        playTurn(first.foe);
        if (!over && round >= roundLimit()) {
            int armor = stat(player, Stat.WARD) > 0 ? player.status(Status.ARMOR) : 0;
            decide(player.hp + armor >= enemy.hp, Outcome.ROUND_LIMIT);
        }
    }

    void playTurn(Fighter me) {
        if (over) {
            return;
        }
        active = me;
        act = upkeep(me);
        turn++;
        restartCounts(player);
        restartCounts(enemy);
        if (!me.canDraw()) {
            decide(me == enemy, Outcome.NO_CARDS);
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
        me.set(Status.EVADE, 0);
        me.set(Status.STONE, 0);
        me.spend(Status.FROZEN);
        me.spend(Status.FOG);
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
        act = upkeep(me);
        me.plays++;
        me.hurtStreak = me.hurtBattle > me.hurtAtLastTurn ? me.hurtStreak + 1 : 0;
        me.hurtAtLastTurn = me.hurtBattle;
        phase(me, Moment.TURN);
    }

    private void endTurn(Fighter me) {
        if (over || (me.has(Status.TOXIC) && tick(me, Status.TOXIC))) {
            return;
        }
        me.spend(Status.TOXIC);
        phase(me, Moment.END);
        if (over) {
            return;
        }
        me.spend(Status.CHILL);
        me.spend(Status.WEAK);
        me.spend(Status.BRITTLE);
        me.set(Status.MIGHT, 0);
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

    private void phase(Fighter owner, Moment moment) {
        if (!over) {
            fire(owner, moment, 0);
            settle();
        }
    }

    private static Act upkeep(Fighter fighter) {
        return new Act(fighter, fighter.lineup.leader(), null, false);
    }

    /** Queues the owner's triggers for a moment. {@code amount} is the damage behind it, if any. */
    void fire(Fighter owner, Moment moment, int amount) {
        if (act.triggered) {
            return;
        }
        owner.happened |= moment.bit();
        if ((owner.awaited & moment.bit()) == 0) {
            return;
        }
        for (int i = 0; i < owner.powers.size(); i++) {
            Fighter.Installed installed = owner.powers.get(i);
            Power power = installed.power;
            if (power.moment() == moment
                    && !installed.isSpent()
                    && !(power.eachTurn() && installed.lastTurn == turn)
                    && ++installed.seen % power.every() == 0) {
                installed.lastTurn = turn;
                queue.add(new Due(owner, installed, amount));
            }
        }
    }

    /** Empties the trigger queue, then checks for an ending. Returns whether the battle is over. */
    boolean settle() {
        while (queueHead < queue.size() && !over) {
            runTrigger(queue.get(queueHead++));
        }
        if (queueHead > 0) {
            queue.clear();
            queueHead = 0;
        }
        if (!over && (player.hp <= 0 || enemy.hp <= 0 || player.isModified(Stat.HP_GOAL))) {
            checkEnding();
        }
        return over;
    }

    private void runTrigger(Due due) {
        Act outer = act;
        act = new Act(due.owner, due.installed.source, null, true);
        act.dealt = due.amount;
        act.hits = due.installed.power.moment() == Moment.HIT ? 1 : 0;
        Step step = due.installed.power.step();
        if (events != Events.NONE && (step.condition == null || step.otherwise != null || step.condition.holds(this))) {
            emit(AutoEvent.TRIGGER, due.owner, 0);
        }
        step.apply(this, 0);
        act = outer;
    }

    private void checkEnding() {
        revive(player);
        revive(enemy);
        if (player.hp <= 0 || enemy.hp <= 0) {
            decide(player.hp > 0, Outcome.KNOCKOUT);
        } else if (player.isModified(Stat.HP_GOAL) && player.hp >= hpGoal()) {
            decide(true, Outcome.HP_GOAL);
        }
    }

    private void revive(Fighter fighter) {
        if (fighter.hp <= 0 && fighter.has(Status.BURN) && fighter.spend(Status.REBIRTH)) {
            fighter.hp = Math.max(1, fighter.maxHp / 2);
            emitFrom(Status.REBIRTH, AutoEvent.REBIRTH, fighter, fighter.hp);
        }
    }

    private void decide(boolean playerWins, Outcome how) {
        over = true;
        won = playerWins;
        outcome = how;
        emit(AutoEvent.RESULT, playerWins ? player : enemy, 0);
    }

    /** The sum of a fighter's changes to a stat that count now. */
    int stat(Fighter owner, Stat stat) {
        if (!owner.isModified(stat)) {
            return 0;
        }
        int total = 0;
        for (int i = 0; i < owner.modifiers.size(); i++) {
            total += read(owner, owner.modifiers.get(i), stat);
        }
        return total;
    }

    /** The lowest of a fighter's limits, or the usual one if it has none. */
    int lowest(Fighter owner, Stat stat, int usual) {
        int lowest = 0;
        for (int i = 0; owner.isModified(stat) && i < owner.modifiers.size(); i++) {
            int limit = read(owner, owner.modifiers.get(i), stat);
            lowest = limit > 0 && (lowest == 0 || limit < lowest) ? limit : lowest;
        }
        return lowest == 0 ? usual : lowest;
    }

    int read(Fighter owner, Fighter.Held held, Stat stat) {
        Traits.Modifier modifier = held.modifier();
        if (modifier.stat() != stat) {
            return 0;
        }
        if (modifier.condition() == null && modifier.amount().isPlain()) {
            return modifier.amount().plain();
        }
        // Its values are its owner's, whoever is acting.
        Act outer = act;
        act = outer.caster == owner ? outer : upkeep(owner);
        int amount = modifier.condition() == null || modifier.condition().holds(this)
                ? modifier.amount().value(this, 0)
                : 0;
        act = outer;
        return amount;
    }

    void emit(AutoEvent kind, Fighter target, int amount) {
        events.emit(kind, act.caster.side, target.side, amount);
    }

    void emitFrom(Source cause, AutoEvent kind, Fighter target, int amount) {
        Source outer = act.source;
        act.source = cause;
        emit(kind, target, amount);
        act.source = outer;
    }
}
