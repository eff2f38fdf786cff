package cardclash.web.forge.fight;

import cardclash.forge.Ability;
import cardclash.forge.Fight;
import cardclash.forge.ForgeEvent;
import cardclash.forge.ForgeRun;
import cardclash.forge.Keyword;
import cardclash.forge.Outlook;
import cardclash.web.forge.board.FoeRow;
import java.util.ArrayList;
import java.util.List;

/** Turns one move's events into lines for the log, and a few words for the status box. */
public final class Narration {
    public final List<String> lines = new ArrayList<>();
    private final int[] totals = new int[ForgeEvent.values().length];
    private final List<String> news = new ArrayList<>();

    /** Called as the event happens, while its fighters and cards can still be named. */
    public void hear(Beat beat, ForgeRun run) {
        String line = line(beat, run);
        if (!line.isEmpty()) {
            lines.add(line + ".");
        }
        if (beat.target() == ForgeEvent.PLAYER || beat.kind() == ForgeEvent.HIT || beat.kind() == ForgeEvent.BLEED) {
            totals[ordinal(beat.kind())] += beat.amount();
        }
        switch (beat.kind()) {
            case SEQUENCE_DONE, SEQUENCE_BROKEN, KILL, OVERLOAD -> news.add(" " + line + ".");
            default -> {}
        }
    }

    public String ofPlay(String card, Outlook outlook) {
        List<String> deeds = new ArrayList<>();
        if (outlook.hits() > 0) {
            deeds.add("attack queued");
        }
        note(deeds, "+", ForgeEvent.SHIELD, " shield");
        note(deeds, "drew ", ForgeEvent.DRAW, "");
        note(deeds, "+", ForgeEvent.STATIC, " Static");
        note(deeds, "lost ", ForgeEvent.HURT, " HP");
        return card + (deeds.isEmpty() ? " played" : ": " + String.join(", ", deeds)) + "." + String.join("", news);
    }

    public String ofEndTurn() {
        return "You dealt " + (total(ForgeEvent.HIT) + total(ForgeEvent.BLEED)) + " and took " + total(ForgeEvent.HURT)
                + "." + (news.size() > 2 ? "" : String.join("", news));
    }

    private void note(List<String> deeds, String before, ForgeEvent kind, String after) {
        if (total(kind) > 0) {
            deeds.add(before + total(kind) + after);
        }
    }

    private int total(ForgeEvent kind) {
        return totals[ordinal(kind)];
    }

    private static int ordinal(ForgeEvent kind) {
        return kind.ordinal();
    }

    private static String line(Beat beat, ForgeRun run) {
        Fight fight = run.fight();
        int amount = beat.amount();
        boolean mine = beat.target() == ForgeEvent.PLAYER;
        String who = name(fight, beat.target());
        return switch (beat.kind()) {
            case HIT -> who + " takes " + amount;
            case BLEED -> who + " bleeds for " + amount;
            case IMMUNE -> who + " is immune";
            case STATUS -> who + " gets " + Keyword.STATUSES.get(beat.source()).label(amount);
            case SEQUENCE_DONE -> "Sequence complete";
            case SEQUENCE_BROKEN -> "Sequence broken";
            case BURST -> "Forge Burst";
            case KILL -> who + " is destroyed";
            case SPLIT -> who + " splits";
            case REBOOT -> who + " reboots with " + amount + " HP";
            case PHASE -> who + " enters phase " + amount;
            case THAW -> who + " is Frozen and misses its action";
            case ABILITY -> who + " uses " + Ability.ALL.get(amount).title();
            case ATTACK -> name(fight, beat.source()) + " attacks for " + amount;
            case BACKLASH -> name(fight, beat.source()) + " hits back for " + amount;
            case BLOCKED -> "You block " + amount;
            case HURT -> "You lose " + amount + " HP";
            case SHIELD -> who + (mine ? " gain " : " gains ") + amount + " shield";
            case HEAL -> who + (mine ? " heal " : " heals ") + amount;
            case STATIC -> beat.signed() + " Static";
            case ENERGY -> beat.signed() + " energy";
            case CREDITS -> beat.signed() + " credits";
            case OVERLOAD -> "Static overloads into a Glitch";
            case RESHUFFLE -> "You reshuffle" + (amount > 0 ? ", with " + amount + " fatigue" : "");
            case RESOLVE -> fight.card(beat.source()).name() + " resolves";
            case CREATE -> fight.card(beat.source()).name() + " is created";
            case EXHAUST -> fight.card(beat.source()).name() + " is exhausted";
            case PURGE -> fight.card(beat.source()).name() + " is purged";
            case TRANSFORM -> "A card becomes " + fight.card(beat.source()).name();
            case RELIC ->
                (beat.source() < 0
                                ? fight.zone().name()
                                : run.player()
                                        .relics()
                                        .get(beat.source())
                                        .relic()
                                        .name()) + " triggers";
            case LAST_STAND -> "You hold on at 1 HP";
            case TURN -> fight.isBonusTurn() ? "Bonus turn" : "Round " + amount;
            case WON -> "You win the fight";
            case PLAY, SLOT_FILLED, TEMPO, DRAW, TURN_OVER -> "";
        };
    }

    private static String name(Fight fight, int fighter) {
        int place = FoeRow.placeOf(fight.foes(), fighter);
        return place >= 0 ? fight.foes().get(place).enemy().name() : fighter == ForgeEvent.PLAYER ? "You" : "Nobody";
    }
}
