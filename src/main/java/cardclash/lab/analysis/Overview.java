package cardclash.lab.analysis;

import cardclash.bots.judge.Grade;
import cardclash.bots.judge.Judging;
import cardclash.bots.judge.Staging;
import cardclash.bots.judge.Verdict;
import cardclash.bots.judge.Workbench;
import cardclash.core.data.Text;
import cardclash.core.game.Game;
import cardclash.core.game.Listing;
import cardclash.core.pack.Catalog;
import cardclash.core.pack.Entry;
import cardclash.core.playbook.Item;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.report.Report;
import cardclash.lab.study.Played;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A designer's first look: five plain findings, then the cards and figures behind them. */
public final class Overview implements Analysis {
    /** Forced trials are cheap beside the strategies' runs, so they get so many times the games. */
    private static final int FORCED_FACTOR = 8;

    private static final int CARDS_SHOWN = 6;
    private static final int CARDS_MENDED = 2;
    /** A battle that is won so much more often than the one before it is a dip. */
    private static final double DIP = 0.08;

    private final Workbench<?> bench;

    public Overview(Workbench<?> bench) {
        this.bench = bench;
    }

    @Override
    public <G extends Game<G>> Report run(Study<G> study) {
        StudyBook<G> book = study.book();
        StrategiesAnalysis.Fit strategies = StrategiesAnalysis.fit(study);
        ForcedWorths<G> worths = ForcedWorths.whereOpen(
                study.sized(Math.min(Study.LIST_GAMES, FORCED_FACTOR * study.games()), study.cells()),
                (known, item) -> isCard(book, item) && known.grade(item) == Grade.UNCLEAR);
        List<Integer> cards = worths.items().stream()
                .filter(item -> isCard(book, item))
                .sorted(Comparator.comparingDouble(item -> worths.worth(item).value()))
                .toList();
        List<Item> dead = graded(book, cards, worths, Grade.WEAK);
        List<Item> overtuned = graded(book, cards, worths, Grade.STRONG);
        Collections.reverse(overtuned);
        long open = cards.stream()
                .filter(card -> worths.grade(card) == Grade.UNCLEAR)
                .count();
        List<Played> runs = Runs.byPriority(study, "curve", Math.min(Study.LIST_GAMES, FORCED_FACTOR * study.games()));
        List<Estimate> curve = IntStream.rangeClosed(1, book.battles())
                .mapToObj(battle -> Runs.battleRate(runs, number -> number == battle))
                .toList();
        Item best = book.items().get(cards.get(cards.size() - 1));

        Report report = new Report();
        report.table("findings", "Five findings", Report.Chart.PROSE, "topic", "finding")
                .row("The dominant strategy", dominance(strategies))
                .row(
                        "Dead cards",
                        (dead.isEmpty()
                                        ? "No card is clearly too weak for its rarity."
                                        : named(dead) + " a deck next to nothing, or less.")
                                + (open == 0
                                        ? ""
                                        : " " + open + " of " + cards.size() + " cards are too near a line to call."))
                .row(
                        "Overtuned cards",
                        overtuned.isEmpty()
                                ? "No card is clearly too strong for its rarity. The strongest of all is " + best.name()
                                        + "."
                                : named(overtuned) + " a deck far more than others of the same rarity.")
                .row("The difficulty curve", difficulty(Study.winRate(runs), curve))
                .row(
                        "What to change",
                        changes(Stream.concat(
                                        overtuned.stream().limit(CARDS_MENDED),
                                        dead.stream().limit(CARDS_MENDED))
                                .toList()));
        faces(
                report,
                "overtuned",
                overtuned.isEmpty() ? "The strongest card" : "Overtuned cards",
                overtuned.isEmpty() ? List.of(best) : overtuned,
                book,
                worths);
        faces(report, "dead", "Dead cards", dead, book, worths);
        var battles =
                report.table("battles", "Battles won at the first attempt", Report.Chart.CURVE, "battle", "winRate");
        IntStream.range(0, curve.size()).forEach(i -> battles.row(i + 1, curve.get(i)));
        var plans =
                report.table("strategies", "Run wins by strategy", Report.Chart.BARS, "strategy", "winRate", "gain");
        strategies.ranking().forEach(row -> plans.row(row.strategy().name(), row.winRate(), row.gain()));
        var all = report.table("worths", "What each card is worth", Report.Chart.BARS, "item", "worth", "verdict");
        for (int i = cards.size() - 1; i >= 0; i--) {
            all.row(
                    book.items().get(cards.get(i)).id(),
                    worths.worth(cards.get(i)),
                    worths.grade(cards.get(i)).id());
        }
        return report.note(
                "A card's worth is how much better a battle goes with it than with a blank, in HP kept and in speed. The bot looks no further than its turn, so a card that needs planning can read weak.");
    }

    private static boolean isCard(StudyBook<?> book, int item) {
        return book.items().get(item).kind() == Item.Kind.CARD;
    }

