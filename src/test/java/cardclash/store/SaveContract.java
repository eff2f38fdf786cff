package cardclash.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import cardclash.bots.RandomBot;
import cardclash.core.data.DataException;
import cardclash.core.data.Json;
import cardclash.core.game.Events;
import cardclash.core.game.Game;
import cardclash.core.game.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every mode's saves must do. A mode joins with a subclass and a folder of fixtures. */
public abstract class SaveContract<G extends Game<G>> {
    static final Path FIXTURES = Path.of("src", "test", "resources", "saves");

    private final Mode<G> rules;

    protected SaveContract(Mode<G> rules) {
        this.rules = rules;
    }

    /** A device whose last run has this text, in the place that its format gives it. */
    private FakeStore storing(String text, int format) {
        FakeStore store = new FakeStore();
        store.put(Vault.PREFIX + (format == 1 ? rules.id() + ":run" : "run:stored"), text);
        if (format > 1) {
            store.put(
                    Vault.PREFIX + rules.id() + ":bookmarks", "{\"format\":1,\"last\":\"run:stored\",\"before\":\"\"}");
        }
        return store;
    }

    @Test
    void aReloadAfterEveryMoveChangesNothing() {
        FakeStore store = new FakeStore();
        G unbroken = new Visit<>(rules, store).start("reload").game().copy();
        RandomBot<G> bot = new RandomBot<>(3);
        while (!unbroken.over()) {
            int action = bot.choose(unbroken);
            unbroken.apply(action, Events.NONE);
            new Visit<>(rules, store).session.act(action, Events.NONE);
            assertThat(new Visit<>(rules, store).state())
                    .isEqualTo(unbroken.save().toString());
        }
    }

    @Test
    void aDamagedRunIsSetAsideOrPlaysOn() {
        List<String> texts = new SaveFuzzer(1).damagedRuns(rules, 1200);
        int refused = 0;
        for (String text : texts) {
            FakeStore store = storing(text, Slot.FORMAT);
            Visit<G> visit = new Visit<>(rules, store);
            if (visit.session.hasRun()) {
                assertThatCode(() -> visit.play(40)).as(text).doesNotThrowAnyException();
            } else if (!text.contains("\"state\"") && visit.told.isEmpty()) {
                assertThat(visit.runs())
                        .as(text)
                        .singleElement()
                        .matches(run -> run.standing().finished());
            } else {
                refused++;
                assertThat(visit.told).as(text).hasSize(1);
                assertThat(store.texts).containsValue(text).doesNotContainKey(Vault.PREFIX + "run:stored");
            }
        }
        assertThat(refused).as("both outcomes are tried").isBetween(texts.size() / 2, texts.size() * 19 / 20);
    }

    /** For states deep in a run, which random play from the start seldom reaches. Returns how many opened. */
    protected final int damageLateSaves(IntFunction<G> anywhere) {
        SaveFuzzer fuzzer = new SaveFuzzer(2);
        SaveFuzzer.Damage[] kinds = SaveFuzzer.Damage.values();
        int opened = 0;
        for (int seed = 0; seed < 3000; seed++) {
            G run = played(anywhere.apply(seed), seed % 40);
            String text = fuzzer.damage(run.save().toString(), kinds[seed % kinds.length]);
            G loaded;
            try {
                loaded = rules.load(Json.parse(text));
            } catch (DataException refused) {
                assertThat(refused.getMessage()).isNotBlank();
                continue;
            }
            opened++;
            assertThatCode(() -> rules.load(played(loaded, 60).save())).as(text).doesNotThrowAnyException();
        }
        return opened;
    }

    private G played(G run, int moves) {
        RandomBot<G> bot = new RandomBot<>(moves);
        for (int move = 0; move < moves && !run.over(); move++) {
            run.apply(bot.choose(run), Events.NONE);
        }
        return run;
    }

    @Test
    void everyRunFixtureOpensWholeAndPlaysOn() throws IOException {
        Set<String> phases = new TreeSet<>();
        for (int format = 1; format <= Slot.FORMAT; format++) {
            for (Path file : files(FIXTURES.resolve("format-" + format).resolve(rules.id()))) {
                FakeStore store = storing(Files.readString(file), format);
                Visit<G> visit = new Visit<>(rules, store);
                assertThat(visit.told).as("%s", file).isEmpty();
                assertThat(file.getFileName().toString())
                        .startsWith(visit.game().phaseId());
                expectWithin(
                        Json.parse(Files.readString(file)).get("state"),
                        visit.game().save());
                if (format == Slot.FORMAT) {
                    assertThat(visit.state())
                            .isEqualTo(Json.parse(Files.readString(file))
                                    .get("state")
                                    .toString());
                    phases.add(visit.game().phaseId());
                }
                assertThat(visit.finish().enter("Ada").leaderNames()).containsExactly("Ada");
            }
        }
        assertThat(phases)
                .as("phases with a fixture")
                .containsAll(SaveFuzzer.realSaves(rules).keySet());
    }

    /** A later format may add members, but keeps all that an earlier one had. */
    private static void expectWithin(Json old, Json now) {
        if (old.isObject()) {
            old.members().forEach(member -> expectWithin(member, now.get(member.name())));
        } else if (old.toString().startsWith("[")) {
            List<Json> items = old.asList(0, Integer.MAX_VALUE);
            for (int i = 0; i < items.size(); i++) {
                expectWithin(
                        items.get(i), now.asList(items.size(), items.size()).get(i));
            }
        } else {
            assertThat(now).hasToString(old.toString());
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
