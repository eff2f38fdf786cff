package cardclash.web.workshop;

import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.testId;

import cardclash.bots.judge.Verdict;
import cardclash.core.data.Json;
import cardclash.core.data.Lists;
import cardclash.core.pack.Draft;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Tunables;
import cardclash.editor.Checked;
import cardclash.store.ModeName;
import cardclash.web.coach.Coach;
import cardclash.web.coach.Question;
import cardclash.web.coach.Refusal;
import cardclash.web.dom.Dom;
import cardclash.web.dom.Focus;
import cardclash.web.dom.Notices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Has the worker judge the pack's entries, and shows the verdict on the chosen one. A verdict goes when its entry changes. */
final class BalanceTest {
    private final Editing editing;
    private final Runnable heard;
    private final Coach coach = new Coach();
    private final Map<String, Verdict> verdicts = new HashMap<>();
    /** Each entry under test, as it was written then. */
    private final Map<String, String> asked = new HashMap<>();

    private final HTMLElement bar =
            attr(attr(el("div", "review-bar grow", el("i", "")), "role", "progressbar"), "aria-label", "Balance test");
    private final HTMLElement progress =
            el("div", "ws-line", bar, testId(button("button small quiet", "Cancel", this::cancel), "pack-test-cancel"));
    private final VerdictView view;
    private final HTMLElement root;
    private boolean working;

    BalanceTest(Editing editing, Runnable heard, Consumer<String> watch) {
        this.editing = editing;
        this.heard = heard;
        view = new VerdictView(this::apply, watch);
        root = testId(el("section", "ws-panel", progress, view.element()), "pack-verdict");
    }

    HTMLElement element() {
        return root;
    }

    Map<String, Verdict> verdicts() {
        return verdicts;
    }

    /** The pack must have no problem. The entry {@code first} is judged first. */
    void start(List<String> all, String first) {
        if (all.isEmpty()) {
            Notices.show("pack", "⚠️", "There is nothing to test. Add a card first.");
            return;
        }
        List<String> keys = new ArrayList<>(all);
        keys.remove(first);
        keys.add(0, first);
        coach.stop();
        working = true;
        showProgress(0);
        Checked checked = editing.checked();
        for (String key : keys) {
            verdicts.remove(key);
            asked.put(key, written(checked, key));
        }
        String question = Json.object()
                .put("pack", editing.draft().pack().compact())
                .put("keys", Json.of(keys, Json::of))
                .toString();
        coach.ask(
                new Question(Question.Kind.JUDGE, ModeName.of(checked.rulebook().id()), question),
                this::hear,
                this::fail);
        heard.run();
        Dom.reveal(root);
    }

    private static String written(Checked checked, String key) {
        Entry entry = checked.faulty().contains(key) ? null : checked.catalog().find(key);
        return entry == null ? "" : checked.rulebook().id() + entry.written(entry.id());
    }

    private void hear(Json answer) {
        if (Refusal.in(answer) != null) {
            fail();
            return;
        }
        working = answer.flag(Question.MORE);
        showProgress(answer.get("percent").asInt());
        for (Json each : answer.get("verdicts").asList(0, Integer.MAX_VALUE)) {
            Verdict verdict = Verdict.read(each);
            if (asked.containsKey(verdict.key())) {
                verdicts.put(verdict.key(), verdict);
            }
        }
        heard.run();
    }

    private void showProgress(int percent) {
        attr(bar, "aria-valuenow", String.valueOf(percent))
                .getStyle()
                .setProperty("--done", Math.max(3, percent) + "%");
    }

    private void fail() {
        working = false;
        heard.run();
        Notices.show("pack", "⚠️", Coach.UNAVAILABLE);
    }

    private void cancel() {
        coach.stop();
        working = false;
        Focus.across(heard);
    }

    Json memory() {
        Json all = Json.array();
        verdicts.forEach((key, verdict) -> all.add(verdict.toJson().put("written", asked.getOrDefault(key, ""))));
        return all;
    }

    /** Takes up those verdicts of a {@link #memory} whose entries are as they were. */
    void recall(Json memory) {
        for (Json each : memory.asList(0, Integer.MAX_VALUE)) {
            Verdict verdict = Verdict.read(each);
            verdicts.put(verdict.key(), verdict);
            asked.put(verdict.key(), each.get("written").asText(Integer.MAX_VALUE));
        }
        follow(editing.checked());
        heard.run();
    }

    void forget() {
        coach.stop();
        working = false;
        verdicts.clear();
        asked.clear();
    }

    void follow(Checked now) {
        for (String key : new ArrayList<>(asked.keySet())) {
            if (!written(now, key).equals(asked.get(key))) {
                asked.remove(key);
                verdicts.remove(key);
            }
        }
        if (asked.isEmpty() && working) {
            forget();
        }
    }

    void show(String key) {
        Verdict verdict = verdicts.get(key);
        Entry entry = editing.checked().catalog().find(key);
        Dom.show(root, working || verdict != null);
        Dom.show(progress, working);
        view.show(verdict, entry);
    }

    /** Gives the entry its fair number, and tests that. */
    private void apply(String key, Verdict.Fix fix) {
        Tunables tunables = new Tunables(editing.checked().catalog());
        for (String name : tunables.namesIn(key)) {
            if (name.endsWith("." + fix.number())) {
                editing.replace(
                        editing.draft()
                                .under(new Draft(tunables.pack("fix", Map.of(name, fix.value()))
                                        .source())),
                        key);
                break;
            }
        }
        if (editing.checked().problems().isEmpty()) {
            List<String> again = new ArrayList<>(working ? asked.keySet() : List.of());
            again.remove(key);
            start(Lists.plus(again, key), key);
        }
    }
}
