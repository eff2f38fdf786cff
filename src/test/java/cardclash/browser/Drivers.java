package cardclash.browser;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** What the two WebDriver dialects share: a process, patience, and the form of input actions. */
final class Drivers {
    private Drivers() {}

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Starts a program with a home folder of its own. It ends with this JVM at the latest. */
    static Process launch(Path home, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output.log").toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        builder.environment().put("HOME", home.toAbsolutePath().toString());
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(process)));
        return process;
    }

    static void stop(Process process) {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    /** Repeats a first call until the program listens. */
    static <T> T connect(Process process, Callable<T> attempt) {
        for (int tries = 0; ; tries++) {
            try {
                return attempt.call();
            } catch (Exception e) {
                if (tries == 300 || !process.isAlive())
                    throw new IllegalStateException("The browser did not start; see its output.log", e);
                pause(200);
            }
        }
    }

    static void await(String what, BooleanSupplier done) {
        for (int tries = 0; !done.getAsBoolean(); tries++) {
            if (tries == 600) throw new IllegalStateException("Gave up waiting for " + what);
            pause(50);
        }
    }

    static void pause(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    static List<?> click(int x, int y) {
        return List.of(Map.of(
                "type",
                "pointer",
                "id",
                "mouse",
                "actions",
                List.of(
                        Map.of("type", "pointerMove", "x", x, "y", y, "duration", 0),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0))));
    }

    static List<?> keys(String letters) {
        List<Map<String, String>> strokes = new ArrayList<>();
        letters.codePoints().mapToObj(Character::toString).forEach(letter -> {
            strokes.add(Map.of("type", "keyDown", "value", letter));
            strokes.add(Map.of("type", "keyUp", "value", letter));
        });
        return List.of(Map.of("type", "key", "id", "keyboard", "actions", strokes));
    }
}
