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

import cardclash.auto.Fighter;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Motion;
import cardclash.web.widgets.Meter;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** After a loss: the hero rises, its HP refills and a life fades. */
final class RewindScene {
    private static final int MILLIS = 2400;
    private final HTMLElement root = testId(el("div", "rewind panel"), "rewind");
    private @Nullable Runnable done;
    private int timer;

    /** Takes the stage's place until it ends, with {@code lives} left. */
    void play(HTMLElement stage, Fighter hero, int lives, Runnable whenDone) {
        done = whenDone;
        Meter meter = new Meter();
        meter.show(Math.max(0, hero.hp()), hero.maxHp());
        HTMLElement hearts = el("p", "rewind-lives");
        for (int i = 0; i <= lives; i++) {
            hearts.appendChild(art("❤️"));
        }
        HTMLElement skip = testId(move(button("button", "Skip", this::finish), "skip"), "skip-rewind");
        append(
                clear(root),
                el("div", "rewind-hero", art(hero.lineup().leader().art())),
                el("h2", "", "Rewind"),
                meter.element(),
                hearts,
                el("p", "lead", words(lives)),
                skip);
        boolean coversFocus = within(Focus.active(), ".battle-view");
        stage.appendChild(root);
        if (coversFocus) {
            Focus.moveTo(skip);
        }
        timer = Window.setTimeout(
                () -> {
                    meter.show(hero.maxHp(), hero.maxHp());
                    timer = Window.setTimeout(this::finish, Motion.scaled(MILLIS * 3 / 4));
                },
                Motion.scaled(MILLIS / 4));
    }

    static String words(int lives) {
        return (lives == 1 ? "1 life" : lives + " lives") + " left. Draft again and try another way.";
    }

    boolean isPlaying() {
        return done != null;
    }

    void finish() {
        Runnable then = done;
        Focus.across(() -> {
            cancel();
            if (then != null) {
                then.run();
            }
        });
    }

    void cancel() {
        done = null;
        Window.clearTimeout(timer);
        remove(root);
    }
}
