package cardclash.web.forge.fight;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.MoveKind;
import cardclash.forge.run.ForgeRun;
import cardclash.web.forge.board.FoeRow;
import cardclash.web.playback.Beat;
import cardclash.web.playback.Effects;
import cardclash.web.playback.Recording;
import java.util.ArrayList;
import java.util.List;

/** Turns one move's events into lines for the log, and a few words for the status box. */
final class Narration {
    final List<String> lines = new ArrayList<>();
    private final List<String> news = new ArrayList<>();
    private int dealt;

    /** Called as the event happens, while its fighters and cards can still be named. */
    void hear(Beat<ForgeEvent> beat, ForgeRun run) {
        String line = line(beat, run);
        if (!line.isEmpty()) {
            lines.add(line + ".");
        }
        switch (beat.kind()) {
            case HIT, BLEED -> dealt += beat.amount();
            case SEQUENCE_DONE, SEQUENCE_BROKEN, KILL, OVERLOAD -> news.add(" " + line + ".");
            default -> {}
        }
    }

    String ofPlay(String card, Outlook outlook, Recording<ForgeEvent> events) {
        List<String> deeds = new ArrayList<>();
        if (outlook.hits() > 0) {
            deeds.add("attack queued");
        }
        note(deeds, "+", events.total(ForgeEvent.SHIELD, ForgeEvent.PLAYER), " shield");
        note(deeds, "drew ", events.total(ForgeEvent.DRAW, ForgeEvent.PLAYER), "");
        note(deeds, "+", events.total(ForgeEvent.STATIC, ForgeEvent.PLAYER), " Static");
        note(deeds, "lost ", events.total(ForgeEvent.HURT, ForgeEvent.PLAYER), " HP");
        return card + (deeds.isEmpty() ? " played" : ": " + String.join(", ", deeds)) + "." + String.join("", news);
    }

    String ofEndTurn(Recording<ForgeEvent> events) {
        return "You dealt " + dealt + " and took "
                + events.total(ForgeEvent.HURT, ForgeEvent.PLAYER) + "."
                + (news.size() > 2 ? "" : String.join("", news));
    }

    private static void note(List<String> deeds, String before, int amount, String after) {
        if (amount > 0) {
            deeds.add(before + amount + after);
        }
    }

    private static String line(Beat<ForgeEvent> beat, ForgeRun run) {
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
            case BURST -> "Forge Burst for " + amount;
            case KILL -> who + " is destroyed";
            case SPLIT -> who + " splits";
            case REBOOT -> who + " reboots with " + amount + " HP";
            case PHASE -> who + " enters phase " + amount;
            case THAW -> who + " is Frozen and misses its action";
            case ABILITY -> who + " uses " + Ability.ALL.get(amount).title();
            case MOVE -> who + " uses " + MoveKind.ALL.get(beat.source()).label(amount);
            case ATTACK -> name(fight, beat.source()) + " attacks for " + amount;
            case BACKLASH -> name(fight, beat.source()) + " hits back for " + amount;
            case BLOCKED -> "You block " + amount;
            case HURT -> "You lose " + amount + " HP";
            case SHIELD -> who + (mine ? " gain " : " gains ") + amount + " shield";
            case HEAL -> who + (mine ? " heal " : " heals ") + amount;
            case STATIC -> Effects.signed(amount) + " Static";
            case ENERGY -> Effects.signed(amount) + " energy";
            case CREDITS -> Effects.signed(amount) + " credits";
            case OVERLOAD -> "Static overloads into a Glitch";
            case RESHUFFLE -> "You reshuffle" + (amount > 0 ? ", with " + amount + " fatigue" : "");
            case RESOLVE -> fight.card(beat.source()).name() + " resolves";
            case CREATE -> fight.card(beat.source()).name() + " is created";
            case EXHAUST -> fight.card(beat.source()).name() + " is exhausted";
            case PURGE -> fight.card(beat.source()).name() + " is purged";
            case TRANSFORM -> "A card becomes " + fight.card(beat.source()).name();
            case RELIC ->
                (beat.source() < 0
                                ? fight.zone.name()
                                : run.player.relics.get(beat.source()).relic().name()) + " triggers";
            case LAST_STAND -> "You hold on at 1 HP";
            case TURN -> fight.isBonusTurn() ? "Bonus turn" : "Round " + amount;
            case WON -> "You win the fight";
            case PLAY, SLOT_FILLED, TEMPO, DRAW, TURN_OVER -> "";
        };
    }

    private static String name(Fight fight, int fighter) {
        int place = FoeRow.placeOf(fight.foes, fighter);
        return place >= 0 ? fight.foes.get(place).enemy.name() : fighter == ForgeEvent.PLAYER ? "You" : "Nobody";
    }
}
