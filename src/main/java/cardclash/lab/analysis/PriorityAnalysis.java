package cardclash.lab.analysis;

import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.draft.Ranking;
import cardclash.bots.play.Bots;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Which items are good in any deck? */
public final class PriorityAnalysis implements Analysis {
    /** An item's place in the list. {@code found} says that it differs from the average pick beyond chance. */
    public record Ranked(int item, int games, Estimate score, Estimate gain, boolean found) {}

    /** The offered items, best first. */
    public record Fit(List<Ranked> ranking, int itemCount) {
        /** Every item, best first; those that are never offered come last. */
        public int[] order() {
            return IntStream.concat(ranking.stream().mapToInt(Ranked::item), IntStream.range(0, itemCount))
                    .distinct()
                    .toArray();
        }
    }

    public static <G extends Game<G>> Fit fit(Study<G> study) {
        return study.memo("priority", () -> {
            StudyBook<G> book = study.book();
            RandomLists lists = RandomLists.play(
                    study.sized(study.option("fit", study.games()), study.cells()),
                    "priority fit",
                    offered(book),
                    (drafter, seed) -> Bots.drafting(book, drafter, seed));
            return new Fit(rank(lists), book.items().size());
        });
    }

    /** The list that bots draft by. A fit on few runs makes a poor one, so the game's own content has its ranking, unless a fit is asked for. */
    static <G extends Game<G>> int[] list(Study<G> study) {
        List<Item> items = study.book().items();
        IntList ranking = Ranking.of(items);
        return ranking.isEmpty()
                        || study.flag(Study.REFIT)
                        || !study.book().mode().ruleset().packs().isBuiltIn()
                ? fit(study).order()
                : IntStream.concat(Arrays.stream(ranking.toArray()), IntStream.range(0, items.size()))
                        .distinct()
                        .toArray();
    }

    static int[] offered(StudyBook<?> book) {
        List<Item> items = book.items();
        return IntStream.range(0, items.size())
                .filter(item -> items.get(item).offered())
                .toArray();
    }

    static List<Ranked> rank(RandomLists lists) {
        List<RandomLists.Score> scores = lists.scores();
        boolean[] found =
                Findings.among(scores.stream().map(RandomLists.Score::gain).toList());
        List<Ranked> ranking = new ArrayList<>();
        for (RandomLists.Score score : scores) {
            ranking.add(new Ranked(score.item(), score.games(), score.score(), score.gain(), found[ranking.size()]));
        }
        return List.copyOf(ranking);
    }

    /** Games on seeds that fitted nothing, the same seeds for every drafter. */
    static <G extends Game<G>> List<Played> heldOut(Study<G> study, Drafter<G> drafter) {
        return Runs.drafted(study, "drafter evaluation", study.games(), drafter);
    }

    static Estimate gain(List<Played> games, List<Played> baseline) {
        return Estimate.paired(Study.wins(games), Study.wins(baseline));
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        StudyBook<G> book = study.book();
        Fit fit = fit(study);
        List<Played> byList = heldOut(study, Drafters.priority(book, fit.order()));
        List<Played> atRandom = heldOut(study, Drafters.random(book));
        Report report = new Report()
                .fact("listWinRate", "Win rate drafting by the list", Study.winRate(byList))
                .fact("randomWinRate", "Win rate drafting at random", Study.winRate(atRandom))
                .fact("gain", "Gain from the list", gain(byList, atRandom));
        ForcedWorths<G> worths =
                ForcedWorths.whereOpen(study, (known, item) -> known.standing(item) == ForcedWorths.Standing.UNCLEAR);
        var table = report.table(
                "ranking",
                "Items, best first",
                Report.Chart.BARS,
                "item",
                "rank",
                "kind",
                "lead",
                "againstAverage",
                "trials",
                "listRank",
                "gamesOffered",
                "score");
        List<Ranked> byLead = new ArrayList<>(fit.ranking());
        byLead.sort(
                Comparator.comparingDouble(ranked -> -worths.lead(ranked.item()).value()));
        for (Ranked ranked : byLead) {
            Item item = book.items().get(ranked.item());
            table.row(
                    item.id(),
                    byLead.indexOf(ranked) + 1,
                    Text.idOf(item.kind()),
                    worths.lead(ranked.item()),
                    Text.idOf(worths.standing(ranked.item())),
                    worths.pairs(ranked.item()),
                    fit.ranking().indexOf(ranked) + 1,
                    ranked.games(),
                    ranked.score());
        }
        var list = report.table("list", "The bots' list", Report.Chart.NONE, "listRank", "listed");
        fit.ranking()
                .forEach(ranked -> list.row(
                        fit.ranking().indexOf(ranked) + 1,
                        book.items().get(ranked.item()).id()));
        return report.note(
                        "Lead is how much better a battle ends with the item forced on the player than with the average one of its kind, in HP kept and in speed.")
                .note(
                        "The bots' list is fitted apart, by score: the share of a run's battles won when the item is favoured. Win rates come from held-out seeds.");
    }

    static void tabulate(Report report, String key, String title, StudyBook<?> book, List<Ranked> ranking) {
        var table = report.table(
                key, title, Report.Chart.BARS, "item", "rank", "kind", "gamesOffered", "score", "againstAverage");
        int rank = 1;
        for (Ranked ranked : ranking) {
            Item item = book.items().get(ranked.item());
            table.row(
                    item.id(),
                    rank++,
                    item.kind().name().toLowerCase(Locale.ROOT),
                    ranked.games(),
                    ranked.score(),
                    Findings.verdict(ranked.found(), ranked.gain(), "better", "worse"));
        }
    }
}
