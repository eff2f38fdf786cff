package cardclash.classic.run;

import cardclash.classic.battle.ClassicEvent;
import cardclash.classic.battle.Duel;
import cardclash.classic.battle.Foe;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.content.Card;
import cardclash.classic.content.Numbers;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Mode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Classic run: the phases, and which action is allowed in which. {@link Duel} holds the fighting. */
public final class ClassicRun implements Game<ClassicRun> {
    public static final int END_TURN = Numbers.HAND_LIMIT;
    private static final int FIRST_REWARD = END_TURN + 1;
    public static final int KEEP_CLIMBING = FIRST_REWARD + Rewards.COUNT;
    public static final int CHAMPION_POINTS = 1000;

    private final Mode<ClassicRun> mode;
    public final Duel duel;
    public Phase phase = Phase.BATTLE;
    public List<Reward> rewards = List.of();
    public int cardPlays;

    public ClassicRun(Mode<ClassicRun> mode, Duel duel) {
        this.mode = mode;
        this.duel = duel;
    }

    /** The action that plays the card at this place in the hand. */
    public static int play(int index) {
        return index;
    }

    /** The action that takes this option of {@link #rewards()}. */
    public static int take(int option) {
        return FIRST_REWARD + option;
    }

    public Duel duel() {
        return duel;
    }

    public Phase phase() {
        return phase;
    }

    /** The three options while a reward is due; otherwise empty. */
    public List<Reward> rewards() {
        return rewards;
    }

    /** The damage that End Turn would let through now, found by trying it on a copy. */
    public int incomingDamage() {
        int[] total = {0};
        if (phase == Phase.BATTLE) {
            copy().apply(END_TURN, (kind, source, target, amount) -> {
                if (kind == ClassicEvent.DAMAGE && target == ClassicEvent.PLAYER) {
                    total[0] += amount;
                }
            });
        }
        return total[0];
    }

    /** Whether this card of the hand can be played, and would cost the player's last HP. */
    public boolean isFatal(int index) {
        return refusal(play(index)) == null && after(play(index)).phase == Phase.LOST;
    }

    /** Whether this card of the hand can be played, but would do nothing, as a heal at full HP does. */
    public boolean isIdle(int index) {
        if (refusal(play(index)) != null) {
            return false;
        }
        boolean[] idle = {true};
        copy().apply(play(index), (kind, source, target, amount) -> idle[0] &= amount == 0);
        return idle[0];
    }

    @Override
    public void legal(IntList out) {
        options(out);
        if (phase == Phase.COMPLETE) {
            out.add(KEEP_CLIMBING);
        }
    }

    @Override
    public int options(IntList out) {
        out.clear();
        if (phase == Phase.BATTLE) {
            for (int i = 0, hand = duel.handSize(); i < hand; i++) {
                if (duel.canPay(i)) {
                    out.add(play(i));
                }
            }
            out.add(END_TURN);
            return END_TURN;
        }
        for (int i = 0; phase == Phase.REWARD && i < Rewards.COUNT; i++) {
            out.add(take(i));
        }
        return -1;
    }

    @Override
    public @Nullable String refusal(int action) {
        if (action < 0 || action > KEEP_CLIMBING) {
            return "There is no such move.";
        }
        if (action == KEEP_CLIMBING) {
            return phase == Phase.COMPLETE ? null : "Only a complete run can keep climbing.";
        }
        if (action >= FIRST_REWARD) {
            return phase == Phase.REWARD ? null : "There is no reward to take.";
        }
        if (phase != Phase.BATTLE) {
            return "No battle is on.";
        }
        if (action == END_TURN) {
            return null;
        }
        if (action >= duel.handSize()) {
            return "There is no card " + (action + 1) + " in your hand.";
        }
        if (duel.canPay(action)) {
            return null;
        }
        Card card = duel.inHand(action).card();
        return card.name() + " needs " + card.cost() + " energy. You have " + duel.energy + ".";
    }

    @Override
    public void apply(int action, Events out) {
        IllegalActionException.check(this, action);
        duel.events = out;
        if (action < END_TURN) {
            cardPlays = Math.min(Duel.LIMIT, cardPlays + 1);
            duel.play(action);
            settleBattle();
        } else if (action == END_TURN) {
            duel.endTurn();
            settleBattle();
        } else if (action == KEEP_CLIMBING) {
            nextBattle();
        } else {
            takeReward(rewards.get(action - FIRST_REWARD));
        }
        duel.events = Events.NONE;
    }

    private void settleBattle() {
        if (duel.hp == 0) {
            enter(Phase.LOST);
        } else if (duel.foe.hp == 0) {
            duel.addScore(120 + 45 * stage() + duel.hp, 1);
            rewards = Rewards.roll(duel);
            enter(Phase.REWARD);
        }
    }

    private void takeReward(Reward reward) {
        Rewards.grant(reward, duel);
        rewards = List.of();
        if (duel.foe.champion()) {
            duel.addScore(CHAMPION_POINTS, 1);
            enter(Phase.COMPLETE);
        } else {
            nextBattle();
        }
    }

    private void nextBattle() {
        enter(Phase.BATTLE);
        duel.begin(Foe.of(duel.content, stage() + 1, duel.rng));
    }

    private void enter(Phase next) {
        if (!phase.leadsTo(next)) {
            throw new IllegalStateException(phase.id() + " cannot lead to " + next.id());
        }
        phase = next;
    }

    @Override
    public ClassicRun copy() {
        ClassicRun copy = new ClassicRun(mode, duel.copy());
        copy.phase = phase;
        copy.rewards = rewards;
        copy.cardPlays = cardPlays;
        return copy;
    }

    @Override
    public void scrambleHidden(Rng rng) {
        duel.piles.scramble(Duel.DRAW, rng);
        duel.rng = new Rng(rng.next());
    }

    @Override
    public ActionKind kind(int action) {
        if (action <= END_TURN) {
            return action == END_TURN ? ActionKind.END_TURN : ActionKind.PLAY;
        }
        return action == KEEP_CLIMBING ? ActionKind.ELECTIVE : ActionKind.CHOICE;
    }

    @Override
    public String describe(int action) {
        if (action < END_TURN) {
            OwnedCard owned = duel.inHand(action);
            return "Play " + (owned.level() == 0 ? owned.card().name() : owned.title());
        }
        if (action == END_TURN) {
            return "End Turn";
        }
        return action == KEEP_CLIMBING
                ? "Keep Climbing"
                : rewards.get(action - FIRST_REWARD).title();
    }

    @Override
    public Mode<ClassicRun> mode() {
        return mode;
    }

    @Override
    public Json save() {
        return mode.save(this);
    }

    @Override
    public String phaseId() {
        return over() ? "over" : phase.id();
    }

    @Override
    public boolean over() {
        return phase == Phase.COMPLETE || phase == Phase.LOST;
    }

    @Override
    public boolean won() {
        return phase == Phase.COMPLETE || duel.foe.followsChampion();
    }

    @Override
    public int score() {
        return duel.score;
    }

    @Override
    public int stage() {
        return duel.foe.battle;
    }

    @Override
    public List<String> deckTitles() {
        List<String> titles = new ArrayList<>();
        for (OwnedCard card : duel().deck()) {
            titles.add(card.title());
        }
        return titles;
    }

    @Override
    public int cardPlays() {
        return cardPlays;
    }
}
