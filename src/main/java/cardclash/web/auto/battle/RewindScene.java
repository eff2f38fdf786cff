package cardclash.web.auto.battle;

import static cardclash.web.dom.Dom.append;
import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.move;
import static cardclash.web.dom.Dom.remove;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.within;

import cardclash.auto.battle.Fighter;
import cardclash.web.dom.Focus;
import cardclash.web.playback.Frame;
import cardclash.web.playback.Timeline;
import cardclash.web.widgets.Meter;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** After a loss: the hero rises, its HP refills and a life fades. */
final class RewindScene {
    private final HTMLElement root = testId(el("div", "rewind panel"), "rewind");
    final Timeline timeline = new Timeline();

    /** Takes the stage's place until it ends, with {@code lives} left. */
    void play(HTMLElement stage, Fighter hero, int lives, Runnable done) {
        Meter meter = new Meter();
        HTMLElement hearts = el("p", "rewind-lives");
        for (int i = 0; i <= lives; i++) {
            hearts.appendChild(art("❤️"));
        }
        HTMLElement skip = testId(move(button("button", "Skip", timeline::finish), "skip"), "skip-rewind");
        append(
                clear(root),
                el("div", "rewind-hero", art(hero.lineup().leader().art())),
                el("h2", "", "Rewind"),
                meter.element(),
                hearts,
                el("p", "lead", words(lives)),
                skip);
        Frame fallen = new Frame(600, () -> meter.show(Math.max(0, hero.hp()), hero.maxHp()));
        Frame risen = new Frame(1800, () -> meter.show(hero.maxHp(), hero.maxHp()));
        timeline.load(List.of(fallen, risen, new Frame(0, done)), Integer.MAX_VALUE);
        timeline.playFromStart();
        boolean coversFocus = within(Focus.active(), ".battle-view");
        stage.appendChild(root);
        if (coversFocus) {
            Focus.moveTo(skip);
        }
    }

    static String words(int lives) {
        return (lives == 1 ? "1 life" : lives + " lives") + " left. Draft again and try another way.";
    }

    void cancel() {
        timeline.pause();
        remove(root);
    }
}
