package cardclash.lab.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;

/** One of an analysis's own options. A flag has no default. */
record AnalysisOption(String name, @Nullable Integer fallback, String help) {
    private static final int MOST = 1_000_000;

    static AnalysisOption number(String name, int fallback, String help) {
        return new AnalysisOption(name, fallback, help);
    }

    static AnalysisOption flag(String name, String help) {
        return new AnalysisOption(name, null, help);
    }

    OptionSpec option() {
        OptionSpec.Builder option = OptionSpec.builder("--" + name);
        String sentence = help.replace("%", "%%");
        return fallback == null
                ? option.type(boolean.class).description(sentence + ".").build()
                : option.type(int.class)
                        .paramLabel("N")
                        .description(sentence + " (default: " + fallback + ").")
                        .build();
    }

    int checked(Object given) {
        if (given instanceof Integer number && fallback != null) {
            return BadArgument.inRange("--" + name, number, Math.min(1, fallback), Math.max(MOST, fallback));
        }
        return given.equals(true) ? 1 : 0;
    }
}
