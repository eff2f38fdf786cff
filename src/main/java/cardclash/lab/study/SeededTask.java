package cardclash.lab.study;

/** One numbered piece of work, which takes all its chance from the seed. */
public interface SeededTask<T> {
    T run(int index, int seed);
}
