package cardclash.forge;

import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Events;
import cardclash.core.pack.Tuning;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.Playbook;
import cardclash.core.playbook.Stakes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Signal Forge as bots and analyses see it. Its items are the cards, the blank, then the relics. */
public final class ForgePlaybook implements Playbook<ForgeRun> {
    public static final ForgePlaybook STANDARD = new ForgePlaybook(Forge.MODE);

    private final Tuning<Forge> tuning;
    private final Forge mode;
    private final List<Card> cards;
    private final List<Item> items;
    private final Map<String, Integer> places = new LinkedHashMap<>();

    ForgePlaybook(Forge mode) {
        this(new Tuning<>(mode, ForgeNumbers::rebuild));
    }

    private ForgePlaybook(Tuning<Forge> tuning) {
        this.tuning = tuning;
        mode = tuning.mode();
        cards = new ArrayList<>(mode.cards);
        cards.add(new Card("blank", "Blank", Wave.PULSE, Rarity.COMMON, 1, "").finish());
        List<Item> all = new ArrayList<>();
        for (Card card : cards) {
            boolean offered = !card.isJunk() && all.size() < mode.cards.size();
            all.add(new Item(
                    card.id(), card.name(), Item.Kind.CARD, card.rarity == Rarity.COMMON, offered, tags(card.id())));
        }
        for (Relic relic : mode.relics) {
            all.add(new Item(
                    relic.id(),
                    relic.name(),
                    Item.Kind.RELIC,
                    relic.rarity() == Rarity.COMMON,
                    relic.rarity() != Rarity.BOSS,
                    tags(relic.id())));
        }
        items = List.copyOf(all);
        for (int i = 0; i < all.size(); i++) {
            places.put(all.get(i).id(), i);
        }
    }

    private static List<String> tags(String id) {
        List<String> tags = new ArrayList<>();
        for (Archetype archetype : Archetype.ALL) {
            if (archetype.cards().contains(id) || archetype.relics().contains(id)) {
                tags.add(archetype.id());
            }
        }
        return List.copyOf(tags);
    }

    @Override
    public Forge mode() {
        return mode;
    }

    @Override
    public ForgeRun start(int seed, int gameIndex) {
        return mode.start(seed);
    }

    @Override
    public List<Item> items() {
        return items;
    }

    @Override
    public int filler() {
        return place("pulse-strike");
    }

    @Override
    public int blank() {
        return cards.size() - 1;
    }

    @Override
    public int battles() {
        return ForgeRun.LAST_FLOOR;
    }

    /** Floors without a boss, so that a battle test meets many enemies. */
    @Override
    public List<Integer> stages() {
        return List.of(2, 8, 13);
    }

    @Override
    public List<String> heroes() {
        return List.of();
    }

    @Override
    public ForgePlaybook withHero(String id) {
        throw new IllegalArgumentException("Signal Forge has no heroes.");
    }

    @Override
    public String hero(ForgeRun run) {
        return "";
    }

    @Override
    public boolean inBattle(ForgeRun run) {
        return run.phase.isFight();
    }

