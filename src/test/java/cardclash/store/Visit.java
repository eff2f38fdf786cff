package cardclash.store;

import cardclash.bots.RandomBot;
import cardclash.core.Events;
import cardclash.core.Game;
import cardclash.core.Identified;
import cardclash.core.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One load of the page: a new one on the same store is a reload, or a second tab. */
final class Visit<G extends Game<G>> implements Vault.Listener {
    final List<String> told = new ArrayList<>();
    final Vault vault;
    final Session<G> session;
    boolean warned;

    Visit(Mode<G> rules, KeyValues store) {
        vault = new Vault(store, this);
        // A mode's saves can be tested before the title screen lists it.
        ModeName unlisted = new ModeName(rules.id(), rules.id(), "Stage", "", "");
        session = new Session<>(
                Objects.requireNonNullElse(Identified.find(ModeName.ALL, rules.id()), unlisted), rules, vault);
        vault.probe();
        session.resume();
    }

    Visit<G> start(String seed) {
        session.start(seed, seed);
        return this;
    }

    /** Plays at random until the run is over, or for so many moves. */
    Visit<G> play(int moves) {
        RandomBot<G> bot = new RandomBot<>(1);
        for (int i = 0; i < moves && !game().over(); i++) {
            session.act(bot.choose(game()), Events.NONE);
        }
        return this;
    }

    Visit<G> finish() {
        return play(Integer.MAX_VALUE);
    }

    Visit<G> enter(String name) {
        session.enter(name);
        return this;
    }

    G game() {
        return session.run().game();
    }

    String state() {
        return game().save().toString();
    }

    List<String> leaderNames() {
        return session.leaders().stream().map(Leader::name).toList();
    }

    @Override
    public void unreadable(String message) {
        told.add(message);
    }

    @Override
    public void saving(boolean working) {
        warned = !working;
    }
}
