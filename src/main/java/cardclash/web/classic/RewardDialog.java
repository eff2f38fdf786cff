package cardclash.web.classic;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.classic.battle.Duel;
import cardclash.classic.battle.OwnedCard;
import cardclash.classic.run.ClassicRun;
import cardclash.classic.run.Reward;
import cardclash.web.dom.Dialog;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Fx;
import cardclash.web.dom.Inspect;
import cardclash.web.dom.Notices;
import cardclash.web.shell.Table;
import cardclash.web.widgets.Tip;
import org.teavm.jso.dom.html.HTMLElement;

/** The three options after a win. */
final class RewardDialog {
    private RewardDialog() {}

    static Dialog open(Table<ClassicRun> table, Runnable viewDeck) {
        ClassicRun run = table.game();
        Duel duel = run.duel();
        boolean champion = duel.foe().champion();
        Dialog dialog = new Dialog("reward triumph", champion ? "Champion Down" : "Victory");
        testId(dialog.element(), "reward");
        dialog.header().appendChild(table.controls().menuButton());
        HTMLElement options = el("div", "options");
        for (int i = 0; i < run.rewards().size(); i++) {
            int action = ClassicRun.take(i);
            HTMLElement option = option(run.rewards().get(i), run, action, () -> table.act(action));
            options.appendChild(option);
            Fx.enter(option, 60 * i);
        }
        String lead = champion
                ? table.isWatching()
                        ? "The player beat a champion."
                        : "You beat a champion. Save the run or keep climbing."
                : duel.foe().name() + " is beaten. Choose one reward.";
        HTMLElement standing = el(
                "div",
                "standing",
                el("span", "chip", art("❤️"), el("b", "", duel.hp() + "/" + duel.maxHp() + " HP")),
                el(
                        "span",
                        "chip",
                        art("⭐"),
                        el("b", "", run.score() + (champion ? " + " + ClassicRun.CHAMPION_POINTS : ""))),
                button("button quiet small", "Your Deck", viewDeck),
                testId(Dom.iconButton("💡", "Hint", table::hint), "reward-hint"));
        return dialog.add(Notices.place(el("div", "", el("p", "lead", lead))), options, standing)
                .open();
    }

    private static HTMLElement option(Reward reward, ClassicRun run, int action, Runnable take) {
        HTMLElement option = attr(
                Dom.move(testId(button("option", "", take), "option"), "reward", action), "data-kind", reward.kind());
        HTMLElement picture = el("span", "option-picture");
        HTMLElement words = el("span", "option-words", el("b", "option-title", reward.title() + " "));
        if (reward instanceof Reward.Upgrade upgrade) {
            OwnedCard before = upgrade.before();
            OwnedCard after = before.upgraded();
            CardFace.identify(Inspect.onHold(option, () -> CardFace.tip(after)), before);
            picture.appendChild(attr(CardFace.of(after), "aria-hidden", "true"));
            if (after.text().equals(before.text())) {
                words.appendChild(el("span", "option-note", "This level changes nothing. "));
            }
            Dom.append(
                    words,
                    change("was", "Lv " + before.level(), before.text()),
                    change("becomes", "Lv " + after.level(), after.text()));
        } else if (reward instanceof Reward.Add add) {
            OwnedCard added = new OwnedCard(add.card(), 0);
            CardFace.identify(Inspect.onHold(option, () -> CardFace.tip(added)), added);
            picture.appendChild(attr(CardFace.of(added), "aria-hidden", "true"));
            Dom.append(
                    words,
                    el("span", "option-note", "A new card for " + add.card().cost() + " energy. "),
                    change("becomes", "Lv 0", added.text()));
        } else {
            describeBoon(reward, run, action, picture, words);
            Inspect.onHold(
                    option,
                    () -> Tip.of(
                            reward.title(), words.querySelector(".option-note").getTextContent()));
        }
        return Dom.append(option, picture, words);
    }

    private static void describeBoon(
            Reward reward, ClassicRun run, int action, HTMLElement picture, HTMLElement words) {
        Duel now = run.duel();
        Duel then = run.after(action).duel();
        boolean rest = reward instanceof Reward.Rest;
        picture.appendChild(el("span", "boon", art(rest ? "🏕️" : "⚡")));
        String note = rest
                ? "Max HP +" + then.content.numbers().restMaxHp() + ", and heal "
                        + then.content.numbers().restHeal() + ". "
                : "More energy on every turn. ";
        Dom.append(
                words,
                el("span", "option-note", note),
                change("was", "Now", rest ? now.hp() + "/" + now.maxHp() + " HP" : now.maxEnergy() + " energy"),
                change(
                        "becomes",
                        "After",
                        rest ? then.hp() + "/" + then.maxHp() + " HP" : then.maxEnergy() + " energy"));
    }

    private static HTMLElement change(String css, String label, String text) {
        return el("span", "change " + css, el("b", "", label + " "), el("span", "", text + " "));
    }
}
