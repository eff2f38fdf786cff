package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.ForgeEvent;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Rarity;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a {@link Story} can state: a name, then its values. "-" is an empty list, and "3..12" a range. */
final class Facts {
    private Facts() {}

    static void check(Scenario scenario, List<String> words, String where) {
        String name = words.get(0);
        String expected = String.join(" ", words.subList(1, words.size()));
        Object value = read(scenario, name);
        String actual = value instanceof List<?> list
                ? (list.isEmpty() ? "-" : list.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                : String.valueOf(value);
        if (expected.contains("..")) {
            String[] ends = expected.split("\\.\\.", 2);
            assertThat(actual).as("%s: %s", where, name).matches("\\d+");
            assertThat(Integer.parseInt(actual))
                    .as("%s: %s", where, name)
                    .isBetween(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
        } else {
            assertThat(actual).as("%s: %s", where, name).isEqualTo(expected);
        }
    }

    private static Object read(Scenario s, String name) {
        Player player = s.player();
        return switch (name) {
            case "phase" -> s.run().phase.id();
            case "hp" -> player.hp;
            case "max-hp" -> player.maxHp;
            case "static" -> player.staticCharge();
            case "credits" -> player.credits;
            case "score" -> s.run().score();
            case "deck" -> player.deck.size();
            case "deck-is" -> player.deck.stream().map(Facts::id).toList();
            case "deck-junk" -> player.deck.stream().filter(Card::isJunk).count();
            case "deck-rares" ->
                player.deck.stream()
                        .filter(card -> card.rarity() == Rarity.RARE)
                        .count();
            case "relics" ->
                player.relics.stream().map(owned -> owned.relic().id()).toList();
            // These four are of the latest action. Hits are D12 values, and attacks A6 values.
            case "hits" ->
                s.heard(ForgeEvent.HIT).stream().map(Scenario.Heard::source).toList();
            case "attacks" -> amounts(s, ForgeEvent.ATTACK);
            case "back" -> amounts(s, ForgeEvent.BACKLASH);
            case "blocked" -> amounts(s, ForgeEvent.BLOCKED);
            default -> ofFight(s.fight(), name);
        };
    }

    private static Object ofFight(Fight fight, String name) {
        return switch (name) {
            case "round" -> fight.round;
            case "energy" -> fight.energy();
            case "tempo" -> fight.tempo();
            case "shield" -> fight.shield();
            case "bonus-turn" -> fight.isBonusTurn();
            case "spent" -> fight.isLastStandUsed();
            case "hand", "draw", "discard", "exhaust", "purged" -> fight.size(Fight.PILE_NAMES.indexOf(name));
            case "hand-is", "discard-is", "exhaust-is" ->
                pile(fight, Fight.PILE_NAMES.indexOf(name.replace("-is", ""))).stream()
                        .map(Facts::id)
                        .toList();
            case "costs" ->
                IntStream.range(0, fight.size(Fight.HAND))
                        .map(fight::cost)
                        .boxed()
                        .toList();
            case "glitches" ->
                count(fight, card -> card.has(Keyword.GLITCH), Fight.DRAW, Fight.HAND, Fight.ROW, Fight.DISCARD);
            case "hand-glitches" -> count(fight, card -> card.has(Keyword.GLITCH), Fight.HAND);
            case "discard-glitches" -> count(fight, card -> card.has(Keyword.GLITCH), Fight.DISCARD);
            case "hand-uncommons" -> count(fight, card -> card.rarity() == Rarity.UNCOMMON, Fight.HAND);
            case "hand-innate" -> count(fight, card -> card.id().equals("boot-pulse"), Fight.HAND);
            case "filled" -> fight.slotsFilled();
            case "broken" -> fight.isSequenceBroken();
            case "slots" -> fight.sequence.length();
            case "stars" -> Integer.bitCount(fight.sequence.stars());
            case "locked" ->
                IntStream.range(0, fight.sequence.length())
                        .filter(fight.sequence::isLocked)
                        .mapToObj(slot -> fight.sequence.wave(slot).id())
                        .toList();
            case "sees-sequence" -> fight.foreseenSequence() != null;
            case "sees" -> fight.foreseenDraws().stream().map(Facts::id).toList();
            case "foes" -> each(fight, foe -> foe.hp);
            case "foe-total" -> fight.foes.stream().mapToInt(foe -> foe.hp).sum();
            case "foe-ids" -> each(fight, foe -> foe.enemy.id());
            case "foe-shields" -> each(fight, foe -> foe.shield);
            case "foe-phases" -> each(fight, Foe::phase);
            case "immune" -> each(fight, foe -> foe.immunity == null ? "-" : foe.immunity.id());
            case "immunities" ->
                fight.foes.stream().filter(foe -> foe.immunity != null).count();
            case "intents" -> each(fight, foe -> fight.intent(foe).value());
            case "charging" -> each(fight, foe -> fight.intent(foe).charging());
            case "vulnerable", "weak", "marked", "bleed", "freeze" ->
                each(fight, foe -> foe.status(Keyword.valueOf(Story.constant(name))));
            default -> throw new IllegalArgumentException("No such fact: " + name);
        };
    }

    private static List<Integer> amounts(Scenario s, ForgeEvent kind) {
        return s.heard(kind).stream().map(Scenario.Heard::amount).toList();
    }

    private static List<Object> each(Fight fight, Function<Foe, Object> reading) {
        return fight.foes.stream().map(reading).toList();
    }

    private static List<Card> pile(Fight fight, int pile) {
        return IntStream.range(0, fight.size(pile))
                .mapToObj(i -> fight.card(pile, i))
                .toList();
    }

    private static long count(Fight fight, Predicate<Card> wanted, int... piles) {
        return Arrays.stream(piles)
                .mapToLong(pile -> pile(fight, pile).stream().filter(wanted).count())
                .sum();
    }

    private static String id(Card card) {
        return card.id() + (card.isUpgraded() ? "+" : "");
    }
}
