package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.auto.content.Stat;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.auto.run.Offer;
import cardclash.auto.run.Phase;
import cardclash.core.data.Text;
import cardclash.web.auto.cards.CardFace;
import cardclash.web.auto.cards.CardZoom;
import cardclash.web.auto.cards.EnemyPreview;
import cardclash.web.auto.cards.Entries;
import cardclash.web.auto.deck.ManageDeck;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Confirm;
import cardclash.web.widgets.StagePanel;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The screens between battles: hero, draft, relic, shop, potion and Manage Deck. */
public final class OfferScreens {
    private final Table<AutoRun> table;
    private final StagePanel panel = new StagePanel();
    private final ManageDeck manage;
    private final SeedField seed;

    public OfferScreens(Table<AutoRun> table) {
        this.table = table;
        seed = new SeedField(table);
        manage = new ManageDeck(table, table::answer);
    }

    public HTMLElement element() {
        return panel.element();
    }

    /** {@code arriving} is false when the same screen is only brought up to date. */
    public void show(AutoRun run, boolean arriving, String news) {
        Runnable redraw = () -> {
            draw(run);
            table.say(Text.trim(news + " " + prompt(run)));
        };
        if (arriving) {
            redraw.run();
            panel.arrive();
        } else {
            panel.keepingScroll(redraw);
        }
    }

    /** What the player is asked to do now. */
    private String prompt(AutoRun run) {
        return switch (run.phase()) {
            case HERO -> "Choose a hero.";
            case DRAFT ->
                run.isBlindDraft()
                        ? run.bearerOf(Stat.BLIND_DRAFT).title() + " has picked for you."
                        : take(run, "card");
            case RELIC -> "Take a relic.";
            case SHOP -> "Enter one shop.";
            case POTION -> take(run, "potion");
            default -> manage.prompt();
        };
    }

    private static String take(AutoRun run, String noun) {
        return "Take " + Text.count(run.picksLeft(), noun) + ".";
    }

    @Nullable
    public HTMLElement control(int action) {
        return table.game().phase() == Phase.MANAGE ? manage.towards(action) : null;
    }

    /** Digits pick, Enter presses the main button, and Esc puts an item back in the tray. */
    public boolean key(String key) {
        return key.equals("Escape") ? table.game().phase() == Phase.MANAGE && manage.cancel() : panel.key(key);
    }

    private void draw(AutoRun run) {
        panel.begin(run.phaseId());
        switch (run.phase()) {
            case HERO -> heroes(run.content());
            case DRAFT -> draft(run);
            case RELIC -> items(run, "💎", "Choose a Relic", "It stays with you for the whole run.");
            case SHOP -> items(run, "🛒", "Charm Shops", "Enter one, and its charm is yours.");
            case POTION ->
                items(run, "🧪", "Potion Shop", take(run, "potion") + " Each is drunk once, when its card is played.");
            default ->
                panel.head("🎴", "Manage Deck", "")
                        .add(manage.draw())
                        .addButton(EnemyPreview.next(run))
                        .addButton(proceed("Fight"));
        }
    }

    private void heroes(Content content) {
        HTMLElement leaders = el("div", "offers");
        HTMLElement others = el("div", "entries");
        for (int i = 0; i < content.heroes().size(); i++) {
            Hero hero = content.heroes().get(i);
            String colour =
                    hero.colour() == Colour.GREY ? "" : hero.colour().id() + (hero.leader() ? " leader · " : " · ");
            RuleText rule = hero.text(0).equals(RuleText.NONE) && hero.colour() != Colour.GREY
                    ? new RuleText("Is offered more " + hero.colour().id() + " cards.")
                    : Entries.text(hero, 0);
            HTMLElement option = option(Actions.pick(i), seed::apply);
            Entries.of(
                    attr(
                            attr(option, "data-hero", hero.id()),
                            "data-colour",
                            hero.colour().id()),
                    hero,
                    colour + hero.hp() + " HP",
                    rule);
            option.appendChild(
                    Entries.deck(el("span", "keepsakes"), Kit.of(hero).deck()));
            (hero.leader() ? leaders : others).appendChild(option);
        }
        panel.head("⚔️", "Choose a Hero", "New here? Start with a leader.")
                .add(leaders)
                .add(el("h3", "eyebrow", "Heroes who bend the rules"))
                .add(others)
                .addButton(seed.element());
    }

