package cardclash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** What a line of {@code sh} gave. */
public record Shell(int code, String out, String err) {
    /** Runs it in {@code folder}, with no environment but the one given. */
    public static Shell run(Path folder, Map<String, String> environment, String line)
            throws IOException, InterruptedException {
        // In a file, since this JVM's own locale could garble an argument.
        Path script = Files.writeString(folder.resolve("line.sh"), line);
        Path out = folder.resolve("line.out");
        Path err = folder.resolve("line.err");
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", script.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        shell.environment().clear();
        shell.environment().putAll(environment);
        return new Shell(shell.start().waitFor(), Files.readString(out), Files.readString(err));
    }
}
