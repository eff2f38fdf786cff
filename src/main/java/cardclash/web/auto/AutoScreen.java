package cardclash.web.auto;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.auto.Auto;
import cardclash.auto.run.Actions;
import cardclash.auto.run.AutoRun;
import cardclash.auto.run.Phase;
import cardclash.web.auto.battle.BattleView;
import cardclash.web.auto.between.GiveUp;
import cardclash.web.auto.between.OfferScreens;
import cardclash.web.auto.between.ProgressStrip;
import cardclash.web.auto.deck.ManageDeck;
import cardclash.web.auto.deck.MoveNews;
import cardclash.web.auto.menus.AchievementList;
import cardclash.web.auto.menus.AchievementRecords;
import cardclash.web.auto.menus.AutoManual;
import cardclash.web.auto.menus.RunSummary;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Inspect;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Screen;
import cardclash.web.shell.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Auto Battler's page: the top bar over either a battle or the offers between battles. */
final class AutoScreen implements Screen<AutoRun> {
    private final Table<AutoRun> table;
    private final BattleView battle;
    private final OfferScreens offers;
    private final ProgressStrip progress;
    private final HTMLElement lives = attr(testId(el("span", "chip lives"), "lives"), "role", "img");
    private final HTMLElement deck;
    private final HTMLElement stage = Focus.home(attr(el("div", "auto-stage"), "tabindex", "-1"));
    private final HTMLElement root;

    AutoScreen(Table<AutoRun> table) {
        this.table = table;
        battle = new BattleView(table);
        offers = new OfferScreens(table);
        progress = new ProgressStrip(battle::pause);
        deck = Dom.append(
                testId(button("chip deck-button", "", this::showDeck), "deck"), el("span", "chip-label", "Deck"));
        HTMLElement bar = table.controls().topBar(lives, progress.element(), deck);

        bar.querySelector(".tools").addEventListener("click", event -> battle.pause(), true);
        HTMLElement status = table.controls().statusBox();
        status.addEventListener("click", event -> battle.pause(), true);
        root = el("div", "screen", el("div", "auto", bar, stage, status));
    }

    @Override
    public HTMLElement root() {
        return root;
    }

    @Override
    public void open(AutoRun run) {
        close();
        progress.forget();
        table.say("");
        draw(run, true, "");
    }

    @Override
    public void close() {
        battle.close();
        Inspect.hide();
        AchievementRecords.hideNotice();
    }

    @Override
    public Move watch(AutoRun run, int action) {
        AutoRun before = run.copy();
        return () -> show(before, action);
    }

    private void show(AutoRun before, int action) {
        AutoRun run = table.game();
        if (run.phase() == Phase.DRAFT && before.phase() == Phase.RESULT && run.stage() == before.stage()) {
            battle.playRewind(before, () -> {
                draw(run, true, "Time rewinds, and your deck and charms with it. Lives left: " + run.livesLeft() + ".");
                table.settle();
            });
        } else if (!(Actions.isFitting(action) && inBattle(run))) {
            draw(run, run.phase() != before.phase(), MoveNews.of(before, action));
        }
    }

    @Override
    public boolean isBehind() {
        return battle.rewind().isPlaying();
    }

    @Override
    public boolean isPerforming() {
        return table.game().phase() == Phase.BATTLE && !battle.isAtEnd();
    }

    @Override
    public boolean showsFight(AutoRun run) {
        return inBattle(run);
    }

    @Override
    public void skipAhead() {
        battle.rewind().finish();
    }

    private static boolean inBattle(AutoRun run) {
        return run.phase() == Phase.BATTLE || run.phase() == Phase.RESULT;
    }

    private void draw(AutoRun run, boolean arriving, String news) {
        Inspect.hide();
        AchievementRecords.hideNotice();
        table.controls().show(run);
        showLives(run);
        Dom.setUsable(deck, run.phase() != Phase.HERO);
        progress.show(run);
        if (inBattle(run)) {
            stage(battle.element());
            battle.show(run);
            AchievementRecords.note(table);
            return;
        }
        battle.close();
        if (run.over()) {
            clear(stage);
            table.say("The run is over.");
        } else {
            stage(offers.element());
            offers.show(run, arriving, news);
        }
    }

    private void stage(HTMLElement view) {
        if (view.getParentNode() != stage) {
            clear(stage).appendChild(view);
        }
    }

    private void showLives(AutoRun run) {
        String label = "Lives: " + run.livesLeft() + " of " + run.lives();
        if (label.equals(lives.getAttribute("aria-label"))) {
            return;
        }
        attr(clear(lives), "aria-label", label);
        for (int life = 0; life < run.lives(); life++) {
            HTMLElement heart = art("❤️");
            toggle(heart, "spent", life >= run.livesLeft());
            lives.appendChild(heart);
        }
    }

    private void showDeck() {
        skipAhead();
        battle.pause();
        if (table.game().phase() == Phase.HERO) {
            table.answer("Choose a hero first. Each shows its starting deck.");
        } else if (table.game().phase() == Phase.BATTLE) {
            battle.openDeck();
        } else {
            ManageDeck.open(table, null);
        }
    }

    @Override
    public @Nullable HTMLElement control(int action) {
        return offers.control(action);
    }

    @Override
    public boolean key(String key) {
        if (key.equals("d")) {
            showDeck();
            return true;
        }
        return (isBehind() || inBattle(table.game())) ? battle.key(key) : offers.key(key);
    }

    @Override
    public Ending ending(AutoRun run) {
        return RunSummary.of(table);
    }

    @Override
    public String replayGreeting() {
        return "You can duel this deck at the end.";
    }

    @Override
    public HTMLElement manual() {
        return AutoManual.page(((Auto) table.rules()).content());
    }

    @Override
    public String blurb() {
        return "Draft a deck, fit its charms, and watch it fight. Ten wins take the run, and three losses end it.";
    }

    @Override
    public List<String> titleArt() {
        return List.of("🌳", "🧙", "🥊");
    }

    @Override
    public List<HTMLElement> titleLinks() {
        return List.of(AchievementList.link(table));
    }

    @Override
    public List<HTMLElement> menuLinks() {
        battle.pause();
        return table.isWatching() || table.game().refusal(Actions.GIVE_UP) != null
                ? titleLinks()
                : List.of(AchievementList.link(table), GiveUp.button(table));
    }
}
