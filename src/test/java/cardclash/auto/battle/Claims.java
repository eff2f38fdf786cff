package cardclash.auto.battle;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Source;
import cardclash.core.data.Identified;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.DynamicTest;

/** What each piece of one kind of content must do. A claim has to hold, and has to fail once its subject is emptied. */
final class Claims {
    private final List<? extends Source> content;
    private final Map<String, Predicate<Trial>> claims = new LinkedHashMap<>();

    Claims(List<? extends Source> content) {
        this.content = content;
    }

    Claims of(String id, Predicate<Trial> claim) {
        assertThat(claims.put(id, claim)).as("an earlier claim about %s", id).isNull();
        return this;
    }

    List<DynamicTest> tests() {
        List<DynamicTest> tests = new ArrayList<>();
        tests.add(DynamicTest.dynamicTest(
                "every id has a claim",
                () -> assertThat(claims.keySet())
                        .containsExactlyInAnyOrderElementsOf(
                                content.stream().map(Source::id).toList())));
        claims.forEach((id, claim) -> tests.add(DynamicTest.dynamicTest(id, () -> {
            Trial trial = new Trial(Identified.find(content, id));
            assertThat(claim.test(trial)).as("%s does what is claimed", id).isTrue();
            assertThat(claim.test(trial.emptied()))
                    .as("the claim about %s holds when it does nothing", id)
                    .isFalse();
        })));
        return tests;
    }
}
