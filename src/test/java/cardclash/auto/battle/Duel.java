package cardclash.auto.battle;

import cardclash.auto.content.Bearer;
import cardclash.auto.content.Card;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Limits;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Relic;
import cardclash.auto.content.Status;
import cardclash.core.game.Events;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A battle told as a story: {@code Duel.of("dmg 4; play 1", "heal 5").foeHas(ARMOR, 2).turn()}.
 *
 * <p>Unless told otherwise you have 30 HP, the enemy has 40 HP and a card that does nothing, and both sides draw
 * their cards in the order given. A card is a rule, or {@code "name = rule"}; a name that begins with a colour gives
 * it that colour. Whatever shapes the two sides comes first: the battle is set up by the first call that needs it.
 */
public final class Duel {
    static final Limits LIMITS = new Limits(20, 20, 3, Integer.MAX_VALUE);

    /** One event, with what caused it. */
    record Heard(AutoEvent kind, int source, int target, int amount, String cause) {}

    private final Map<String, Card> written = new LinkedHashMap<>();
    private final List<OwnedCard> deck = new ArrayList<>();
    private final List<OwnedCard> foeDeck = new ArrayList<>();
    private final List<Relic> relics = new ArrayList<>();
    private final List<Heard> heard = new ArrayList<>();
    private Bearer hero = trait("hero", "");
    private Bearer foeTrait = trait("enemy", "");
    private Limits limits = LIMITS;
    private int maxHp = 30;
    private int foeMaxHp = 40;
    private int fightsWon;
    private int seed = 1;
    private boolean ordered = true;
    private Battle battle;

    public static Duel of(String... cards) {
        return new Duel().and(cards);
    }

    public static Duel of(Card... cards) {
        return new Duel().and(cards);
    }

    public static Duel of(List<OwnedCard> deck) {
        Duel duel = new Duel();
        duel.deck.addAll(deck);
        return duel;
    }

    /** Sets up a battle that was made elsewhere. */
    public static Duel watching(Battle battle) {
        Duel duel = new Duel();
        duel.battle = battle;
        battle.setUp(Events.NONE);
        return duel;
    }

    /** Where a battle's random stream stands. */
    public static int chance(Battle battle) {
        return battle.rng.state();
    }

    public int foePlayed() {
        return foe().playedBattle;
    }

    private static Relic trait(String id, String rule) {
        return MadeUp.relic(id, rule);
    }

    private Card card(String text) {
        return written.computeIfAbsent(text, key -> {
            int sign = text.indexOf(" = ");
            boolean named = sign > 0 && sign == text.indexOf(' ');
            String id = named ? text.substring(0, sign) : text;
            Colour colour = Colour.ALL.stream()
                    .filter(c -> id.startsWith(c.id()))
                    .findFirst()
                    .orElse(Colour.GREY);
            return MadeUp.card(id, colour, named ? text.substring(sign + 3) : text);
        });
    }

    private Card[] cards(String... texts) {
        return Arrays.stream(texts).map(this::card).toArray(Card[]::new);
    }

    private Duel shape(Runnable change) {
        if (battle != null) {
            throw new IllegalStateException("The battle is already set up");
        }
        change.run();
        return this;
    }

    private Duel deal(List<OwnedCard> into, Card... cards) {
        return shape(() -> Arrays.stream(cards).forEach(card -> into.add(OwnedCard.of(card, into.size()))));
    }

    Duel and(String... cards) {
        return and(cards(cards));
    }

    Duel and(Card... cards) {
        return deal(deck, cards);
    }

    Duel against(String... cards) {
        return against(cards(cards));
    }

    Duel against(Card... cards) {
        return deal(foeDeck, cards);
    }
    /** Cards that {@code create} can name, ahead of the game's own. */
    Duel knowing(String... cards) {
        return shape(() -> cards(cards));
    }

    Duel relic(String rule) {
        return relic(trait("relic-" + (relics.size() + 1), rule));
    }

    Duel relic(Relic relic) {
        return shape(() -> relics.add(relic));
    }

    public Duel hero(String rule) {
        return hero(trait("hero", rule));
    }

    public Duel hero(Bearer leader) {
        return shape(() -> hero = leader);
    }

    Duel foeTrait(String rule) {
        return foeTrait(trait("enemy", rule));
    }

    Duel foeTrait(Bearer leader) {
        return shape(() -> foeTrait = leader);
    }

    public Duel maxHp(int yours, int foes) {
        return shape(() -> {
            maxHp = yours;
            foeMaxHp = foes;
        });
    }

    Duel limits(Limits other) {
        return shape(() -> limits = other);
    }

