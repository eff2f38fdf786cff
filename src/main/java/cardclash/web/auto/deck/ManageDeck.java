package cardclash.web.auto.deck;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.battle.BattleCard;
import cardclash.auto.battle.Fighter;
import cardclash.auto.battle.OwnedCard;
import cardclash.auto.content.Bearer;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Keyword;
import cardclash.auto.content.Relic;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Idleness;
import cardclash.auto.run.Kit;
import cardclash.auto.run.Preset;
import cardclash.core.data.IntList;
import cardclash.core.data.Text;
import cardclash.web.auto.cards.CardFace;
import cardclash.web.auto.cards.CardZoom;
import cardclash.web.auto.cards.EnemyPreview;
import cardclash.web.auto.cards.Entries;
import cardclash.web.auto.cards.Keywords;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The deck with its tray. A tap takes up an item, and a tap on a card that lights up attaches it. */
public final class ManageDeck {
    private static final int NONE = -1;
    private final Table<AutoRun> table;
    private final Consumer<String> say;
    private final HTMLElement root = el("div", "manage");

    /** The tray index of the item that is taken up. */
    private int active = NONE;

    /** The first card of the chain that is being made. */
    private int linkFrom = NONE;

    public ManageDeck(Table<AutoRun> table, Consumer<String> say) {
        this.table = table;
        this.say = say;
    }

    /** The same screen as a dialog. Given the player as it is in a battle, it lists the piles. */
    public static void open(Table<AutoRun> table, @Nullable Fighter atThisMoment) {
        AutoRun run = table.game();
        Dialog dialog = Dialog.viewer("deck-view", "Your Deck");
        testId(dialog.element(), "deck-view");
        HTMLElement hint = attr(el("p", "manage-hint"), "role", "status");
        ManageDeck deck = new ManageDeck(table, hint::setTextContent);
        if (atThisMoment != null) {
            dialog.add(
                    PileLists.of(atThisMoment, run.stage() - 1, run.content().limits()),
                    el("h3", "eyebrow", "As the battle began"));
        }
        deck.fill();
        dialog.add(deck.root);
        hint.setTextContent(deck.prompt());
        Dom.append(
                dialog.element().querySelector(".dialog-frame"),
                hint,
                el("div", "deck-foot", EnemyPreview.next(run), button("button primary", "Close", dialog::close)));
        // Esc puts back an item before it closes anything.
        dialog.element().addEventListener("keydown", (KeyboardEvent event) -> {
            if ("Escape".equals(event.getKey()) && deck.cancel()) {
                event.preventDefault();
                event.stopPropagation();
            }
        });
        dialog.open();
    }

    /** The deck as it is now, with an item that has just arrived taken up. */
    public HTMLElement draw() {
        active = table.game().arrival();
        linkFrom = NONE;
        fill();
        return root;
    }

    public String prompt() {
        AutoRun run = table.game();
        String untimely = run.fittingRefusal();
        if (untimely != null) {
            return untimely;
        }
        if (active == NONE) {
            return run.kit().tray().isEmpty()
                    ? "Tap a card for a closer look."
                    : "Tap an item in the tray, then a card.";
        }
        Source item = run.kit().tray().get(active);
        if (!Charm.Type.CHAIN.describes(item)) {
            return "Tap a card for " + item.title() + ": "
                    + Entries.text(item, 0).plain();
        }
        return linkFrom == NONE
                ? "Chain: tap the card that comes first."
                : "Now tap the card that follows "
                        + run.kit().deck().get(linkFrom).title() + ".";
    }

    /** Puts back the item that is taken up, and returns whether there was one. */
    public boolean cancel() {
        boolean had = active != NONE;
        if (had) {
            choose(NONE, NONE);
        }
        return had;
    }

