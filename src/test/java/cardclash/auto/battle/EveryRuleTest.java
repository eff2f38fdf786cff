package cardclash.auto.battle;

import static cardclash.auto.battle.Trial.BLOW;
import static cardclash.auto.battle.Trial.HP;
import static cardclash.auto.battle.Trial.IDLE;
import static cardclash.auto.content.Status.ARMOR;
import static cardclash.auto.content.Status.BLEED;
import static cardclash.auto.content.Status.BURN;
import static cardclash.auto.content.Status.CRIT;
import static cardclash.auto.content.Status.DODGE;
import static cardclash.auto.content.Status.REGEN;
import static cardclash.auto.content.Status.SHOCK;
import static cardclash.auto.content.Status.STRENGTH;
import static cardclash.auto.content.Status.THICK_SKIN;
import static cardclash.auto.content.Status.TOXIC;

import cardclash.auto.content.Colour;
import cardclash.auto.content.Content;
import cardclash.auto.content.Hero;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.RuleText;
import cardclash.auto.run.Career;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What each relic, hero, enemy trait and charm is for. Unless a deck is given, the player's first card hits for 10. */
class EveryRuleTest {
    private static final Content CONTENT = MadeUp.CONTENT;
    private static final String HIT = "dmg 10";
    private static final String FLURRY = "dmg 1, times 30";

