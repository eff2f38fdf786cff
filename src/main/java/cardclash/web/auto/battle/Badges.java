package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.Fighter;
import cardclash.auto.battle.Lineup;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Limits;
import cardclash.auto.content.Source;
import cardclash.auto.content.Status;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.SideScroll;
import cardclash.web.widgets.KeyedRow;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A fighter's statuses, powers and relics, in that order, as a row of buttons that explain themselves. */
final class Badges {
    private final KeyedRow row = new KeyedRow(SideScroll.of(el("div", "badges")));
    private final Runnable pause;
    private final int fightsWon;
    private final Limits limits;
    private final List<Source> sources = new ArrayList<>();
    private @Nullable FighterState shown;

    Badges(int fightsWon, Limits limits, Runnable pause) {
        this.fightsWon = fightsWon;
        this.limits = limits;
        this.pause = pause;
    }

    HTMLElement element() {
        return row.element();
    }

    /** A lit source that has no badge, such as a charm or a status just used up, gets one for the moment. */
    void show(Lineup lineup, FighterState now, @Nullable Source lit) {
        shown = now;
        sources.clear();
        for (Status status : Status.ALL) {
            if (now.status(status) != 0) {
                include(status);
            }
        }
        for (Source source : now.readied()) {
            include(source);
        }
        for (Fighter.Installed power : now.powers()) {
            include(power.source());
        }
        for (Source relic : lineup.relics()) {
            include(relic);
        }
        if (lit != null && !lit.equals(now.card()) && !lit.equals(lineup.leader())) {
            include(lit);
        }
        List<String> keys = new ArrayList<>();
        for (Source source : sources) {
            keys.add(key(source));
        }
        row.sync(keys, i -> badge(sources.get(i)));
        for (int i = 0; i < keys.size(); i++) {
            Source source = sources.get(i);
            int count = source instanceof Status status ? now.status(status) : 0;
            HTMLElement badge = attr(row.get(i), "aria-label", source.title() + (count == 0 ? "" : " " + count));
            setText(badge.querySelector("b"), count == 0 ? "" : String.valueOf(count));
            boolean isLit = lit != null && key(lit).equals(keys.get(i));
            toggle(badge, "lit", isLit);
        }
    }

    void bump(Source source) {
        int index = row.indexOf(key(source));
        if (index >= 0) {
            Fx.bump(row.get(index), 0);
        }
    }

    private void include(Source source) {
        for (Source other : sources) {
            if (key(other).equals(key(source))) {
                return;
            }
        }
        sources.add(source);
    }

    private static String key(Source source) {
        return kind(source) + source.id();
    }

    private static String kind(Source source) {
        return source instanceof Status status
                ? (status.isBuff() ? "buff" : "debuff")
                : source instanceof Bearer ? "relic" : "power";
    }

    private HTMLElement badge(Source source) {
        HTMLElement badge = append(button("mark mark-" + kind(source), "", pause), art(source.art()), el("b", ""));
        if (source == Status.ARMOR || source == Status.TOXIC) {
            testId(badge, source == Status.ARMOR ? "block" : "poison");
        }
        return Inspect.onTap(badge, () -> Tip.of(source.title(), rule(source)));
    }

    private String rule(Source source) {
        FighterState now = Objects.requireNonNull(shown);
        if (source instanceof Status status) {
            return status.rule(limits)
                    .replace("X", String.valueOf(now.status(status)))
                    .replace("+-", "-");
        }
        if (source instanceof Bearer bearer) {
            return bearer.text(fightsWon).plain();
        }
        if (source instanceof Charm charm) {
            return charm.text().plain();
        }
        String powers = "";
        for (Fighter.Installed power : now.powers()) {
            powers += key(power.source()).equals(key(source))
                    ? power.text(fightsWon).plain() + " "
                    : "";
        }
        return !powers.isEmpty()
                ? powers
                : source instanceof BattleCard card
                        ? card.text(fightsWon).plain()
                        : "A potion, drunk as its card is played.";
    }
}