    /** What to tap next for this action: the tray's item until it is taken up, and then a card. */
    @Nullable
    public HTMLElement towards(int action) {
        int first = Actions.first(action);
        int second = Actions.second(action);
        return switch (Actions.verb(action)) {
            case ATTACH, CHAIN ->
                active != first || (linkFrom != NONE && linkFrom != second)
                        ? root.querySelectorAll("[data-action=item]").item(first)
                        : cardAt(linkFrom == NONE ? second : Actions.third(action));
            case DETACH -> cardAt(second);
            case MOVE -> cardAt(first);
            case SORT -> root.querySelectorAll("[data-action=sort]").item(first);
            default -> null;
        };
    }

    private @Nullable HTMLElement cardAt(int place) {
        return root.querySelector("[data-place='" + place + "']");
    }

    private void choose(int item, int from) {
        active = item;
        linkFrom = from;
        Focus.across(this::fill);
        say.accept(prompt());
    }

    private void act(int action) {
        String news = MoveNews.of(table.game(), action);
        table.act(action);
        Focus.across(this::draw);
        say.accept(news);
        HTMLElement changed =
                cardAt(Actions.verb(action) == Actions.Verb.MOVE ? Actions.first(action) : Actions.second(action));
        if (changed != null && Actions.verb(action) != Actions.Verb.SORT) {
            Focus.moveTo(changed);
            Fx.bump(changed, 0);
        }
    }

    private void fill() {
        AutoRun run = table.game();
        clear(root).appendChild(bearers(run));
        if (run.mayArrange() && run.fittingRefusal() == null) {
            HTMLElement presets = el("div", "plan", el("span", "eyebrow", "Order by"));
            for (Preset preset : Preset.ALL) {
                presets.appendChild(control(
                        button("button small quiet", preset.id(), () -> act(Actions.sort(preset))),
                        "sort",
                        preset.ordinal()));
            }
            root.appendChild(presets);
        }
        HTMLElement cards = el("div", "cards");
        IntList drawn = run.mayArrange() ? run.drawOrder() : new IntList();
        IntList order = order(run, drawn);
        for (int i = 0; i < order.size(); i++) {
            int link = run.kit().deck().get(order.get(i)).link();
            HTMLElement cell = el("div", "", card(run, order.get(i), drawn));
            cards.appendChild(
                    i + 1 < order.size() && order.get(i + 1) == link ? Dom.append(cell, el("i", "link-arrow")) : cell);
        }
        Dom.append(root, tray(run), cards);
    }

    /** The order that will be played, if the player sets it; otherwise as acquired, with each chain's cards side by side. */
    private static IntList order(AutoRun run, IntList drawn) {
        Kit kit = run.kit();
        IntList order = new IntList();
        if (run.mayArrange()) {
            for (int i = 0; i < drawn.size() + kit.deck().size(); i++) {
                int place = i < drawn.size() ? drawn.get(i) : i - drawn.size();
                if (!order.contains(place)) {
                    order.add(place);
                }
            }
            return order;
        }
        for (int head = 0; head < kit.deck().size(); head++) {
            for (int place = kit.linkedFrom(head) < 0 ? head : NONE;
                    place >= 0;
                    place = kit.deck().get(place).link()) {
                order.add(place);
            }
        }
        return order;
    }

    private static HTMLElement bearers(AutoRun run) {
        HTMLElement row = el(
                "div",
                "bearers",
                bearer(
                        run,
                        run.hero(),
                        "hero",
                        run.hero().title() + " · " + run.lineup().maxHp() + " HP"));
        for (Relic relic : run.lineup().relics()) {
            row.appendChild(bearer(run, relic, run.kit().owns(relic) ? "relic" : "build", relic.title()));
        }
        return row;
    }

    private static HTMLElement bearer(AutoRun run, Bearer bearer, String kind, String label) {
        HTMLElement chip = el("button", "chip " + kind + "-chip", art(bearer.art()), el("span", "", label));
        return Inspect.onTap(attr(attr(chip, "type", "button"), "aria-label", label), () -> {
            RuleText text = Entries.text(bearer, run.stage() - 1);
            return append(
                    Tip.of(bearer.title(), text.plain()),
                    Keywords.meanings(text, run.content().limits()));
        });
    }

