package cardclash.web.auto.battle;

import cardclash.auto.battle.AutoEvent;
import cardclash.auto.battle.Battle;
import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.Fighter;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.core.data.IntList;
import cardclash.web.playback.Beat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fighter at one moment of a battle. {@code card} is the last that it played, and {@code text} how that read then. */
record FighterState(
        int hp,
        IntList stacks,
        int draw,
        int discard,
        int trash,
        int meter,
        List<Fighter.Installed> powers,
        List<Source> readied,
        @Nullable BattleCard card,
        RuleText text) {
    /** Shares with the state before it whatever has not changed, since a battle can have many thousands. */
    static FighterState after(Beat<AutoEvent> beat, Battle battle, int side, @Nullable FighterState before) {
        Fighter fighter = battle.side(side);
        BattleCard card = before == null ? null : before.card;
        RuleText text = before == null ? RuleText.NONE : before.text;
        if (beat.kind() == AutoEvent.CARD && beat.target() == side && battle.cause() instanceof BattleCard played) {
            card = played;
            text = battle.liveText(played, side);
        }
        IntList stacks = new IntList();
        boolean same = true;
        for (Status status : Status.ALL) {
            stacks.add(fighter.status(status));
            same &= before != null && before.status(status) == fighter.status(status);
        }
        List<Fighter.Installed> powers = new ArrayList<>();
        for (Fighter.Installed power : fighter.powers()) {
            if (!power.isSpent() && !(power.source() instanceof Bearer)) {
                powers.add(power);
            }
        }
        return new FighterState(
                fighter.hp(),
                before != null && same ? before.stacks : stacks,
                fighter.size(Fighter.DRAW),
                fighter.size(Fighter.DISCARD),
                fighter.size(Fighter.TRASH),
                fighter.meter(),
                before != null && before.powers.equals(powers) ? before.powers : powers,
                fighter.pendingSources(),
                card,
                text);
    }

    int status(Status status) {
        return stacks.get(status.ordinal());
    }
}
