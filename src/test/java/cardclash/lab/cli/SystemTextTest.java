package cardclash.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemTextTest {
    @ParameterizedTest
    @CsvSource({
        "US-ASCII, false, caf\uFFFD\uFFFD, LC_ALL=C.UTF-8",
        "ISO-8859-1, false, cafÃ©, LC_ALL=C.UTF-8",
        "UTF-8, false, caf\uFFFD, Convert the script",
        "windows-1252, true, ??, region settings",
        "windows-1252, true, cafÃ©, region settings"
    })
    void garbledTextIsRefusedWithItsCauseAndFix(Charset charset, boolean windows, String text, String fix) {
        assertThatThrownBy(() -> new SystemText(charset, windows).intact(text))
                .isInstanceOf(BadArgument.class)
                .hasMessageContainingAll(text, charset.name(), fix);
    }

    @ParameterizedTest
    @CsvSource({
        "US-ASCII, false, why?",
        "ISO-8859-1, false, café",
        "UTF-8, false, cafÃ© 🎲",
        "UTF-8, true, why?",
        "windows-1252, true, café",
        "GBK, false, 联通"
    })
    void textThatTheLocaleHoldsIsKept(Charset charset, boolean windows, String text) {
        assertThat(new SystemText(charset, windows).intact(text)).isEqualTo(text);
    }
}