    @TestFactory
    List<DynamicTest> relics() {
        return new Claims(CONTENT.relics())
                .of(
                        "thorn-crown",
                        t -> t.deck("heal 7").stung() == 49 && t.deck("heal 7").healed() == 0)
                .of("world-seed", t -> winsByHealing(t) && t.raises(Career::maxHp))
                .of(
                        "bark-plate",
                        t -> t.against("dmg 1").rounds(1).taken() == 0
                                && t.against("dmg 50").rounds(1).taken() == 50)
                .of(
                        "toxic-idol",
                        t -> t.gains(TOXIC)
                                && t.dealt() > 10
                                && t.deck("cleanse; dmg 10").dealt() == 10)
                .of(
                        "shamanic-wisdom",
                        t -> t.gains(STRENGTH) && t.deck("heal 7").healed() == 7 + t.gained(STRENGTH))
                .of("giant-belt", t -> t.gains(STRENGTH) && t.deck("play 1").lowers(Trial::played))
                .of("extra-thick-skin", t -> t.gains(THICK_SKIN))
                .of(
                        "sprouter",
                        t -> t.deck("dmg 50").gains(REGEN) && !t.deck("dmg 1").gains(REGEN))
                .of(
                        "ember-core",
                        t -> t.deck("dmg 10; Fire").having(BURN, 9).dealt() > 10
                                && t.deck("dmg 10; Fire").dealt() == 10
                                && t.having(BURN, 9).dealt() == 10)
                .of("war-horn", t -> t.hits() > 1 && t.deck(BLOW).rounds(2).hits() == t.hits() + 1)
                .of(
                        "rage-mask",
                        t -> rises(t.deck(BLOW).against(HIT).rounds(3).blows())
                                && t.deck(BLOW)
                                                .against(HIT, IDLE)
                                                .rounds(3)
                                                .blows()
                                                .get(2)
                                        == 10)
                .of(
                        "berserker-tooth",
                        t -> t.dealt() == 10
                                && t.having(BLEED, 1).dealt() > 10
                                && t.hp(1).dealt() > 10)
                .of(
                        "salamander-cloak",
                        t -> t.deck("me.dmg 50")
                                        .having(BURN, 9)
                                        .against(HIT)
                                        .rounds(1)
                                        .taken()
                                == 10)
                .of(
                        "spiked-plate",
                        t -> t.deck("armor 7").gained(STRENGTH) == t.gained(STRENGTH) + 7
                                && !t.deck("armor 7").gains(ARMOR))
                .of(
                        "inferno-engine",
                        t -> t.rounds(2).played() == 3
                                && t.deck("cleanse").rounds(9).me().has(BURN))
                .of(
                        "cruel-mirror",
                        t -> t.deck("burn 3; bleed 3").having(BURN, 9).given(BURN) == 6
                                && t.deck("bleed 3").having(BURN, 9).given(BLEED) == 3
                                && t.deck("bleed 3").having(BLEED, 1).given(BLEED) == 6)
                .of("eternal-wound", t -> t.gives(BLEED))
                .of(
                        "madness",
                        t -> t.deck("me.dmg 1").gains(STRENGTH)
                                && !t.against(HIT).rounds(1).gains(STRENGTH))
                .of("pain-link", t -> t.deck("me.dmg 7").against(HIT).rounds(1).stung() == 42)
                .of("thundering-strikes", t -> t.having(CRIT, 1).gives(SHOCK) && !t.gives(SHOCK))
                .of("smoke-scarf", t -> sometimes(t.against(FLURRY).rounds(5).dodges(), 150))
                .of("riposte", t -> afterADodge(t).dealt() > 10 && t.dealt() == 10)
                .of("war-drum", t -> t.deck(FLURRY, IDLE).playsOn() && !t.playsOn())
                .of(
                        "echo-glove",
                        t -> t.deck("dmg 10; play 2", IDLE).hits() == 3
                                && t.deck("dmg 10; play 2", IDLE).played() == 1)
                .of("storm-jar", t -> t.deck("shock 2").foe().status(SHOCK) == 1)
                .of("needle-ring", t -> t.stung() > 0 && t.deck("play 1", IDLE).stung() == 2 * t.stung())
                .of(
                        "loaded-dice",
                        t -> t.deck("dmg 1..99").always(s -> s.dealt() == 99 || (s.crits() == 1 && s.dealt() == 198)))
                .of(
                        "cat-eye",
                        t -> t.deck(FLURRY).rounds(5).crits() == 0
                                && t.deck(FLURRY)
                                                .against(HIT)
                                                .having(DODGE, 9)
                                                .rounds(5)
                                                .crits()
                                        > 0)
                .of(
                        "killer-rhythm",
                        t -> t.deck("dmg 1, crit").played() > 1
                                && t.deck("dmg 1, crit, times 3").played()
                                        == t.deck("dmg 1, crit").played()
                                && !t.playsOn())
                .of(
                        "family-crest",
                        t -> t.dealt() == 10 && t.deck(BLOW, BLOW, BLOW).hitsHarderThan(t.deck(BLOW, BLOW)))
                .of("brass-knuckles", t -> t.deck("punch=dmg 4").hits() > 1 && t.hits() == 1)
                .of("adrenaline-rush", t -> t.playsOn() && t.rounds(2).played() == t.played() + 1)
                .of("weak-points", t -> sometimes(t.deck(FLURRY).rounds(5).crits(), 150))
                .of(
                        "sneak-attack",
                        t -> t.gains(DODGE)
                                && t.dealt() > 10
                                && t.deck(IDLE, BLOW).against(HIT).rounds(2).dealt() == 10)
                .of("vampire-fang", t -> t.deck("dmg 50").healed() > 0)
                .of(
                        "last-drop",
                        t -> t.deck("dmg 50").hp(1).healed() > 0
                                && t.deck("dmg 50").healed() == 0)
                .of("way-of-the-monk", t -> t.deck("punch=dmg 4", IDLE).playsOn() && !t.playsOn())
                .of("quiet-mind", t -> t.deck("armor 1", IDLE).playsOn() && !t.playsOn())
                .of("cactus", t -> t.stung() > 0 && t.rounds(2).stung() == 2 * t.stung())
                .of("lodestone", t -> t.raises(Career::upgradeOffers))
                .of("anvil", t -> Career.upgradeOffers(t) == Career.RUNS)
                .of("blind-faith", t -> t.raises(Career::maxHp) && Career.draftsBlind(t))
                .of(
                        "battle-plan",
                        t -> t.deck("c=", "a=", "b=", "d=")
                                .rounds(2)
                                .always(s -> s.order().equals(List.of("c", "a", "b", "d"))))
                .of("hourglass", t -> t.playsOn() && t.rounds(2).played() == 2 * t.played())
                .tests();
    }

    @TestFactory
    List<DynamicTest> heroes() {
        return new Claims(CONTENT.heroes())
                .of("elder-oak", t -> leads(t, Colour.GREEN))
                .of("battle-mage", t -> leads(t, Colour.RED))
                .of("shadow-boxer", t -> leads(t, Colour.PURPLE))
                .of("leech", t -> t.having(STRENGTH, 4).dealt() == 10 / 2 + 4 && t.healed() > 0)
                .of("collector", t -> t.raises(Career::ownedOffers))
                .of("ascetic", Career::mayDelete)
                .of(
                        "saint",
                        t -> t.hp(1).deck("heal 10").healed() > 10 && t.hp(1).dealt() < 10 && winsByHealing(t))
                .of(
                        "devourer",
                        t -> t.deck("dmg 50").foe().hp() == HP
                                && t.deck("dmg 50").foe().size(Fighter.TRASH) > 0)
                .of("gravedigger", t -> t.trashed() > 0 && t.deck(BLOW).hits() == 1)
                .of(
                        "warden",
                        t -> t.gained(ARMOR) == 10
                                && t.foe().hp() == HP
                                && t.hp(HP - 1).rounds(99).battle().won()
                                && t.rounds(99).lowers(s -> s.battle().round()))
                .of("daredevil", t -> t.playsOn() && t.trashed() == t.played() && t.raises(Career::picks))
                .of(
                        "dancer",
                        t -> afterADodge(t).stung() > 0
                                && t.against(HIT).rounds(1).stung() == 0)
                .of("noble", t -> t.rounds(1).opener() == AutoEvent.ENEMY)
                .of("bravest", t -> Career.lives(t) == 1)
                .of("thief", t -> t.deck(IDLE).against(HIT).strikes() && t.foe().size(Fighter.TRASH) == 1)
                .of(
                        "librarian",
                        t -> t.deck("c=", "a=", "b=")
                                .rounds(3)
                                .always(s -> s.order().equals(List.of("a", "b", "c"))))
                .of(
                        "tactician",
                        t -> t.deck("a=heal 9", "b=dmg 5", "c=dmg 2, times 3")
                                .rounds(3)
                                .always(s -> s.order().equals(List.of("c", "b", "a"))))
                .of("twin", t -> t.hits() > 1 && t.deck("play 1").lowers(Trial::played))
                .tests();
    }

