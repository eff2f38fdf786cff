package cardclash.web.panels;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.game.Ladder;
import cardclash.core.game.Listing;
import cardclash.store.Profile;
import cardclash.store.RunFormat;
import cardclash.store.TierWins;
import cardclash.store.Vault;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** A mode's tiers to pick from, and a grid of the best that each hero has won. */
public final class TierPanel {
    private TierPanel() {}

    /** {@code start} is given a tier. The {@code current} one can be played even if it is not open. */
    public static HTMLElement build(RunFormat<?> format, Vault vault, int current, IntConsumer start) {
        Ladder ladder = format.ladder();
        int open = new TierWins(format.mode(), vault).open();
        HTMLElement list = el("div", "tier-list");
        for (int tier = 0; tier <= ladder.tiers().size(); tier++) {
            list.appendChild(row(ladder, tier, tier <= open || tier == current, start));
        }
        return el(
                "div",
                "stack",
                el("p", "lead", "A win opens the next tier. Each keeps the hardships below it, and scores more."),
                list,
                grid(format, new Profile(format.mode(), vault)));
    }

    private static HTMLElement row(Ladder ladder, int tier, boolean open, IntConsumer start) {
        HTMLElement row = button("button tier " + (open ? "accent" : "quiet"), "", () -> {});
        row.addEventListener("click", event -> {
            if (open) {
                start.accept(tier);
            } else {
                Fx.shake(row);
            }
        });
        Dom.setUsable(attr(testId(row, "tier"), "data-tier", String.valueOf(tier)), open);
        return append(
                row,
                Dom.art(open ? "▶️" : "🔒"),
                el(
                        "span",
                        "",
                        el(
                                "b",
                                "",
                                "Tier " + tier + ": "
                                        + (tier == 0
                                                ? "The base game"
                                                : ladder.tier(tier).name()) + " "),
                        el(
                                "small",
                                "",
                                tier == 0
                                        ? "No hardship."
                                        : ladder.tier(tier).about()
                                                + (open ? "" : " Opens with a win at tier " + (tier - 1) + "."))));
    }

    private static HTMLElement grid(RunFormat<?> format, Profile profile) {
        HTMLElement grid = testId(el("div", "tier-grid", el("h3", "side-title", "Best tier won")), "tier-grid");
        for (Listing hero : format.rules(format.today()).catalogue()) {
            if (hero.group().equals(Listing.groupOf("hero"))) {
                int best = TierWins.best(profile, hero.id());
                HTMLElement pips = attr(el("span", "tier-pips"), "aria-hidden", "true");
                for (int tier = 0; tier <= format.ladder().tiers().size(); tier++) {
                    pips.appendChild(el("i", tier <= best ? "won" : ""));
                }
                HTMLElement row =
                        el("p", "", el("span", "", hero.name() + " "), pips, el("b", "", best < 0 ? "– " : best + " "));
                grid.appendChild(attr(row, "data-hero", hero.id()));
            }
        }
        return grid;
    }
}
