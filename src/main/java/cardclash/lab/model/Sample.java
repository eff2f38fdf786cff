package cardclash.lab.model;

/** One battle: which game it came from, the items held (one entry per copy), its number and how it ended. */
@SuppressWarnings("ArrayRecordComponent")
public record Sample(int game, int[] holdings, int battle, boolean won) {
    public int[] copiesByItem(int itemCount) {
        int[] copies = new int[itemCount];
        for (int item : holdings) {
            copies[item]++;
        }
        return copies;
    }
}
