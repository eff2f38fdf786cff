package cardclash.lab;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;

/** One of an analysis's own options, read from its line in {@link Analyses}. A flag has no default. */
record Dial(String name, @Nullable Integer fallback, String help) {
    private static final int MOST = 1_000_000;

    static Dial parse(String line) {
        String[] words = line.split(" ", 2);
        String[] setting = words[0].split("=", 2);
        return new Dial(
                setting[0],
                setting.length == 2 ? Integer.valueOf(setting[1]) : null,
                words.length == 2 ? words[1] : "");
    }

    OptionSpec option() {
        OptionSpec.Builder option = OptionSpec.builder("--" + name);
        String sentence = help.replace("%", "%%").replaceAll("\\.$", "");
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
