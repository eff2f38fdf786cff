package cardclash.web.forge;

import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;

import cardclash.forge.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.shell.Ending;
import cardclash.web.shell.Furniture;
import cardclash.web.shell.Screen;
import cardclash.web.shell.Table;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Signal Forge's page: the top bar over either a fight or the screens between fights. */
final class ForgeScreen implements Screen<ForgeRun> {
    private final Table<ForgeRun> table;
    private final FloorScreens floors;
    private final HTMLElement root;

    ForgeScreen(Table<ForgeRun> table) {
        this.table = table;
        floors = new FloorScreens(table);
        Furniture furniture = table.furniture();
        root = el(
                "div",
                "screen",
                el(
                        "div",
                        "forge",
                        furniture.topBar(Dom.iconButton("⏸️", "Pause", () -> Viewers.pause(table))),
                        furniture.statusBox(),
                        floors.element()));
    }

    @Override
    public HTMLElement root() {
        return root;
    }

    @Override
    public void open(ForgeRun run) {
        table.furniture().show(run);
        floors.show(run);
    }

    @Override
    public Move watch(ForgeRun run, int action) {
        Runnable feedback = floors.feedback(run, action);
        return new Move() {
            @Override
            public void emit(Kind kind, int source, int target, int amount) {}

            @Override
            public void present() {
                open(run);
                feedback.run();
                Records.note(table, action);
            }
        };
    }

    @Override
    public boolean key(String key) {
        return false;
    }

    @Override
    public Ending ending(ForgeRun run) {
        return Viewers.ending(run);
    }

    @Override
    public String blurb() {
        return "Climb fifteen floors. Chain waveforms into Forge Bursts, ride your Tempo, and keep the Static from eating your deck.";
    }

    @Override
    public List<String> titleArt() {
        return List.of("🌊", "📡", "🌀");
    }

    @Override
    public List<HTMLElement> titleLinks() {
        return List.of(button("button quiet", "Collection", () -> Viewers.collection(table)));
    }
}
