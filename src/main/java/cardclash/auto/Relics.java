package cardclash.auto;

import static cardclash.auto.Colour.GREEN;
import static cardclash.auto.Colour.GREY;
import static cardclash.auto.Colour.PURPLE;
import static cardclash.auto.Colour.RED;

import java.util.List;

/** The 44 relics. */
final class Relics {
    static final List<Relic> ALL = List.of(
            relic("thorn-crown", "👑", GREEN, "heal-to-damage"),
            relic("world-seed", "🌍", GREEN, "extra-hp 5; hp-goal 40 + 5 per n"),
            relic("bark-plate", "🪵", GREEN, "immune 2"),
            relic("toxic-idol", "🐸", GREEN, "on start: me.toxic 3; hits 3 if toxic"),
            relic("shamanic-wisdom", "📿", GREEN, "on start: strength 1; heals strength"),
            relic("giant-belt", "🦣", GREEN, "on start: strength 3; card-limit 1"),
            relic("extra-thick-skin", "🐊", GREEN, "on start: thick-skin 6"),
            relic("sprouter", "🌼", GREEN, "on hit: regen 3, if dealt >= 10"),
            relic("ember-core", "🔥", RED, "hits 2 if fire-card and burn"),
            relic("war-horn", "📯", RED, "first gains(repeat 1)"),
            relic("rage-mask", "👺", RED, "hits hurt-streak"),
            relic("berserker-tooth", "🦷", RED, "hits 3 if bleed or rally"),
            relic("salamander-cloak", "🦎", RED, "immune 999 if own-turn"),
            relic("spiked-plate", "🦔", RED, "armor-to-strength"),
            relic("inferno-engine", "🚂", RED, "on turn: play 1; min-burn 3"),
            relic("cruel-mirror", "🎭", RED, "double-burn if burn; double-bleed if bleed"),
            relic("eternal-wound", "💔", RED, "on end: bleed 1"),
            relic("madness", "🤪", RED, "on hurt: strength 1, if own-turn"),
            relic("pain-link", "🔗", RED, "on hurt: dmg lost, if own-turn"),
            relic("thundering-strikes", "⛈️", PURPLE, "on crit: shock 1"),
            relic("smoke-scarf", "🧣", PURPLE, "dodge-chance 25"),
            relic("riposte", "🤺", PURPLE, "on dodge: next(mul 2)"),
            relic("war-drum", "🥁", PURPLE, "on foe-hurt every 5: play 1"),
            relic("echo-glove", "🔂", PURPLE, "play-as-passes"),
            relic("storm-jar", "🏺", PURPLE, "shock-lingers"),
            relic("needle-ring", "📌", PURPLE, "on card: dmg 1"),
            relic("loaded-dice", "🎲", PURPLE, "max-rolls"),
            relic("cat-eye", "🐈", PURPLE, "crit-chance 25 if dodged"),
            relic("killer-rhythm", "🎵", PURPLE, "on crit each-turn: play 1"),
            relic("family-crest", "🧬", PURPLE, "hits family"),
            relic("brass-knuckles", "🥊", PURPLE, "punch gains(repeat 1)"),
            relic("adrenaline-rush", "🏃", PURPLE, "on start: play 2"),
            relic("weak-points", "🔍", PURPLE, "crit-chance 25"),
            relic("sneak-attack", "🗡️", PURPLE, "hits 4 if dodge"),
            relic("vampire-fang", "🧛", GREY, "lifesteal-share 25"),
            relic("last-drop", "🍷", GREY, "lifesteal-share 25 if rally"),
            relic("way-of-the-monk", "🧘", GREY, "punch gains(play 1)"),
            relic("quiet-mind", "🌸", GREY, "quiet gains(heal 3; play 1)"),
            relic("cactus", "🌵", GREY, "on end: dmg 1"),
            relic("lodestone", "🧲", GREY, "upgrades-doubled"),
            relic("anvil", "⚒️", GREY, "upgrades-certain"),
            relic("blind-faith", "🙈", GREY, "double-hp; blind-draft"),
            relic("battle-plan", "🗺️", GREY, "order-arranged"),
            new Relic("hourglass", "⏳", GREY, true, Parser.traits("on turn: play 1")));

    private Relics() {}

    private static Relic relic(String id, String art, Colour colour, String rule) {
        return new Relic(id, art, colour, false, Parser.traits(rule));
    }
}
