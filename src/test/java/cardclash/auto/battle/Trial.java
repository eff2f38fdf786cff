package cardclash.auto.battle;

import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Enemy;
import cardclash.auto.content.Hero;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.core.data.Identified;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A staged battle around one piece of content, the subject. Setters return a changed copy; readings play it out.
 * Unless told otherwise it is one turn of the player's, with cards in the order given, against an idle enemy.
 *
 * <p>Other cards are written as rules, so that tuning cannot touch them: {@code [*][name=]rule}. A name that is a colour
 * gives the colour, and the star marks the card that holds a subject charm or potion. {@link #IT} is a subject card.
 */
public final class Trial {
    static final String IT = "it";
    static final String IDLE = "idle=";
    static final String BLOW = "*blow=dmg 10";
    static final int HP = 400;

    private static final Relic IN_ORDER = MadeUp.relic("in-order", "order-arranged");
    public static final Hero NOBODY = MadeUp.hero("nobody", HP, "");

    private record Seen(Events.Kind kind, int target, int amount, String cause, Status status) {}

    private static final class Stage {
        List<String> deck;
        List<String> foeDeck = List.of(IDLE);
        int maxHp = HP;
        int rounds;
        int seed;
        int fightsWon;
        boolean shuffled;
        final List<Consumer<Battle>> start = new ArrayList<>();
    }

    private final Source subject;
    private final boolean emptied;
    private final List<Consumer<Stage>> changes;
    private final List<Seen> seen = new ArrayList<>();
    private Battle battle;

    Trial(Source subject) {
        this(subject, false, List.of());
    }

    private Trial(Source subject, boolean emptied, List<Consumer<Stage>> changes) {
        this.subject = subject;
        this.emptied = emptied;
        this.changes = changes;
    }

    private Trial with(Consumer<Stage> change) {
        List<Consumer<Stage>> more = new ArrayList<>(changes);
        more.add(change);
        return new Trial(subject, emptied, more);
    }

    /** The same, with a subject that does nothing. */
    Trial emptied() {
        return new Trial(subject, true, changes);
    }

    Trial deck(String... cards) {
        return with(stage -> stage.deck = List.of(cards));
    }

    /** The subject card is the turn's second. */
    Trial after(String card) {
        return deck(card + (card.isEmpty() || card.endsWith("=") ? "" : "; ") + "play 1", IT, IDLE, IDLE);
    }

    Trial before(String card) {
        return deck(IT, card, IDLE, IDLE);
    }

    Trial against(String... cards) {
        return with(stage -> stage.foeDeck = List.of(cards));
    }

    Trial rounds(int rounds) {
        return with(stage -> stage.rounds = rounds);
    }

    Trial shuffled(int seed) {
        return with(stage -> {
            stage.shuffled = true;
            stage.seed = seed;
        });
    }

    Trial late() {
        return with(stage -> stage.fightsWon = 9);
    }

    Trial maxHp(int hp) {
        return with(stage -> stage.maxHp = hp);
    }

    Trial hp(int hp) {
        return with(stage -> stage.start.add(b -> b.player.hp = hp));
    }

    Trial foeHp(int hp) {
        return with(stage -> stage.start.add(b -> b.enemy.hp = hp));
    }

    Trial having(Status status, int stacks) {
        return with(stage -> stage.start.add(b -> b.player.set(status, stacks)));
    }

    Trial foeHaving(Status status, int stacks) {
        return with(stage -> stage.start.add(b -> b.enemy.set(status, stacks)));
    }

    /** The subject as it takes part: with its rule, or without. */
    public Source subject() {
        if (!emptied) {
            return subject;
        }
        if (subject instanceof Card card) {
            return MadeUp.card(card.id(), card.colour(), card.rarity(), "");
        } else if (subject instanceof Relic relic) {
            return MadeUp.relic(relic.id(), "");
        } else if (subject instanceof Hero hero) {
            return MadeUp.hero(hero.id(), hero.hp(), "");
        } else if (subject instanceof Enemy enemy) {
            return MadeUp.enemy(enemy.id(), "");
        }
        // A charm is emptied by leaving it off its card.
        return NOBODY;
    }

    Battle battle() {
        if (battle == null) {
            Source it = subject();
            Stage stage = new Stage();
            stage.deck = List.of(
                    it instanceof Card card && card.rarity() != Card.Rarity.POTION ? IT : BLOW, IDLE, IDLE, IDLE);
            changes.forEach(change -> change.accept(stage));
            List<Relic> relics = new ArrayList<>(stage.shuffled ? List.of() : List.of(IN_ORDER));
            if (it instanceof Relic relic) {
                relics.add(relic);
            }
            Lineup player =
                    new Lineup(it instanceof Hero hero ? hero : NOBODY, relics, stage.maxHp, cards(stage.deck, it));
            Lineup enemy = new Lineup(
                    it instanceof Enemy foe ? foe : NOBODY, List.of(IN_ORDER), HP, cards(stage.foeDeck, NOBODY));
            battle = new Battle(MadeUp.CONTENT, player, enemy, stage.fightsWon, stage.seed);
            play(stage);
        }
        return battle;
    }

    private void play(Stage stage) {
        stage.start.forEach(change -> change.accept(battle));
        battle.setUp((kind, source, target, amount) ->
                seen.add(new Seen(kind, target, amount, battle.cause().id(), battle.changedStatus())));
        if (stage.rounds == 0) {
            battle.round = 1;
            battle.playTurn(battle.player);
        }
        while (battle.round < stage.rounds && !battle.over) {
            battle.playRound();
        }
    }

    private static List<OwnedCard> cards(List<String> written, Source it) {
        Map<String, Card> known = new HashMap<>();
        List<OwnedCard> deck = new ArrayList<>();
        for (String text : written) {
            Card card = text.equals(IT) ? (Card) it : known.computeIfAbsent(text.replace("*", ""), Trial::card);
            OwnedCard owned = OwnedCard.of(card, deck.size());
            deck.add(text.startsWith("*") ? equipped(owned, it, written.size() - 1) : owned);
        }
        return deck;
    }

    private static Card card(String text) {
        int split = text.indexOf('=');
        String name = split < 0 ? "extra" : text.substring(0, split);
        Colour colour = Identified.find(Colour.ALL, name);
        return MadeUp.card(name, colour == null ? Colour.GREY : colour, text.substring(split + 1));
    }

    private static OwnedCard equipped(OwnedCard owned, Source it, int lastPlace) {
        if (it instanceof Card potion) {
            return owned.withPotion(potion);
        } else if (Charm.Type.CHAIN.describes(it)) {
            return owned.withLink(lastPlace);
        } else if (Charm.Type.POTION_SHOP.describes(it)) {
            return owned.withPotion(card("heal 3"));
        }
        return it instanceof Charm charm ? owned.with(charm) : owned;
    }

    private List<Seen> seen(int target, AutoEvent... kinds) {
        battle();
        List<Events.Kind> wanted = List.of(kinds);
        return seen.stream()
                .filter(event -> event.target == target && wanted.contains(event.kind))
                .toList();
    }

    private int total(int target, AutoEvent... kinds) {
        return seen(target, kinds).stream().mapToInt(Seen::amount).sum();
    }

    private int change(int target, Status status) {
        return seen(target, AutoEvent.STATUS).stream()
                .filter(event -> event.status == status)
                .mapToInt(Seen::amount)
                .sum();
    }

    Fighter me() {
        return battle().player;
    }

    Fighter foe() {
        return battle().enemy;
    }

    /** What each of the player's hits dealt. */
    List<Integer> blows() {
        return seen(AutoEvent.ENEMY, AutoEvent.HIT, AutoEvent.CRIT).stream()
                .map(Seen::amount)
                .toList();
    }

    int hits() {
        return blows().size();
    }

    int dealt() {
        return total(AutoEvent.ENEMY, AutoEvent.HIT, AutoEvent.CRIT);
    }

    int crits() {
        return seen(AutoEvent.ENEMY, AutoEvent.CRIT).size();
    }

    int dodges() {
        return seen(AutoEvent.PLAYER, AutoEvent.MISS).size();
    }

    /** Plain damage to the enemy. */
    int stung() {
        return total(AutoEvent.ENEMY, AutoEvent.DAMAGE);
    }

    /** All damage to the player. */
    int taken() {
        return total(AutoEvent.PLAYER, AutoEvent.HIT, AutoEvent.CRIT, AutoEvent.DAMAGE);
    }

    int healed() {
        return total(AutoEvent.PLAYER, AutoEvent.HEAL);
    }

    int gained(Status status) {
        return change(AutoEvent.PLAYER, status);
    }

    int given(Status status) {
        return change(AutoEvent.ENEMY, status);
    }

    /** The ids of the cards that the player played, in order. */
    List<String> order() {
        return seen(AutoEvent.PLAYER, AutoEvent.CARD).stream().map(Seen::cause).toList();
    }

    int played() {
        return order().size();
    }

    int trashed() {
        return me().size(Fighter.TRASH);
    }

    /** Whose turn came first. */
    int opener() {
        battle();
        return seen.stream()
                .filter(event -> event.kind == AutoEvent.TURN)
                .findFirst()
                .orElseThrow()
                .target;
    }

    boolean strikes() {
        return dealt() > 0 && foe().hp < HP;
    }

    boolean gains(Status status) {
        return gained(status) > 0;
    }

    boolean gives(Status status) {
        return given(status) > 0;
    }

    /** Whether the turn went on to another card. */
    boolean playsOn() {
        return order().contains("idle");
    }

    boolean trashesItself() {
        return me().contents(Fighter.TRASH).stream().anyMatch(card -> card.id().equals(subject.id()));
    }

    /** Whether a reading is higher than it would be if the subject did nothing. */
    boolean raises(ToIntFunction<Trial> reading) {
        return reading.applyAsInt(this) > reading.applyAsInt(emptied());
    }

    boolean lowers(ToIntFunction<Trial> reading) {
        return reading.applyAsInt(this) < reading.applyAsInt(emptied());
    }

    boolean hitsHarderThan(Trial other) {
        return dealt() > other.dealt();
    }

    /** Whether something holds for each of many shuffles. */
    boolean always(Predicate<Trial> claim) {
        return IntStream.range(0, 30).allMatch(seed -> claim.test(shuffled(seed)));
    }
}
