package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;

import cardclash.Modes;
import cardclash.core.data.Identified;
import cardclash.core.game.IllegalActionException;
import cardclash.forge.TestRules;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Enemy;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.Relic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every piece of content has a {@link Story}. To prove that the stories can fail, each is told again with one part of
 * its subject taken away.
 */
class ContentTest {
    /** An entry's story is told in the edition that brought it. */
    private static boolean isLater(String id) {
        return Modes.FIRST_FORGE.catalogue().stream()
                .noneMatch(entry -> entry.id().equals(id));
    }

    private static TestRules rules(Story story) {
        return isLater(story.id()) ? TestRules.TODAY : TestRules.RULES;
    }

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
        Card card = rules(story).card(story.id());
        assertTitle(story, card.rarity().id(), card.wave().id(), card.has(Keyword.UNPLAYABLE) ? "x" : card.cost());
        story.tell(new Scenario(rules(story)));
    }

    @ParameterizedTest
    @MethodSource("relics")
    void relic(Story story) {
        Relic relic = rules(story).relic(story.id());
        assertTitle(story, relic.rarity().id(), relic.price(), relic.max());
        story.tell(new Scenario(rules(story)).relics(story.id()));
    }

    @ParameterizedTest
    @MethodSource("enemies")
    void enemy(Story story) {
        Enemy enemy = rules(story).enemy(story.id());
        assertTitle(
                story,
                enemy.tier().id(),
                enemy.hp(),
                enemy.stances().get(0).moves().get(0).value());
        story.tell(new Scenario(rules(story)).enemies(story.id()));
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
                .containsExactlyInAnyOrderElementsOf(ids(Modes.FORGE.content().cards));
        assertThat(relics().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(Modes.FORGE.content().relics));
        assertThat(enemies().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(Modes.FORGE.content().enemies));
        assertThat(zones().stream().map(Story::id).distinct())
                .containsExactlyInAnyOrderElementsOf(ids(Modes.FIRST_FORGE.content().zones));
    }

    @Test
    void everyEventChoiceHasAStoryThatPicksIt() {
        for (FloorEvent event : Modes.FIRST_FORGE.content().events) {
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
        assertThat(unnoticed("card", "cards", (scenario, id) -> scenario)).isEmpty();
    }

    @Test
    void takingAnyPartOffARelicFailsItsStories() {
        assertThat(unnoticed("relic", "relics", Scenario::relics)).isEmpty();
    }

    @Test
    void takingAnyAbilityOffAnEnemyFailsItsStories() {
        assertThat(unnoticed("enemy", "enemies", Scenario::enemies)).isEmpty();
    }

    @Test
    void everyAbilityBelongsToSomeEnemy() {
        assertThat(Modes.FIRST_FORGE.content().enemies.stream()
                        .flatMap(enemy -> enemy.stances().stream())
                        .flatMap(stance -> stance.abilities().stream())
                        .map(Ability.Use::ability))
                .containsAll(Ability.ALL);
    }

    /** The lines that can stand in for an entry's own with no story failing. */
    private static List<String> unnoticed(String kind, String file, BiFunction<Scenario, String, Scenario> given) {
        List<Story> stories = Story.in(file);
        List<Lacking> all = Lacking.in(file);
        assertThat(all).hasSizeGreaterThan(stories.size() / 2);
        List<String> unnoticed = new ArrayList<>();
        for (Lacking less : all) {
            String section = "[" + kind + " " + less.id() + "]\n" + less.line();
            TestRules rules = isLater(less.id()) ? TestRules.today(section) : new TestRules(section);
            if (stories.stream()
                    .filter(story -> story.id().equals(less.id()))
                    .allMatch(story -> passes(story, given.apply(new Scenario(rules), less.id())))) {
                unnoticed.add(section);
            }
        }
        return unnoticed;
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
}
