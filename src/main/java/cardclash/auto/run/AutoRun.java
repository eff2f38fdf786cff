package cardclash.auto.run;

import cardclash.auto.battle.Battle;
import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.Lineup;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Balance;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.Build;
import cardclash.auto.content.Content;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.core.data.IntList;
import cardclash.core.data.Json;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.IllegalActionException;
import cardclash.core.game.Mode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An Auto Battler run. {@link Legality} says what is allowed, {@link Flow} leads from phase to phase, and {@link Battle} is one fight. */
public final class AutoRun implements Game<AutoRun> {
    public static final int FIGHTS = Balance.FIGHTS;
    /** For each fight won, and after a victory for each life left. */
    public static final int POINTS = 100;

    /** Where the count of card plays stops. */
    public static final int MAX_PLAYS = 1_000_000;

    /** Where {@link #bonus} stops. */
    public static final int MAX_BONUS = 100_000_000;

    private static final int BATTLE_STREAM = 0;

    private final Mode<AutoRun> mode;
    final Pools pools;
    public final List<Enemy> enemies;
    public int seed;
    public Phase phase = Phase.HERO;

    public @Nullable Hero hero;
    /** From 1. This and {@link #rewinds} move on only when a result is left behind. */
    public int fight = 1;

    public int rewinds;
    public int cardPlays;

    /** The points beyond {@link #POINTS} a fight, for how battles were won and for the lives left when the player fought on. */
    public int bonus;

    /** The rerolls used before this fight, and in its draft. A rewind returns the latter. */
    public int rerollsUsed;

    public int rerolled;

    public Kit kit = Kit.EMPTY;
    /** As it was when this fight's draft began. */
    public Kit checkpoint = Kit.EMPTY;
    /** As it entered the battle that has a result. */
    public Kit fought = Kit.EMPTY;

    public @Nullable Result result;

    public List<Offer> cardOffer = List.of();
    /** The relics, shops or potions to pick from. */
    public List<? extends Source> itemOffer = List.of();
    /** A bit for each option already picked. */
    public int taken;

    public int picksLeft;
    public int arrival = -1;

    public @Nullable LastBattle lastBattle;

    /** Other than 100 only in the lab's test battles, which are never saved. */
    public int enemyHpPercent = 100;

    public AutoRun(Mode<AutoRun> mode, Pools pools, int seed, List<Enemy> enemies) {
        this.mode = mode;
        this.pools = pools;
        this.seed = seed;
        this.enemies = enemies;
    }

    /** A run at its start. A daily run is dealt its hero. */
    public static AutoRun begun(Mode<AutoRun> mode, Pools pools, int seed) {
        Rng rng = new Rng(Rng.derive(seed, 0));
        AutoRun run = new AutoRun(mode, pools, seed, pools.enemies().draw(rng));
        if (mode.ruleset().packs().challenge().twist() > 0) {
            Flow.apply(run, Actions.pick(rng.below(run.options())), Events.NONE);
        }
        return run;
    }

    /** What follows the draft before a fight, from 1: the relic stop, the shop, or else {@link Phase#MANAGE}. */
    public static Phase stopBefore(int fight) {
        return switch (fight) {
            case 1 -> Phase.MANAGE;
            case 2, 5, 7, 9 -> Phase.RELIC;
            default -> fight > FIGHTS && fight % 3 == 0 ? Phase.RELIC : Phase.SHOP;
        };
    }

    @Override
    public Mode<AutoRun> mode() {
        return mode;
    }

    public Content content() {
        return pools.content();
    }

    public Phase phase() {
        return phase;
    }
    /** In any phase but {@link Phase#HERO}. */
    public Hero hero() {
        return Objects.requireNonNull(hero);
    }

