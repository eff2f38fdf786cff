package cardclash.browser.gallery;

import cardclash.Books;
import cardclash.browser.Tab;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import cardclash.core.game.Replay;
import cardclash.store.Calendar;
import cardclash.store.KeyValues;
import cardclash.store.Leader;
import cardclash.store.Leaderboard;
import cardclash.store.ModeName;
import cardclash.store.Session;
import cardclash.store.Setting;
import cardclash.store.Settings;
import cardclash.store.Vault;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A device's localStorage, filled on the JVM. */
final class Storage implements KeyValues, Vault.Listener, Calendar {
    private final Map<String, String> texts = new TreeMap<>();
    private final Vault vault = new Vault(this, this);

    /** Motion is reduced, so that a scene stands still in any browser. */
    private Storage() {
        Settings.choose(vault, Setting.MOTION, "reduced");
    }

    static Map<String, String> fresh() {
        return new Storage().texts;
    }

    /** A saved game, and a full leaderboard of the widest names. */
    static Map<String, String> holding(Game<?> game) {
        Storage storage = withLeaders(game.mode());
        storage.put(Vault.PREFIX + game.mode().id() + ":run", Tab.asRun(game));
        return storage.texts;
    }

    /** The same leaderboard, after these runs were played in order. */
    static <G extends Game<G>> Map<String, String> after(Mode<G> rules, Replay... runs) {
        Storage storage = withLeaders(rules);
        Session<G> session = new Session<>(Books.format(rules), storage.vault, storage);
        for (int i = 0; i < runs.length; i++) {
            session.start(
                    session.deal(
                            "played" + i, runs[i].seed(), true, rules.ruleset().packs()),
                    "");
            for (int move = 0; move < runs[i].moves().size(); move++) {
                session.act(runs[i].moves().get(move), Events.NONE);
            }
        }
        return storage.texts;
    }

    private static Storage withLeaders(Mode<?> rules) {
        Storage storage = new Storage();
        // The last places are low, so that a scene's run earns one and is asked for a name.
        storage.vault.write(
                new Leaderboard(ModeName.of(rules.id())),
                IntStream.range(0, Leaderboard.SIZE)
                        .mapToObj(i -> new Leader(
                                "leader" + i,
                                "W".repeat(Leader.NAME_CHARACTERS),
                                88_888 >> (2 * i),
                                10,
                                i == 1 ? 10 : 0,
                                i == 0,
                                false))
                        .toList());
        return storage;
    }

    @Override
    public String get(String key) {
        return texts.get(key);
    }

    @Override
    public boolean put(String key, String value) {
        texts.put(key, value);
        return true;
    }

    @Override
    public void remove(String key) {
        texts.remove(key);
    }

    @Override
    public List<String> keys() {
        return List.copyOf(texts.keySet());
    }

    @Override
    public void unreadable(String message, String detail) {
        throw new IllegalStateException(message + " " + detail);
    }

    @Override
    public void saving(boolean working) {}

    @Override
    public String now() {
        return today() + "T12:00:00Z";
    }

    @Override
    public String today() {
        return "2026-09-30";
    }
}
