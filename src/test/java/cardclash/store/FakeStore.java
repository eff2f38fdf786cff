package cardclash.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** A device: a localStorage that can be blocked or filled, and a clock. */
final class FakeStore implements KeyValues {
    final Map<String, String> texts = new TreeMap<>();
    final FakeCalendar calendar;
    boolean blocked;
    BooleanSupplier refuses = () -> false;

    /** Characters read, written and listed so far. */
    long traffic;

    private int capacity = Integer.MAX_VALUE;

    FakeStore() {
        this(new FakeCalendar());
    }

    FakeStore(FakeCalendar calendar) {
        this.calendar = calendar;
    }

    /** Leaves room for so many more characters. */
    void leaveRoom(int characters) {
        capacity = size(texts) + characters;
    }

    void makeRoom() {
        capacity = Integer.MAX_VALUE;
    }

    @Override
    public String get(String key) {
        String text = blocked ? null : texts.get(key);
        traffic += text == null ? 0 : text.length();
        return text;
    }

    @Override
    public boolean put(String key, String value) {
        traffic += value.length();
        int freed = texts.containsKey(key) ? key.length() + texts.get(key).length() : 0;
        boolean fits = capacity == Integer.MAX_VALUE || size(texts) - freed + key.length() + value.length() <= capacity;
        if (blocked || !fits || refuses.getAsBoolean()) {
            return false;
        }
        texts.put(key, value);
        return true;
    }

    @Override
    public void remove(String key) {
        if (!blocked) {
            texts.remove(key);
        }
    }

    @Override
    public List<String> keys() {
        traffic += texts.keySet().stream().mapToInt(String::length).sum();
        return blocked ? List.of() : List.copyOf(texts.keySet());
    }

    private static int size(Map<String, String> texts) {
        return texts.entrySet().stream()
                .mapToInt(e -> e.getKey().length() + e.getValue().length())
                .sum();
    }
}
