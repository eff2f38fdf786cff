package cardclash.lab.analysis;

import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.BotMaker;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Which items hurt, and is one of them bugged? */
public final class InverseAnalysis implements Analysis {
    private static final int SUSPECTS = 16;

    /** A run that offers the item before the given battle, when it is played as the analysis played it. */
    public record Replay(String seed, String hero, int battle) {}

    /** {@code harm} is the change in a battle's closing lead in health when the item stands in for an effectless one. */
    public record Flag(int item, Estimate harm, Replay replay) {}

    public record Fit(List<PriorityAnalysis.Ranked> worstFirst, List<Flag> flags) {}

    /** The items that are clearly worse than an effectless one, worst first. */
    public static <G extends Game<G>> List<Flag> flags(Study<G> study) {
        return fit(study).flags();
    }

    public static <G extends Game<G>> Fit fit(Study<G> study) {
        return study.memo("inverse", () -> {
            RandomLists lists = playRecklessly(study, "inverse fit", PriorityAnalysis.offered(study.book()));
            List<PriorityAnalysis.Ranked> ranking = new ArrayList<>(PriorityAnalysis.rank(lists));
            Collections.reverse(ranking);
            return new Fit(List.copyOf(ranking), confirm(study, ranking, lists.games()));
        });
    }

    /** The priority list with its bottom half sorted anew: good play leaves bad cards in hand and cannot rank them. */
    public static <G extends Game<G>> int[] refinedOrder(Study<G> study) {
        PriorityAnalysis.Fit priority = PriorityAnalysis.fit(study);
        int[] order = priority.order();
        int place = priority.ranking().size() / 2;
        int[] bottom = Arrays.copyOfRange(order, place, priority.ranking().size());
        for (RandomLists.Score score :
                playRecklessly(study, "inverse refit", bottom).scores()) {
            order[place++] = score.item();
        }
        return order;
    }

    private static <G extends Game<G>> RandomLists playRecklessly(Study<G> study, String stream, int[] items) {
        return RandomLists.play(study, stream, items, (drafter, seed) -> Bots.reckless(study.book(), drafter, seed));
    }

    private static <G extends Game<G>> List<Flag> confirm(
            Study<G> study, List<PriorityAnalysis.Ranked> worstFirst, List<Played> games) {
        StudyBook<G> book = study.book();
        List<Played.Fought> battles = sampleBattles(study);
        double[] withBlank = marginsWith(study, battles, book.blank());
        double[] withNothing = margins(study, battles, held -> {});
        List<Flag> suspects = new ArrayList<>();
        for (PriorityAnalysis.Ranked ranked : worstFirst) {
            int item = ranked.item();
            if (suspects.size() < study.option("suspects", SUSPECTS) && ranked.games() > 0) {
                // An effectless card still takes up a draw; an effectless relic or charm is the same as none.
                double[] effectless = book.items().get(item).kind() == Item.Kind.CARD ? withBlank : withNothing;
                Estimate harm = Estimate.paired(marginsWith(study, battles, item), effectless);
                suspects.add(new Flag(item, harm.asPercent(), earliestOffer(item, games)));
            }
        }
        boolean[] found = Findings.among(suspects.stream().map(Flag::harm).toList());
        return IntStream.range(0, found.length)
                .filter(i -> found[i])
                .mapToObj(suspects::get)
                .filter(flag -> flag.harm().value() < 0)
                .sorted(Comparator.comparingDouble(flag -> flag.harm().value()))
                .toList();
    }

    /** One battle from each of a set of held-out runs, so that suspects are judged in decks that really occur. */
    private static <G extends Game<G>> List<Played.Fought> sampleBattles(Study<G> study) {
        return study.play("inverse decks", study.games(), reckless(study.book())).stream()
                .filter(game -> !game.battles().isEmpty())
                .map(game -> game.battles()
                        .get(new Rng(game.seed()).below(game.battles().size())))
                .toList();
    }

    private static <G extends Game<G>> double[] marginsWith(Study<G> study, List<Played.Fought> battles, int item) {
        boolean card = study.book().items().get(item).kind() == Item.Kind.CARD;
        return margins(study, battles, held -> {
            if (card || !held.contains(item)) {
                held.add(item);
            }
        });
    }

    private static <G extends Game<G>> double[] margins(
            Study<G> study, List<Played.Fought> battles, Consumer<IntList> gift) {
        return study.margins("inverse flags", battles.size(), reckless(study.book()), (index, seed) -> {
            IntList held = new IntList();
            Arrays.stream(battles.get(index).holdings()).forEach(held::add);
            gift.accept(held);
            return study.book().battle(held, battles.get(index).number(), 100, seed);
        });
    }

    private static <G extends Game<G>> BotMaker<G> reckless(StudyBook<G> book) {
        return (index, seed) -> Bots.reckless(book, Drafters.random(book), seed);
    }

    private static Replay earliestOffer(int item, List<Played> games) {
        return games.stream()
                .sorted(Comparator.comparingInt(Played::battlesWon))
                .flatMap(game -> game.offers().stream()
                        .filter(offer -> Arrays.stream(offer.items()).anyMatch(offered -> offered == item))
                        .map(offer -> new Replay(game.seedText(), game.hero(), offer.battle())))
                .min(Comparator.comparingInt(Replay::battle))
                .orElseThrow();
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        List<Item> items = study.book().items();
        Fit fit = fit(study);
        Report report = new Report()
                .fact(
                        "flagged",
                        "Items worse than an effectless one",
                        fit.flags().size());
        var flags = report.table(
                "flags", "Flagged items", Report.Chart.BARS, "item", "harm", "replaySeed", "hero", "offeredAtBattle");
        for (Flag flag : fit.flags()) {
            flags.row(
                    items.get(flag.item()).id(),
                    flag.harm(),
                    flag.replay().seed(),
                    flag.replay().hero(),
                    flag.replay().battle());
        }
        PriorityAnalysis.tabulate(report, "worstFirst", "Items, worst first", study.book(), fit.worstFirst());
        var refined = report.table(
                "refinedList", "The priority list's bottom half, sorted anew", Report.Chart.NONE, "rank", "item");
        int[] order = refinedOrder(study);
        for (int place = fit.worstFirst().size() / 2; place < fit.worstFirst().size(); place++) {
            refined.row(place + 1, items.get(order[place]).id());
        }
        return report.note(
                "The player plays every card it can. Harm is the change in a battle's closing lead in health, on held-out seeds.");
    }
}
