package cardclash.core.game;

import static cardclash.lab.cli.IcuUnicode.TABLES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeedsTest {
    private static int deal(String text) {
        return Seeds.of(Seeds.typed(text, TABLES), TABLES);
    }

    @Test
    void textsThatLookAlikeDealAlike() {
        for (List<String> alike : List.of(
                List.of("café", "cafe\u0301", "CAFE\u0301", "cafe\u200B\u0301"),
                List.of("it's", "it’s", "it‘s", "itʼs", "it´s", "it＇s"),
                List.of("\"a\"", "“a”", "„a“"),
                List.of("a-b", "a–b", "a‑b", "a−b"),
                List.of("a b", "a\u00A0b", "a  b", "a\r\nb", " a\u3000b\u200E"),
                List.of("wait...", "wait…"),
                List.of("abc1", "ａｂｃ１"),
                List.of("❤", "❤\uFE0F"))) {
            assertThat(alike).map(SeedsTest::deal).containsOnly(Seeds.of(alike.get(0)));
        }
        assertThat(Stream.of("cafe", "café", "ab", "a b", "a-b", "its", "it's").map(SeedsTest::deal))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSeedThatIsShownAndTypedAgainStaysTheSame() {
        for (int code = 0; code < 0x20000; code++) {
            String seed = Seeds.typed("a " + Character.toString(code) + " b", TABLES);
            assertThat(Seeds.typed(seed, TABLES)).isEqualTo(seed);
        }
    }

    @Test
    void aSeedInAStoredRunOrACodeKeepsItsDeal() {
        assertThat(List.of(Seeds.of("it’s"), Seeds.of("cafe\u0301"))).containsExactly(-878625713, 1733712952);
    }

    @Test
    void allOfALongSeedCounts() {
        String text = "🐝".repeat(150);
        assertThat(Seeds.typed(" " + text + "a", TABLES))
                .isEqualTo(Seeds.typed(text + "A ", TABLES))
                .isNotEqualTo(Seeds.typed(text + "b", TABLES))
                .isEqualTo("long-1479312550");
        assertThat(Seeds.typed(" " + "🐝".repeat(100), TABLES)).isEqualTo("🐝".repeat(100));
    }
}
