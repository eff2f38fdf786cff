package cardclash.bots.review;

import cardclash.bots.Options;
import cardclash.bots.play.Appraisal;
import cardclash.bots.turn.Lines;
import cardclash.bots.value.Chooser;
import cardclash.bots.value.Evaluation;
import cardclash.bots.value.Fit;
import cardclash.bots.value.Foresight;
import cardclash.bots.value.Scout;
import cardclash.core.data.IntList;
import cardclash.core.data.Lists;
import cardclash.core.data.Rng;
import cardclash.core.data.Text;
import cardclash.core.game.ActionKind;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.CoachBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges what was chosen between battles. These findings are estimates. */
final class ChoiceCritic<G extends Game<G>> {
    private static final int FIRST_LOOK = 16;
    private static final int SECOND_LOOK = 96;
    /** A long run's battles take about this many times as long to play. */
    private static final int SLOWER_AT_DOORS = 4;

    private static final int SUSPECTS = 8;
    private static final int PLACEMENTS = 6;
    /** A first gap this wide is looked into at once, so that the player has something to read. */
    private static final double GLARING = 0.2;
    /** The least chance to win that is worth a word, per mille; and, for a run that is nearly safe or lost, the least log-odds. */
    private static final int LEAST_CHANCE = 30;

    private static final double LEAST_LOG_ODDS = 0.3;
    private static final double CLEAR_ERRORS = 2;
    private static final int MOST_PURCHASES = 60;
    private static final int PURCHASES_NAMED = 3;
    private static final int HEALTHY = 850;
    private static final int MOST_WEIGHT = 2000;

    private record Suspect<G extends Game<G>>(Choice<G> choice, int better, double gap) {}

    private final CoachBook<G> book;
    private final Evaluation<G> evaluation;
    private final Chooser<G> chooser;
    private final Foresight<G> foresight;
    private final Rng rng = new Rng(1);
    private final List<Finding> findings = new ArrayList<>();
    private final List<Suspect<G>> suspects = new ArrayList<>();
    private @Nullable Finding hoard;
    private int confirmed;

    ChoiceCritic(Evaluation<G> evaluation) {
        book = evaluation.book();
        this.evaluation = evaluation;
        chooser = new Chooser<>(evaluation);
        foresight = new Foresight<>(evaluation);
    }

    List<Finding> findings() {
        return hoard == null ? findings : Lists.plus(findings, hoard);
    }

    void examine(Choice<G> real) {
        Choice<G> choice = new Choice<>(real.move(), Options.resampled(real.game(), rng), real.played());
        G game = choice.game();
        IntList options = choice.options(book);
        boolean leaves = game.kind(choice.played()) == ActionKind.PROCEED;
        if (book.isArranging(game)) {
            if (leaves) {
                screen(choice, Options.some(Options.placements(game, options), PLACEMENTS, rng));
            }
        } else if (book.choosesRoute(game)) {
            screen(choice, options);
        } else if (!chooser.covers(game, options)) {
            examineRest(choice, options);
        } else if (Foresight.suits(book)) {
            screen(choice, chooser.shortlist(game, options));
        } else if (leaves) {
            examinePurse(choice);
        } else {
            examinePick(choice, options);
        }
    }

    private void screen(Choice<G> choice, IntList options) {
        IntList actions = IntList.of(choice.played());
        for (int i = 0; i < options.size(); i++) {
            if (!book.alike(choice.game(), options.get(i), choice.played())) {
                actions.add(options.get(i));
            }
        }
        if (actions.size() > 1) {
            Appraisal<G> look = look(choice, actions, FIRST_LOOK);
            Suspect<G> best = null;
            for (int option = 1; option < actions.size(); option++) {
                double gap = look.lead(option, 0) + estimatedGap(choice, actions.get(option));
                best = best == null || gap > best.gap ? new Suspect<>(choice, actions.get(option), gap) : best;
            }
            if (Objects.requireNonNull(best).gap >= GLARING && confirmed < SUSPECTS) {
                confirm(best);
            } else {
                suspects.add(best);
            }
        }
    }

    private double estimatedGap(Choice<G> choice, int better) {
        return book.isArranging(choice.game()) || book.choosesRoute(choice.game())
                ? 0
                : (double) (Evaluation.chanceOf(chooser.worth(choice.game(), better))
                                - Evaluation.chanceOf(chooser.worth(choice.game(), choice.played())))
                        / Evaluation.CERTAIN;
    }

    private Appraisal<G> look(Choice<G> choice, IntList actions, int resamples) {
        boolean door = book.choosesRoute(choice.game());
        Appraisal<G> look = door
                ? new Scout<>(evaluation).appraise(choice.game(), actions, rng.next())
                : foresight.appraise(choice.game(), actions, rng.next());
        while (look.resamples() < (door ? resamples / SLOWER_AT_DOORS : resamples)) {
            look.refine();
        }
        return look;
    }

    /** Once every choice has been examined: the widest of many gaps are partly luck, so they are measured afresh. */
    void confirm(Runnable stepDone) {
        suspects.sort((one, other) -> Double.compare(other.gap, one.gap));
        for (int i = 0;
                i < suspects.size() && (confirmed < SUSPECTS || (i < SUSPECTS && suspects.get(i).gap >= GLARING));
                i++) {
            confirm(suspects.get(i));
            stepDone.run();
        }
    }

