package cardclash.lab.analysis;

import cardclash.lab.Studies;
import cardclash.lab.Toy;
import cardclash.lab.ToyGame;
import cardclash.lab.study.Study;

/** Toys with families of tagged cards, for the tests of strategies. */
final class TaggedToys {
    private TaggedToys() {}

    /** Two cards of each tag, named like "fire1", which do nothing until a formula says so. */
    static Toy.Builder tagged(String... tags) {
        Toy.Builder toy = Toy.builder();
        for (String tag : tags) {
            toy.card(tag + "1", tag).card(tag + "2", tag);
        }
        return toy;
    }

    static Toy.Builder sixTags() {
        return tagged("fire", "ice", "wind", "stone", "light", "dark");
    }

    static Study<ToyGame> study(Toy.Builder toy) {
        return Studies.of(toy.build(), 1, 2000, 2);
    }
}
