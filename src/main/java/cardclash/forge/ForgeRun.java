package cardclash.forge;

import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Signal Forge run. {@link Legality} says what is allowed, {@link Climb} leads between fights, and {@link Fight} is one. */
public final class ForgeRun implements Game<ForgeRun> {
    public static final int LAST_FLOOR = 15;
    public static final int SKIP_CREDITS = 20;

    final Forge mode;
    final Player player;
    /** Rolls all that lies between fights. Each fight has a generator of its own, so how it is played shifts nothing here. */
    Rng rng;

    Phase phase = Phase.STARTER_RELIC;
    int floor = 1;
    boolean won;
    int upgradesBought;
    int removalsBought;
    boolean rested;
    int healed;
    List<Relic> relicOffer = List.of();
    List<Card> cardOffer = List.of();
    String outcome = "";

    @Nullable
    Fight fight;

    /** Null during a fight, and before the first. */
    @Nullable
    LastFight lastFight;

    @Nullable
    Shop shop;

    @Nullable
    Happening event;

    @Nullable
    Relic drop;

    ForgeRun(Forge mode, Player player, Rng rng) {
        this.mode = mode;
        this.player = player;
        this.rng = rng;
    }

    public Phase phase() {
        return phase;
    }

    public Player player() {
        return player;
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
    public Happening event() {
        return Objects.requireNonNull(event);
    }
    /** What the event's choice led to. */
    public String outcome() {
        return outcome;
    }

    public List<Relic> relicOffer() {
        return Collections.unmodifiableList(relicOffer);
    }

    public List<Card> cardOffer() {
        return Collections.unmodifiableList(cardOffer);
    }
    /** The boss relic that this floor gave, if any. */
    public @Nullable Relic drop() {
        return drop;
    }
    /** Whether the player rested on this floor, and so passes the shop by. */
    public boolean rested() {
        return rested;
    }
    /** The HP that this floor's rest or shop restored. */
    public int healed() {
        return healed;
    }

    public int upgradePrice() {
        return Shop.servicePrice(upgradesBought);
    }

    public int removalPrice() {
        return Shop.servicePrice(removalsBought);
    }
    /** The boss of any floor, or null. */
    public @Nullable Enemy bossOf(int someFloor) {
        return Offers.boss(mode, someFloor);
    }

    @Override
    public void legal(IntList out) {
        Legality.list(this, out);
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
            fight.events = Events.NONE;
            fight.holding = false;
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
                if (current.foes.isEmpty()) {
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
            relicOffer = List.of();
            cardOffer = List.of();
        }
    }

    /** Also whole when taken by a listener in mid-action, so that a view can keep a frame per event. */
    @Override
    public ForgeRun copy() {
        ForgeRun copy = new ForgeRun(mode, player.copy(), rng.copy());
        copy.phase = phase;
        copy.floor = floor;
        copy.won = won;
        copy.upgradesBought = upgradesBought;
        copy.removalsBought = removalsBought;
        copy.rested = rested;
        copy.healed = healed;
        copy.relicOffer = relicOffer;
        copy.cardOffer = cardOffer;
        copy.outcome = outcome;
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
    public Forge mode() {
        return mode;
    }

    @Override
    public Json save() {
        return Snapshot.write(this);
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
        return player.score;
    }

    @Override
    public int stage() {
        return floor;
    }

    @Override
    public List<String> deckTitles() {
        List<String> titles = new ArrayList<>();
        for (Card card : player.deck()) {
            titles.add(card.name());
        }
        return titles;
    }

    @Override
    public int cardPlays() {
        return player.cardPlays;
    }
}
