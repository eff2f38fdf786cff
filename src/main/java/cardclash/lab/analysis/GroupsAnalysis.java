package cardclash.lab.analysis;

import cardclash.bots.Options;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Lists;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which groups of three or more cards win together, and does a priority list of such groups draft well? */
public final class GroupsAnalysis implements Analysis {
    private static final int COPIES = 2;

    /** {@code gain} is in points of a battle's closing lead; {@code synergy} is what of it the members do not give alone. */
    record Group(List<Integer> cards, Estimate gain, Estimate synergy) {}

    /** The best groups, measured on seeds that did not select them. All groups are too many to try, so the best of each size grow by a card. */
    static <G extends Game<G>> List<Group> fit(Study<G> study) {
        int[] cards = DeckResults.cards(study.book());
        int width = study.option("beam", 8);
        List<List<Integer>> best = List.of(List.of());
        for (int size = 1; size <= Math.min(cards.length, study.option("size", 3)); size++) {
            List<List<Integer>> grown = best.stream()
                    .flatMap(group -> Arrays.stream(cards)
                            .filter(card -> !group.contains(card))
                            .mapToObj(card ->
                                    Lists.plus(group, card).stream().sorted().toList()))
                    .distinct()
                    .toList();
            // Cards that need each other are poor alone, so no single card is dropped.
            best = size == 1
                    ? grown
                    : leaders(
                            study,
                            leaders(study, grown, 8 * width, Math.max(4, study.cells() / 20)),
                            width,
                            study.cells());
        }
        return best.stream()
                .map(group -> confirm(study, group))
                .sorted(Comparator.comparingDouble(group -> -group.gain.value()))
                .toList();
    }

    private static <G extends Game<G>> List<List<Integer>> leaders(
            Study<G> study, List<List<Integer>> groups, int kept, int tests) {
        List<Double> means = study.map(
                "groups",
                groups.size(),
                (i, seed) -> Estimate.mean(leads(
                                study,
                                "screen " + tests,
                                groups.get(i),
                                groups.get(i).size(),
                                tests))
                        .value());
        return IntStream.range(0, groups.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -means.get(i)))
                .limit(kept)
                .map(groups::get)
                .toList();
    }

    private static <G extends Game<G>> Group confirm(Study<G> study, List<Integer> group) {
        int tests = 4 * study.cells();
        double[] none = leads(study, "check", List.of(), group.size(), tests);
        double[] apart = none.clone();
        for (int card : group) {
            double[] alone = leads(study, "check", List.of(card), group.size(), tests);
            Arrays.setAll(apart, test -> apart[test] + alone[test] - none[test]);
        }
        double[] together = leads(study, "check", group, group.size(), tests);
        return new Group(
                group,
                Estimate.paired(together, none).asPercent(),
                Estimate.paired(together, apart).asPercent());
    }

    /** The starting deck with the cards, and with filler in the places of any that are missing, in a mid battle. */
    private static <G extends Game<G>> double[] leads(
            Study<G> study, String stream, List<Integer> cards, int places, int tests) {
        StudyBook<G> book = study.book();
        return study.margins("groups " + stream, tests, (index, seed) -> Bots.greedy(book, seed), (index, seed) -> {
            IntList deck = new IntList();
            book.holdings(book.start(seed, index), deck);
            for (int place = 0; place < places * COPIES; place++) {
                deck.add(place / COPIES < cards.size() ? cards.get(place / COPIES) : book.filler());
            }
            return book.battle(deck, Stage.MID.battle(book), 100, seed);
        });
    }

    /** Takes a missing card of the group that is nearest to whole, the higher of equals, and otherwise follows the list. */
    static <G extends Game<G>> Drafter<G> drafter(StudyBook<G> book, List<Group> groups, int[] order) {
        Drafter<G> byList = Drafters.priority(book, order);
        return (game, options, rng) -> {
            IntList held = new IntList();
            book.holdings(game, held);
            int choice = Options.NONE;
            long most = -1;
            for (Group group : groups) {
                long have = group.cards.stream().filter(held::contains).count();
                for (int action : options.toArray()) {
                    int item = book.itemTaken(game, action);
                    if (have > most && group.cards.contains(item) && !held.contains(item)) {
                        choice = action;
                        most = have;
                    }
                }
            }
            return choice == Options.NONE ? byList.pick(game, options, rng) : choice;
        };
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        StudyBook<G> book = study.book();
        List<Group> groups = fit(study);
        int[] order = PriorityAnalysis.list(study);
        List<Played> byGroups = PriorityAnalysis.heldOut(study, drafter(book, groups, order));
        Report report = new Report()
                .fact("groupDrafterWinRate", "Win rate drafting by the groups", Study.winRate(byGroups))
                .fact(
                        "gain",
                        "Its gain over the priority list",
                        PriorityAnalysis.gain(
                                byGroups, PriorityAnalysis.heldOut(study, Drafters.priority(book, order))));
        var table = report.table("groups", "Groups, best first", Report.Chart.BARS, "members", "gain", "synergy");
        groups.forEach(group -> table.row(
                group.cards.stream().map(card -> book.items().get(card).id()).collect(Collectors.joining(" + ")),
                group.gain,
                group.synergy));
        return report.note(
                "Gain is in a mid battle's closing lead in health, for two copies of each card in place of filler. Synergy is the part that the cards do not give alone.");
    }
}
