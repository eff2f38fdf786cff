package cardclash.lab.study;

/** Hears how far the work has come. */
public interface Progress {
    Progress NONE = (step, done, total) -> {};

    /** Called from any thread. A step begins with {@code done} at 0. */
    void at(String step, int done, int total);
}