    @Override
    public boolean isDraft(ForgeRun run) {
        if (run.phase != Phase.SHOP) {
            return run.phase == Phase.STARTER_RELIC || !run.cardOffer.isEmpty();
        }
        IntList legal = new IntList();
        run.legal(legal);
        for (int i = 0; i < legal.size(); i++) {
            if (itemTaken(run, legal.get(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int itemTaken(ForgeRun run, int action) {
        List<? extends Identified> offer =
                switch (Actions.verb(action)) {
                    case PICK -> run.phase == Phase.STARTER_RELIC ? run.relicOffer : run.cardOffer;
                    case BUY_CARD -> run.shop().cards;
                    case BUY_RELIC -> run.shop().relics;
                    default -> List.of();
                };
        return offer.isEmpty() ? -1 : place(offer.get(Actions.first(action)).id());
    }

    @Override
    public boolean forgoesOffer(ForgeRun run, int action) {
        return run.phase == Phase.REST_OR_SHOP && action == Actions.REST;
    }

    @Override
    public boolean charges(ForgeRun run, int action) {
        return run.phase == Phase.EVENT && choice(run, action).charges();
    }

    @Override
    public String promise(ForgeRun run, int action) {
        return run.phase == Phase.EVENT ? choice(run, action).text() : "";
    }

    private static Happening.Choice choice(ForgeRun run, int action) {
        return run.event().choices().get(Actions.first(action));
    }

    @Override
    public boolean isArranging(ForgeRun run) {
        return false;
    }

    @Override
    public void holdings(ForgeRun run, IntList out) {
        out.clear();
        for (Card card : run.player.deck) {
            out.add(place(card.id()));
        }
        for (OwnedRelic owned : run.player.relics) {
            for (int i = 0; i < owned.copies(); i++) {
                out.add(place(owned.relic().id()));
            }
        }
    }

    @Override
    public int battlesWon(ForgeRun run) {
        boolean cleared =
                switch (run.phase) {
                    case STARTER_RELIC, MULLIGAN, COMBAT -> false;
                    case OVER -> run.player.hp > 0 && (run.lastFight == null ? run.won : run.lastFight.threat() == 0);
                    default -> true;
                };
        return cleared ? run.floor : run.floor - 1;
    }

    @Override
    public int battlesLost(ForgeRun run) {
        return run.player.hp == 0 ? 1 : 0;
    }

    @Override
    public int ownHealth(ForgeRun run) {
        return Playbook.perMille(run.player.hp, run.player.maxHp);
    }

    @Override
    public Stakes stakes(ForgeRun run) {
        if (run.phase != Phase.COMBAT) {
            return new Stakes(run.player.hp, 0, 0, 0, 0);
        }
        int enemyHp = 0;
        for (Foe foe : run.fight().foes) {
            enemyHp += Math.max(0, foe.hp);
        }
        Preview preview = Preview.of(run);
        return new Stakes(
                run.player.hp,
                enemyHp,
                preview.taken() + preview.fatigue(),
                preview.dealt(),
                run.fight().energy());
    }

    @Override
    public int enemyHealth(ForgeRun run) {
        if (run.fight != null) {
            return Threat.perMille(run.fight);
        }
        return run.lastFight == null ? 0 : run.lastFight.threat();
    }

    @Override
    public int turns(ForgeRun run) {
        if (run.fight != null) {
            return run.fight.round;
        }
        return run.lastFight == null ? 0 : run.lastFight.rounds();
    }

    @Override
    public boolean hitTurnLimit(ForgeRun run) {
        return turns(run) > Turns.TIRELESS_ROUNDS;
    }

    /** The boss if there is one, or else the first of the encounter. */
    @Override
    public String enemy(ForgeRun run) {
        if (run.fight != null) {
            return run.fight.encounter.get(0).id();
        }
        return run.lastFight == null ? "" : run.lastFight.enemy();
    }

    @Override
    public ForgeRun trial(ForgeRun run, int seed) {
        return fight(run.player.copy(), battlesWon(run) + 1, 100, seed);
    }

    @Override
    public ForgeRun battle(IntList held, int number, int enemyHpPercent, int seed) {
        Player player = new Player();
        for (int i = 0; i < held.size(); i++) {
            give(player, held.get(i));
        }
        return fight(player, number, enemyHpPercent, seed);
    }

    private ForgeRun fight(Player player, int floor, int enemyHpPercent, int seed) {
        ForgeRun run = new ForgeRun(mode, player, new Rng(seed));
        run.floor = floor;
        Climb.beginFight(run, enemyHpPercent, Events.NONE);
        return run;
    }

    @Override
    public ForgeRun withItem(ForgeRun run, int item) {
        ForgeRun copy = run.copy();
        give(copy.player, item);
        return copy;
    }

    /** A relic stops at the copies that a player may own. */
    private void give(Player player, int item) {
        if (item < cards.size()) {
            player.addCard(cards.get(item));
            return;
        }
        Relic relic = mode.relics.get(item - cards.size());
        if (player.copies(relic.id()) < relic.max()) {
            player.addRelic(relic);
        }
    }

    @Override
    public List<String> fields() {
        return tuning.fields();
    }

    @Override
    public int get(String field) {
        return tuning.get(field);
    }

    @Override
    public ForgePlaybook with(String field, int value) {
        return new ForgePlaybook(tuning.with(field, value));
    }

    @Override
    public String fingerprint() {
        return tuning.fingerprint() + items;
    }

    private int place(String id) {
        return Objects.requireNonNull(places.get(id), id);
    }
}
