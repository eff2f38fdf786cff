package cardclash.forge;

import static cardclash.forge.Ability.ADAPTIVE_ARMOR;
import static cardclash.forge.Ability.ARMORED;
import static cardclash.forge.Ability.COMPILE;
import static cardclash.forge.Ability.COUNTER;
import static cardclash.forge.Ability.CURSE_HAND;
import static cardclash.forge.Ability.DAMPEN;
import static cardclash.forge.Ability.DEATH_GLITCH;
import static cardclash.forge.Ability.DEATH_STATIC;
import static cardclash.forge.Ability.DEVOUR_TIME;
import static cardclash.forge.Ability.ECHO_JAM;
import static cardclash.forge.Ability.EMPOWER;
import static cardclash.forge.Ability.ENRAGE;
import static cardclash.forge.Ability.FRENZY;
import static cardclash.forge.Ability.GLITCH_HUNGER;
import static cardclash.forge.Ability.GRAVITY;
import static cardclash.forge.Ability.HEAL_ON_KILL;
import static cardclash.forge.Ability.IMMUNE;
import static cardclash.forge.Ability.IMMUNE_TO_DECK;
import static cardclash.forge.Ability.INFECT;
import static cardclash.forge.Ability.INJECT;
import static cardclash.forge.Ability.MEND;
import static cardclash.forge.Ability.MIMIC;
import static cardclash.forge.Ability.OVERWRITE;
import static cardclash.forge.Ability.PHASE_SHIFT;
import static cardclash.forge.Ability.REBOOT;
import static cardclash.forge.Ability.REGEN;
import static cardclash.forge.Ability.SCRAMBLE;
import static cardclash.forge.Ability.SHIELD_ALLIES;
import static cardclash.forge.Ability.SPLIT;
import static cardclash.forge.Ability.STARTS_SHIELDED;
import static cardclash.forge.Ability.STATIC_PULSE;
import static cardclash.forge.Ability.TEMPO_DRAIN;
import static cardclash.forge.Ability.THORNS;
import static cardclash.forge.Ability.VAMPIRIC;
import static cardclash.forge.Rarity.COMMON;
import static cardclash.forge.Rarity.RARE;
import static cardclash.forge.Rarity.UNCOMMON;

import cardclash.forge.Stance.Move;
import java.util.List;

/** The 39 enemies and the one spawn, each with its floor-1 HP and attack. Bosses are in the order of their floors. */
final class Enemies {
    static final String SPAWN = "half-splitter";

