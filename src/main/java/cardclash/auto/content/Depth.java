package cardclash.auto.content;

import cardclash.core.rule.Role;
import cardclash.core.rule.Usage;
import cardclash.core.rule.Value;

/** The value by which a build's bonus grows with each further card. */
enum Depth implements Value<Scene> {
    DEPTH;
    private final Usage usage = new Usage(Role.VALUE, "depth")
            .help("How many of the build's cards the deck holds past the fourth.", "on turn: toxic 2 per depth");

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public int read(Scene scene, boolean foe) {
        return Build.depth(scene.buildCards());
    }

    @Override
    public String text(boolean foe) {
        return "this build's cards past the fourth";
    }

    @Override
    public String present(boolean foe) {
        return "this build has five cards or more";
    }

    @Override
    public String each(boolean foe) {
        return "build card past the fourth";
    }
}
