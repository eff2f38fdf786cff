package cardclash.web.auto.between;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.el;

import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.Relic;
import cardclash.auto.content.RuleText;
import cardclash.auto.content.Source;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Kit;
import cardclash.auto.run.Phase;
import cardclash.core.data.Text;
import cardclash.store.TierWins;
import cardclash.web.auto.cards.EnemyPreview;
import cardclash.web.auto.cards.Entries;
import cardclash.web.auto.deck.ManageDeck;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Table;
import cardclash.web.widgets.StagePanel;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The screens between battles: hero, draft, relic, shop, potion and Manage Deck. */
public final class OfferScreens {
    private final Table<AutoRun> table;
    private final StagePanel panel = new StagePanel();
    private final Picks picks;
    private final ManageDeck manage;
    private final SeedField seed;

    public OfferScreens(Table<AutoRun> table) {
        this.table = table;
        picks = new Picks(table);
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
            case DRAFT -> DraftScreen.prompt(run);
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
            case DRAFT -> new DraftScreen(picks).fill(panel);
            case RELIC -> items(run, "💎", "Choose a Relic", "It stays with you for the whole run.");
            case SHOP -> items(run, "🛒", "Charm Shops", "Enter one, and its charm is yours.");
            case POTION ->
                items(run, "🧪", "Potion Shop", take(run, "potion") + " Each is drunk once, when its card is played.");
            default ->
                panel.head("🎴", "Manage Deck", "")
                        .add(manage.draw())
                        .addButton(EnemyPreview.next(run))
                        .addButton(picks.proceed("Fight"));
        }
    }

    private void heroes(Content content) {
        HTMLElement leaders = el("div", "offers");
        HTMLElement others = el("div", "entries");
        for (int i = 0; i < content.heroes().size(); i++) {
            Hero hero = content.heroes().get(i);
            int best = TierWins.best(table.profile(), hero.id());
            String colour =
                    hero.colour() == Colour.GREY ? "" : hero.colour().id() + (hero.leader() ? " leader · " : " · ");
            RuleText rule = hero.text(0).equals(RuleText.NONE) && hero.colour() != Colour.GREY
                    ? new RuleText("Is offered more " + hero.colour().id() + " cards.")
                    : Entries.text(hero, 0);
            HTMLElement option = picks.option(Actions.pick(i), seed::apply);
            Entries.of(
                    attr(
                            attr(option, "data-hero", hero.id()),
                            "data-colour",
                            hero.colour().id()),
                    hero,
                    colour + hero.hp() + " HP" + (best < 0 ? "" : " · won tier " + best),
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

    private void items(AutoRun run, String emoji, String title, String lead) {
        HTMLElement offers = el("div", "offers");
        for (int i = 0; i < run.itemOffer().size(); i++) {
            Source item = run.itemOffer().get(i);
            HTMLElement option = attr(picks.option(Actions.pick(i), () -> {}), "data-" + run.phaseId(), item.id());
            String kind = run.phaseId();
            if (item instanceof Relic relic) {
                option.setAttribute("data-colour", relic.colour().id());
                kind = (relic.boss() ? "boss" : relic.colour().id()) + " relic";
            }
            Entries.of(option, item, kind, run.stage() - 1, run.content().limits());
            offers.appendChild(run.isTaken(i) ? Dom.append(option, Picks.note("Taken", "")) : option);
        }
        panel.head(emoji, title, lead).add(offers).addDefinitions();
    }
}