    public Kit kit() {
        return kit;
    }
    /** The player as it would enter the current fight. */
    public Lineup lineup() {
        return kit.lineup(hero(), fight, content());
    }
    /** The enemy of any fight, from 1. Its texts take {@code someFight - 1} as the fights won. */
    public Lineup enemy(int someFight) {
        Roster roster = pools.enemies();
        Lineup usual =
                roster.lineup(someFight > FIGHTS ? roster.endless(someFight) : enemies.get(someFight - 1), someFight);
        return enemyHpPercent == 100
                ? usual
                : new Lineup(
                        usual.leader(),
                        usual.relics(),
                        Math.max(1, usual.maxHp() * enemyHpPercent / 100),
                        usual.deck());
    }
    /** A result counts as soon as it is known. */
    public int fightsWon() {
        return result != null && result.won() ? fight : fight - 1;
    }

    public int losses() {
        return result != null && !result.won() ? rewinds + 1 : rewinds;
    }
    /** How many the run began with. */
    public int lives() {
        return hero != null && stat(Stat.ONE_LIFE) > 0 ? 1 : content().balance().lives();
    }

    public int livesLeft() {
        return Math.max(0, lives() - losses());
    }
    /** The sum of what hero and relics add to a stat. */
    public int stat(Stat stat) {
        return kit.stat(hero(), stat);
    }
    /** The first of its relics that changes a stat, or else its hero. */
    public Bearer bearerOf(Stat stat) {
        for (Relic relic : kit.relics()) {
            if (relic.traits().plain(stat) > 0) {
                return relic;
            }
        }
        return hero();
    }

    /** Whether the victory has its true ending: it was won with a hero who has one life. */
    public boolean hasTrueEnding() {
        return fightsWon() >= FIGHTS && stat(Stat.ONE_LIFE) > 0;
    }

    /** Empty outside the draft. */
    public List<Offer> cardOffer() {
        return Collections.unmodifiableList(cardOffer);
    }
    /** The {@link Relic}s, the shops' {@link Charm}s or the potions' {@link Card}s, by the phase; otherwise empty. */
    public List<Source> itemOffer() {
        return Collections.unmodifiableList(itemOffer);
    }
    /** A draft's option as it reads once taken. */
    public OwnedCard offered(int option) {
        Offer offer = cardOffer.get(option);
        if (!offer.isUpgrade()) {
            return OwnedCard.of(offer.card(), kit.deck().size());
        }
        OwnedCard owned = kit.deck().get(offer.upgrade());
        return isTaken(option) || !owned.canUpgrade() ? owned : owned.upgraded();
    }

    /** The place of the copy that a draft's option could be merged into, or -1. */
    public int mergePlace(int option) {
        Offer offer = cardOffer.get(option);
        return content().balance().drafting().merging() && picksLeft > 0 && !isTaken(option) && !offer.isUpgrade()
                ? kit.upgradable(offer.card())
                : -1;
    }

    /** The builds' bonuses that taking a draft's option would earn. */
    public List<Relic> bonusesOf(int option) {
        List<Relic> earned = new ArrayList<>();
        Offer offer = cardOffer.get(option);
        for (Build build : content().builds()) {
            int step = Build.STEPS.indexOf(kit.tagged(build.id()) + 1);
            if (step >= 0 && !offer.isUpgrade() && offer.card().tags().contains(build.id())) {
                earned.add(build.bonuses().get(step));
            }
        }
        return earned;
    }

    public int rerollsLeft() {
        return Math.max(0, content().balance().drafting().rerolls() - rerollsUsed - rerolled);
    }

    /** Why no item can be moved now, or null. */
    public @Nullable String fittingRefusal() {
        return Legality.timeToFit(this);
    }

    public Fitting fitting() {
        return new Fitting(kit, content().balance().fussyCharms() ? hero() : null);
    }

    /** Where the player sets the order: the deck's places as a battle would draw them. A duplicated card stands twice, and a removed one not at all. */
    public IntList drawOrder() {
        IntList byRank = kit.order();
        IntList places = new IntList();
        for (BattleCard card : new Battle(content(), lineup(), enemy(fight), fight - 1, 0).opening()) {
            places.add(byRank.get(card.owned().rank()));
        }
        return places;
    }

    /** Whether the player has just won the last fight that a victory needs. */
    boolean isCrowned() {
        return fight == FIGHTS && fightsWon() == FIGHTS;
    }

    public boolean isTaken(int option) {
        return (taken >> option & 1) != 0;
    }

