package cardclash.core.playbook;

import java.util.List;

/** Content whose numbers can be set. */
public interface Tunable<T> {
    /** Every content number that can be set, as "id.field". */
    List<String> fields();

    int get(String field);

    /** A copy whose content differs in one number. */
    T with(String field, int value);

    /** Text that changes whenever any content number does. */
    String fingerprint();
}