    private void confirm(Suspect<G> suspect) {
        confirmed++;
        IntList pair = IntList.of(suspect.choice.played());
        pair.add(suspect.better);
        Appraisal<G> look = look(suspect.choice, pair, SECOND_LOOK);
        int played = (int) (look.value(0) * Evaluation.CERTAIN);
        int better = (int) (look.value(1) * Evaluation.CERTAIN);
        if (isWide(played, better) && look.lead(1, 0) > CLEAR_ERRORS * look.leadError(1, 0)) {
            findings.add(pick(suspect.choice, suspect.better, played, better));
        }
    }

    private static boolean isWide(int played, int better) {
        return better - played >= LEAST_CHANCE
                || (better - played >= LEAST_CHANCE / 3 && logOdds(better) - logOdds(played) >= LEAST_LOG_ODDS);
    }

    private static double logOdds(int chance) {
        return Math.log((chance + 1.0) / (Evaluation.CERTAIN + 1 - chance));
    }

    /** In a shop, only what the purchase ruled out counts as an alternative, and leaving. */
    private void examinePick(Choice<G> choice, IntList options) {
        G game = choice.game();
        boolean shopping = Options.exit(game, options) != Options.NONE;
        G next = game.after(choice.played());
        double played = chooser.worth(game, choice.played());
        double highest = played;
        int better = Options.NONE;
        // A hint weighs prices too, and the review should not advise otherwise.
        int hinted = chooser.choose(game, options, rng);
        for (int i = 0; i < options.size(); i++) {
            int action = options.get(i);
            if (!shopping
                    || game.kind(action) == ActionKind.PROCEED
                    || (book.itemTaken(game, action) >= 0
                            && !book.restocks(game, choice.played())
                            && next.refusal(action) != null)) {
                double worth = chooser.worth(game, action);
                if (action == hinted ? worth > played : worth > highest && better != hinted) {
                    highest = worth;
                    better = action;
                }
            }
        }
        if (better != Options.NONE && isWide(Evaluation.chanceOf(played), Evaluation.chanceOf(highest))) {
            findings.add(pick(choice, better, Evaluation.chanceOf(played), Evaluation.chanceOf(highest)));
        }
    }

    private Finding pick(Choice<G> choice, int better, int playedChance, int betterChance) {
        G game = choice.game();
        String why = new Fit<>(evaluation, game).of(better);
        return finding(
                choice,
                book.isArranging(game) ? "Charm left unused" : "Weaker choice",
                game.describe(better) + ": " + (why.isEmpty() ? "" : why + ", and ")
                        + chances(playedChance, betterChance),
                IntList.of(better),
                betterChance - playedChance);
    }

    private static String chances(int played, int better) {
        return "your chance to win the run is about " + (better + 5) / 10 + "% instead of " + (played + 5) / 10 + "%.";
    }

    /** What the credits that left the shop could have bought. Only the costliest hoard is named, as the rest repeat it. */
    private void examinePurse(Choice<G> choice) {
        G game = choice.game().copy();
        IntList options = new IntList();
        IntList line = new IntList();
        while (line.size() < MOST_PURCHASES) {
            int exit = game.options(options);
            int action = chooser.choose(game, options, rng);
            if (action == exit || book.restocks(game, action)) {
                break;
            }
            line.add(action);
            game.apply(action, Events.NONE);
        }
        double before = evaluation.logOdds(choice.game());
        double gain = evaluation.logOdds(game, book.credits(choice.game())) - before;
        if (gain < LEAST_LOG_ODDS) {
            return;
        }
        int played = Evaluation.chanceOf(before);
        int better = Evaluation.chanceOf(before + gain);
        IntList named = new IntList();
        while (named.size() < Math.min(PURCHASES_NAMED, line.size())) {
            named.add(line.get(named.size()));
        }
        String advice = "Spend your " + Text.grouped(book.credits(choice.game())) + " credits. "
                + Lines.words(choice.game(), named)
                + (line.size() > named.size()
                        ? ", and " + Text.count(line.size() - named.size(), "more purchase")
                        : "");
        Finding found = finding(
                choice,
                "Hoarded credits",
                advice + (better - played < LEAST_CHANCE / 3 ? "." : ": " + chances(played, better)),
                line,
                Math.max(better - played, (int) (50 * gain)));
        hoard = hoard == null || found.weight() >= hoard.weight() ? found : hoard;
    }

    /** A rest that heals next to nothing, and costs the shop. */
    private void examineRest(Choice<G> choice, IntList options) {
        G game = choice.game();
        if (book.forgoesOffer(game, choice.played()) && book.ownHealth(game) >= HEALTHY) {
            int other = options.get(options.get(0) == choice.played() ? 1 : 0);
            findings.add(finding(
                    choice,
                    "Needless rest",
                    game.describe(other) + ": resting healed "
                            + (book.figures(game.after(choice.played())).hp()
                                    - book.figures(game).hp()) + " HP, and left " + Text.grouped(book.credits(game))
                            + " credits unspent.",
                    IntList.of(other),
                    LEAST_CHANCE));
        }
    }

    private Finding finding(Choice<G> choice, String title, String advice, IntList line, int chanceLost) {
        return new Finding(
                choice.move(),
                choice.game().stage(),
                title,
                choice.game().describe(choice.played()),
                advice,
                false,
                line,
                Math.min(MOST_WEIGHT, 2 * chanceLost));
    }
}