    /** A drawback's harm is its design. */
    private static List<Item> graded(StudyBook<?> book, List<Integer> cards, ForcedWorths<?> worths, Grade grade) {
        return cards.stream()
                .filter(card -> worths.grade(card) == grade)
                .map(book.items()::get)
                .filter(item -> item.role() != Item.Role.DRAWBACK)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** "A and B give". */
    private static String named(List<Item> cards) {
        List<String> names = new ArrayList<>(
                cards.stream().limit(CARDS_SHOWN).map(Item::name).toList());
        if (cards.size() > CARDS_SHOWN) {
            names.add((cards.size() - CARDS_SHOWN) + " more");
        }
        return Text.listed(names, "and") + (cards.size() == 1 ? " gives" : " give");
    }

    private static String dominance(StrategiesAnalysis.Fit fit) {
        if (fit.ranking().isEmpty()) {
            return StrategiesAnalysis.NO_STRATEGIES;
        }
        StrategiesAnalysis.Strength top = fit.ranking().get(0);
        StrategiesAnalysis.Strength last = fit.ranking().get(fit.ranking().size() - 1);
        boolean dominates = top.gain().value() > 0 && fit.findings().contains(top);
        return (dominates
                        ? "It is " + top.strategy().name() + ", which"
                        : "None clearly beats taking the best card each time. The best, "
                                + top.strategy().name() + ",")
                + " wins " + percent(top.winRate()) + " of runs, against " + percent(fit.baseline())
                + " for the plain list. The weakest, " + last.strategy().name() + ", wins " + percent(last.winRate())
                + ".";
    }

    private static String difficulty(Estimate wins, List<Estimate> curve) {
        int hardest = IntStream.range(0, curve.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> curve.get(i).high()))
                .orElseThrow();
        long safe = curve.stream().takeWhile(rate -> rate.value() > 0.99).count();
        List<String> dips = IntStream.range(1, curve.size())
                .filter(i -> curve.get(i).low() > curve.get(i - 1).high()
                        && curve.get(i).value() - curve.get(i - 1).value() > DIP)
                .mapToObj(i -> String.valueOf(i + 1))
                .toList();
        return "A bot that drafts by the list wins " + percent(wins) + " of runs."
                + (safe < 2 ? "" : " It hardly ever loses the first " + safe + " battles.") + " The hardest is battle "
                + (hardest + 1) + ", won " + percent(curve.get(hardest)) + " of the time."
                + (dips.isEmpty() ? "" : " It gets much easier again at battle " + Text.listed(dips, "and") + ".");
    }

    /** The judge measures each card afresh, which also weeds out one that only had bad luck here. */
    private String changes(List<Item> suspects) {
        Catalog catalog = bench.catalog();
        List<String> sentences = new ArrayList<>();
        List<Item> known = suspects.stream()
                .filter(item -> catalog.find(item.key()) != null)
                .toList();
        List<Verdict> verdicts = known.parallelStream()
                .map(item -> Judging.of(bench, List.of(item.key()), Judging.USUAL_SEED, new Judging.Listener() {})
                        .get(0))
                .toList();
        for (int i = 0; i < known.size(); i++) {
            Item item = known.get(i);
            var verdict = verdicts.get(i);
            var fix = verdict.fix();
            if (fix != null) {
                sentences.add("Give " + item.name() + " " + fix.words() + " (--set " + item.id() + "." + fix.number()
                        + "=" + fix.value() + ").");
            } else if (verdict.grade() == Grade.WEAK || verdict.grade() == Grade.STRONG) {
                sentences.add("Rewrite " + item.name() + ": no single number makes it fair.");
            }
        }
        return sentences.isEmpty()
                ? "No card clearly needs a change. Run health to hold the whole game against its targets."
                : String.join(" ", sentences);
    }

    private <G extends Game<G>> void faces(
            Report report, String key, String title, List<Item> cards, StudyBook<G> book, ForcedWorths<G> worths) {
        Catalog catalog = bench.catalog();
        var table =
                report.table(key, title, Report.Chart.FACES, "name", "art", "cost", "kind", "text", "worth", "replay");
        for (Item card : cards.subList(0, Math.min(CARDS_SHOWN, cards.size()))) {
            Entry entry = catalog.find(card.key());
            Listing listing = Listing.find(book.mode().catalogue(), card.key());
            Staging shown = entry == null ? null : Staging.toWatch(bench, card.key(), "report");
            table.row(
                    card.name(),
                    entry == null ? "" : entry.art(),
                    listing == null || listing.figures().isEmpty()
                            ? ""
                            : String.valueOf(card.makeup().cost()),
                    String.join(" · ", card.makeup().marks()),
                    listing == null ? "" : listing.text(),
                    worths.worth(book.items().indexOf(card)),
                    shown == null
                            ? ""
                            : "?at=" + shown.move() + "#replay="
                                    + shown.replay().encode());
        }
    }

    private static String percent(Estimate rate) {
        return Math.round(100 * rate.value()) + "%";
    }
}