    @TestFactory
    List<DynamicTest> enemyTraits() {
        return new Claims(CONTENT.enemies().stream()
                        .filter(enemy -> !enemy.text(1).equals(RuleText.NONE))
                        .toList())
                .of("armored-lizard", t -> t.late().given(THICK_SKIN) > t.given(THICK_SKIN))
                .of("fire-spirit", t -> t.rounds(1).gains(BURN) && t.rounds(1).gives(BURN))
                .of(
                        "grumpy-rock",
                        t -> t.deck(FLURRY).gives(STRENGTH)
                                && !t.deck(IDLE).rounds(3).gives(STRENGTH))
                .of(
                        "two-tone-ogre",
                        t -> t.rounds(3).given(STRENGTH) > t.rounds(1).given(STRENGTH))
                .of("iron-beetle", t -> t.gives(ARMOR) && t.raises(s -> s.foe().hp()))
                .of("frost-queen", t -> t.gives(ARMOR) && t.rounds(1).gives(STRENGTH))
                .of("tree-monster", t -> t.taken() > 0 && t.deck(IDLE).rounds(2).taken() == 0)
                .of("storm-wraith", t -> t.deck(IDLE).rounds(1).taken() > 0)
                .of("hive-mother", t -> t.rounds(1).gains(TOXIC))
                .of(
                        "giant-lizard",
                        t -> t.rounds(3).given(STRENGTH) > t.rounds(1).given(STRENGTH))
                .tests();
    }

    @TestFactory
    List<DynamicTest> charms() {
        return new Claims(MadeUp.CONTENT.charms())
                .of(
                        "chain",
                        t -> t.deck(BLOW, IDLE, "linked=")
                                .rounds(3)
                                .always(s ->
                                        s.order().indexOf("linked") == s.order().indexOf("blow") + 1))
                .of("remove", t -> t.rounds(4).hits() == 0)
                .of("feather", t -> t.always(s -> s.hits() == 1 && s.trashed() == 1))
                .of("untrash", t -> t.deck("*dmg 10; Trash").trashed() == 0)
                .of(
                        "potion",
                        t -> t.deck(BLOW).rounds(2).healed() == 3
                                && t.battle().survivor(0).potion() == null)
                .of("anchor", t -> t.rounds(4).always(s -> s.order().indexOf("blow") == 3 && s.crits() == 1))
                .of("duplicate", t -> t.rounds(5).hits() == 2 && t.me().deckSize() == 5)
                .of("play-another", Trial::playsOn)
                .of("crit", t -> t.deck("*dmg 1, times 3").crits() == 3)
                .of("repeat", t -> t.hits() > 1)
                .tests();
    }

    private static boolean winsByHealing(Trial trial) {
        return trial.hp(1).deck("heal 300").battle().outcome() == Battle.Outcome.HP_GOAL
                && trial.hp(1).deck("heal 1").battle().outcome() == Battle.Outcome.UNDECIDED;
    }

    private static Trial afterADodge(Trial trial) {
        return trial.deck(IDLE, BLOW).against(HIT).having(DODGE, 1).rounds(2);
    }

    private static boolean leads(Trial trial, Colour colour) {
        return ((Hero) trial.subject()).deck().stream().anyMatch(card -> card.colour() == colour)
                && trial.raises(t -> Career.offers(t, card -> card.colour() == colour));
    }

    private static boolean rises(List<Integer> blows) {
        return blows.get(0) < blows.get(1) && blows.get(1) < blows.get(2);
    }

    private static boolean sometimes(int times, int chances) {
        return times > 0 && times < chances;
    }
}
