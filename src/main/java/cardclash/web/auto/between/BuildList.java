package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.content.Build;
import cardclash.auto.content.Card;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Offer;
import cardclash.web.auto.cards.Keywords;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** How far the deck is towards its builds' bonuses, and what those are. */
final class BuildList {
    private BuildList() {}

    /** Those that the deck has begun, the furthest first, and then those on offer. */
    static HTMLElement of(AutoRun run) {
        HTMLElement list = testId(el("div", "builds"), "builds");
        List<Build> builds = new ArrayList<>();
        for (Build build : run.content().builds()) {
            int held = run.kit().tagged(build.id());
            int place = 0;
            while (place < builds.size() && run.kit().tagged(builds.get(place).id()) >= held) {
                place++;
            }
            if (held > 0 || isOffered(run, build)) {
                builds.add(place, build);
            }
        }
        for (Build build : builds) {
            list.appendChild(row(run, build));
        }
        return list;
    }

    private static boolean isOffered(AutoRun run, Build build) {
        for (Offer offer : run.cardOffer()) {
            if (offer.card().tags().contains(build.id())) {
                return true;
            }
        }
        return false;
    }

    private static HTMLElement row(AutoRun run, Build build) {
        int held = run.kit().tagged(build.id());
        int fightsWon = run.stage() - 1;
        HTMLElement row = el(
                "div",
                "build",
                el(
                        "b",
                        "",
                        art(build.art()),
                        el(
                                "span",
                                "",
                                build.title() + ": you hold " + held
                                        + (build.deepens() && Build.depth(held) > 0
                                                ? " (" + Build.depth(held) + " past the fourth) "
                                                : " "))));
        for (int step = 0; step < build.bonuses().size(); step++) {
            boolean earned = step < Build.earnedBy(held);
            row.appendChild(el(
                    "p",
                    earned ? "earned" : "",
                    el("i", "", earned ? "✓ " : Build.STEPS.get(step) + " "),
                    Dom.srOnly(earned ? "Earned: " : "cards: "),
                    Keywords.bold(build.bonuses().get(step).text(fightsWon))));
        }
        Inspect.onHold(
                row,
                () -> Dom.append(
                        Tip.of(build.title(), build.text(fightsWon).plain()),
                        Keywords.meanings(build.text(fightsWon), run.content().limits())));
        return Dom.attr(row, "data-build", build.id());
    }

    /** Labels an offered card's magnifier with the count that taking it would bring, such as "Bleed 2/3". */
    static void addProgress(HTMLElement magnifier, AutoRun run, Card card) {
        for (Build build : run.content().builds()) {
            int count = run.kit().tagged(build.id()) + 1;
            int earned = Build.earnedBy(count - 1);
            if (card.tags().contains(build.id())) {
                magnifier.appendChild(el(
                        "span",
                        Build.STEPS.contains(count)
                                ? "build-step earns"
                                : count > 1 && (earned < Build.STEPS.size() || build.deepens())
                                        ? "build-step begun"
                                        : "build-step",
                        build.title() + " " + count + (earned < Build.STEPS.size() ? "/" + Build.STEPS.get(earned) : "")
                                + " "));
            }
        }
    }

    static void explain(Dialog zoom, AutoRun run, Card card) {
        for (Build build : run.content().builds()) {
            if (card.tags().contains(build.id())) {
                zoom.content().querySelector(".glossary").appendChild(row(run, build));
            }
        }
    }
}
