package cardclash.web.panels;

import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.testId;

import cardclash.core.data.Json;
import cardclash.core.game.Replay;
import cardclash.store.ModeName;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** What dealt a run's last blow, and its damage taken by source. The coach works them out from the run's moves. */
public final class DamageReport {
    /** It keeps its height while it is empty, so that the buttons below it never move. */
    public final HTMLElement lastBlow = testId(el("p", "last-blow"), "last-blow");

    public final HTMLElement sources = testId(el("div", "damage-taken"), "damage-taken");

    public DamageReport(Coach coach, ModeName mode, @Nullable Replay replay) {
        if (replay != null) {
            coach.ask(new Question(Question.Kind.RECKONING, mode, replay.encode()), this::show, () -> {});
        }
    }

    private void show(Json answer) {
        if (Refusal.in(answer) != null) {
            return;
        }
        setText(lastBlow, answer.get("lastBlow").asText(Integer.MAX_VALUE));
        List<Json> all = answer.get("sources").asList(0, Integer.MAX_VALUE);
        int most = 0;
        for (Json source : all) {
            most = Math.max(most, source.get("damage").asInt());
        }
        sources.appendChild(el("h3", "side-title", most == 0 ? "No damage taken" : "Damage taken"));
        for (Json source : all) {
            int damage = source.get("damage").asInt();
            HTMLElement row = el(
                    "p",
                    "",
                    el("span", "", source.get("name").asText(Integer.MAX_VALUE) + " "),
                    el("b", "", damage + " "));
            row.getStyle().setProperty("--share", damage + "/" + most);
            sources.appendChild(row);
        }
    }
}
