package cardclash.auto.battle;

import static cardclash.auto.battle.Trial.BLOW;
import static cardclash.auto.battle.Trial.HP;
import static cardclash.auto.battle.Trial.IDLE;
import static cardclash.auto.battle.Trial.IT;
import static cardclash.auto.content.Status.ARMOR;
import static cardclash.auto.content.Status.BLEED;
import static cardclash.auto.content.Status.BURN;
import static cardclash.auto.content.Status.CHILL;
import static cardclash.auto.content.Status.CRIT;
import static cardclash.auto.content.Status.DODGE;
import static cardclash.auto.content.Status.EVADE;
import static cardclash.auto.content.Status.FOG;
import static cardclash.auto.content.Status.FROZEN;
import static cardclash.auto.content.Status.MIGHT;
import static cardclash.auto.content.Status.REGEN;
import static cardclash.auto.content.Status.SHOCK;
import static cardclash.auto.content.Status.STRENGTH;
import static cardclash.auto.content.Status.STUN;
import static cardclash.auto.content.Status.THICK_SKIN;
import static cardclash.auto.content.Status.TOXIC;
import static cardclash.auto.content.Status.WEAK;
import static org.assertj.core.api.Assertions.assertThat;

import cardclash.auto.content.Card;
import cardclash.auto.content.Colour;
import cardclash.auto.content.MadeUp;
import cardclash.auto.content.Status;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What each card and potion is for. Only the five cards that are never tuned have their numbers pinned. */
class EveryCardTest {
    private static final String HIT = "dmg 10";

    private static Claims cards(Predicate<Card> which) {
        return new Claims(MadeUp.CONTENT.cards().stream().filter(which).toList());
    }

    @TestFactory
    List<DynamicTest> greenCards() {
        return cards(card -> card.colour() == Colour.GREEN)
                .of("bulk-up", t -> t.gains(STRENGTH))
                .of(
                        "deep-roots",
                        t -> t.strikes()
                                && !t.gains(STRENGTH)
                                && t.after("green=").gains(STRENGTH))
                .of(
                        "trample",
                        t -> t.strikes()
                                && !t.playsOn()
                                && t.having(STRENGTH, 50).playsOn())
                .of("boulder-bash", t -> t.dealt() == 4 && t.having(STRENGTH, 2).dealt() == 10)
                .of(
                        "rising-sap",
                        t -> t.playsOn()
                                && t.rounds(3).gained(STRENGTH) > t.rounds(2).gained(STRENGTH))
                .of(
                        "titan-growth",
                        t -> t.having(STRENGTH, 3).me().status(STRENGTH) == 6 && t.played() == 2 && t.trashesItself())
                .of("harvest", t -> t.after("").healed() > t.healed())
                .of("regrowth", t -> t.after("green=").healed() > t.healed())
                .of("regeneration", t -> t.gains(REGEN) && t.rounds(2).healed() > 0)
                .of("thorn-bloom", t -> t.after("heal 9").hitsHarderThan(t) && t.playsOn())
                .of("bless", t -> t.gains(REGEN) && t.having(REGEN, 9).gained(STRENGTH) > t.gained(STRENGTH))
                .of("giant-stomp", t -> t.hitsHarderThan(t.hp(20)))
                .of("overgrowth", t -> t.healed() > 0 && t.hitsHarderThan(t.hp(20)))
                .of(
                        "sun-blessing",
                        t -> t.before("heal 20").rounds(2).healed() > 20
                                && t.before("heal 20").rounds(2).stung() > 0)
                .of("bee-swarm", t -> t.deck("heal 1", IDLE, IT).strikes())
                .of("spores", t -> t.gives(TOXIC) && t.rounds(1).stung() > 0)
                .of("venom-fang", t -> t.strikes() && t.gives(TOXIC))
                .of("fester", t -> t.gives(TOXIC) && t.foeHaving(TOXIC, 9).given(TOXIC) > t.given(TOXIC))
                .of("cold-snap", t -> t.strikes() && t.foeHaving(CHILL, 2).gives(FROZEN))
                .of("frostbite", t -> t.strikes() && t.foeHaving(CHILL, 2).gives(FROZEN))
                .of(
                        "ice-bolt",
                        t -> t.foeHaving(FROZEN, 2).hitsHarderThan(t)
                                && t.foeHaving(FROZEN, 2).gives(CHILL))
                .of(
                        "glacier",
                        t -> t.foeHaving(FROZEN, 5).rounds(2).stung() > 0
                                && t.foeHaving(FROZEN, 5).rounds(2).gives(CHILL))
                .of("thick-skin", t -> t.gains(THICK_SKIN) && t.playsOn())
                .of("rock-breaker", t -> t.foeHaving(ARMOR, 99).strikes() && t.gains(ARMOR))
                .of("stone-form", t -> t.against(HIT).rounds(1).taken() == 1 && t.gains(ARMOR))
                .of(
                        "pure-strike",
                        t -> t.hitsHarderThan(t.having(DODGE, 1))
                                && !t.having(DODGE, 1).me().has(DODGE))
                .of("not-so-gentle", t -> t.strikes() && t.deck(IT).rounds(2).hits() == 1)
                .of("morning-fog", t -> t.gains(FOG) && t.healed() > 0)
                .of("evergrowing-club", EveryCardTest::grows)
                .of("acorn", t -> grows(t) && t.battle().survivor(0).growth() > 0)
                .of("bamboo", t -> t.deck(IT).rounds(2).healed() > 2 * t.healed())
                .of("treefall", t -> t.deck(IT).crits() == 1 && t.crits() == 0)
                .of("landslide", t -> t.hitsHarderThan(t.deck(IT)))
                .of("erode", t -> t.foe().size(Fighter.TRASH) > 0 && t.healed() > 0)
                .of("nettle", t -> t.gives(TOXIC) && t.playsOn())
                .of("blight", t -> t.gives(TOXIC) && t.foeHaving(TOXIC, 9).hitsHarderThan(t))
                .of("hail", t -> t.strikes() && t.gives(CHILL) && t.playsOn())
                .of("decay", t -> t.rounds(1).foe().size(Fighter.TRASH) == 1 && t.playsOn())
                .tests();
    }

