package cardclash.auto.content;

import cardclash.core.rule.Help;
import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that counts the stacks of a status, or else the cards of a colour. */
record Count(Usage usage, @Nullable Status status, Colour colour) implements Value<Scene> {
    static final List<Count> ALL = all();

    private static List<Count> all() {
        List<Count> all = new ArrayList<>();
        for (Status status : Status.ALL) {
            all.add(new Count(usage(status.id(), "Your stacks of it."), status, Colour.GREY));
        }
        for (Colour colour : Colour.ALL) {
            all.add(new Count(
                    usage(colour.id() + "-cards", "Your cards of this colour, but for trashed ones."), null, colour));
        }
        return all;
    }

    private static Usage usage(String id, @Help String help) {
        return new Usage(Role.VALUE, id).help(help, "dmg 2 + " + id).sided();
    }

    @Override
    public int read(Scene scene, boolean foe) {
        return status == null ? scene.cards(colour, foe) : scene.stacks(status, foe);
    }

    @Override
    public String text(boolean foe) {
        return Reading.about(foe, "your " + noun());
    }

    @Override
    public String present(boolean foe) {
        boolean ongoing = status == Status.BLEED || status == Status.BURN;
        return Reading.about(
                foe,
                ongoing
                        ? "you are [" + usage.id() + "ing|" + usage.id() + "]"
                        : (status == Status.FROZEN ? "you are " : "you have ") + noun());
    }

    private String noun() {
        return status == null ? colour.id() + " cards" : status.link();
    }
}