    private void draft(AutoRun run) {
        HTMLElement cards = attr(
                el("div", "cards draft"),
                "data-count",
                String.valueOf(run.cardOffer().size()));
        int fightsWon = run.stage() - 1;
        for (int i = 0; i < run.cardOffer().size(); i++) {
            OwnedCard owned = run.offered(i);
            BattleCard card = run.lineup().prepare(owned);
            RuleText text = card.text(fightsWon);
            Offer offer = run.cardOffer().get(i);
            HTMLElement option = CardFace.into(
                    option(Actions.pick(i), () -> {}), card, text, run.content().limits());
            attr(attr(option, "class", "card-button"), "data-kind", offer.isUpgrade() ? "upgrade" : "add");
            if (run.isTaken(i)) {
                option.appendChild(note(run.isBlindDraft() ? "Picked for you" : "Taken", ""));
            } else if (offer.isUpgrade()) {
                owned = run.kit().deck().get(offer.upgrade());
                option.appendChild(note(
                        "Upgrade.",
                        "Was: " + run.lineup().prepare(owned).text(fightsWon).plain()));
            }
            toggle(option, "taken", run.isTaken(i));
            HTMLElement magnify = Dom.iconButton(
                    "🔍",
                    "Zoom " + card.title(),
                    () -> CardZoom.card(card, text, run.content().limits()));
            toggle(magnify, "magnify", true);
            cards.appendChild(el("div", "", CardFace.identify(option, owned), magnify));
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
        if (run.mayDelete()) {
            HTMLElement delete = button("button accent", "Delete a Card Instead", () -> delete(run));
            for (int place = 0; place < run.kit().deck().size(); place++) {
                Dom.move(delete, "delete", Actions.delete(place));
            }
            panel.addButton(delete);
        }
        if (run.isBlindDraft()) {
            panel.addButton(proceed("Continue"));
        }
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

    private void items(AutoRun run, String emoji, String title, String lead) {
        HTMLElement offers = el("div", "offers");
        for (int i = 0; i < run.itemOffer().size(); i++) {
            Source item = run.itemOffer().get(i);
            HTMLElement option = attr(option(Actions.pick(i), () -> {}), "data-" + run.phaseId(), item.id());
            String kind = run.phaseId();
            if (item instanceof Relic relic) {
                option.setAttribute("data-colour", relic.colour().id());
                kind = (relic.boss() ? "boss" : relic.colour().id()) + " relic";
            }
            Entries.of(option, item, kind, run.stage() - 1, run.content().limits());
            offers.appendChild(run.isTaken(i) ? Dom.append(option, note("Taken", "")) : option);
        }
        panel.head(emoji, title, lead).add(offers).addDefinitions();
    }

    private HTMLElement option(int action, Runnable first) {
        HTMLElement option = attr(el("button", ""), "type", "button");
        option.addEventListener("click", event -> {
            first.run();
            if (!table.act(action)) {
                Fx.shake(option);
            }
        });
        Dom.setUsable(option, table.game().refusal(action) == null);
        return Focus.key(Dom.move(testId(option, "option"), "pick", action), "pick-" + action);
    }

    private HTMLElement proceed(String label) {
        return Dom.move(
                testId(button("button primary", label, () -> table.act(Actions.PROCEED)), "proceed"),
                "proceed",
                Actions.PROCEED);
    }

    private static HTMLElement note(String heading, String text) {
        return el("span", "entry-note gain", el("b", "", heading + " "), el("span", "", text));
    }
}