    @TestFactory
    List<DynamicTest> redCards() {
        return cards(card -> card.colour() == Colour.RED)
                .of("gash", t -> t.gives(BLEED))
                .of(
                        "eviscerate",
                        t -> t.gives(BLEED)
                                && t.hits() == 0
                                && t.foeHaving(BLEED, 4).hits() == 4)
                .of("bloodbath", t -> t.given(BLEED) == 12 && t.gained(BLEED) == 3 && t.playsOn())
                .of("searing-blade", t -> t.strikes() && t.gives(BURN) && t.gives(BLEED))
                .of("serrate", t -> t.having(STRENGTH, 9).given(BLEED) > t.given(BLEED))
                .of(
                        "blood-boil",
                        t -> t.having(BLEED, 9).gained(STRENGTH) > t.gained(STRENGTH)
                                && t.having(BLEED, 9).gains(BURN)
                                && !t.having(BLEED, 9).me().has(BLEED))
                .of("hemorrhage", t -> t.foeHaving(BLEED, 3).gives(BLEED) && t.playsOn() && t.trashesItself())
                .of("fire-spark", t -> t.gives(BURN) && t.playsOn())
                .of("flash-fire", t -> t.foeHaving(BURN, 9).hitsHarderThan(t) && t.playsOn())
                .of("fan-the-fire", t -> t.gives(BURN) && t.foeHaving(BURN, 9).given(BURN) > t.given(BURN))
                .of("pillars-of-fire", t -> t.hits() > 1 && t.gains(BURN))
                .of("phoenix-fire", t -> t.having(STRENGTH, 9).given(BURN) > t.given(BURN))
                .of("firestorm", t -> t.strikes() && t.gives(BURN) && t.taken() > 0 && t.gains(BURN))
                .of(
                        "phoenix-heart",
                        t -> t.against(IDLE, "dmg 999").rounds(2).me().hp() == HP / 2)
                .of("reckless-swing", t -> t.strikes() && t.taken() > 0)
                .of("reap", t -> t.strikes() && t.healed() > 0)
                .of(
                        "frenzy",
                        t -> t.hp(HP / 2 + 1).blows().equals(List.of(7, 7))
                                && t.hp(HP / 2).blows().equals(List.of(14, 14)))
                .of("grudge", t -> t.after("me.dmg 1, times 5").hitsHarderThan(t))
                .of("retaliate", t -> t.strikes() && t.after("me.dmg 1").hitsHarderThan(t))
                .of("vengeance", t -> t.hp(HP - 50).hitsHarderThan(t) && t.trashesItself())
                .of("brink", t -> t.me().hp() < HP && t.hp(1).me().hp() > 1 && t.playsOn())
                .of("blood-pact", t -> t.me().hp() < HP && t.before(HIT).healed() == 10)
                .of("fireball", t -> t.strikes() && t.playsOn() && t.trashesItself())
                .of(
                        "burn-bridges",
                        t -> t.deck(IT, "a=", "b=", "c=", "d=", "e=").order().equals(List.of("burn-bridges", "c", "d"))
                                && t.deck(IT, IDLE, IDLE, IDLE, IDLE).trashed() == 2)
                .of(
                        "ash-storm",
                        t -> t.after("Trash").hitsHarderThan(t)
                                && t.after("foe.trash 1").hitsHarderThan(t))
                .of(
                        "pyre",
                        t -> t.before("Trash").stung() > t.stung()
                                && t.before("Trash").healed() > t.healed())
                .of("raise-ashes", t -> t.after("dmg 10; Trash").hits() == 2)
                .of("iron-hide", t -> t.gains(ARMOR))
                .of("fortify", t -> t.gains(ARMOR) && t.having(ARMOR, 9).gained(ARMOR) > t.gained(ARMOR))
                .of(
                        "armor-burst",
                        t -> t.having(ARMOR, 9).hitsHarderThan(t)
                                && !t.having(ARMOR, 9).me().has(ARMOR)
                                && t.playsOn())
                .of("wolf-pack", t -> t.deck(IT, IDLE, IT, IT).hits() == 3)
                .of("red-tide", t -> t.before("red=").hitsHarderThan(t))
                .of("blood-rush", t -> t.healed() == 0 && t.before("red=play 1").healed() > 0)
                .of("echo-strike", t -> t.after(HIT).dealt() > 10 + t.dealt())
                .of(
                        "execute",
                        t -> t.hits() > 1
                                && t.foeHp(1).blows().get(0) > t.blows().get(0))
                .of("overswing", t -> t.strikes() && holds(t, "wound"))
                .of(
                        "war-cry",
                        t -> t.deck(IT, IDLE, IDLE, IDLE, "dmg 1", HIT).blows().equals(List.of(10)))
                .of("first-cut", t -> t.gives(BLEED) && t.hitsHarderThan(t.late()))
                .of("nick", t -> t.playsOn() && t.given(BLEED) > t.late().given(BLEED))
                .of("shield-slam", t -> t.gains(ARMOR) && t.having(ARMOR, 9).hitsHarderThan(t))
                .of("barbed-oil", t -> t.deck("red=dmg 20", IDLE, IT).gives(BLEED))
                .tests();
    }

