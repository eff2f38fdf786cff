package cardclash.lab;

import cardclash.auto.AutoGarden;
import cardclash.auto.run.AutoRun;
import cardclash.classic.ClassicGarden;
import cardclash.classic.run.ClassicRun;
import cardclash.core.game.Game;
import cardclash.core.playbook.StudyBook;
import cardclash.forge.ForgeGarden;
import cardclash.forge.run.ForgeRun;
import java.util.ArrayList;
import java.util.List;

/** A real mode whose cards all equal its filler, but for those that a test plants. */
public final class Planted<G extends Game<G>> {
    /** A card like the filler, with {@code times} its damage, which may hit its owner instead. */
    public record Plant(String id, int times, boolean hitsOwner) {}

    /** Builds one mode's content. {@code unbeatableAt} is 0 if every battle can be won. */
    public interface Garden<G extends Game<G>> {
        StudyBook<G> grow(List<Plant> plants, int unbeatableAt);
    }

    private final Garden<G> garden;
    private final List<Plant> plants = new ArrayList<>();
    private int unbeatableAt;

    private Planted(Garden<G> garden) {
        this.garden = garden;
    }

    public static Planted<ClassicRun> classic() {
        return new Planted<>(ClassicGarden::grow);
    }

    public static Planted<ForgeRun> forge() {
        return new Planted<>(ForgeGarden::grow);
    }

    public static Planted<AutoRun> auto() {
        return new Planted<>(AutoGarden::grow);
    }

    public Planted<G> strong(String id, int times) {
        plants.add(new Plant(id, times, false));
        return this;
    }

    public Planted<G> selfHarming(String id) {
        plants.add(new Plant(id, 1, true));
        return this;
    }

    public Planted<G> unbeatableAt(int battle) {
        unbeatableAt = battle;
        return this;
    }

    public StudyBook<G> build() {
        return garden.grow(List.copyOf(plants), unbeatableAt);
    }
}
