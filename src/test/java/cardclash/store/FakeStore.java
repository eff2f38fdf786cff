package cardclash.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A localStorage that can be blocked or filled. */
final class FakeStore implements KeyValues {
    final Map<String, String> texts = new TreeMap<>();
    boolean blocked;
    private int capacity = Integer.MAX_VALUE;

    /** Leaves room for so many more characters. */
    void leaveRoom(int characters) {
        capacity = size(texts) + characters;
    }

    void makeRoom() {
        capacity = Integer.MAX_VALUE;
    }

    @Override
    public String get(String key) {
        return blocked ? null : texts.get(key);
    }

    @Override
    public boolean put(String key, String value) {
        Map<String, String> after = new TreeMap<>(texts);
        after.put(key, value);
        if (blocked || size(after) > capacity) {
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
        return blocked ? List.of() : List.copyOf(texts.keySet());
    }

    private static int size(Map<String, String> texts) {
        return texts.entrySet().stream()
                .mapToInt(e -> e.getKey().length() + e.getValue().length())
                .sum();
    }
}
