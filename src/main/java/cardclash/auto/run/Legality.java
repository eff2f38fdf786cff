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
        if (mayFightOn(run)) {
            out.add(Actions.FIGHT_ON);
        }
    }

    private static boolean mayFightOn(AutoRun run) {
        return run.phase == Phase.VICTORY && run.content().balance().endlessStrength() > 0;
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
                if (picking(run, option) == null) {
                    out.add(Actions.pick(option));
                }
            }
        }
        if (picking && run.phase == Phase.DRAFT) {
            for (int option = 0; option < run.options(); option++) {
                if (run.mergePlace(option) >= 0) {
                    out.add(Actions.merge(option));
                }
            }
            if (run.rerollsLeft() > 0) {
                out.add(Actions.REROLL);
            }
        }
        boolean mayLeave = mayLeave(run);
        if (mayLeave) {
            out.add(Actions.PROCEED);
        }
        int deletable = run.mayDelete() ? run.kit.deck().size() : 0;
        for (int place = 0; place < deletable; place++) {
            if (run.kit.fightsWithout(place)) {
                out.add(Actions.delete(place));
            }
        }
        if (run.phase == Phase.MANAGE) {
            run.fitting().list(run.content(), out);
        }
        return mayLeave ? Actions.PROCEED : -1;
    }

    private static boolean mayLeave(AutoRun run) {
        return !awaitsPick(run)
                || (run.phase == Phase.DRAFT
                        && (run.content().balance().drafting().mayPass() || isSpent(run)));
    }

    /** Whether merging has left nothing that can be picked. */
    private static boolean isSpent(AutoRun run) {
        for (int option = 0; option < run.options(); option++) {
            if (picking(run, option) == null) {
                return false;
            }
        }
        return true;
    }

    static @Nullable String refusal(AutoRun run, int action) {
        if (!Actions.isWellFormed(action)) {
            return UNKNOWN;
        }
        if (run.over()) {
            return action == Actions.FIGHT_ON && mayFightOn(run) ? null : "The run is over.";
        }
        int first = Actions.first(action);
        return switch (Actions.verb(action)) {
            case PICK -> picking(run, first);
            case MERGE -> merging(run, first);
            case REROLL ->
                run.phase != Phase.DRAFT || !awaitsPick(run)
                        ? "There is nothing to reroll now."
                        : run.rerollsLeft() > 0 ? null : "No rerolls are left.";
            case FIGHT_ON -> "Win the run first.";
            case PROCEED -> mayLeave(run) ? null : "Make your pick first.";
            case GIVE_UP -> givingUp(run);
            case DELETE -> deleting(run, first);
            default -> timeToFit(run) == null ? fitting(run, action) : timeToFit(run);
        };
    }

    static @Nullable String timeToFit(AutoRun run) {
        if (!run.phase.allowsFitting()) {
            return run.phase == Phase.HERO ? "Pick a hero first." : "The deck cannot change during a battle.";
        }
        return run.result != null
                        && !run.result.won()
                        && run.content().balance().fussyCharms()
                ? "A rewind puts your deck back as it was, so fit your charms after it."
                : null;
    }

    private static @Nullable String merging(AutoRun run, int option) {
        String refusal = picking(run, option);
        return refusal != null || (run.phase == Phase.DRAFT && run.mergePlace(option) >= 0)
                ? refusal
                : "You have no copy of that to upgrade.";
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
        if (run.phase == Phase.HERO) {
            return null;
        }
        if (run.isTaken(option)) {
            return "You have already taken that.";
        }
        int upgrade =
                run.phase == Phase.DRAFT && run.content().balance().drafting().merging()
                        ? run.cardOffer.get(option).upgrade()
                        : -1;
        return upgrade < 0 || run.kit.deck().get(upgrade).canUpgrade() ? null : "That card is upgraded already.";
    }

    private static @Nullable String givingUp(AutoRun run) {
        return run.phase == Phase.HERO ? "Pick a hero first." : run.isCrowned() ? "The run is already won." : null;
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
                    ? run.fitting().chainRefusal(place, Actions.third(action))
                    : "Only a chain links two cards.";
        }
        return Charm.Type.CHAIN.describes(item)
                ? "A chain needs two cards."
                : run.fitting().refusal(item, place);
    }
}
