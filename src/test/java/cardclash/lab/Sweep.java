package cardclash.lab;

import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Plain play for tests of playbooks, which must not lean on the bots that use them. */
final class Sweep {
    private Sweep() {}

    /** Plays a card if it can, and otherwise takes any action but an elective one. */
    static <G extends Game<G>> int anyAction(G game, Rng rng) {
        IntList legal = new IntList();
        game.legal(legal);
        legal.shuffle(rng);
        int other = -1;
        for (int action : legal.toArray()) {
            if (game.kind(action) == ActionKind.PLAY) {
                return action;
            }
            other = game.kind(action) == ActionKind.ELECTIVE ? other : action;
        }
        return other;
    }

    /** Shows every state of some runs, the last included. */
    static <G extends Game<G>> void states(StudyBook<G> book, int runs, Consumer<G> visit) {
        for (int seed = 0; seed < runs; seed++) {
            Rng rng = new Rng(seed);
            G game = book.start(seed, seed);
            visit.accept(game);
            while (!game.over()) {
                game.apply(anyAction(game, rng), Events.NONE);
                visit.accept(game);
            }
        }
    }

    static <G extends Game<G>> G fought(StudyBook<G> book, G game) {
        Rng rng = new Rng(1);
        while (book.inBattle(game)) {
            game.apply(anyAction(game, rng), Events.NONE);
        }
        return game;
    }

    /** How many of 100 battles a deck wins that is padded to ten cards with the filler. */
    static <G extends Game<G>> int wins(StudyBook<G> book, int number, int enemyHpPercent, int... items) {
        int wins = 0;
        for (int seed = 0; seed < 100; seed++) {
            wins += book.battlesWon(fought(book, book.battle(deck(book, items), number, enemyHpPercent, seed)))
                    - (number - 1);
        }
        return wins;
    }

    static IntList deck(StudyBook<?> book, int... items) {
        IntList deck = new IntList();
        for (int i = 0; i < 10; i++) {
            deck.add(i < items.length ? items[i] : book.filler());
        }
        return deck;
    }

    static <G extends Game<G>> List<Integer> held(StudyBook<G> book, G game) {
        IntList held = new IntList();
        book.holdings(game, held);
        return Arrays.stream(held.toArray()).sorted().boxed().toList();
    }
}
