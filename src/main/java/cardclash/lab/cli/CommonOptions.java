package cardclash.lab.cli;

import cardclash.core.data.DataException;
import cardclash.core.game.Ladder;
import cardclash.core.game.Replay;
import cardclash.core.pack.Challenge;
import cardclash.core.pack.Pack;
import cardclash.core.pack.PackStack;
import cardclash.core.playbook.StudyBook;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What every command takes: the mode and its content, and the form of its output. */
final class CommonOptions {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--mode",
            paramLabel = "M",
            description = Registry.MODE_IDS + " (default: the first pack's, or the first of these).")
    @Nullable
    String modeId;

    @Option(
            names = "--pack",
            paramLabel = "FILE",
            description = "Lay a pack over the content, from a file or a #pack= link. Repeatable; the last is on top.")
    List<String> packFiles = new ArrayList<>();

    @Option(names = "--edition", paramLabel = "N", description = "The rules of an earlier release (default: today's).")
    @Nullable
    Integer edition;

    @Option(
            names = "--tier",
            paramLabel = "N",
            description = "A difficulty tier, in a mode that has them (default: 0).")
    @Nullable
    Integer tier;

    @Option(
            names = "--set",
            paramLabel = "id.field=N",
            description =
                    "Try another number, or each of a range such as 4..12. Repeatable; content --fields lists them.")
    List<String> sets = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON document instead of tables.")
    boolean json;

    /** Throws a {@link PackException} if the packs have problems. */
    Subject<?> subject() {
        Subject<?> subject = sweepable();
        if (!subject.sweep().isEmpty()) {
            throw new BadArgument("Only card and the analyses can sweep a range. Give --set one number.");
        }
        return subject;
    }

    /** As {@link #subject}, for a command that can report on a range of one number. */
    Subject<?> sweepable() {
        List<Pack> packs = packs();
        int room = PackStack.MAX_PACKS - (sets.isEmpty() ? 0 : 1);
        if (packs.size() > room) {
            throw new BadArgument("A run takes " + PackStack.MAX_PACKS + " packs at most, and --set makes one.");
        }

        List<String> ids = Registry.MODES.names();
        LabMode<?> mode = Registry.MODES.get(
                modeId != null
                        ? modeId
                        : packs.isEmpty() ? ids.get(0) : packs.get(0).modeAmong(ids));
        int today = mode.rulebook().today().edition();
        int chosen = edition == null ? today : BadArgument.inRange("--edition", edition, 1, today);
        Ladder ladder = mode.rulebook().ladder();
        int top = chosen < ladder.since() ? 0 : ladder.tiers().size();
        if (tier != null && tier != 0 && top == 0) {
            throw new BadArgument("--tier must be 0: edition " + chosen + " of " + mode.id() + " has no tiers.");
        }
        Challenge challenge = Challenge.ofTier(tier == null ? 0 : BadArgument.inRange("--tier", tier, 0, top));
        return Subject.of(mode, new PackStack(chosen, challenge, packs), sets);
    }

    /** The rules that a replay names. Options may repeat those, but not change them. */
    StudyBook<?> bookOf(String mode, Replay replay) {
        LabMode<?> named = Registry.MODES.get(mode);
        PackStack packs = named.rulebook().stackOf(replay);
        List<String> given = new PackStack(packs.edition(), packs()).texts();
        String clash = modeId != null && !modeId.equals(mode)
                ? "--mode"
                : edition != null && edition != packs.edition()
                        ? "--edition"
                        : tier != null && tier != packs.challenge().tier()
                                ? "--tier"
                                : !given.isEmpty() && !given.equals(packs.texts())
                                        ? "--pack"
                                        : sets.isEmpty() ? "" : "--set";
        if (!clash.isEmpty()) {
            throw new BadArgument("The code names its own mode (" + mode + "), edition, tier and packs, and " + clash
                    + " differs. Leave it out.");
        }
        try {
            return named.books().apply(packs);
        } catch (DataException unknown) {
            throw new BadArgument("This replay cannot be played: " + unknown.plain() + ".");
        }
    }

    private List<Pack> packs() {
        return packFiles.stream()
                .flatMap(given -> PackFiles.read(given).stream())
                .toList();
    }

    void print(JsonObject document, String text) {
        command.commandLine()
                .getOut()
                .println(
                        json
                                ? new GsonBuilder()
                                        .setPrettyPrinting()
                                        .serializeNulls()
                                        .disableHtmlEscaping()
                                        .create()
                                        .toJson(document)
                                : text);
    }
}
