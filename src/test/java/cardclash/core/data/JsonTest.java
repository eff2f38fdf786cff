package cardclash.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"{}", "[[],{}]", "{\"a\":[-2147483648,2147483647,true,false,null,1.5,1e400,2147483648]}"})
    void documentsRoundTrip(String text) {
        assertThat(Json.parse(" \n" + text + "\t")).hasToString(text);
    }

    @Test
    void everyCharacterSurvives() {
        StringBuilder all = new StringBuilder();
        IntStream.rangeClosed(0, 0xFFFF).forEach(c -> all.append((char) c));
        byte[] stored = Json.of(all.toString()).toString().getBytes(StandardCharsets.UTF_8);
        assertThat(Json.parse(new String(stored, StandardCharsets.UTF_8)).asText(0x10000))
                .isEqualTo(all.toString());
        assertThat(Json.parse("\"\\n\\/\\u00E9\"").asText(3)).isEqualTo("\n/é");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' '|is empty",
                "[1|cut off",
                "\"a|cut off",
                "tru|cut off",
                "[1,]|character 4",
                "{a:1}|character 2",
                "1 2|character 3",
                "\"\\x\"|character 3",
                "\"\\u12g4\"|character 6",
                "-x|character 2",
                "\"a\tb\"|character 3"
            })
    void brokenTextIsRefused(String text, String complaint) {
        refused(() -> Json.parse(text), complaint);
    }

    @Test
    void deepNestingIsRefused() {
        refused(() -> Json.parse("[".repeat(100_000)), "nested too deeply");
    }

    @Test
    void readersNameThePlaceAndTheCause() {
        Json save = Json.parse("{\"hp\":7,\"id\":\"axe\",\"deck\":[{\"level\":1.5}]}");
        refused(() -> save.get("score"), "it has no \"score\"");
        refused(() -> save.get("hp").asInt(0, 5), "hp is 7, outside 0 to 5");
        refused(() -> save.get("hp").asInt(8, 9), "hp is 7, outside 8 to 9");
        refused(() -> save.get("hp").get("x"), "hp is not an object");
        refused(() -> save.get("hp").asBoolean(), "hp is not true or false");
        refused(() -> save.get("hp").asText(9), "hp is not text");
        refused(() -> save.get("hp").asList(0, 9), "hp is not a list");
        refused(() -> save.get("id").asText(2), "id is too long");
        refused(
                () -> save.get("id").asOneOf(List.<Identified>of(() -> "bow"), "card"),
                "id names an unknown card, \"axe\"");
        refused(() -> save.get("deck").asList(2, 3), "deck has 1 item, outside 2 to 3");
        refused(() -> save.get("deck").asList(1, 1).get(0).get("level").asInt(), "level is not a whole number");
    }

    private static void refused(Runnable reading, String complaint) {
        assertThatThrownBy(reading::run).isInstanceOf(DataException.class).hasMessageContaining(complaint);
    }
}
