package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Limits;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Stat;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Offer;
import cardclash.core.data.Text;
import cardclash.web.auto.cards.CardFace;
import cardclash.web.auto.cards.CardZoom;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.TapGuard;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Confirm;
import cardclash.web.widgets.StagePanel;
import org.teavm.jso.dom.html.HTMLElement;

/** The cards on offer, and the builds that they count for. */
final class DraftScreen {
    private final Picks picks;
    private final Table<AutoRun> table;
    private final AutoRun run;
    private final int fightsWon;

    DraftScreen(Picks picks) {
        this.picks = picks;
        table = picks.table;
        run = table.game();
        fightsWon = run.stage() - 1;
    }

    static String prompt(AutoRun run) {
        if (run.isBlindDraft()) {
            return run.bearerOf(Stat.BLIND_DRAFT).title() + " has picked for you.";
        }
        return (run.refusal(Actions.PROCEED) == null ? "Take up to " : "Take ")
                + Text.count(run.picksLeft(), run.taken == 0 ? "card" : "more card") + ".";
    }

    void fill(StagePanel panel) {
        HTMLElement cards = attr(
                el("div", "cards draft"),
                "data-count",
                String.valueOf(run.cardOffer().size()));
        for (int option = 0; option < run.cardOffer().size(); option++) {
            cards.appendChild(cell(option));
        }
        panel.head(
                        "🎴",
                        "Draft",
                        prompt(run)
                                + (run.isBlindDraft()
                                        ? ""
                                        : " Next up: "
                                                + run.enemy(run.stage())
                                                        .leader()
                                                        .title() + "."))
                .add(cards);
        if (!run.content().builds().isEmpty()) {
            panel.add(BuildList.of(run));
        }
        if (run.mayDelete()) {
            HTMLElement delete = button("button accent", "Delete a Card Instead", () -> delete(run));
            for (int place = 0; place < run.kit().deck().size(); place++) {
                Dom.move(delete, "delete", Actions.delete(place));
            }
            panel.addButton(delete);
        }
        if (run.content().balance().drafting().rerolls() > 0 && !run.isBlindDraft()) {
            panel.addButton(
                    picks.control("button", "Reroll (" + run.rerollsLeft() + " left)", "reroll", Actions.REROLL));
        }
        if (run.refusal(Actions.PROCEED) == null) {
            HTMLElement leave = picks.proceed(run.describe(Actions.PROCEED));
            toggle(leave, "primary", run.isBlindDraft());
            panel.addButton(leave);
        }
    }

    private HTMLElement cell(int place) {
        OwnedCard owned = run.offered(place);
        BattleCard card = run.lineup().prepare(owned);
        RuleText text = card.text(fightsWon);
        Offer offer = run.cardOffer().get(place);
        Limits limits = run.content().limits();
        HTMLElement option = CardFace.into(picks.option(Actions.pick(place), () -> {}), card, text, limits);
        attr(attr(option, "class", "card-button"), "data-kind", offer.isUpgrade() ? "upgrade" : "add");
        if (run.isTaken(place)) {
            option.appendChild(
                    Picks.note(run.isBlindDraft() ? "Picked for you" : offer.isUpgrade() ? "Upgraded" : "Taken", ""));
        } else if (offer.isUpgrade()) {
            owned = run.kit().deck().get(offer.upgrade());
            option.appendChild(Picks.note(
                    "Upgrade.",
                    "Was: " + run.lineup().prepare(owned).text(fightsWon).plain()));
        }

        toggle(option, "taken", run.isTaken(place));
        HTMLElement magnify = Dom.append(
                button("magnify", "", () -> BuildList.explain(CardZoom.card(card, text, limits), run, offer.card())),
                Dom.art("🔍"),
                Dom.srOnly("Zoom " + card.title() + " "));
        if (!run.isTaken(place) && !offer.isUpgrade()) {
            BuildList.addProgress(magnify, run, offer.card());
        }
        HTMLElement tools = el("div", "offer-tools", magnify);
        if (run.mergePlace(place) >= 0) {
            tools.appendChild(Dom.move(
                    testId(
                            attr(
                                    button("button small accent", "Merge", () -> askToMerge(place)),
                                    "aria-label",
                                    "Merge " + card.title()),
                            "merge"),
                    "merge",
                    Actions.merge(place)));
        }
        return el("div", "", CardFace.identify(option, owned), tools);
    }

    private void askToMerge(int option) {
        OwnedCard owned = run.kit().deck().get(run.mergePlace(option));
        BattleCard after = run.lineup().prepare(owned.upgraded());
        Dialog dialog =
                Dialog.viewer("narrow zoom", "Merge into " + owned.title()).closeIsMove();
        HTMLElement merge = button("button primary", "Merge", () -> {
            dialog.close();
            TapGuard.screenOpened();
            table.act(Actions.merge(option));
        });
        dialog.add(
                        CardFace.of(after, after.text(fightsWon)),
                        el(
                                "p",
                                "lead",
                                "Was: "
                                        + run.lineup()
                                                .prepare(owned)
                                                .text(fightsWon)
                                                .plain()
                                        + " It takes a pick, and adds no card to your deck or its builds."),
                        Dom.move(testId(merge, "confirm-merge"), "confirm", Actions.merge(option)))
                .open();
    }

    private void delete(AutoRun run) {
        Dialog dialog = Dialog.viewer("foe-view", "Delete a Card").closeIsMove();
        HTMLElement hint = attr(
                el("p", "manage-hint", "It leaves your deck for good, and its items return to the tray."),
                "role",
                "status");
        HTMLElement cards = el("div", "cards deck-cards");
        for (int place = 0; place < run.kit().deck().size(); place++) {
            int action = Actions.delete(place);
            String refusal = run.refusal(action);
            BattleCard card = run.lineup().prepare(run.kit().deck().get(place));
            HTMLElement option = button("card-button", "", () -> {
                if (refusal == null) {
                    dialog.close();
                    Confirm.askInMove(
                            "Delete " + card.title() + "?",
                            "It leaves your deck for good.",
                            "Delete",
                            action,
                            () -> table.act(action));
                } else {
                    hint.setTextContent(refusal);
                }
            });
            Dom.setUsable(
                    Dom.move(testId(CardFace.identify(option, card.owned()), "option"), "delete-card", action),
                    refusal == null);
            cards.appendChild(CardFace.into(
                    option, card, card.text(run.stage() - 1), run.content().limits()));
        }
        dialog.add(hint, cards).open();
    }
}
