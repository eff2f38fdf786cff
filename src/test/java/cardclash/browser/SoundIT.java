package cardclash.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SoundIT extends ClassicBrowserTest {
    /** Counts real Web Audio calls, and notes each note's loudness and each vibration. */
    private static final String LISTEN = """
            { window.heard = {contexts: 0, peaks: [], buzzes: []};
              const Real = AudioContext, ramp = AudioParam.prototype.linearRampToValueAtTime;
              let clock = 0;
              window.AudioContext = class extends Real {
                constructor() { super(); heard.contexts++; }
                get currentTime() { return clock += 0.1; }
              };
              AudioParam.prototype.linearRampToValueAtTime = function (value, at) {
                heard.peaks.push(value);
                return ramp.call(this, value, at);
              };
              navigator.vibrate = millis => heard.buzzes.push(millis); }""";

    private Tab listening(String settings) {
        return tab(Device.DESKTOP)
                .before(LISTEN)
                .storing("settings", "{\"format\":1" + settings + "}")
                .resume(battle());
    }

    private static double loudestStrike(Tab tab) {
        tab.press("1").until("heard.buzzes.length && heard.peaks.length");
        return ((Number) tab.page.evaluate("Math.max(...heard.peaks)")).doubleValue();
    }

    @Test
    void nothingStartsBeforeAGesture() {
        Tab tab = listening("").click("end-turn");
        tab.page.evaluate("new Promise(done => setTimeout(done))");
        assertThat(tab.is("heard.contexts + heard.peaks.length + heard.buzzes.length === 0"))
                .isTrue();
        tab.press("Enter").until("heard.contexts === 1 && heard.peaks.length > 0");
    }

    @Test
    void volumeScalesAHit() {
        assertThat(loudestStrike(listening(",\"volume\":\"low\"")))
                .isLessThan(loudestStrike(listening(",\"volume\":\"high\"")));
    }

    @Test
    void soundAndVibrationAreSwitchedOffApart() {
        Tab muted = listening(",\"sound\":\"off\"").press("1");
        muted.until("heard.buzzes.length");
        assertThat(muted.is("heard.contexts + heard.peaks.length === 0")).isTrue();

        Tab steady = listening(",\"vibration\":\"off\"").press("1");
        steady.until("heard.peaks.length");
        assertThat(steady.is("heard.buzzes.length === 0")).isTrue();
    }
}
