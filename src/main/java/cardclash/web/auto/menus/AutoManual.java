package cardclash.web.auto.menus;

import cardclash.auto.content.Build;
import cardclash.auto.content.Charm;
import cardclash.auto.content.Content;
import cardclash.auto.content.Status;
import cardclash.auto.run.AutoRun;
import cardclash.web.widgets.Manual;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** Auto Battler's How to Play. */
public final class AutoManual {
    private AutoManual() {}

    public static HTMLElement page(Content content) {
        List<String> charms = new ArrayList<>();
        for (Charm charm : content.charms()) {
            charms.addAll(List.of(charm.title(), charm.text().plain()));
        }
        List<String> builds = new ArrayList<>();
        for (Build build : content.builds()) {
            builds.addAll(List.of(build.title(), build.text(0).plain()));
        }
        List<String> statuses = new ArrayList<>();
        for (Status status : Status.ALL) {
            statuses.addAll(List.of(status.title(), status.rule(content.limits())));
        }
        return new Manual()
                .topic(
                        "🦖",
                        "The run",
                        "You build the deck, and it fights by itself. Win " + AutoRun.FIGHTS
                                + " fights to take the run. Tap any enemy in the strip at the top to see its HP, trait and cards.",
                        "A win scores " + AutoRun.POINTS
                                + ", and more for the HP and the rounds that you had left. So does each life left after the tenth. You may then fight on, for as long as you last.")
                .topic(
                        "🎴",
                        "Drafting",
                        "Before each fight you take up to " + content.balance().cardPicks() + " of "
                                + content.balance().cardOffers()
                                + " cards. A weak card dilutes your deck, so you may take fewer. Rerolls must last the whole run. Merge takes a second copy as an upgrade of the first, if it has a number to raise.",
                        "From fight 2, the draft leads to a relic, which lasts the run, or to a choice of charm shops.")
                .topic(
                        "⭐",
                        "Builds",
                        "Each card that you draft counts for a build, such as Bleed or Frost. Three cards of one earn its bonus, and five its Mastery. Drafts lean towards the build that you hold most of.",
                        "Some cards and bonuses fade: they are strong early, and lose a part with each win.")
                .topic(
                        "⛓️",
                        "Manage Deck",
                        "Tap an item in the tray, then a card that lights up. A new item is taken up already. A chain takes two taps: the first card, then the one to follow it.",
                        "A card holds two charms, a potion and a chain each way. Tap a card to take them off again; outside a battle that is always free.")
                .topic(
                        "⚔️",
                        "Battles",
                        "There is no hand and no energy. On its turn each side plays the top card of its deck, and more if a card says so. Played cards are shuffled back when the deck runs out; trashed ones are not, and a side with no cards loses.",
                        "Every battle starts at max HP, which grows with each win. Healing can pass it. If both sides stand after round "
                                + content.limits().rounds()
                                + ", the higher HP wins. Pausing, stepping and skipping never change the result.")
                .topic(
                        "❤️",
                        "Lives",
                        "You have " + content.balance().lives()
                                + ". A loss costs one and rewinds to that fight's draft, with the same offers and the same enemy, so you can try another idea.")
                .topic(
                        "👑",
                        "Tiers and the daily run",
                        "A win opens the next of ten tiers, under Tiers on the title. Each adds a hardship, and scores more. The daily run deals you a hero and a twist.")
                .topic(
                        "🤺",
                        "Duels",
                        "At the end of a run or of a friend's replay, Duel sets its deck against another, many times and from both seats. Share gives the link that a friend needs.")
                .controls(
                        "Take that offer",
                        "Fight, or continue",
                        List.of(
                                "D",
                                "Your deck",
                                "Space",
                                "Pause or play a battle",
                                "Arrows",
                                "Step a card back or forward",
                                "S",
                                "Skip to the result"))
                .terms("Builds", builds)
                .terms("Charms", charms)
                .terms("Statuses", statuses)
                .element();
    }
}
