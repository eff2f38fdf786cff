package cardclash.web.shell;

import cardclash.store.Setting;
import cardclash.store.Settings;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Frames;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Short synthesised effects and light vibration. Browsers allow neither before a gesture, so nothing starts until one. */
final class Sound {
    /** One cue is heard at most this often, so that a flurry of hits does not pile up into a blast. */
    private static final double GAP_SECONDS = 0.05;

    private static final float SILENT = 0.0001f;

    private final Supplier<Settings> settings;
    private final double[] lastPlayed = new double[Cue.values().length];
    private @Nullable AudioContext context;
    private boolean gestured;

    Sound(Supplier<Settings> settings) {
        this.settings = settings;
        Arrays.fill(lastPlayed, -1);
        for (String gesture : List.of("click", "touchend", "keydown")) {
            Window.current().addEventListener(gesture, event -> wake(event), true);
        }
    }

    private void wake(Event event) {
        if (!isGesture(event)) {
            return;
        }
        gestured = true;
        if (context == null) {
            // Making the context takes several frames' time, so the tap is answered first.
            Frames.afterPaint(this::start);
        } else {
            start();
        }
    }

    /** iOS interrupts the context whenever the page is left, so it is resumed at every gesture. */
    private void start() {
        if (gestured && settings.get().is(Setting.SOUND, "on")) {
            context = context == null ? newContext() : context;
            if (context != null) {
                resume(context);
            }
        }
    }

    /** Lets the player hear a change of volume. */
    void sample() {
        start();
        play(Cue.HEAL);
    }

    void play(Cue cue) {
        if (Dom.isPageHidden()) {
            return;
        }
        if (gestured && cue.vibrationMillis > 0 && settings.get().is(Setting.VIBRATION, "on")) {
            vibrate(cue.vibrationMillis);
        }
        if (context == null) {
            start();
        }
        if (context == null
                || !settings.get().is(Setting.SOUND, "on")
                || context.getCurrentTime() - lastPlayed[cue.ordinal()] < GAP_SECONDS) {
            return;
        }
        lastPlayed[cue.ordinal()] = context.getCurrentTime();
        compose(context, cue);
    }

    private void compose(AudioContext audio, Cue cue) {
        switch (cue) {
            case DEAL -> run(audio, "triangle", 45, 40, 25, 1500, 1650, 1800);
            case HIT -> {
                tone(audio, "square", 320, 70, 0, 110, 45);
                tone(audio, "sine", 150, 45, 0, 160, 100);
            }
            case HURT -> {
                tone(audio, "sawtooth", 190, 50, 0, 220, 55);
                tone(audio, "sine", 95, 38, 0, 240, 100);
            }
            case BLOCK -> {
                tone(audio, "triangle", 620, 600, 0, 170, 60);
                tone(audio, "sine", 1710, 1680, 0, 110, 35);
            }
            case HEAL -> run(audio, "sine", 70, 200, 60, 523, 659, 784);
            case POISON -> run(audio, "sine", 55, 80, 65, 330, 247, 294, 208);
            case POWER -> tone(audio, "triangle", 440, 1100, 0, 160, 50);
            case VICTORY -> run(audio, "triangle", 110, 380, 80, 523, 659, 784, 1047);
            case DEFEAT -> run(audio, "triangle", 190, 480, 80, 392, 330, 262, 196);
        }
    }

    private void run(AudioContext audio, String wave, int apartMillis, int millis, int loudness, int... pitches) {
        for (int i = 0; i < pitches.length; i++) {
            tone(audio, wave, pitches[i], pitches[i], i * apartMillis, millis, loudness);
        }
    }

    /** A note that glides from one pitch to another as it fades. Loudness is in percent. */
    private void tone(
            AudioContext audio, String wave, int fromHertz, int toHertz, int delayMillis, int millis, int loudness) {
        double start = audio.getCurrentTime() + delayMillis / 1000.0;
        double end = start + millis / 1000.0;
        OscillatorNode oscillator = audio.createOscillator();
        oscillator.setType(wave);
        oscillator.getFrequency().setValueAtTime(fromHertz, start);
        oscillator.getFrequency().exponentialRampToValueAtTime(toHertz, end);
        GainNode envelope = audio.createGain();
        envelope.getGain().setValueAtTime(SILENT, start);
        envelope.getGain().linearRampToValueAtTime(volume() * loudness / 100, start + 0.005);
        envelope.getGain().exponentialRampToValueAtTime(SILENT, end);
        oscillator.connect(envelope);
        envelope.connect(audio.getDestination());
        oscillator.start(start);
        oscillator.stop(end);
    }

    private float volume() {
        return settings.get().is(Setting.VOLUME, "low")
                ? 0.08f
                : settings.get().is(Setting.VOLUME, "high") ? 0.5f : 0.22f;
    }

    // Some keys, such as Esc, are no gesture to a browser.
    @JSBody(
            params = "event",
            script = "return event.isTrusted && (!navigator.userActivation || navigator.userActivation.isActive);")
    private static native boolean isGesture(Event event);

    @JSBody(script = "try { return new AudioContext(); } catch (e) { return null; }")
    private static native @Nullable AudioContext newContext();

    @JSBody(params = "audio", script = "if (audio.state !== 'running') audio.resume().then(null, Object);")
    private static native void resume(AudioContext audio);

    @JSBody(params = "millis", script = "if (navigator.vibrate) navigator.vibrate(millis);")
    private static native void vibrate(int millis);
}
