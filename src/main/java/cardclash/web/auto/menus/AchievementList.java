package cardclash.web.auto.menus;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.auto.content.RuleText;
import cardclash.auto.run.Achievement;
import cardclash.web.auto.cards.Entries;
import cardclash.web.dom.Dialog;
import cardclash.web.shell.Table;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;

/** Every achievement, earned or locked. */
public final class AchievementList {
    private AchievementList() {}

    private static HTMLElement of(Map<String, Integer> records) {
        HTMLElement list = el("div", "entries");
        int count = 0;
        for (Achievement achievement : Achievement.ALL) {
            boolean earned = records.containsKey(AchievementRecords.record(achievement));
            count += earned ? 1 : 0;
            HTMLElement entry = attr(el("div", earned ? "earned" : "locked"), "data-achievement", achievement.id());
            list.appendChild(
                    Entries.of(entry, achievement, earned ? "Earned" : "Locked", new RuleText(achievement.text())));
        }
        return testId(
                el("div", "shelves", el("p", "lead", count + " of " + Achievement.ALL.size() + " earned. "), list),
                "achievements");
    }

    public static HTMLElement link(Table<?> table) {
        return button(
                "button quiet",
                "Achievements",
                () -> Dialog.viewer("achievements", "Achievements")
                        .add(of(table.profile().records()))
                        .open());
    }
}
