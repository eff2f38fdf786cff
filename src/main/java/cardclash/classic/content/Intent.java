package cardclash.classic.content;

/** An enemy's action: an attack, or else a block. */
public record Intent(boolean attack, int value) {
    public int valueIn(int battle) {
        return value + (attack ? 3 * battle / 2 : 6 * battle / 5);
    }

    public String text() {
        return (attack ? "Attack " : "Block ") + value;
    }
}