    static final List<Enemy> ALL = List.of(
            enemy("signal-drone", "Signal Drone", "🛸", COMMON, 14, 2),
            enemy("pulse-beetle", "Pulse Beetle", "🪲", COMMON, 18, 2),
            enemy("saw-wasp", "Saw Wasp", "🐝", COMMON, 10, 3),
            enemy("noise-imp", "Noise Imp", "👿", COMMON, 8, 4),
            enemy("signal-rat", "Signal Rat", "🐀", COMMON, 12, 2, DEATH_GLITCH.of(1)),
            enemy("static-mite", "Static Mite", "🐜", COMMON, 6, 1, DEATH_STATIC.of(3)),
            enemy("tempo-leech", "Tempo Leech", "🐌", COMMON, 14, 2, TEMPO_DRAIN.of(1)),
            enemy(
                    "heal-sprite",
                    "Heal Sprite",
                    "🧚",
                    COMMON,
                    10,
                    1,
                    MEND.of(3),
                    HEAL_ON_KILL.on().from(6)),
            enemy(
                    "noise-wraith",
                    "Noise Wraith",
                    "👻",
                    UNCOMMON,
                    13,
                    2,
                    INJECT.of(1).every(2)),
            enemy("static-specter", "Static Specter", "🪼", UNCOMMON, 14, 2, STATIC_PULSE.of(1)),
            enemy("iron-brute", "Iron Brute", "🦍", UNCOMMON, 24, 3, ARMORED.of(2)),
            enemy(
                    "saw-stalker",
                    "Saw Stalker",
                    "🐆",
                    UNCOMMON,
                    16,
                    2,
                    FRENZY.on(),
                    COUNTER.of(3).from(6)),
            enemy("thorn-shade", "Thorn Shade", "🦔", UNCOMMON, 15, 2, THORNS.of(2)),
            enemy("sine-leech", "Sine Leech", "🪱", UNCOMMON, 13, 2, VAMPIRIC.of(30)),
            enemy("overclock-bot", "Overclock Bot", "🦿", UNCOMMON, 16, 2, ENRAGE.of(1)),
            enemy("echo-disruptor", "Echo Disruptor", "🦇", UNCOMMON, 18, 3, ECHO_JAM.on()),
            enemy("dampener", "Dampener", "🐸", UNCOMMON, 14, 2, DAMPEN.of(2)),
            enemy("splitter", "Splitter", "🦠", UNCOMMON, 20, 3, SPLIT.on()),
            enemy("waveform-guardian", "Waveform Guardian", "🗿", UNCOMMON, 22, 2, IMMUNE.on()),
            enemy("pulse-mimic", "Pulse Mimic", "🦜", UNCOMMON, 16, 3, MIMIC.of(2)),
            enemy("glitch-hound", "Glitch Hound", "🐺", UNCOMMON, 20, 2, GLITCH_HUNGER.of(1)),
            enemy("curse-caster", "Curse Caster", "🦹", UNCOMMON, 12, 2, CURSE_HAND.on()),
            enemy("shield-relay", "Shield Relay", "🛰️", RARE, 16, 1, STARTS_SHIELDED.of(4), SHIELD_ALLIES.of(3)),
            enemy("regen-drone", "Regen Drone", "🚁", RARE, 22, 2, ARMORED.of(1), REGEN.of(3)),
            enemy(
                    "disruptor-core",
                    "Disruptor Core",
                    "☢️",
                    RARE,
                    18,
                    2,
                    INJECT.of(1).every(2),
                    STATIC_PULSE.of(1)),
            enemy("war-beacon", "War Beacon", "🚨", RARE, 14, 1, EMPOWER.of(2), REGEN.of(1)),
            enemy("phase-phantom", "Phase Phantom", "🫥", RARE, 22, 3, PHASE_SHIFT.on()),
            enemy(
                    "overload-sentinel",
                    "Overload Sentinel",
                    "👹",
                    RARE,
                    28,
                    3,
                    ARMORED.of(2),
                    THORNS.of(1),
                    FRENZY.on()),
            enemy(
                    "the-compiler",
                    "The Compiler",
                    "🖥️",
                    RARE,
                    30,
                    3,
                    COMPILE.of(12).every(3)),
            enemy("time-eater", "Time Eater", "🐊", RARE, 24, 3, DEVOUR_TIME.of(10)),
            enemy("null-sentinel", "Null Sentinel", "🦂", RARE, 35, 4, ARMORED.of(3)),
            enemy("gravity-well", "Gravity Well", "🪐", RARE, 28, 2, GRAVITY.on()),
            enemy("pattern-lock", "Pattern Lock", "🕷️", RARE, 20, 2, SCRAMBLE.on()),
            enemy(
                    "adaptive-shell",
                    "Adaptive Shell",
                    "🐢",
                    RARE,
                    26,
                    3,
                    ADAPTIVE_ARMOR.of(2),
                    INFECT.on().every(2)),
            enemy("half-splitter", "Half-Splitter", "🟢", COMMON, 8, 2),
            boss(
                    "the-debugger",
                    "The Debugger",
                    "🐞",
                    60,
                    5,
                    "debuggers-lens",
                    new Stance(
                            "",
                            100,
                            List.of(new Move(50, true, 3), new Move(30, false, 8), new Move(20, true, 5)),
                            List.of()),
                    stance("Debug Mode", 66, 5, REGEN.of(5)),
                    stance("Patch Deployed", 33, 5, IMMUNE_TO_DECK.on())),
            boss(
                    "the-fault",
                    "The Fault",
                    "🌋",
                    50,
                    7,
                    "fault-line-crystal",
                    stance("", 100, 3, VAMPIRIC.of(20), INJECT.of(2), STATIC_PULSE.of(2))),
            boss(
                    "the-overwriter",
                    "The Overwriter",
                    "🐙",
                    80,
                    10,
                    "overwriters-pen",
                    stance("", 100, 4, ARMORED.of(1)),
                    stance("Overwrite", 75, 4, ARMORED.of(1), OVERWRITE.of(1)),
                    stance("Full Overwrite", 37, 4, ARMORED.of(1), OVERWRITE.of(2))),
            boss(
                    "the-modulator",
                    "The Modulator",
                    "👾",
                    55,
                    12,
                    "modulators-core",
                    stance("", 100, 4, ARMORED.of(1), REGEN.of(2), SHIELD_ALLIES.of(3))),
            boss(
                    "the-infinite-loop",
                    "The Infinite Loop",
                    "🐉",
                    100,
                    15,
                    "loop-fragment",
                    stance("", 100, 4, REGEN.of(5), REBOOT.of(30))));

    private Enemies() {}

    static Enemy enemy(String id, String name, String art, Rarity tier, int hp, int attack, Ability.Use... abilities) {
        return new Enemy(id, name, art, tier, hp, List.of(stance("", 100, attack, abilities)), 0, "");
    }

    private static Enemy boss(String id, String name, String art, int hp, int floor, String drop, Stance... stances) {
        return new Enemy(id, name, art, Rarity.BOSS, hp, List.of(stances), floor, drop);
    }

    private static Stance stance(String name, int percent, int attack, Ability.Use... abilities) {
        return new Stance(name, percent, List.of(new Move(100, true, attack)), List.of(abilities));
    }
}
