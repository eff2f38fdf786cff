package cardclash.lab.model;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.bots.value.Chooser;
import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Positions;
import cardclash.bots.value.Trait;
import cardclash.core.data.Rng;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Positions from the steady player's runs, each with how its run ended. */
final class Examples<G extends Game<G>> {
    /** A position as the values of its traits. {@code logOdds} is what the evaluation in play made of it. */
    @SuppressWarnings("ArrayRecordComponent") // Read in hot loops, and never compared.
    record Example(String[] traits, float[] values, double progress, double logOdds, boolean won) {
        int chance() {
            return Evaluation.chanceOf(logOdds);
        }
    }

    /** Positions of one run are much alike, so more of them would add little but memory. */
    private static final int KEPT_OF_A_RUN = 5;

    private static final int MOST_ACTIONS = 10_000;
    /** Of the runs with a careless start, those in which the battles too are played at random. */
    private static final int CLUMSY_PERCENT = 25;

    private final StudyBook<G> book;
    private final Evaluation<G> evaluation;
    private final IntFunction<Bot<G>> player;
    private final List<List<Trait>> pieces;

    /** {@code byRank} has the ranking draft, for when nothing has been learned yet. */
    Examples(StudyBook<G> book, Evaluation<G> evaluation, boolean byRank) {
        this.book = book;
        Drafter<G> ranking = Drafters.seasoned(book);
        player = seed -> byRank ? Bots.drafting(book, ranking, seed) : Chooser.steadyPlayer(evaluation, seed);
        this.evaluation = evaluation;
        pieces = Positions.pieces(book);
    }

    /** From the runs with these numbers, of one stream of seeds. */
    List<Example> play(int streamSeed, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(index -> ofRun(index, Rng.derive(streamSeed, index)))
                .flatMap(List::stream)
                .toList();
    }

    /** A run starts carelessly, so that weak items and bad positions are seen too. Only what follows is recorded. */
    private List<Example> ofRun(int index, int seed) {
        Rng rng = new Rng(~seed);
        List<StudyBook.HeroOption> heroes = book.heroes();
        G game = (heroes.isEmpty() ? book : book.withHero(rng.pick(heroes).id())).start(seed, index);
        Bot<G> steady = player.apply(rng.next());
        Bot<G> careless = Bots.random(book, rng.next());
        int carelessUntil = rng.below(book.battles());
        int slipPercent = rng.between(10, 100);
        boolean clumsy = rng.chance(CLUMSY_PERCENT);
        List<G> kept = new ArrayList<>();
        int seen = 0;
        boolean turnStarts = true;
        for (int actions = 0; actions < MOST_ACTIONS && !game.over() && !game.won(); actions++) {
            boolean fighting = book.inBattle(game);
            boolean early = book.battlesWon(game) < carelessUntil;
            if (fighting && turnStarts && !early) {
                int place = rng.below(++seen);
                if (kept.size() < KEPT_OF_A_RUN) {
                    kept.add(game.copy());
                } else if (place < KEPT_OF_A_RUN) {
                    kept.set(place, game.copy());
                }
            }
            boolean slips = early && (fighting ? clumsy : !book.isArranging(game)) && rng.chance(slipPercent);
            int action = (slips ? careless : steady).choose(game);
            turnStarts = !fighting || game.kind(action) == ActionKind.END_TURN;
            game.apply(action, Events.NONE);
        }
        return kept.stream().map(position -> example(position, game.won())).toList();
    }

    private Example example(G position, boolean won) {
        Map<String, Double> sums = new LinkedHashMap<>();
        Positions<G> positions = new Positions<>(book);
        positions.read(position, book.credits(position), new Positions.Reader() {
            @Override
            public void piece(int piece, double weight) {
                pieces.get(piece).forEach(trait -> sums.merge(trait.name(), trait.value() * weight, Double::sum));
            }

            @Override
            public void trait(String name, double value) {
                sums.merge(name.intern(), value, Double::sum);
            }
        });
        float[] values = new float[sums.size()];
        int place = 0;
        for (double value : sums.values()) {
            values[place++] = (float) value;
        }
        return new Example(
                sums.keySet().toArray(String[]::new),
                values,
                positions.progress(position),
                evaluation.logOdds(position),
                won);
    }
}
