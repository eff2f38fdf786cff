package cardclash.auto;

import static cardclash.auto.Card.Rarity.COMMON;
import static cardclash.auto.Card.Rarity.MYTHIC;
import static cardclash.auto.Card.Rarity.RARE;

import java.util.List;

/** Every card and potion. */
final class Cards {
    static final List<Card> ALL = List.of(
            basic("punch", "👊", "dmg 4"),
            basic("mend", "🩹", "heal 5"),
            basic("parry", "🤺", "dodge 1"),
            basic("shiv", "🔪", "dmg 3; play 1; Trash"),
            basic("wound", "🤕", "Trash"),
            green("bulk-up", "💪", COMMON, "strength", "strength 3"),
            green("deep-roots", "🌳", COMMON, "strength", "dmg 5; strength 3, if after green"),
            green("trample", "🐘", COMMON, "strength", "dmg 6; play 1, if dealt >= 9"),
            green("boulder-bash", "🪨", COMMON, "strength", "dmg 4, add 2 per strength"),
            green("rising-sap", "🌱", RARE, "strength", "on turn: strength 1; play 1; Trash"),
            green("titan-growth", "🏔️", MYTHIC, "strength", "strength 2 per strength; play 1; Trash"),
            green("harvest", "🌾", COMMON, "heal", "heal played-battle"),
            green("regrowth", "🌿", COMMON, "heal", "heal 4; repeat 1 if after green"),
            green("regeneration", "🍃", COMMON, "heal", "regen 3"),
            green("thorn-bloom", "🌹", COMMON, "heal", "dmg last-heal; play 1"),
            green("bless", "🙏", RARE, "heal", "strength regen; regen 3"),
            green("giant-stomp", "🦶", RARE, "heal", "dmg 30% hp"),
            green("overgrowth", "🌴", RARE, "heal", "heal 7; dmg excess-hp"),
            green("sun-blessing", "☀️", RARE, "heal", "on heal: heal 2; on heal: dmg 50% last-heal; Trash"),
            green("bee-swarm", "🐝", RARE, "heal", "dmg 3; Reflex heal"),
            green("spores", "🍄", COMMON, "toxic", "toxic 4"),
            green("venom-fang", "🐍", COMMON, "toxic", "dmg 3; toxic 2"),
            green("fester", "🦠", RARE, "toxic", "toxic 4; toxic foe.toxic"),
            green("cold-snap", "🌨️", COMMON, "frost", "dmg 7; chill 3"),
            green("frostbite", "🥶", COMMON, "frost", "dmg 5; chill 2"),
            green("ice-bolt", "🧊", COMMON, "frost", "dmg 5, mul 3 if foe.frozen; chill 1"),
            green("glacier", "🗻", RARE, "frost", "on turn: chill 1; on turn: dmg 8, if foe.frozen; play 1; Trash"),
            green("thick-skin", "🦏", COMMON, "armor", "thick-skin 4; play 1"),
            green("rock-breaker", "⛏️", COMMON, "armor", "foe.set armor 0; dmg 6; armor 2"),
            green("stone-form", "🗿", RARE, "armor", "stone 1; armor 3"),
            green("pure-strike", "🕊️", COMMON, "calm", "dmg 5, mul 2 if buffs = 0; cleanse"),
            green("not-so-gentle", "😤", COMMON, "calm", "dmg 12, if dealt-last-turn = 0"),
            green("morning-fog", "🌫️", RARE, "calm", "fog 3; heal 7"),
            green("evergrowing-club", "🏏", COMMON, "growth", "dmg 2 + round"),
            green("acorn", "🌰", RARE, "growth", "dmg 4, grow 2 forever if hits; Endless"),
            green("bamboo", "🎋", RARE, "growth", "heal 4, grow 2, grow-times 1"),
            green("treefall", "🌲", COMMON, "bulk", "dmg 6, crit if mostly green"),
            green("landslide", "⛰️", RARE, "bulk", "dmg deck"),
            green("erode", "🐛", RARE, "mill", "foe.trash 1; heal 5"),
            green("decay", "🍂", RARE, "mill", "brittle 1; play 1; Once"),
            red("gash", "🩸", COMMON, "bleed", "bleed 2"),
            red("eviscerate", "🗡️", COMMON, "bleed", "dmg 3, times foe.bleed, if foe.bleed else bleed 4"),
            red("bloodbath", "🛁", COMMON, "bleed", "bleed 5; me.bleed 5"),
            red("searing-blade", "⚔️", COMMON, "bleed", "dmg 7; burn 2; bleed 2"),
            red("serrate", "🪚", RARE, "bleed", "dmg 4; bleed dealt"),
            red("blood-boil", "♨️", RARE, "bleed", "me.burn bleed; strength 2 + bleed; set bleed 0"),
            red("hemorrhage", "💉", MYTHIC, "bleed", "bleed 9 per foe.bleed; play 2; Trash"),
            red("fire-spark", "🕯️", COMMON, "burn", "burn 2; play 1"),
            red("flash-fire", "🧨", COMMON, "burn", "dmg foe.burn; play 1"),
            red("fan-the-fire", "🌬️", COMMON, "burn", "burn 3; burn foe.burn"),
            red("pillars-of-fire", "🏛️", COMMON, "burn", "dmg 7, times 2; me.burn 1"),
            red("phoenix-fire", "🦅", COMMON, "burn", "dmg 6; burn dealt"),
            red("firestorm", "🌋", RARE, "burn", "dmg 15; burn 4; me.dmg 2; me.burn 1"),
            red("phoenix-heart", "🐣", RARE, "burn", "rebirth 1; on turn: me.burn 1; play 1; Trash"),
            red("reckless-swing", "🪓", COMMON, "low-hp", "dmg 10; me.dmg 2"),
            red("reap", "🦇", COMMON, "low-hp", "dmg 6, steal"),
            red("frenzy", "🐗", COMMON, "low-hp", "dmg 2, times 2, mul 2 if rally"),
            red("grudge", "😠", COMMON, "low-hp", "dmg hurt-battle"),
            red("retaliate", "💢", COMMON, "low-hp", "dmg 7, add 3 if hurt-turn"),
            red("vengeance", "👹", RARE, "low-hp", "dmg missing-hp; Trash"),
            red("brink", "⚖️", RARE, "low-hp", "set hp 50% max-hp; play 2; Trash"),
            red("blood-pact", "📜", MYTHIC, "low-hp", "set hp 50% hp; lifesteal 99; play 1; Trash"),
            red("fireball", "☄️", COMMON, "trash", "dmg 7; play 1; Trash"),
            red("burn-bridges", "🌉", COMMON, "trash", "trash 2; play 2"),
            red("ash-storm", "🌪️", RARE, "trash", "dmg 6 + 3 per trashed + 2 per foe.trashed"),
            red("pyre", "⚱️", RARE, "trash", "on trash: heal 1; on trash: dmg 2; play 1; Trash"),
            red("raise-ashes", "🧟", MYTHIC, "trash", "cast trashed; Trash"),
            red("iron-hide", "🛡️", COMMON, "armor", "armor 6"),
            red("fortify", "🏰", COMMON, "armor", "armor 4; armor armor"),
            red("armor-burst", "💥", RARE, "armor", "dmg 2 per armor; set armor 0; play 1"),
            red("wolf-pack", "🐺", COMMON, "bulk", "dmg 6; cast namesakes"),
            red("red-tide", "🌊", COMMON, "bulk", "dmg 4 + red-cards"),
            red("blood-rush", "🫀", COMMON, "bulk", "dmg 7, steal if after red; Follows red"),
            red("echo-strike", "🔁", COMMON, "burst", "dmg last-hit"),
            red("execute", "🪦", COMMON, "burst", "dmg 4, times 2, mul 2 if foe.hp < 7"),
            red("overswing", "🔨", COMMON, "burst", "dmg 13; create wound 1"),
            red("war-cry", "📣", RARE, "burst", "cast best-attack; play 1; Trash"),
            red("barbed-oil", "🧪", RARE, "buff", "next(bleed 50% dealt); play 1; Leads red"),
            purple("left-jab", "🤛", COMMON, "combo", "dmg 1; play 1"),
            purple("flow", "🌀", COMMON, "combo", "play 1; play 1, if momentum"),
            purple("right-upper", "🥊", COMMON, "combo", "dmg 4, crit if momentum; play 1, if momentum"),
            purple("finisher", "🏁", COMMON, "combo", "dmg 2; repeat played-turn"),
            purple("shadow-step", "👣", COMMON, "combo", "dmg 6; play 1, if after purple"),
            purple("rapid-jabs", "🥋", COMMON, "combo", "dmg 3, times 3"),
            purple("hidden-blades", "🧥", RARE, "combo", "create shiv 2; play 1; Once"),
            purple("take-aim", "🎯", COMMON, "crit", "next(crit); play 1"),
            purple("phantom-jabs", "👻", RARE, "crit", "dmg 0, times 3, crit; play 1"),
            purple("ambush", "🦂", COMMON, "crit", "dmg 7, crit if dodge"),
            purple("sidestep", "💨", COMMON, "dodge", "dodge 2"),
            purple("vanish", "🥷", RARE, "dodge", "evade 99; crit 1; end"),
            purple("footwork", "🩰", RARE, "dodge", "on card every 4: dodge 1; play 1; Trash"),
            purple("hit-and-run", "🪤", RARE, "dodge", "on hit: dodge 1, if dealt > 7; play 1; Trash"),
            purple("electric-jab", "🔌", COMMON, "shock", "shock 1; play 1"),
            purple("thunderstruck", "🌩️", COMMON, "shock", "dmg 4; shock 2"),
            purple("shock-trap", "🔋", COMMON, "shock", "on turn once: shock 2; play 1"),
            purple("sucker-punch", "💫", RARE, "shock", "dmg 5; stun 1; Trash"),
            purple("wild-jabs", "🎲", COMMON, "luck", "dmg 1, times 1..4; play 1"),
            purple("wild-magic", "🔮", COMMON, "luck", "random-debuff 2; random-buff 2"),
            purple("long-shot", "🎰", RARE, "luck", "dmg 18, miss if hp > foe.hp; me.dmg 2, if misses"),
            purple("pumped-up", "🏋️", COMMON, "buff", "might 2; play 1"),
            purple("double-up", "👥", RARE, "buff", "next(repeat 1); play 1"),
            purple("mimic", "🪞", RARE, "buff", "cast last-attack"),
            purple("sap", "🕷️", COMMON, "calm", "foe.strength -1; play 1"),
            purple("hex", "🧿", COMMON, "calm", "weak 3; cast top-attack"),
            purple("snowball", "⛄", RARE, "growth", "dmg 3, grow x2"),
            purple("riffle", "🔀", RARE, "shuffle", "shuffle; play 1; Once"),
            purple("cyclone", "🎠", RARE, "shuffle", "dmg 5, times 1 + shuffles; Reflex shuffle"),
            purple("pickpocket", "🧤", RARE, "mill", "cast foe-top; play 1"),
            purple("grand-heist", "💎", MYTHIC, "mill", "foe.trash 2; cast foe-trashed; Trash"),
            enemy("surprise-attack", "🙀", "dmg 4 + n, crit if dodge; set dodge 0"),
            enemy("hide", "🕳️", "dodge 1"),
            enemy("wind-up", "⏱️", ""),
            enemy("big-punch", "🤜", "dmg 9 + n"),
            enemy("swipe", "🐾", "dmg 3, times 2"),
            enemy("hunker", "🐚", "thick-skin 4"),
            enemy("vicious-peck", "🐓", "dmg 1; bleed 2"),
            enemy("rake", "🐔", "dmg 1, times 3"),
            enemy("focused", "🧐", "play 2; Trash"),
            enemy("flare", "🎆", "dmg 3; burn 3; Trash"),
            enemy("maul", "🐻", "dmg 2 + n"));

