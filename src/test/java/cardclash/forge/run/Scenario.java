package cardclash.forge.run;

import cardclash.core.data.Identified;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.forge.TestRules;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Player;
import cardclash.forge.battle.Sequence;
import cardclash.forge.battle.Turns;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Wave;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A Signal Forge run in a chosen state, told as a story: first what is given, in any order, then steps, which all go
 * through {@link ForgeRun#apply}. The first step or reading builds the run.
 *
 * <p>Unless told otherwise: floor 1, round 1, Stable Signal, 40 HP, no relics, 60 Pulse Strikes to draw, and one Dummy
 * of 100 HP that attacks for 2. Cards are named by id, with "+" for the upgrade. {@link #play} earns no Forge Burst
 * unless a sequence was given for that turn.
 */
public final class Scenario {
    public static final String DUMMY = "dummy";

    /** One event of the latest step. */
    public record Heard(ForgeEvent kind, int source, int target, int amount) {}

    private final TestRules mode;
    private final List<Consumer<Player>> playerGivens = new ArrayList<>();
    private final List<Consumer<Fight>> fightGivens = new ArrayList<>();
    private final List<Heard> heard = new ArrayList<>();
    private final List<String> relics = new ArrayList<>();
    private List<String> enemies = List.of(DUMMY);
    private List<String> deck = Identified.ids(TestRules.RULES.content.starterDeck);
    private List<String> hand;
    private List<String> draw = Collections.nCopies(60, "pulse-strike");
    private List<String> discard = List.of();
    private List<String> exhausted = List.of();
    private Phase phase = Phase.COMBAT;
    private String zone = "stable-signal";
    private String event = "data-cache";
    private int seed = 1;
    private int floor = 1;
    private boolean dealt;
    private boolean sequenced;
    private ForgeRun run;
    private Fight latestFight;

    Scenario(TestRules mode) {
        this.mode = mode;
    }

    public static Scenario given() {
        return new Scenario(TestRules.RULES);
    }

    public static Scenario today() {
        return new Scenario(TestRules.TODAY);
    }

    public Scenario seed(int value) {
        return before(() -> seed = value);
    }

    public Scenario floor(int value) {
        return before(() -> floor = value);
    }
    /** A shop is entered as in play, so it heals. */
    public Scenario phase(Phase value) {
        return before(() -> phase = value);
    }
    /** At this event, with its choice still to make. */
    public Scenario event(String id) {
        return phase(Phase.EVENT).before(() -> event = id);
    }

    public Scenario zone(String id) {
        return before(() -> zone = id);
    }
    /** Name a relic twice for two copies. */
    public Scenario relics(String... ids) {
        return before(() -> relics.addAll(List.of(ids)));
    }

    public Scenario enemies(String... ids) {
        return before(() -> enemies = List.of(ids));
    }
    /** The run deck. A fight uses it only if {@link #dealt()}. */
    public Scenario deck(String... ids) {
        return before(() -> deck = List.of(ids));
    }
    /** Keeps the piles that set-up deals from the run deck. */
    public Scenario dealt() {
        return before(() -> dealt = true);
    }
    /** Without this, the hand is the cards of the first {@link #play}. */
    public Scenario hand(String... ids) {
        return before(() -> hand = List.of(ids));
    }
    /** The whole draw pile, top first. */
    public Scenario drawPile(String... ids) {
        return before(() -> draw = List.of(ids));
    }
    /** Cards that lie on the draw pile, top first. */
    public Scenario onTop(String... ids) {
        return before(() -> {
            draw = new ArrayList<>(draw);
            draw.addAll(0, List.of(ids));
        });
    }
    /** Oldest first. */
    public Scenario discardPile(String... ids) {
        return before(() -> discard = List.of(ids));
    }

    public Scenario exhaustPile(String... ids) {
        return before(() -> exhausted = List.of(ids));
    }

    // These are set after a fight's set-up, and may also be changed between steps.

    public Scenario hp(int value) {
        return onPlayer(player -> player.hp = value);
    }

    public Scenario maxHp(int value) {
        return onPlayer(player -> player.maxHp = value);
    }

    public Scenario staticCharge(int value) {
        return onPlayer(player -> player.charge = value);
    }

    public Scenario score(int value) {
        return onPlayer(player -> player.score = value);
    }

    public Scenario credits(int value) {
        return onPlayer(player -> player.credits = value);
    }

    public Scenario energy(int value) {
        return onFight(fight -> fight.turn.energy = value);
    }

    public Scenario tempo(int value) {
        return onFight(fight -> fight.turn.tempo = value);
    }

    public Scenario shield(int value) {
        return onFight(fight -> fight.turn.shield = value);
    }

    public Scenario round(int value) {
        return onFight(fight -> fight.round = value);
    }

    public Scenario streak(int value) {
        return onFight(fight -> fight.streak = value);
    }

    public Scenario reshuffles(int value) {
        return onFight(fight -> fight.reshuffles = value);
    }

    public Scenario sequence(Wave... waves) {
        sequenced = true;
        return onFight(fight -> fight.sequence = Sequence.of(List.of(waves)));
    }
    /** Lets this turn's rolled sequence count. */
    public Scenario rolledSequence() {
        sequenced = true;
        return this;
    }
    /** Adds cards to the hand. */
    public Scenario give(String... ids) {
        return onFight(fight -> fill(fight, Fight.HAND, List.of(ids)));
    }
    /** Enemies are counted from 0, left to right. */
    public Scenario foeHp(int place, int hp) {
        return onFoe(place, foe -> {
            foe.hp = hp;
            foe.maxHp = Math.max(foe.maxHp, hp);
        });
    }

    public Scenario foeShield(int place, int shield) {
        return onFoe(place, foe -> foe.shield = shield);
    }

    public Scenario foeStatus(int place, Keyword status, int value) {
        return onFoe(place, foe -> {
            foe.setStatus(status, value);
            foe.bleedTicks = status == Keyword.BLEED ? Foe.BLEED_TICKS : foe.bleedTicks;
        });
    }

    /** Plays the cards in order. A Modal card takes its mode as in "adaptive-protocol:b". */
    public Scenario play(String... ids) {
        if (run == null && hand == null) {
            hand = List.of(ids);
        }
        for (String id : ids) {
            int action = playOf(id);
            fight().turn.broken |= !sequenced;
            apply(action);
        }
        return this;
    }

    /** Plays the cards, if any, and ends the turn. */
    public Scenario turn(String... ids) {
        return play(ids).endTurn();
    }

    public Scenario endTurn() {
        apply(Actions.END_TURN);
        sequenced = false;
        return this;
    }

    public Scenario target(int place) {
        return apply(Actions.target(place));
    }

    public Scenario undo() {
        return apply(Actions.undo(Math.max(0, fight().size(Fight.ROW) - 1)));
    }

    /** Any action, with nothing else touched. */
    public Scenario apply(int action) {
        ForgeRun current = run();
        heard.clear();
        current.apply(
                action,
                (kind, source, target, amount) -> heard.add(new Heard((ForgeEvent) kind, source, target, amount)));
        latestFight = current.fight == null ? latestFight : current.fight;
        return this;
    }

    public ForgeRun run() {
        if (run == null) {
            build();
        }
        return run;
    }

    public Player player() {
        return run().player;
    }
    /** The present fight, or the one just ended. */
    public Fight fight() {
        run();
        return Objects.requireNonNull(latestFight, "There has been no fight");
    }

    public Foe foe(int place) {
        return fight().foes.get(place);
    }

    public List<Heard> heard(ForgeEvent kind) {
        return heard.stream().filter(each -> each.kind() == kind).toList();
    }

    /** The run as the shipped game would load it, which is what a browser needs. The Dummy cannot be loaded. */
    public ForgeRun shipped() {
        return mode.shipped.load(run().save());
    }

    /** The first place in the hand that holds this card. */
    public int inHand(String id) {
        for (int i = 0; i < fight().size(Fight.HAND); i++) {
            if (fight().card(Fight.HAND, i).name().equals(card(id).name())) {
                return i;
            }
        }
        throw new AssertionError(id + " is not in the hand");
    }

    private int playOf(String id) {
        return Actions.play(inHand(id), id.contains(":") ? id.charAt(id.length() - 1) - 'a' : 0);
    }

    private Card card(String id) {
        Card card = mode.card(id.replaceAll("[+:].*", ""));
        return id.contains("+") ? card.upgraded() : card;
    }

    private Scenario before(Runnable given) {
        if (run != null) {
            throw new IllegalStateException("This must be given before the first step or reading");
        }
        given.run();
        return this;
    }

    private Scenario onPlayer(Consumer<Player> change) {
        if (run == null) {
            playerGivens.add(change);
        } else {
            change.accept(run.player);
        }
        return this;
    }

    private Scenario onFight(Consumer<Fight> change) {
        if (run == null) {
            fightGivens.add(change);
        } else {
            change.accept(run.fight());
        }
        return this;
    }

    private Scenario onFoe(int place, Consumer<Foe> change) {
        return onFight(fight -> change.accept(fight.foes.get(place)));
    }

    private void build() {
        run = mode.start(seed);
        if (run.phase == Phase.HERO) {
            run.apply(Actions.pickRig(0), Events.NONE);
        }
        run.floor = phase == Phase.VICTORY ? Limits.LAST_FLOOR : floor;
        run.won = phase == Phase.VICTORY || floor > Limits.LAST_FLOOR;
        run.relicOffer = phase == Phase.STARTER_RELIC ? run.relicOffer : List.of();
        run.player.deck = List.of();
        run.player.known = List.of();
        deck.forEach(id -> run.player.addCard(card(id)));
        relics.forEach(id -> run.player.addRelic(mode.relic(id)));
        run.phase = phase;
        if (phase.isFight()) {
            setUpFight();
        }
        playerGivens.forEach(given -> given.accept(run.player));
        switch (phase) {
            case CARD_REWARD -> run.cardOffer = Offers.cardReward(run);
            case ROUTE -> run.doors = Door.roll(run);
            case EVENT, EVENT_OUTCOME -> {
                run.phase = Phase.EVENT;
                run.event = Objects.requireNonNull(Identified.find(mode.content.events, event), event);
                if (phase == Phase.EVENT_OUTCOME) {
                    apply(Actions.pick(0));
                }
            }
            case SHOP -> {
                run.phase = Phase.SUMMARY;
                apply(Actions.PROCEED);
            }
            default -> {}
        }
    }

    private void setUpFight() {
        Fight fight = new Fight(
                run.scaling(null),
                run.player,
                Objects.requireNonNull(Identified.find(mode.content.zones, zone), zone),
                new Rng(run.rng.next()));
        run.fight = fight;
        latestFight = fight;
        Turns.setUp(fight, enemies.stream().map(mode::enemy).toList());
        if (!dealt) {
            fight.piles.reset(Fight.DRAW, 0);
            List<String> bottomFirst = new ArrayList<>(draw);
            Collections.reverse(bottomFirst);
            fill(fight, Fight.DRAW, bottomFirst);
            fill(fight, Fight.HAND, hand == null ? List.of() : hand);
            fill(fight, Fight.DISCARD, discard);
            fill(fight, Fight.EXHAUST, exhausted);
        }
        fightGivens.forEach(given -> given.accept(fight));
    }

    private void fill(Fight fight, int pile, List<String> ids) {
        ids.forEach(id -> fight.addCard(card(id), pile));
    }
}
