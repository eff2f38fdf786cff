package cardclash.lab.cli;

import cardclash.lab.study.Progress;
import java.io.PrintWriter;
import java.util.function.DoubleSupplier;

/**
 * Progress and time left. The current step's share is measured; the steps to come are unknown, so they are guessed
 * from the processor time that the whole command should take.
 */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 24;
    private static final int LINE = 78;
    private static final double REDRAW_SECONDS = 0.25;
    private static final double LOG_SECONDS = 5;

    private final PrintWriter err;
    private final boolean terminal;
    private final double plannedWork;
    private final DoubleSupplier clock;
    private final DoubleSupplier work;
    private final double start;
    private final double workAtStart;
    private double stepStart;
    private double nextDraw;
    private boolean drawn;

    /** {@code clock} reads the time and {@code work} the processor time used; all figures are seconds. */
    ProgressBar(PrintWriter err, boolean terminal, double plannedWork, DoubleSupplier clock, DoubleSupplier work) {
        this.err = err;
        this.terminal = terminal;
        this.plannedWork = plannedWork;
        this.clock = clock;
        this.work = work;
        start = clock.getAsDouble();
        workAtStart = work.getAsDouble();
        nextDraw = start + (terminal ? 1 : LOG_SECONDS);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal; a wrong guess only redraws.
    static ProgressBar on(PrintWriter err, double plannedWork) {
        return new ProgressBar(
                err,
                System.console() != null,
                plannedWork,
                () -> System.nanoTime() / 1e9,
                () -> ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .map(used -> used.toMillis() / 1e3)
                        .orElse(0.0));
    }

    @Override
    public synchronized void at(String step, int done, int total) {
        double now = clock.getAsDouble();
        if (done == 0) {
            stepStart = now;
        }
        // A step's first moments say little about its pace.
        if (done == 0 || now < nextDraw || (now - stepStart < REDRAW_SECONDS && done < total)) {
            return;
        }
        nextDraw = now + (terminal ? REDRAW_SECONDS : LOG_SECONDS);
        double elapsed = now - start;
        double used = work.getAsDouble() - workAtStart;
        double left = Math.max(
                (now - stepStart) * (total - done) / done, used > 0 ? elapsed * (plannedWork - used) / used : 0);
        double share = Math.min(0.99, elapsed / (elapsed + left));
        int filled = (int) (share * WIDTH);
        String line = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (100 * share) + "%  about "
                + time(left) + " left  " + step;
        err.print(terminal ? "\r" + (line + " ".repeat(LINE)).substring(0, LINE) : line + System.lineSeparator());
        err.flush();
        drawn = true;
    }

    private static String time(double seconds) {
        long whole = Math.max(1, Math.round(seconds));
        return whole < 100 ? whole + " s" : Math.round(seconds / 60) + " min";
    }

    @Override
    public synchronized void close() {
        if (terminal && drawn) {
            err.print("\r" + " ".repeat(LINE) + "\r");
            err.flush();
        }
    }
}
