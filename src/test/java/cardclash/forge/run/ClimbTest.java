package cardclash.forge.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cardclash.Modes;
import cardclash.core.data.Identified;
import cardclash.core.data.IntList;
import cardclash.core.data.Rng;
import cardclash.core.game.Replay;
import cardclash.core.game.Seeds;
import cardclash.core.pack.Challenge;
import cardclash.core.pack.PackStack;
import cardclash.core.pack.Tunables;
import cardclash.forge.Forge;
import cardclash.forge.TestRules;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Income;
import cardclash.forge.content.Archetype;
import cardclash.forge.content.Content;
import cardclash.forge.content.EventVerb;
import cardclash.forge.content.FloorEvent;
import cardclash.forge.content.Limits;
import cardclash.forge.content.Rarity;
import cardclash.forge.content.Relic;
import cardclash.forge.content.Rig;
import cardclash.forge.content.Wave;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What edition 2 adds between fights: rigs, doors, bosses, events, tiers and twists. */
class ClimbTest {
    private static final Content CONTENT = Modes.FORGE.content();

    private static Forge under(int tier, int twist) {
        return Forge.RULEBOOK.mode(Forge.RULEBOOK.today().with(new Challenge(tier, twist)));
    }

    private static ForgeRun behind(String prize, int seed) {
        ForgeRun run = Scenario.today().seed(seed).floor(4).phase(Phase.ROUTE).run();
        while (run.doors.stream().noneMatch(door -> door.prize().id().equals(prize))) {
            run.doors = Door.roll(run);
        }
        run.doors = run.doors.stream()
                .filter(door -> door.prize().id().equals(prize))
                .toList();
        return run;
    }

    private static ForgeRun wonBehind(String prize, int seed) {
        return Runs.reach(behind(prize, seed), Phase.CARD_REWARD);
    }

    @Test
    void aRunOpensWithTheStandardRigAndOneForEachArchetype() {
        ForgeRun run = Modes.FORGE.start(1);

        assertThat(run.phaseId()).isEqualTo("hero");
        assertThat(run.after(Actions.pickRig(0)).deckTitles())
                .isEqualTo(Modes.FIRST_FORGE.start(1).deckTitles());
        assertThat(CONTENT.rigs.subList(1, 7))
                .extracting(Rig::archetype)
                .containsExactlyElementsOf(
                        CONTENT.archetypes.stream().map(Archetype::id).toList());
        for (int place = 1; place < CONTENT.rigs.size(); place++) {
            Rig rig = CONTENT.rigs.get(place);
            ForgeRun chosen = run.after(Actions.pickRig(place));
            assertThat(chosen.player.copies(rig.relic().id())).isOne();
            assertThat(chosen.player.hp).isEqualTo(40 + rig.extraHp());
            assertThat(CONTENT.shopRelics).doesNotContain(rig.relic());
            assertThat(Offers.cardReward(chosen).get(0).notice().archetypes()).contains(rig.archetype());
        }
    }