    private HTMLElement tray(AutoRun run) {
        HTMLElement tray = el("div", "tray", el("b", "eyebrow", "Tray"));
        List<Source> items = run.kit().tray();
        for (int i = 0; i < items.size(); i++) {
            int index = i;
            Source item = items.get(i);
            HTMLElement control =
                    button("", "", () -> choose(index == active || run.fittingRefusal() != null ? NONE : index, NONE));
            Dom.setUsable(
                    Inspect.on(
                            attr(control, "aria-pressed", String.valueOf(i == active)),
                            () -> Tip.of(item.title(), Entries.text(item, 0).plain())),
                    run.fittingRefusal() == null);
            tray.appendChild(Dom.append(control(control, "item", i), art(item.art()), el("span", "", item.title())));
        }
        return items.isEmpty() ? Dom.append(tray, el("span", "fine-print", "Charms from shops wait here.")) : tray;
    }

    private HTMLElement card(AutoRun run, int place, IntList drawn) {
        Kit kit = run.kit();
        OwnedCard owned = kit.deck().get(place);
        BattleCard card = run.lineup().prepare(owned);
        RuleText text = card.text(run.stage() - 1);
        HTMLElement control = CardFace.into(
                attr(el("button", "card-button"), "type", "button"),
                card,
                text,
                run.content().limits());
        Focus.key(attr(CardFace.identify(control, owned), "data-place", String.valueOf(place)), "card-" + place);
        toggle(control, "left-out", owned.has(Keyword.LEFT_OUT));
        if (drawn.contains(place)) {
            control.appendChild(el("span", "link-note", places(drawn, place)));
        }
        String idle = Idleness.of(run.lineup(), owned, kit.linkedFrom(place) >= 0);
        if (idle != null) {
            control.appendChild(el("span", "link-note", idle + " "));
        }
        if (kit.linkedFrom(place) >= 0) {
            control.appendChild(link(run, "After ", kit.deck().get(kit.linkedFrom(place))));
        }
        if (owned.link() >= 0) {
            control.appendChild(link(run, "Then ", kit.deck().get(owned.link())));
        }
        if (active != NONE) {
            return target(run, control, place);
        }
        Map<Integer, String> moves = CardMoves.of(run, place);
        control.addEventListener(
                "click",
                event -> CardMoves.offer(CardZoom.card(card, text, run.content().limits()), moves, this::act));
        return moves.isEmpty() ? control : Dom.move(control, "inspect");
    }

    private static String places(IntList drawn, int place) {
        List<String> places = new ArrayList<>();
        for (int i = 0; i < drawn.size(); i++) {
            if (drawn.get(i) == place) {
                places.add(String.valueOf(i + 1));
            }
        }
        return (places.size() > 1 ? "Places " : "Place ") + Text.listed(places, "and") + " ";
    }

    private static HTMLElement link(AutoRun run, String relation, OwnedCard other) {
        Charm chain = Objects.requireNonNull(run.content().charm(Charm.Type.CHAIN));
        return el("span", "link-note", art(chain.art()), el("span", "", relation + other.title() + " "));
    }

    private HTMLElement target(AutoRun run, HTMLElement control, int place) {
        Source item = run.kit().tray().get(active);
        int action = linkFrom == NONE ? Actions.attach(active, place) : Actions.chain(active, linkFrom, place);
        String refusal = linkFrom == NONE ? run.fitting().refusal(item, place) : run.refusal(action);
        toggle(control, "legal", refusal == null);
        toggle(control, "first-link", place == linkFrom);
        Dom.setUsable(control, refusal == null);
        control.addEventListener("click", event -> {
            if (refusal != null) {
                say.accept(refusal);
                Fx.shake(control);
            } else if (Charm.Type.CHAIN.describes(item) && linkFrom == NONE) {
                choose(active, place);
            } else {
                act(action);
            }
        });
        return Dom.move(control, "attach");
    }

    private static HTMLElement control(HTMLElement control, String move, int index) {
        return Focus.key(Dom.move(control, move), move + "-" + index);
    }
}