    public int picksLeft() {
        return picksLeft;
    }
    /** Whether this draft's picks were made for the player, who sees them as taken and can only proceed. */
    public boolean isBlindDraft() {
        return phase == Phase.DRAFT && picksLeft == 0;
    }
    /** Whether a card may now be deleted instead of drafting. */
    public boolean mayDelete() {
        return phase == Phase.DRAFT && fight > 1 && taken == 0 && stat(Stat.MAY_DELETE) > 0;
    }
    /** Whether the player sets the deck's order. */
    public boolean mayArrange() {
        return hero != null && stat(Stat.ORDER_ARRANGED) > 0;
    }
    /** The tray index of the item that has just come from a shop, or -1. */
    public int arrival() {
        return arrival;
    }

    /** In {@link Phase#RESULT}, and at an end that came straight from there. */
    public @Nullable Result result() {
        return result;
    }

    /** The current fight, fresh and unplayed. While there is a result, it is the battle that led to it. */
    public Battle battle() {
        Lineup player = (result == null ? kit : fought).lineup(hero(), fight, content());
        return new Battle(content(), player, enemy(fight), fight - 1, Rng.derive(stream(BATTLE_STREAM), rewinds));
    }

    /** The seed of one of this fight's numbered streams. */
    int stream(int number) {
        return Rng.derive(Rng.derive(seed, fight), number);
    }

    public int options() {
        return phase == Phase.HERO
                ? content().heroes().size()
                : phase == Phase.DRAFT ? cardOffer.size() : itemOffer.size();
    }

    /** Fitting is listed only in {@link Phase#MANAGE}, and ordering never, though both are allowed more widely. */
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
        Flow.apply(this, action, out);
    }

    @Override
    public AutoRun copy() {
        AutoRun copy = new AutoRun(mode, pools, seed, enemies);
        copy.phase = phase;
        copy.hero = hero;
        copy.fight = fight;
        copy.rewinds = rewinds;
        copy.cardPlays = cardPlays;
        copy.bonus = bonus;
        copy.rerollsUsed = rerollsUsed;
        copy.rerolled = rerolled;
        copy.kit = kit;
        copy.checkpoint = checkpoint;
        copy.fought = fought;
        copy.result = result;
        copy.cardOffer = cardOffer;
        copy.itemOffer = itemOffer;
        copy.taken = taken;
        copy.picksLeft = picksLeft;
        copy.arrival = arrival;
        copy.lastBattle = lastBattle;
        copy.enemyHpPercent = enemyHpPercent;
        return copy;
    }

    @Override
    public void scrambleHidden(Rng rng) {
        seed = rng.next();
    }

    @Override
    public ActionKind kind(int action) {
        return action == Actions.PROCEED
                ? ActionKind.PROCEED
                : action == Actions.GIVE_UP || action == Actions.FIGHT_ON ? ActionKind.ELECTIVE : ActionKind.CHOICE;
    }

    @Override
    public boolean takesBack(int action) {
        return Actions.verb(action) == Actions.Verb.DETACH;
    }

    @Override
    public String describe(int action) {
        return Descriptions.of(this, action);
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
        return phase.isOver();
    }

    @Override
    public boolean won() {
        return phase == Phase.VICTORY || fight > FIGHTS;
    }

    @Override
    public Game<AutoRun> conclusion() {
        boolean decided = phase == Phase.RESULT && (isCrowned() || livesLeft() == 0);
        return decided ? after(Actions.PROCEED) : this;
    }

    @Override
    public int score() {
        int points = POINTS * (fightsWon() + (phase == Phase.VICTORY ? livesLeft() : 0)) + bonus;
        return (int) ((double) points * content().balance().scoring().percent() / 100);
    }

    @Override
    public String heroId() {
        return hero == null ? "" : hero.id();
    }

    @Override
    public int stage() {
        return fight;
    }

    @Override
    public List<String> deckTitles() {
        List<String> titles = new ArrayList<>();
        for (OwnedCard card : kit.deck()) {
            titles.add(card.title());
        }
        return titles;
    }

    @Override
    public int cardPlays() {
        return cardPlays;
    }
}