    @TestFactory
    List<DynamicTest> purpleCards() {
        return cards(card -> card.colour() == Colour.PURPLE)
                .of("left-jab", t -> t.strikes() && t.playsOn())
                .of("flow", t -> t.playsOn() && t.after("").played() > t.played() + 1)
                .of(
                        "right-upper",
                        t -> t.crits() == 0
                                && !t.playsOn()
                                && t.after("").crits() == 1
                                && t.after("").playsOn())
                .of("finisher", t -> t.after("").hits() > t.hits())
                .of(
                        "shadow-step",
                        t -> t.strikes() && !t.playsOn() && t.after("purple=").playsOn())
                .of("rapid-jabs", t -> t.strikes() && t.hits() > 1)
                .of("hidden-blades", t -> holds(t, "shiv") && t.playsOn())
                .of("take-aim", t -> t.before(HIT).crits() == 1)
                .of("phantom-jabs", t -> t.crits() > 1 && t.playsOn())
                .of("ambush", t -> t.crits() == 0 && t.having(DODGE, 1).crits() == 1)
                .of("sidestep", t -> t.against(HIT).rounds(1).dodges() == 1)
                .of(
                        "vanish",
                        t -> t.gains(EVADE)
                                && t.gains(CRIT)
                                && !t.after("play 1").playsOn())
                .of("footwork", t -> t.rounds(10).gains(DODGE) && t.playsOn())
                .of(
                        "hit-and-run",
                        t -> t.before("dmg 50").gains(DODGE)
                                && !t.before("dmg 1").gains(DODGE))
                .of("electric-jab", t -> t.before(HIT).dealt() > 10)
                .of("thunderstruck", t -> t.strikes() && t.foeHaving(SHOCK, 2).gives(STUN))
                .of(
                        "shock-trap",
                        t -> t.playsOn() && t.deck(IT, IDLE, HIT).rounds(2).dealt() > 10)
                .of("sucker-punch", t -> t.strikes() && t.against(HIT).rounds(1).taken() == 0 && t.trashesItself())
                .of(
                        "wild-jabs",
                        t -> t.playsOn()
                                && !t.deck(IT)
                                        .always(s -> s.hits() == t.deck(IT).hits()))
                .of(
                        "wild-magic",
                        t -> t.me().buffs() == 1 && Status.ALL.stream().anyMatch(t::gives))
                .of(
                        "long-shot",
                        t -> t.hp(99).strikes()
                                && t.foeHp(99).hits() == 0
                                && t.foeHp(99).taken() > 0)
                .of("pumped-up", t -> t.gains(MIGHT) && t.before(HIT).dealt() > 10)
                .of("double-up", t -> t.before(HIT).hits() > 1)
                .of("mimic", t -> t.after(HIT).blows().equals(List.of(10, 10)))
                .of("sap", t -> t.against(HIT).rounds(1).taken() < 10 && t.playsOn())
                .of("hex", t -> t.gives(WEAK) && t.deck(IT, IDLE, HIT).strikes())
                .of("snowball", EveryCardTest::grows)
                .of("riffle", t -> t.me().shuffles > 0 && t.playsOn())
                .of("cyclone", t -> t.strikes() && t.deck("shuffle", IDLE, IT).hits() > t.hits())
                .of("pickpocket", t -> t.against(HIT).strikes() && t.playsOn())
                .of("opening-flurry", t -> t.playsOn() && t.hitsHarderThan(t.late()))
                .of("arc-lash", t -> t.hits() > 1 && t.foeHaving(SHOCK, 2).gives(STUN))
                .of("overload", t -> t.before(HIT).dealt() > 10)
                .of("counter", t -> t.strikes() && t.gains(DODGE))
                .of("grand-heist", t -> t.against(HIT).strikes() && t.foe().size(Fighter.TRASH) > 0)
                .tests();
    }

