package cardclash.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Shares numbered work among threads in short contiguous ranges, so that none sits idle at the end. */
public record Workers(int threads, Progress progress) {
    private static final int RANGES_PER_THREAD = 200;
    private static final int LONGEST_RANGE = 1000;

    /** Does each index once, and returns every thread's own tally. Work started by a worker stays on its thread. */
    public <A> List<A> run(String step, int count, Supplier<A> newTally, ObjIntConsumer<A> work) {
        if (Thread.currentThread() instanceof Worker) {
            A tally = newTally.get();
            for (int index = 0; index < count; index++) {
                work.accept(tally, index);
            }
            return List.of(tally);
        }
        progress.at(step, 0, count);
        int length = Math.max(1, Math.min(LONGEST_RANGE, count / threads / RANGES_PER_THREAD));
        AtomicInteger nextRange = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        List<A> tallies = java.util.Collections.synchronizedList(new ArrayList<>());
        Runnable job = () -> {
            // Made on its own thread, so that two tallies do not share a cache line.
            A tally = newTally.get();
            tallies.add(tally);
            while (failure.get() == null) {
                long from = (long) nextRange.getAndIncrement() * length;
                if (from >= count) {
                    return;
                }
                int to = (int) Math.min(count, from + length);
                for (int index = (int) from; index < to; index++) {
                    work.accept(tally, index);
                }
                progress.at(step, done.addAndGet(to - (int) from), count);
            }
        };
        List<Worker> crew = new ArrayList<>();
        for (int i = 0; i < Math.max(1, Math.min(threads, count)); i++) {
            Worker worker = new Worker(job);
            worker.setUncaughtExceptionHandler((thread, problem) -> failure.compareAndSet(null, problem));
            worker.start();
            crew.add(worker);
        }
        crew.forEach(Workers::await);
        Throwable problem = failure.get();
        if (problem instanceof Error error) {
            throw error;
        }
        if (problem != null) {
            throw problem instanceof RuntimeException fault ? fault : new IllegalStateException(problem);
        }
        return tallies;
    }

    private static void await(Thread worker) {
        try {
            worker.join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", stopped);
        }
    }

    private static final class Worker extends Thread {
        Worker(Runnable job) {
            super(job, "lab-worker");
            setDaemon(true);
        }
    }
}
