package cardclash.lab.analysis;

import cardclash.bots.Bot;
import cardclash.bots.draft.Drafter;
import cardclash.bots.draft.Drafters;
import cardclash.bots.play.Bots;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.lab.report.Estimate;
import cardclash.lab.study.Study;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The health checks of a mode whose archetypes earn bonuses, and whose decks can duel. */
final class BuildChecks<G extends Game<G>> {
    private static final String NAME = "Builds";
    private static final String BLIND = "blind-draft";
    private final Study<G> study;
    private final StudyBook<G> book;

    BuildChecks(Study<G> study) {
        this.study = study;
        book = study.book();
    }

    List<HealthCheck> checks() {
        List<HealthCheck> checks = new ArrayList<>(new ArchetypeChecks<>(study).fiveBeatOne());
        checks.add(HealthCheck.atLeast(
                NAME,
                "Run wins, adaptive minus the priority list",
                AdaptiveAnalysis.evaluate(study).gain(),
                8));
        checks.addAll(blindItems());
        checks.add(mirror());
        return checks;
    }

    /** An item that drafts at random should not be among the best, by the fitted list's own measure. */
    private List<HealthCheck> blindItems() {
        List<PriorityAnalysis.Ranked> ranking = PriorityAnalysis.fit(study).ranking();
        Estimate line = ranking.get(ranking.size() / 10).gain();
        return ranking.stream()
                .filter(ranked -> book.items().get(ranked.item()).makeup().rule().words().stream()
                        .anyMatch(word -> word.usage().id().equals(BLIND)))
                .map(ranked -> HealthCheck.atMost(
                        "Cards",
                        "Lead of " + book.items().get(ranked.item()).name()
                                + " over the first item outside the top tenth",
                        Estimate.normal(
                                ranked.gain().value() - line.value(),
                                ranked.gain().standardError()),
                        0))
                .toList();
    }

    /** The final deck of each hero meets itself. */
    private HealthCheck mirror() {
        List<StudyBook.HeroOption> heroes = book.heroes();
        Drafter<G> drafter = Drafters.seasoned(book);
        List<Double> shares = study.map("mirror", heroes.size(), (index, seed) -> {
            G game = book.withHero(heroes.get(index).id()).start(seed, index);
            Bot<G> bot = Bots.hasty(book, drafter, seed);
            while (!game.over()) {
                game.apply(bot.choose(game), Events.NONE);
            }
            return book.duel(game, game);
        });
        double furthest = Collections.max(shares, Comparator.comparingDouble(share -> Math.abs(share - 0.5)));
        return HealthCheck.between(
                "Duels", "Share that a deck wins against itself", new Estimate(furthest, furthest, furthest), 50, 50);
    }
}