    static final List<Card> POTIONS = List.of(
            potion("regen-potion", "🍵", "regen 5"),
            potion("damage-potion", "💣", "dmg 12"),
            potion("strength-potion", "🥩", "strength 4"),
            potion("adrenaline-potion", "☕", "play 3"),
            potion("crit-potion", "🧃", "crit 3"),
            potion("dodge-potion", "💧", "dodge 2"));

    private Cards() {}

    private static Card green(String id, String art, Card.Rarity rarity, String tag, String rule) {
        return new Card(id, art, Colour.GREEN, rarity, tag, rule);
    }

    private static Card red(String id, String art, Card.Rarity rarity, String tag, String rule) {
        return new Card(id, art, Colour.RED, rarity, tag, rule);
    }

    private static Card purple(String id, String art, Card.Rarity rarity, String tag, String rule) {
        return new Card(id, art, Colour.PURPLE, rarity, tag, rule);
    }

    private static Card basic(String id, String art, String rule) {
        return new Card(id, art, Colour.GREY, Card.Rarity.BASIC, "", rule);
    }

    private static Card enemy(String id, String art, String rule) {
        return new Card(id, art, Colour.GREY, Card.Rarity.ENEMY, "", rule);
    }

    private static Card potion(String id, String art, String rule) {
        return new Card(id, art, Colour.GREY, Card.Rarity.POTION, "", rule);
    }
}