    @Test
    void everyFloorFromTwoWithoutABossHasTwoOrThreeDifferentDoors() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 10; seed++) {
            ForgeRun run = TestRules.TODAY.start(seed);
            List<Integer> floors = new ArrayList<>();
            while (run.floor < Limits.LAST_FLOOR) {
                Runs.reach(run, Phase.SHOP).player.hp = run.player.maxHp = 9000;
                if (Runs.act(run, Actions.PROCEED).phase == Phase.ROUTE) {
                    floors.add(run.floor);
                    assertThat(run.doors)
                            .extracting(Door::prize)
                            .hasSizeBetween(2, 3)
                            .doesNotHaveDuplicates();
                    run.doors.forEach(door -> seen.add(door.prize().id()));
                }
            }
            assertThat(floors).containsExactly(2, 3, 4, 6, 8, 9, 11, 13, 14);
        }
        assertThat(seen).containsExactlyInAnyOrderElementsOf(Identified.ids(CONTENT.prizes));
    }

    @Test
    void aDoorLeadsToTheFightThatItShowsEvenAfterAReload() {
        ForgeRun run = behind("elite", 1);
        Door door = run.doors.get(0);
        ForgeRun entered = run.mode().load(run.save()).after(Actions.pick(0));
        Fight fight = run.mode().load(entered.save()).fight();

        assertThat(fight.zone).isEqualTo(door.zone());
        assertThat(fight.scaling.elite()).isTrue();
        assertThat(fight.foes)
                .extracting(foe -> foe.maxHp)
                .containsExactlyElementsOf(
                        door.enemies().stream().map(run.scaling(door)::hp).toList());
        assertThat(fight.foes.get(0).maxHp)
                .isGreaterThan(run.scaling(null).hp(door.enemies().get(0)));
        assertThat(Runs.reach(entered, Phase.CARD_REWARD)
                        .player
                        .copies(door.relic().id()))
                .isOne();
    }

    @Test
    void eachPrizeIsPaid() {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(wonBehind("saw-cards", seed).cardOffer).hasSize(3).allMatch(card -> card.wave() == Wave.SAW);
            assertThat(wonBehind("mystery", seed).after(Actions.SKIP).event().prize())
                    .isFalse();
        }
        assertThat(wonBehind("credits", 1).player.income(Income.DOOR)).isEqualTo(50);
        ForgeRun upgraded = Runs.act(wonBehind("upgrade", 1), Actions.SKIP, Actions.pick(0, 2));
        assertThat(upgraded.player.deck.get(2).isUpgraded()).isTrue();
        assertThat(upgraded.phase).isEqualTo(Phase.SUMMARY);
        assertThat(Runs.act(wonBehind("removal", 1), Actions.SKIP, Actions.pick(0, 0)).player.deck)
                .hasSize(14);
    }

    @Test
    void floorsFiveTenAndFifteenEachDrawOneOfTwoBossesWhichNoResampleChanges() {
        for (int floor : List.of(5, 10, 15)) {
            assertThat(IntStream.range(0, 30)
                            .mapToObj(seed -> Modes.FORGE.start(seed).bossOf(floor))
                            .distinct())
                    .hasSize(2);
        }
        for (int seed = 0; seed < 10; seed++) {
            ForgeRun run = Modes.FORGE.start(seed);
            assertThat(Modes.FORGE.load(run.blindCopy().save()).bossOf(5)).isEqualTo(run.bossOf(5));
        }
    }

    @Test
    void noEventOffersAPittanceToARichPlayer() {
        ForgeRun rich = Runs.rolling(TestRules.TODAY, 9, new Rng(1));
        rich.player.credits = 400;
        List<FloorEvent> met =
                Stream.generate(() -> Offers.event(rich)).limit(500).distinct().toList();

        assertThat(met).hasSizeGreaterThan(8).noneMatch(FloorEvent::prize);
        assertThat(met.stream()
                        .flatMap(event -> event.choices().stream())
                        .flatMap(choice -> choice.outcomes().stream())
                        .filter(outcome -> outcome.verb() == EventVerb.CREDITS))
                .isNotEmpty()
                .allMatch(outcome -> outcome.amount() >= 80);
    }

    @Test
    void eventsTradeInRelicsCopiesAndMaxHp() {
        Scenario market = Scenario.today().event("black-market").apply(Actions.pick(1));
        Relic gained = market.player().relics.get(0).relic();

        assertThat(gained.rarity()).isEqualTo(Rarity.UNCOMMON);
        assertThat(market.shipped().outcome()).isEqualTo("Your max HP falls to 36. " + gained.name() + " is yours.");
        assertThat(market.player().hp).isEqualTo(36);
        assertThat(Scenario.today()
                        .event("mirror-bank")
                        .deck("flare+")
                        .apply(Actions.pick(0, 0))
                        .run()
                        .deckTitles())
                .containsExactly("Flare+", "Flare+");
        assertThat(Scenario.today()
                        .event("cold-forge")
                        .credits(50)
                        .deck("flare+", "needle")
                        .run()
                        .refusal(Actions.pick(0, 0)))
                .isNotNull();
    }

    @Test
    void eachTierChangesTheRulesAndRaisesTheScore() {
        Set<Object> rules = new HashSet<>();
        for (int tier = 0; tier <= 10; tier++) {
            Map<String, Integer> numbers =
                    new Tunables(Forge.RULEBOOK.catalog(under(tier, 0).ruleset().packs())).values();
            numbers.remove("balance.scorePercent");
            ForgeRun run = under(tier, 0).start(1).after(Actions.pickRig(0));
            run.player.score = 1000;
            assertThat(run.score()).isEqualTo(1000 + 200 * tier);
            assertThat(rules.add(List.of(numbers, run.deckTitles()))).isTrue();
        }
        assertThatThrownBy(() -> under(11, 0)).hasMessageContaining("needs a tier");
        assertThatThrownBy(() -> Forge.RULEBOOK.mode(new PackStack(1, Challenge.ofTier(1), List.of())))
                .hasMessageContaining("edition 1");
    }

    @Test
    void aCodeNamesItsTierAndTwist() {
        Replay replay = Replay.decode(
                Replay.of(under(7, 3).ruleset(), "a", new IntList()).encode());

        assertThat(Forge.RULEBOOK.stackOf(replay)).isEqualTo(new PackStack(2, new Challenge(7, 3), List.of()));
    }

    @Test
    void dailyRunsTakeTurnsThroughTheTwistsAndAreDealtTheirRigs() {
        Set<Integer> twists = new HashSet<>();
        Set<String> rigs = new HashSet<>();
        for (int day = 10; day <= 31; day++) {
            String seed = "daily-2027-01-" + day;
            PackStack stack =
                    Forge.RULEBOOK.ladder().forSeed(seed, under(4, 0).ruleset().packs());
            ForgeRun run = Forge.RULEBOOK.mode(stack).start(Seeds.of(seed));
            assertThat(stack.challenge().tier()).isZero();
            assertThat(run.phase).isEqualTo(Phase.STARTER_RELIC);
            twists.add(stack.challenge().twist());
            rigs.add(run.heroId());
        }
        assertThat(twists).hasSize(11);
        assertThat(rigs).hasSizeGreaterThan(4);
        assertThat(Forge.RULEBOOK
                        .ladder()
                        .forSeed("daily-bread", Forge.RULEBOOK.today())
                        .challenge())
                .isEqualTo(Challenge.NONE);
    }

    @Test
    void aPackMayRemoveACardThatOnlyALaterRigHolds() {
        assertThat(TestRules.today("[card flare]\nremoved = yes")
                        .content
                        .rigs
                        .get(5)
                        .deck())
                .hasSize(CONTENT.rigs.get(5).deck().size() - 1);
        assertThatThrownBy(() -> TestRules.today("[card pulse-tap]\nremoved = yes"))
                .hasMessageContaining("line 4")
                .hasMessageContaining("still names it");
    }
}
