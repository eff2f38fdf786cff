package cardclash.web.forge.between;

import static cardclash.web.dom.Dom.el;

import cardclash.core.data.Text;
import cardclash.forge.battle.Player;
import cardclash.forge.content.Card;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Rig;
import cardclash.forge.run.Actions;
import cardclash.forge.run.ForgeRun;
import cardclash.store.TierWins;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Inspect;
import cardclash.web.forge.cards.Entries;
import cardclash.web.forge.cards.Tooltips;
import cardclash.web.widgets.Entry;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The first screen of a run. */
final class RigChoice {
    private final Choices choices;
    private final ForgeRun run;

    RigChoice(Choices choices) {
        this.choices = choices;
        run = choices.table.game();
    }

    void fill(FloorPanel panel) {
        HTMLElement offers = el("div", "entries rigs");
        for (int place = 0; place < run.content.rigs.size(); place++) {
            offers.appendChild(option(run.content.rigs.get(place), place));
        }
        panel.begin(run, "🤖", "Choose a Rig", "Each has its own deck and relic, and finds cards to suit.")
                .add(offers)
                .addDefinitions();
    }

    private HTMLElement option(Rig rig, int place) {
        Player player = run.after(Actions.pickRig(place)).player;
        HTMLElement option = Dom.attr(choices.option("pick", Actions.pickRig(place)), "data-hero", rig.id());
        Relic relic = rig.relic();
        int best = TierWins.best(choices.table.profile(), rig.id());
        Inspect.onHold(option, () -> Dom.append(Tip.of(rig.name(), rig.text()), details(player, relic)));
        Dom.append(
                Entry.fill(option, Entry.medal(rig.art()), rig.name()),
                el(
                        "span",
                        "entry-tags",
                        el("span", "entry-kind", player.maxHp + " HP "),
                        el(
                                "span",
                                "entry-badge",
                                best >= 0 ? "Won tier " + best + " " : place == 0 ? "Suggested " : "")),
                el("span", "entry-effect", rig.plan() + " "));
        if (relic != null) {
            Entries.withNote(option, "gain", relic.name() + ": " + relic.text(1));
        }
        return Dom.append(option, details(player, relic));
    }

    private HTMLElement details(Player player, @Nullable Relic relic) {
        List<String> names = new ArrayList<>();
        for (Card card : player.deck) {
            names.add(card.name());
        }
        List<Glossary.Term> terms = new ArrayList<>(List.of(new Glossary.Term("Deck", Text.tallied(names) + ".")));
        if (relic != null) {
            terms.addAll(Glossary.of(relic.traits(1).words(), run::stat));
        }
        return Tooltips.terms(terms);
    }
}
