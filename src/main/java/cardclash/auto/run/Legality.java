package cardclash.auto.run;

import cardclash.auto.content.Charm;
import cardclash.auto.content.Source;
import cardclash.core.data.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which actions a run allows now, and why it refuses the others. */
final class Legality {
    private static final String UNKNOWN = "There is no such move.";
    private static final String NO_CARD = "There is no such card in your deck.";

    private Legality() {}

    static void list(AutoRun run, IntList out) {
        options(run, out);
        if (!run.over() && givingUp(run) == null) {
            out.add(Actions.GIVE_UP);
        }
    }

    /** As {@link AutoRun#options(IntList)}. */
    static int options(AutoRun run, IntList out) {
        out.clear();
        if (run.over()) {
            return -1;
        }
        boolean picking = awaitsPick(run);
        if (picking) {
            for (int option = 0, count = run.options(); option < count; option++) {
                if (run.phase == Phase.HERO || !run.isTaken(option)) {
                    out.add(Actions.pick(option));
                }
            }
        } else {
            out.add(Actions.PROCEED);
        }
        int deletable = run.mayDelete() ? run.kit.deck().size() : 0;
        for (int place = 0; place < deletable; place++) {
            if (run.kit.fightsWithout(place)) {
                out.add(Actions.delete(place));
            }
        }
        if (run.phase == Phase.MANAGE) {
            Fitting.list(run.kit, run.content(), out);
        }
        return picking ? -1 : Actions.PROCEED;
    }

    static @Nullable String refusal(AutoRun run, int action) {
        if (!Actions.isWellFormed(action)) {
            return UNKNOWN;
        }
        if (run.over()) {
            return "The run is over.";
        }
        int first = Actions.first(action);
        return switch (Actions.verb(action)) {
            case PICK -> picking(run, first);
            case PROCEED -> awaitsPick(run) ? "Make your pick first." : null;
            case GIVE_UP -> givingUp(run);
            case DELETE -> deleting(run, first);
            default ->
                run.phase.allowsFitting()
                        ? fitting(run, action)
                        : run.phase == Phase.HERO ? "Pick a hero first." : "The deck cannot change during a battle.";
        };
    }

    private static boolean awaitsPick(AutoRun run) {
        return run.phase == Phase.HERO || run.picksLeft > 0;
    }

    private static @Nullable String picking(AutoRun run, int option) {
        if (!awaitsPick(run)) {
            return run.isBlindDraft() ? "Your pick was made for you." : "There is nothing to pick now.";
        }
        if (option >= run.options()) {
            return "That is not on offer.";
        }
        return run.isTaken(option) ? "You have already taken that." : null;
    }

    private static @Nullable String givingUp(AutoRun run) {
        return run.phase == Phase.HERO
                ? "Pick a hero first."
                : run.fightsWon() == AutoRun.FIGHTS ? "The run is already won." : null;
    }

    private static @Nullable String deleting(AutoRun run, int place) {
        if (!run.mayDelete()) {
            return "No card can be deleted now.";
        }
        if (place >= run.kit.deck().size()) {
            return NO_CARD;
        }
        return run.kit.fightsWithout(place) ? null : "At least one card must stay in the battle deck.";
    }

    private static @Nullable String fitting(AutoRun run, int action) {
        Kit kit = run.kit;
        Actions.Verb verb = Actions.verb(action);
        int first = Actions.first(action);
        int place = Actions.second(action);
        if (place >= kit.deck().size() || Actions.third(action) >= kit.deck().size()) {
            return NO_CARD;
        }
        if (verb == Actions.Verb.MOVE || verb == Actions.Verb.SORT) {
            if (!run.mayArrange()) {
                return "You need a relic that lets you set the deck's order.";
            }
            return first < (verb == Actions.Verb.MOVE ? kit.deck().size() : Preset.ALL.size()) ? null : UNKNOWN;
        }
        if (verb == Actions.Verb.DETACH) {
            List<Charm> charms = run.content().charms();
            return first < charms.size() && kit.holds(place, charms.get(first))
                    ? null
                    : "That card holds no such item.";
        }
        if (first >= kit.tray().size()) {
            return "There is no such item in your tray.";
        }
        Source item = kit.tray().get(first);
        if (verb == Actions.Verb.CHAIN) {
            return Charm.Type.CHAIN.describes(item)
                    ? Fitting.chainRefusal(kit, place, Actions.third(action))
                    : "Only a chain links two cards.";
        }
        return Charm.Type.CHAIN.describes(item) ? "A chain needs two cards." : Fitting.refusal(kit, item, place);
    }
}
