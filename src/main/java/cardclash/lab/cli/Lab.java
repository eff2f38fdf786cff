package cardclash.lab.cli;

import cardclash.core.pack.PackException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The lab's entry point. Each analysis is a subcommand. */
@Command(
        name = "card-clash-lab",
        description = "Bots play Card Clash and report on its balance.",
        synopsisSubcommandLabel = "COMMAND [OPTIONS]",
        footerHeading = "%nExamples:%n",
        footer = {
            "  card-clash-lab check --pack hive.ini",
            "  card-clash-lab card sting --pack hive.ini",
            "  card-clash-lab card strike --set strike.damage=4..12",
            "  card-clash-lab report --mode auto --html auto.html",
            "  card-clash-lab simulate --mode forge --bot random --json",
            "  card-clash-lab health --help",
            "%nExit code: 0 fine, 1 a failed check or a defect, 2 bad arguments or packs, 3 lost output."
        })
public final class Lab {
    static final int LOST_OUTPUT = 3;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Lab() {}

    public static void main(String[] args) {
        System.exit(run(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }

    /** Runs one command and returns its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        int code;
        try {
            Arrays.stream(args).forEach(SystemText.here()::intact);
            code = execute(out, err, args);
        } catch (BadArgument garbled) {
            code = refuse(err, garbled.getMessage());
        }
        // A PrintWriter never throws: this flushes it and tells whether any write has failed.
        if (out.checkError()) {
            err.println("Cannot write standard output: the disk is full, or the pipe or file is closed.");
            code = LOST_OUTPUT;
        }
        err.flush();
        return code;
    }

    private static int execute(PrintWriter out, PrintWriter err, String... args) {
        CommandLine lab = new CommandLine(new Lab());
        // The help lists them in this order, a designer's first needs at the top.
        lab.addSubcommand(new CheckCommand()).addSubcommand(new CardCommand());
        Analyses.all().forEach(entry -> lab.addSubcommand(entry.name(), AnalysisCommand.of(entry)));
        List.of(
                        new ContentCommand(),
                        new ReferenceCommand(),
                        new PlayCommand(),
                        new ReviewCommand(),
                        new DuelCommand(),
                        new TrainCommand(),
                        new YardstickCommand())
                .forEach(lab::addSubcommand);
        return lab.setOut(out)
                .setErr(err)
                // A seed is any text, so "@home" must not be read as a file of arguments.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, unused) -> refuse(err, explain(problem)))
                .setExecutionExceptionHandler((problem, command, unused) -> {
                    if (problem instanceof PackException refused) {
                        err.println(refused.report());
                        return CommandLine.ExitCode.USAGE;
                    }
                    if (!(problem instanceof BadArgument)) {
                        throw problem;
                    }
                    return refuse(err, problem.getMessage());
                })
                .execute(args);
    }

    private static int refuse(PrintWriter err, @Nullable String reason) {
        err.println(String.valueOf(reason).replaceAll("\\R", " "));
        return CommandLine.ExitCode.USAGE;
    }

    private static String explain(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        Set<String> commands = command.getSubcommands().keySet();
        if (problem instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                return Typos.unknown(
                        "option",
                        word.split("=", 2)[0],
                        command.getCommandSpec().options().stream()
                                .map(CommandLine.Model.OptionSpec::longestName)
                                .toList());
            }
            return commands.isEmpty()
                    ? "Unexpected argument \"" + word + "\"."
                    : Typos.unknown("command", word, commands);
        }
        if (!commands.isEmpty()) {
            return "Name a command: " + String.join(", ", commands) + ". --help describes them.";
        }
        return String.valueOf(problem.getMessage());
    }
}
