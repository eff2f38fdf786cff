package cardclash.web.classic;

import cardclash.web.widgets.Manual;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Classic's How to Play. */
final class ClassicManual {
    private ClassicManual() {}

    static HTMLElement page() {
        return new Manual()
                .topic(
                        "🏆",
                        "The goal",
                        "Win five battles. The fifth is against a champion: beat it to complete the run, or keep climbing for more points. Your HP carries over, and at 0 the run ends.")
                .topic(
                        "⚡",
                        "Your turn",
                        "Tap a card to play it. The blue badge is its cost in energy. At End Turn your hand is discarded, the enemy acts, and you get fresh energy and five cards.")
                .topic(
                        "🛡️",
                        "Intent and block",
                        "The badge on the enemy shows what it will do next. Block soaks up damage, and yours lasts until your next turn. The figure beside End Turn is what you would take now.")
                .topic(
                        "☠️",
                        "Poison",
                        "At End Turn, before the enemy acts, poison costs it that much HP whatever its block, and then drops by 1.")
                .topic(
                        "🏕️",
                        "Rewards",
                        "After each win take one of three: a stronger card, a new card, a rest or more energy.")
                .topic(
                        "⭐",
                        "Score",
                        "Damage, block and poison all earn points. Each win pays a bonus that grows with the battle and with the HP you have left.")
                .controls("Play that card", "End the turn", List.of("D, F", "See the draw or discard pile"))
                .element();
    }
}
