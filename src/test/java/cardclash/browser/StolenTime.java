package cardclash.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The CPU time that a virtual machine's host gives to others. It slows a benchmark without showing in the load. */
final class StolenTime {
    /** Columns of the first line of /proc/stat, after its label. */
    private static final int IDLE = 3;

    private static final int WAITING = 4;
    private static final int STOLEN = 7;

    private final long[] began = ticks();

    /** The share of the time wanted since this was made that the host withheld. */
    String share() {
        long[] now = ticks();
        long wanted = 0;
        for (int column = 0; column <= STOLEN; column++) {
            wanted += column == IDLE || column == WAITING ? 0 : now[column] - began[column];
        }
        return wanted == 0 ? "unknown" : Math.round(100.0 * (now[STOLEN] - began[STOLEN]) / wanted) + "%";
    }

    private static long[] ticks() {
        try {
            return Arrays.stream(
                            Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +"))
                    .skip(1)
                    .mapToLong(Long::parseLong)
                    .toArray();
        } catch (IOException notLinux) {
            return new long[STOLEN + 1];
        }
    }
}
