package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.core.game.IllegalActionException;
import cardclash.forge.battle.Sequence;
import cardclash.forge.content.Card;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Wave;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * One line of a file in {@code resources/forge/stories}: {@code title | step; step > fact, fact; step}. The steps are
 * {@link Scenario}'s, and the facts after a step are {@link Facts} that must then hold. "it" stands for the title's
 * first word, and {@code id*3} for three of that id.
 */
record Story(String title, String script) {
    static List<Story> in(String file) {
        try (var in = Story.class.getResourceAsStream("/forge/stories/" + file + ".txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> new Story(
                            line.substring(0, line.indexOf('|')).strip(), line.substring(line.indexOf('|') + 1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String id() {
        return title.split(" ", -1)[0];
    }

    void tell(Scenario scenario) {
        assertThat(script).as("a story states a fact").contains(">");
        for (String part : script.split(";", -1)) {
            String[] halves = part.split(">", 2);
            List<String> words = words(halves[0]);
            if (!words.isEmpty()) {
                step(scenario, words.get(0), words.subList(1, words.size()).toArray(String[]::new));
            }
            for (String fact : halves.length > 1 ? halves[1].split(",", -1) : new String[0]) {
                Facts.check(scenario, words(fact), title + ", after '" + halves[0].strip() + "'");
            }
        }
    }

    private List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (String word : text.strip().split(" +", -1)) {
            String[] parts = word.split("\\*", 2);
            int count = word.isEmpty() ? 0 : parts.length > 1 ? Integer.parseInt(parts[1]) : 1;
            words.addAll(Collections.nCopies(count, parts[0].replaceFirst("^it\\b", id())));
        }
        return words;
    }

    private static void step(Scenario s, String verb, String[] args) {
        switch (verb) {
            case "floor" -> s.floor(number(args, 0));
            case "zone" -> s.zone(args[0]);
            case "event" -> s.event(args[0]);
            case "phase" -> s.phase(Phase.valueOf(constant(args[0])));
            case "relics" -> s.relics(args);
            case "enemies" -> s.enemies(args);
            case "deck" -> s.deck(args);
            case "dealt" -> s.dealt();
            case "hand" -> s.hand(args);
            case "draw" -> s.drawPile(args);
            case "top" -> s.onTop(args);
            case "discard" -> s.discardPile(args);
            case "exhaust" -> s.exhaustPile(args);
            case "give" -> s.give(args);
            case "hp" -> s.hp(number(args, 0));
            case "static" -> s.staticCharge(number(args, 0));
            case "credits" -> s.credits(number(args, 0));
            case "energy" -> s.energy(number(args, 0));
            case "streak" -> s.streak(number(args, 0));
            case "tempo" -> s.tempo(number(args, 0));
            case "shield" -> s.shield(number(args, 0));
            case "round" -> s.round(number(args, 0));
            case "reshuffles" -> s.reshuffles(number(args, 0));
            case "sequence" -> s.sequence(Arrays.stream(args).map(Story::wave).toArray(Wave[]::new));
            case "rolled-sequence" -> s.rolledSequence();
            case "lock" -> s.fight().sequence = s.fight().sequence.locked(number(args, 0), wave(args[1]));
            case "star" ->
                s.fight().sequence = new Sequence(
                        s.fight().sequence.length(), s.fight().sequence.packed(), 1 << number(args, 0), 0);
            case "foe-hp" -> s.foeHp(number(args, 0), number(args, 1));
            case "foe-shield" -> s.foeShield(number(args, 0), number(args, 1));
            case "foe-status" -> s.foeStatus(number(args, 0), Keyword.valueOf(constant(args[1])), number(args, 2));
            case "foe-rage" -> s.foe(number(args, 0)).rage = number(args, 1);
            case "foe-move" -> s.foe(number(args, 0)).move = number(args, 1);
            case "foe-immune" -> s.foe(number(args, 0)).immunity = wave(args[1]);
            case "play" -> s.play(args);
            case "turn" -> s.turn(args);
            case "target" -> s.target(number(args, 0));
            case "undo" -> s.undo();
            case "pick" -> s.apply(Actions.pick(number(args, 0), args.length > 1 ? number(args, 1) : 0));
            case "proceed" -> s.apply(Actions.PROCEED);
            case "next-fight" -> toNextFight(s);
            case "swap" -> s.apply(Actions.swap(s.inHand(args[0])));
            case "rewrite" ->
                s.apply(Actions.rewrite(
                        s.inHand(args[0]),
                        s.player().known.stream().map(Card::id).toList().indexOf(args[1])));
            case "cannot" ->
                assertThatThrownBy(() -> step(s, args[0], Arrays.copyOfRange(args, 1, args.length)))
                        .isInstanceOf(IllegalActionException.class);
            default -> throw new IllegalArgumentException("No such step: " + verb);
        }
    }

    /** Skips the card and any event, and buys nothing. */
    private static void toNextFight(Scenario s) {
        s.apply(Actions.SKIP);
        s.run().event = null;
        s.run().phase = Phase.SUMMARY;
        s.apply(Actions.PROCEED).apply(Actions.PROCEED);
    }

    private static int number(String[] args, int place) {
        return Integer.parseInt(args[place]);
    }

    private static Wave wave(String name) {
        return Wave.valueOf(constant(name));
    }

    static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    @Override
    public String toString() {
        return title;
    }
}
