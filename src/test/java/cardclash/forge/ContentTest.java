package cardclash.forge;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.core.data.Identified;
import cardclash.core.game.IllegalActionException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every piece of content has a {@link Story}. To prove that the stories can fail, each is told again with one part of
 * its subject taken away.
 */
class ContentTest {
    private static final Forge MODE = Scenario.UNTUNED;

    static List<Story> cards() {
        return Story.in("cards");
    }

    static List<Story> relics() {
        return Story.in("relics");
    }

    static List<Story> enemies() {
        return Story.in("enemies");
    }

    static List<Story> zones() {
        return Story.in("zones");
    }

    static List<Story> events() {
        return Story.in("events");
    }

    @ParameterizedTest
    @MethodSource("cards")
    void card(Story story) {
        Card card = MODE.card(story.id());
        assertTitle(story, card.rarity().id(), card.wave().id(), card.has(Keyword.UNPLAYABLE) ? "x" : card.cost());
        story.tell(Scenario.given());
    }

    @ParameterizedTest
    @MethodSource("relics")
    void relic(Story story) {
        Relic relic = MODE.relic(story.id());
        assertTitle(story, relic.rarity().id(), relic.price(), relic.max());
        story.tell(Scenario.given().relics(story.id()));
    }

    @ParameterizedTest
    @MethodSource("enemies")
    void enemy(Story story) {
        Enemy enemy = MODE.enemy(story.id());
        assertTitle(
                story,
                enemy.tierName(),
                enemy.hp(),
                enemy.stances().get(0).moves.get(0).value());
        story.tell(Scenario.given().enemies(story.id()));
    }

    @ParameterizedTest
    @MethodSource("zones")
    void zone(Story story) {
        story.tell(Scenario.given().zone(story.id()));
        assertThat(passes(story, Scenario.given()))
                .as("passes with no zone")
                .isEqualTo(story.id().equals("stable-signal"));
    }

    @ParameterizedTest
    @MethodSource("events")
    void eventChoice(Story story) {
        story.tell(Scenario.given().event(story.id()));
    }

    @Test
    void everyIdHasAStory() {
        assertThat(cards().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(MODE.cards()))
                .hasSize(75);
        assertThat(relics().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(MODE.relics()))
                .hasSize(45);
        assertThat(enemies().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(MODE.enemies()))
                .hasSize(40);
        assertThat(zones().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(MODE.zones()))
                .hasSize(10);
        assertThat(MODE.events()).hasSize(10);
    }

    @Test
    void everyEventChoiceHasAStoryThatPicksIt() {
        for (Happening event : MODE.events()) {
            for (int i = 0; i < event.choices().size(); i++) {
                String title = event.id() + " from " + event.fromFloor() + ": "
                        + event.choices().get(i).label();
                String pick = "; pick " + i;
                assertThat(events())
                        .as(title)
                        .anyMatch(story -> story.title().equals(title) && (";" + story.script()).contains(pick));
            }
        }
    }

    @Test
    void takingAnyPartOffACardFailsItsStories() {
        List<String> unnoticed = new ArrayList<>();
        for (Card card : MODE.cards()) {
            Lacking.cards(card)
                    .forEach((part, less) -> note(
                            unnoticed,
                            cards(),
                            card.id(),
                            part,
                            () -> new Scenario(
                                    new Forge(with(Cards.ALL, less), Relics.ALL, Enemies.ALL, Balance.UNTUNED))));
        }
        assertThat(unnoticed).isEmpty();
    }

    @Test
    void takingAnyPartOffARelicFailsItsStories() {
        List<String> unnoticed = new ArrayList<>();
        for (Relic relic : MODE.relics()) {
            Lacking.relics(relic)
                    .forEach((part, less) -> note(
                            unnoticed,
                            relics(),
                            relic.id(),
                            part,
                            () -> new Scenario(
                                            new Forge(Cards.ALL, with(Relics.ALL, less), Enemies.ALL, Balance.UNTUNED))
                                    .relics(relic.id())));
        }
        assertThat(unnoticed).isEmpty();
    }

    @Test
    void takingAnyAbilityOffAnEnemyFailsItsStories() {
        List<String> unnoticed = new ArrayList<>();
        for (Enemy enemy : MODE.enemies()) {
            Lacking.enemies(enemy)
                    .forEach((part, less) -> note(
                            unnoticed,
                            enemies(),
                            enemy.id(),
                            part,
                            () -> new Scenario(
                                            new Forge(Cards.ALL, Relics.ALL, with(Enemies.ALL, less), Balance.UNTUNED))
                                    .enemies(enemy.id())));
        }
        assertThat(unnoticed).isEmpty();
    }

    @Test
    void everyAbilityBelongsToSomeEnemy() {
        assertThat(MODE.enemies().stream()
                        .flatMap(enemy -> enemy.stances().stream())
                        .flatMap(stance -> stance.abilities.stream())
                        .map(Ability.Use::ability))
                .containsAll(Ability.ALL);
    }

    private static void note(
            List<String> unnoticed, List<Story> stories, String id, String part, Supplier<Scenario> given) {
        if (stories.stream().filter(story -> story.id().equals(id)).allMatch(story -> passes(story, given.get()))) {
            unnoticed.add(id + " without " + part);
        }
    }

    private static boolean passes(Story story, Scenario scenario) {
        try {
            story.tell(scenario);
            return true;
        } catch (AssertionError | IllegalActionException noticed) {
            return false;
        }
    }

    private static void assertTitle(Story story, Object... figures) {
        assertThat(story.id() + " "
                        + Arrays.stream(figures).map(String::valueOf).collect(Collectors.joining(" ")))
                .isEqualTo(story.title());
    }

    private static List<String> ids(List<? extends Identified> all) {
        return all.stream().map(Identified::id).toList();
    }

    private static <T extends Identified> List<T> with(List<T> all, T changed) {
        return all.stream()
                .map(each -> each.id().equals(changed.id()) ? changed : each)
                .toList();
    }
}
