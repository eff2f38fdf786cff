package cardclash.auto.battle;

import cardclash.auto.content.Bearer;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.content.Status;
import cardclash.core.game.Events;
import cardclash.core.pack.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What each of one side's cards and relics did in a battle. What a status does is shared among those that applied it,
 * by their part of its stacks; a relic's bonus, strength and might are taken out of the hit that they enlarge.
 */
public final class Contributions implements Events {
    /** The total of one relic, or of all copies of one card. */
    public static final class Row {
        private final Source source;
        private int plays;
        private int damage;
        private int healing;
        private int armor;

        private Row(Source source) {
            this.source = source;
        }

        public Source source() {
            return source;
        }

        /** How often it was played or, for a relic, set off. */
        public int plays() {
            return plays;
        }

        public int damage() {
            return damage;
        }

        public int healing() {
            return healing;
        }

        public int armor() {
            return armor;
        }

        public int total() {
            return damage + healing + armor;
        }
    }

    private record Share(Row row, int amount) {}

    private final Battle battle;
    private final int side;
    private final Map<String, Row> rows = new LinkedHashMap<>();
    /** For each side and status, whose the stacks are. */
    private final List<List<Share>> stacks = new ArrayList<>();

    private final List<Share> bonuses = new ArrayList<>();

    /** It must then hear every event of this battle. */
    public Contributions(Battle battle, int side) {
        this.battle = battle;
        this.side = side;
        for (int i = 0; i < 2 * Status.ALL.size(); i++) {
            stacks.add(List.of());
        }
    }

    /** The greatest first. A card that was played is listed even if it added nothing. */
    public List<Row> rows() {
        List<Row> sorted = new ArrayList<>();
        for (Row row : rows.values()) {
            int at = sorted.size();
            while (at > 0 && sorted.get(at - 1).total() < row.total()) {
                at--;
            }
            if (row.total() + row.plays > 0) {
                sorted.add(at, row);
            }
        }
        return sorted;
    }

    @Override
    public void emit(Kind kind, int source, int target, int amount) {
        boolean mine = source == side;
        Source cause = battle.cause();
        if (kind == AutoEvent.STATUS && amount > 0) {
            applied(mine ? cause : battle.changedStatus(), target, amount);
        } else if (kind == AutoEvent.DAMAGE && target == 1 - side && (mine || cause instanceof Status)) {
            // Regen deals damage for a player whose healing has been turned against the foe.
            for (Share share : behind(cause, cause == Status.REGEN ? source : target, amount)) {
                share.row.damage += share.amount;
            }
        } else if ((kind == AutoEvent.HEAL || kind == AutoEvent.REBIRTH) && target == side) {
            for (Share share : behind(cause, target, amount)) {
                share.row.healing += share.amount;
            }
        } else if (mine && (kind == AutoEvent.CARD || (kind == AutoEvent.TRIGGER && cause instanceof Relic))) {
            row(cause).plays++;
        } else if (mine && kind == AutoEvent.BONUS) {
            bonuses.add(new Share(row(cause), amount));
        } else if (mine && (kind == AutoEvent.HIT || kind == AutoEvent.CRIT)) {
            // A warding hero's hits become armor, which is counted as it arrives.
            hit(cause, battle.side(side).isModified(Stat.WARD) ? 0 : amount);
        }
    }

    private void applied(Source giver, int holder, int amount) {
        Status status = battle.changedStatus();
        if (status == Status.ARMOR && holder == side) {
            row(giver).armor += amount;
        }
        List<Share> shares = behind(status, holder, battle.side(holder).status(status) - amount);
        int held = 0;
        for (int i = shares.size() - 1; i >= 0; i--) {
            if (shares.get(i).row == row(giver)) {
                held += shares.remove(i).amount;
            }
        }
        shares.add(new Share(row(giver), held + amount));
        stacks.set(slot(holder, status), shares);
    }

    private void hit(Source card, int dealt) {
        bonuses.addAll(behind(Status.STRENGTH, side, battle.side(side).status(Status.STRENGTH)));
        bonuses.addAll(behind(Status.MIGHT, side, battle.side(side).status(Status.MIGHT)));
        int left = dealt;
        for (Share bonus : bonuses) {
            int part = Math.max(0, Math.min(left, bonus.amount));
            bonus.row.damage += part;
            left -= part;
        }
        bonuses.clear();
        row(card).damage += left;
    }

    /** Divides an amount among those behind its cause, with nothing lost to rounding. */
    private List<Share> behind(Source cause, int holder, int amount) {
        List<Share> parts = new ArrayList<>();
        if (amount <= 0) {
            return parts;
        }
        List<Share> owners = cause instanceof Status status ? stacks.get(slot(holder, status)) : List.of();
        int whole = 0;
        for (Share owner : owners) {
            whole += owner.amount;
        }
        if (whole == 0) {
            parts.add(new Share(row(cause), amount));
            return parts;
        }
        int before = 0;
        for (Share owner : owners) {
            parts.add(new Share(owner.row, amount * (before + owner.amount) / whole - amount * before / whole));
            before += owner.amount;
        }
        return parts;
    }

    private static int slot(int side, Status status) {
        return side * Status.ALL.size() + status.ordinal();
    }

    private Row row(Source source) {
        // A card may share a name with a status or a relic.
        String kind = source instanceof Status ? "status " : source instanceof Bearer ? "trait " : "card ";
        return rows.computeIfAbsent(kind + source.title(), name -> new Row(source));
    }
}
