package cardclash.forge.run;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Mode;
import cardclash.forge.battle.Drawing;
import cardclash.forge.battle.Fallen;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Player;
import cardclash.forge.battle.Plays;
import cardclash.forge.battle.Turns;
import cardclash.forge.content.Balance;
import cardclash.forge.content.Card;
import cardclash.forge.content.Content;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Outcome;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Rig;
import cardclash.forge.content.Scaling;
import cardclash.forge.content.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Signal Forge run. {@link Legality} says what is allowed, {@link Climb} leads between fights, and {@link Fight} is one. */
public final class ForgeRun implements Game<ForgeRun> {
    private static final int BOSS_STREAM = 77;

    private final Mode<ForgeRun> mode;
    public final Content content;
    public final Player player;

    /** Rolls all that lies between fights. Each fight has a generator of its own, so how it is played shifts nothing here. */
    public Rng rng;

    public Phase phase = Phase.STARTER_RELIC;
    public int floor = 1;
    public boolean won;
    public int upgradesBought;
    public int removalsBought;

    /** Whether the player rested on this floor, and so passes the shop by. */
    public boolean rested;

    /** The HP that this floor's rest or shop restored. */
    public int healed;

    /** Decides, with the floor, which boss waits there. The player may see them all. */
    public int bossDraw;

    /** Null before it is chosen, and where the packs have none. */
    public @Nullable Rig rig;

    public List<Door> doors = List.of();

    /** The one that led to this floor, if any did. */
    public @Nullable Door door;

    public List<Relic> relicOffer = List.of();
    public List<Card> cardOffer = List.of();

    /** What the event's choice led to. */
    public List<Outcome.Result> results = List.of();

    /** The same as a sentence, in a run that an earlier release saved at an event's outcome. */
    public String oldOutcome = "";

    public @Nullable Fight fight;

    /** Null during a fight, and before the first. */
    public @Nullable LastFight lastFight;

    public @Nullable Shop shop;

    public @Nullable FloorEvent event;

    /** The relic that this floor's boss or door gave, if any. */
    public @Nullable Relic drop;

    public ForgeRun(Mode<ForgeRun> mode, Content content, Player player, Rng rng) {
        this.mode = mode;
        this.content = content;
        this.player = player;
        this.rng = rng;
    }

    /** A run at its start. A daily run is dealt its rig. */
    public static ForgeRun begun(Mode<ForgeRun> mode, Content content, int seed) {
        ForgeRun run = new ForgeRun(mode, content, new Player(content.number(Balance.HP)), new Rng(seed));
        run.bossDraw = Rng.derive(seed, BOSS_STREAM);
        run.phase = Phase.HERO;
        if (content.rigs.isEmpty()) {
            Climb.setOut(run, null);
        } else if (mode.ruleset().packs().challenge().twist() > 0) {
            Climb.setOut(run, run.rng.pick(content.rigs));
        }
        return run;
    }

    /** A run that opens with the fight of any floor, for bots and the lab to try a deck in. */
    public static ForgeRun atFight(
            Mode<ForgeRun> mode,
            Content content,
            Player player,
            int floor,
            int bossDraw,
            int enemyHpPercent,
            int seed) {
        ForgeRun run = new ForgeRun(mode, content, player, new Rng(seed));
        run.floor = floor;
        run.bossDraw = bossDraw;
        try {
            Climb.beginFight(run, enemyHpPercent, Events.NONE);
            run.fight().endAction();
        } catch (Fallen fallen) {
            run.enter(Phase.OVER);
        }
        return run;
    }

    public int number(Balance number) {
        return content.number(number);
    }

    /** A stat as the fight leaves it, or else as the relics do. */
    public int stat(Stat stat) {
        return fight == null ? player.stat(content, stat) : fight.stat(stat);
    }

    /** Only while {@link Phase#isFight()}. */
    public Fight fight() {
        return Objects.requireNonNull(fight);
    }

    /** Only in the shop. */
    public Shop shop() {
        return Objects.requireNonNull(shop);
    }

    /** Only at an event or its outcome. */
    public FloorEvent event() {
        return Objects.requireNonNull(event);
    }

    /** The {@link #results} in words. */
    public String outcome() {
        List<String> sentences = new ArrayList<>();
        for (Outcome.Result result : results) {
            sentences.add(result.text());
        }
        return !oldOutcome.isEmpty() ? oldOutcome : sentences.isEmpty() ? "You move on." : String.join(" ", sentences);
    }

    public boolean gainsNothing(FloorEvent.Choice choice) {
        return EventChoices.gainsNothing(player, choice);
    }

    public int upgradePrice() {
        return servicePrice(upgradesBought);
    }

    public int removalPrice() {
        return servicePrice(removalsBought);
    }

    private int servicePrice(int bought) {
        return number(Balance.SERVICE_PRICE) + number(Balance.SERVICE_PRICE_STEP) * bought;
    }