    @TestFactory
    List<DynamicTest> basicAndEnemyCards() {
        return cards(card -> card.colour() == Colour.GREY && !card.id().equals("wind-up"))
                .of("punch", Trial::strikes)
                .of("mend", t -> t.me().hp() > HP)
                .of("parry", t -> t.against(HIT).rounds(1).dodges() == 1)
                .of("shiv", t -> t.strikes() && t.playsOn() && t.trashesItself())
                .of("wound", Trial::trashesItself)
                .of(
                        "surprise-attack",
                        t -> t.late().hitsHarderThan(t)
                                && t.having(DODGE, 2).crits() == 1
                                && !t.having(DODGE, 2).me().has(DODGE))
                .of("hide", t -> t.gains(DODGE))
                .of("big-punch", t -> t.strikes() && t.late().hitsHarderThan(t))
                .of("swipe", t -> t.strikes() && t.hits() > 1)
                .of("hunker", t -> t.gains(THICK_SKIN))
                .of("vicious-peck", t -> t.strikes() && t.gives(BLEED))
                .of("rake", t -> t.strikes() && t.hits() > 1)
                .of("focused", t -> t.playsOn() && t.trashesItself())
                .of("flare", t -> t.strikes() && t.gives(BURN) && t.trashesItself())
                .of("cold-bite", t -> t.strikes() && t.gives(CHILL))
                .of("icicle", t -> t.foeHaving(FROZEN, 2).hitsHarderThan(t))
                .of("toad-spit", t -> t.gives(TOXIC))
                .of("poison-bite", t -> t.strikes() && t.gives(TOXIC))
                .of("zap", t -> t.strikes() && t.foeHaving(SHOCK, 2).gives(STUN))
                .of("harden", t -> t.gains(ARMOR))
                .of("rend", t -> t.gives(BLEED))
                .of("maul", t -> t.strikes() && t.late().hitsHarderThan(t))
                .tests();
    }

    @Test
    void windUpAloneIsMeantToDoNothingButSpendTheTurn() {
        Trial trial = new Trial(MadeUp.CONTENT.card("wind-up")).before(HIT);
        assertThat(trial.order()).containsExactly("wind-up");
        assertThat(List.of(
                        trial.dealt(),
                        trial.healed(),
                        trial.trashed(),
                        trial.me().buffs()))
                .containsOnly(0);
    }

    @TestFactory
    List<DynamicTest> potions() {
        return new Claims(MadeUp.CONTENT.potions())
                .of("regen-potion", t -> t.gains(REGEN))
                .of("damage-potion", t -> t.deck("*" + IDLE).strikes())
                .of("strength-potion", t -> t.gains(STRENGTH) && t.raises(Trial::dealt))
                .of("adrenaline-potion", Trial::playsOn)
                .of("crit-potion", t -> t.deck(BLOW).crits() == 1)
                .of("dodge-potion", t -> t.gains(DODGE))
                .tests();
    }

    private static boolean grows(Trial trial) {
        List<Integer> blows = trial.deck(IT).rounds(2).blows();
        return blows.size() == 2 && blows.get(1) > blows.get(0);
    }

    private static boolean holds(Trial trial, String id) {
        return trial.me().cards.stream().anyMatch(card -> card.id().equals(id));
    }
}
