package cardclash.lab.cli;

import cardclash.core.game.Replay;
import cardclash.core.game.Ruleset;
import cardclash.core.pack.Draft;
import cardclash.core.pack.PackException;
import cardclash.core.pack.Problem;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "check", description = "List every problem of a pack, or print its link.")
final class CheckCommand implements Callable<Integer> {
    @CommandLine.Mixin
    CommonOptions options;

    @CommandLine.Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Also write the packs as one file, as from a link. It must be new.")
    @Nullable
    Path out;

    @Override
    public Integer call() {
        JsonObject document = new JsonObject();
        JsonArray problems = new JsonArray();
        document.add("problems", problems);
        try {
            Ruleset ruleset = options.subject().book().mode().ruleset();
            document.addProperty("mode", ruleset.mode());
            options.print(document, "No problems." + link(ruleset, document));
            return out == null ? CommandLine.ExitCode.OK : write(ruleset, out);
        } catch (PackException refused) {
            for (Problem problem : refused.problems()) {
                JsonObject item = new JsonObject();
                item.addProperty("pack", problem.pack());
                item.addProperty("line", problem.line());
                item.addProperty("message", problem.message());
                problems.add(item);
            }
            options.print(document, refused.report());
            return CommandLine.ExitCode.USAGE;
        }
    }

    private int write(Ruleset ruleset, Path file) {
        Draft whole = ruleset.packs().packs().stream()
                .map(pack -> new Draft(pack.source() + "\n"))
                .reduce(Draft::under)
                .orElseThrow(() -> new BadArgument("--out needs a --pack to write."));
        try {
            Files.writeString(file, whole.text(), StandardOpenOption.CREATE_NEW);
            return CommandLine.ExitCode.OK;
        } catch (IOException problem) {
            options.command
                    .commandLine()
                    .getErr()
                    .println("--out cannot write " + file + ": "
                            + (Files.exists(file) ? "it exists already." : problem));
            return Lab.LOST_OUTPUT;
        }
    }

    private static String link(Ruleset ruleset, JsonObject document) {
        if (ruleset.packs().isBuiltIn()) {
            return "";
        }
        String code = PackFiles.code(ruleset);
        document.addProperty("code", code);
        return code.length() > Replay.MAX_LENGTH
                ? " It is too large for a link that survives a chat or a mail: share it as a file."
                : " To open it in the Workshop, add this to the game's address:\n#pack=" + code;
    }
}