    /** Of this floor's enemies, behind a door or none. */
    public Scaling scaling(@Nullable Door behind) {
        return new Scaling(content, floor, behind != null && behind.prize().elite());
    }

    /** The boss of any floor, or null. */
    public @Nullable Enemy bossOf(int someFloor) {
        return Offers.boss(content, someFloor, bossDraw);
    }

    @Override
    public void legal(IntList out) {
        Legality.list(this, out);
    }

    @Override
    public int options(IntList out) {
        return Legality.options(this, out);
    }

    @Override
    public @Nullable String refusal(int action) {
        return Legality.refusal(this, action);
    }

    @Override
    public void apply(int action, Events out) {
        IllegalActionException.check(this, action);
        try {
            if (action == Actions.ABANDON) {
                enter(Phase.OVER);
            } else if (phase.isFight()) {
                applyInFight(fight(), action, out);
            } else {
                Climb.apply(this, action, out);
            }
        } catch (Fallen fallen) {
            enter(Phase.OVER);
        }
        if (fight != null) {
            fight.endAction();
        }
    }

    private void applyInFight(Fight current, int action, Events out) {
        current.events = out;
        int first = Actions.first(action);
        int second = Actions.second(action);
        switch (Actions.verb(action)) {
            case PLAY -> Plays.play(current, first, second);
            case TARGET -> current.target = current.foes.get(first).key;
            case UNDO -> Plays.undo(current, second);
            case SWAP -> Plays.swapGlitch(current, first);
            case REWRITE -> Plays.rewrite(current, first, player.known.get(second));
            case MULLIGAN -> {
                enter(Phase.COMBAT);
                Drawing.mulligan(current, second);
            }
            default -> {
                Turns.end(current);
                if (player.hp == 0) {
                    enter(Phase.OVER);
                } else if (current.foes.isEmpty()) {
                    Climb.winFight(this);
                }
            }
        }
    }

    void enter(Phase next) {
        if (!phase.leadsTo(next)) {
            throw new IllegalStateException(phase.id() + " cannot lead to " + next.id());
        }
        phase = next;
        if (next == Phase.OVER) {
            lastFight = fight == null ? lastFight : LastFight.of(fight);
            fight = null;
            shop = null;
            event = null;
            results = List.of();
            oldOutcome = "";
            relicOffer = List.of();
            cardOffer = List.of();
            doors = List.of();
        }
    }

    /** Also whole when taken by a listener in mid-action, so that a view can keep a frame per event. */
    @Override
    public ForgeRun copy() {
        ForgeRun copy = new ForgeRun(mode, content, player.copy(), rng.copy());
        copy.phase = phase;
        copy.floor = floor;
        copy.won = won;
        copy.upgradesBought = upgradesBought;
        copy.removalsBought = removalsBought;
        copy.rested = rested;
        copy.healed = healed;
        copy.bossDraw = bossDraw;
        copy.rig = rig;
        copy.doors = doors;
        copy.door = door;
        copy.relicOffer = relicOffer;
        copy.cardOffer = cardOffer;
        copy.results = results;
        copy.oldOutcome = oldOutcome;
        copy.fight = fight == null ? null : new Fight(fight, copy.player);
        copy.shop = shop == null ? null : shop.copy();
        copy.event = event;
        copy.drop = drop;
        copy.lastFight = lastFight;
        return copy;
    }

    /** A copy for previews: its chance is fixed, and tells nothing of the real run's. */
    ForgeRun blindCopy() {
        ForgeRun copy = copy();
        copy.scrambleHidden(new Rng(0));
        return copy;
    }

    @Override
    public void scrambleHidden(Rng chance) {
        rng = new Rng(chance.next());
        if (fight != null) {
            fight.scrambleHidden(chance);
        }
    }

    @Override
    public ActionKind kind(int action) {
        return Actions.verb(action).kind;
    }

    @Override
    public String describe(int action) {
        return Descriptions.of(this, action);
    }

    @Override
    public Mode<ForgeRun> mode() {
        return mode;
    }

    @Override
    public Json save() {
        return mode.save(this);
    }

    @Override
    public String phaseId() {
        return phase.id();
    }

    @Override
    public boolean over() {
        return phase == Phase.OVER;
    }

    @Override
    public boolean won() {
        return won;
    }

    @Override
    public int score() {
        return (int) Math.min(Limits.MAX_POINTS, (double) player.score * number(Balance.SCORE_PERCENT) / 100);
    }

    @Override
    public String heroId() {
        return rig == null ? "" : rig.id();
    }

    @Override
    public int stage() {
        return floor;
    }

    @Override
    public List<String> deckTitles() {
        List<String> titles = new ArrayList<>();
        for (Card card : player.deck) {
            titles.add(card.name());
        }
        return titles;
    }

    @Override
    public int cardPlays() {
        return player.cardPlays;
    }
}
