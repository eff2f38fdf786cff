package cardclash.web.auto.battle;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Verdict;
import cardclash.auto.content.Status;
import cardclash.web.playback.Beat;

/** Puts a battle's events into words. */
final class Narration {
    private Narration() {}

    static String line(BattleRecording recording, int frame) {
        Beat<AutoEvent> beat = recording.beat(frame);
        BattleState state = recording.state(frame);
        String who = recording.name(beat.target());
        String cause = state.cause().title();
        String subject = state.subject().title();
        int amount = beat.amount();
        return switch (beat.kind()) {
            case SET_UP -> recording.name(AutoEvent.PLAYER) + " faces " + recording.name(AutoEvent.ENEMY) + ".";
            case TURN -> who + "'s turn.";
            case STUNNED -> who + " is stunned and plays nothing.";
            case CARD -> who + (amount > 0 ? " casts " : " plays ") + cause + ".";
            case POTION -> who + " drinks " + cause + ".";
            case TRIGGER -> cause + " triggers.";
            case BONUS -> cause + " adds " + amount + " to the hit.";
            case HIT -> cause + " hits " + who + outcomeOfHit(recording, frame) + ".";
            case CRIT -> cause + " crits " + who + outcomeOfHit(recording, frame) + "!";
            case MISS -> cause + " misses " + who + ".";
            case DAMAGE ->
                who + " takes " + (amount == 0 ? "nothing" : String.valueOf(amount)) + " from " + cause + ".";
            case HEAL -> cause + " heals " + who + " for " + amount + ".";
            case HP_SET ->
                cause + " sets " + who + " to " + state.fighter(beat.target()).hp() + " HP.";
            case STATUS -> who + (amount < 0 ? " loses " : " gains ") + Math.abs(amount) + " " + subject + ".";
            case PLAYS -> who + " gains " + amount + (amount == 1 ? " play." : " plays.");
            case POWER -> cause + " stays in force.";
            case NEXT -> cause + " readies the next attack.";
            case GROW -> cause + " grows by " + amount + ".";
            case SHUFFLE -> who + " reshuffles.";
            case TRASH -> who + "'s " + subject + " is trashed.";
            case CREATE -> subject + " joins " + who + "'s draw pile.";
            case REBIRTH -> who + " is reborn with " + amount + " HP.";
            case RESULT -> Verdict.of(recording.battle);
        };
    }

    /** "For N" is always HP lost. */
    private static String outcomeOfHit(BattleRecording recording, int frame) {
        int target = recording.beat(frame).target();
        int dealt = recording.beat(frame).amount();
        FighterState before = recording.state(frame - 1).fighter(target);
        FighterState after = recording.state(frame).fighter(target);
        int lost = before.hp() - after.hp();
        int absorbed = before.status(Status.ARMOR) - after.status(Status.ARMOR);
        if (lost > 0) {
            return " for " + lost + (absorbed > 0 ? ", after armor absorbs " + absorbed : "");
        }
        return absorbed > 0
                ? ", but armor absorbs all " + absorbed
                : dealt == 0
                        ? " to no effect"
                        : ", and its " + dealt + " damage goes to " + recording.name(1 - target) + "'s rule, not to HP";
    }

    static String standing(BattleState state) {
        return "You " + Math.max(0, state.player().hp()) + " HP, enemy "
                + Math.max(0, state.enemy().hp()) + ".";
    }
}