    public Duel fightsWon(int n) {
        return shape(() -> fightsWon = n);
    }

    Duel seed(int other) {
        return shape(() -> seed = other);
    }
    /** Leaves the order of your cards to the shuffle, your hero and your relics. */
    Duel shuffled() {
        return shape(() -> ordered = false);
    }

    Duel change(int place, java.util.function.UnaryOperator<OwnedCard> how) {
        return shape(() -> deck.set(place, how.apply(deck.get(place))));
    }

    public Duel charm(int place, Charm charm) {
        return change(place, owned -> owned.with(charm));
    }

    Duel chain(int from, int to) {
        return change(from, owned -> owned.withLink(to));
    }

    public Duel upgrade(int place) {
        return change(place, OwnedCard::upgraded);
    }

    Duel potion(int place, String rule) {
        return potion(place, card(rule));
    }

    Duel potion(int place, Card potion) {
        return change(place, owned -> owned.withPotion(potion));
    }

    /** The battle, set up: its piles are arranged and "start" has fired. */
    Battle battle() {
        if (battle == null) {
            if (foeDeck.isEmpty()) {
                against("idle = ");
            }
            Relic inOrder = trait("in-order", "order-arranged");
            List<Relic> held = new ArrayList<>(relics);
            if (ordered) {
                held.add(inOrder);
            }
            List<Card> known = new ArrayList<>(written.values());
            known.addAll(MadeUp.CONTENT.cards());
            battle = new Battle(
                    new Content(
                            known,
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            MadeUp.CONTENT.balance(),
                            limits),
                    new Lineup(hero, held, maxHp, deck),
                    new Lineup(foeTrait, List.of(inOrder), foeMaxHp, foeDeck),
                    fightsWon,
                    seed);
            battle.setUp((kind, source, target, amount) -> heard.add(new Heard(
                    (AutoEvent) kind, source, target, amount, battle.cause().id())));
        }
        return battle;
    }

    Fighter you() {
        return battle().player();
    }

    Fighter foe() {
        return battle().enemy();
    }

    public Duel youHave(Status status, int stacks) {
        you().set(status, stacks);
        return this;
    }

    public Duel foeHas(Status status, int stacks) {
        foe().set(status, stacks);
        return this;
    }

    Duel youAt(int hp) {
        you().hp = hp;
        return this;
    }

    Duel foeAt(int hp) {
        foe().hp = hp;
        return this;
    }

    /** Your turn alone, in a new round. */
    public Duel turn() {
        battle().round++;
        battle.playTurn(you());
        return this;
    }

    Duel foeTurn() {
        battle().playTurn(foe());
        return this;
    }

    Duel round() {
        return rounds(1);
    }

    public Duel rounds(int count) {
        for (int i = 0; i < count && !battle().over; i++) {
            battle.playRound();
        }
        return this;
    }

    Duel toTheEnd() {
        return rounds(Integer.MAX_VALUE);
    }

    int hp() {
        return you().hp();
    }

    int foeHp() {
        return foe().hp();
    }

    int status(Status status) {
        return you().status(status);
    }

    public int foeStatus(Status status) {
        return foe().status(status);
    }

    /** The events of these kinds so far. */
    List<Heard> heard(AutoEvent... kinds) {
        battle();
        return heard.stream()
                .filter(event -> List.of(kinds).contains(event.kind))
                .toList();
    }

    /** What each of your hits has dealt. */
    public List<Integer> hits() {
        return heard(AutoEvent.HIT, AutoEvent.CRIT).stream()
                .filter(event -> event.source == AutoEvent.PLAYER)
                .map(Heard::amount)
                .toList();
    }

    /** The names of the cards that you have played, casts included. */
    List<String> played() {
        return heard(AutoEvent.CARD).stream()
                .filter(event -> event.source == AutoEvent.PLAYER)
                .map(Heard::cause)
                .toList();
    }

    /** The names in one of your piles, top first. */
    List<String> pile(int pile) {
        return names(you(), pile);
    }

    List<String> foePile(int pile) {
        return names(foe(), pile);
    }

    private static List<String> names(Fighter owner, int pile) {
        List<String> names = new ArrayList<>();
        for (int i = owner.size(pile) - 1; i >= 0; i--) {
            names.add(owner.card(pile, i).id());
        }
        return names;
    }

    /** The text of the card at a place in your deck: as printed, and with live values. */
    public String text(int place) {
        return you().cards.get(you().numberOf(place)).text(fightsWon).plain();
    }

    public String liveText(int place) {
        return battle().liveText(you().cards.get(you().numberOf(place)), AutoEvent.PLAYER)
                .plain();
    }
}
