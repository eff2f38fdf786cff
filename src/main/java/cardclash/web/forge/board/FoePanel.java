package cardclash.web.forge.board;

import static cardclash.web.dom.Dom.art;
import static cardclash.web.dom.Dom.attr;
import static cardclash.web.dom.Dom.button;
import static cardclash.web.dom.Dom.clear;
import static cardclash.web.dom.Dom.el;
import static cardclash.web.dom.Dom.setText;
import static cardclash.web.dom.Dom.srOnly;
import static cardclash.web.dom.Dom.testId;
import static cardclash.web.dom.Dom.toggle;

import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.Intent;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Wave;
import cardclash.forge.run.Preview;
import cardclash.web.dom.Dom;
import cardclash.web.forge.cards.CardFace;
import cardclash.web.widgets.Meter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** One enemy: its intent above, and its HP, shield, statuses and abilities below. A tap targets it. */
public final class FoePanel {
    private static final List<String> STATUS_ART = List.of("💔", "🥀", "🎯", "🩸", "🧊");

    final HTMLElement panel;
    final HTMLElement portrait;
    private final HTMLElement intentArt = art("⚔️");
    private final HTMLElement intentWord = srOnly("");
    private final HTMLElement intentValue = el("span", "");
    private final HTMLElement intent = testId(el("span", "intent", intentArt, intentWord, intentValue), "intent");
    private final HTMLElement chips = el("span", "foe-chips");
    private final HTMLElement loss = testId(el("b", "foe-loss"), "queued");
    private final Meter hp = new Meter();
    private List<Badge> shown = List.of();

    /** A chip. Where room is short its word is hidden, and the picture and figure stand for it. */
    private record Badge(String css, String art, String word, String figure) {}

    FoePanel(Foe foe, Runnable target) {
        portrait = el("span", "portrait", art(foe.enemy.art()));
        panel = Dom.append(
                button("foe enemy panel tier-" + foe.enemy.tier().id(), "", target),
                testId(el("b", "foe-name", foe.enemy.name()), "name"),
                intent,
                portrait,
                el("span", "foe-hp", hp.element(), loss),
                chips);
        Dom.move(testId(panel, "enemy"), "target");
    }

    public static String statusArt(int status) {
        return STATUS_ART.get(status);
    }

    void show(Fight fight, Foe foe, @Nullable Preview coming) {
        boolean doomed = coming != null && coming.kills().contains(foe.key);
        int queued = coming == null ? 0 : foe.hp - coming.hpLeft().getOrDefault(foe.key, foe.hp);
        Intent next = fight.intent(foe);
        MoveKind move = next.kind();
        String kind = next.frozen()
                ? "frozen"
                : move == MoveKind.SHIELD ? "block" : move.usage().id();
        Dom.setArt(intentArt, next.frozen() ? "🧊" : move.art());
        setText(intentWord, next.frozen() || !move.hasNumber() ? " " : " " + move.title() + " ");
        setText(intentValue, next.frozen() ? "Frozen" : move.hasNumber() ? String.valueOf(next.value()) : move.title());
        attr(intent, "data-kind", kind);
        hp.show(foe.hp, foe.maxHp, queued);
        setText(loss, doomed ? "KO" : queued > 0 ? "−" + queued : "");
        attr(panel, "aria-pressed", String.valueOf(foe.key == fight.target));
        toggle(panel, "down", !foe.standing());
        toggle(panel, "shielded", foe.shield > 0);
        toggle(panel, "doomed", doomed);
        List<Badge> badges = badges(fight, foe, next);
        if (!badges.equals(shown)) {
            shown = badges;
            clear(chips);
            for (Badge badge : badges) {
                HTMLElement chip = el(
                        "span",
                        "badge " + badge.css,
                        art(badge.art),
                        el("span", "badge-word", " " + badge.word + " "),
                        el("b", "", badge.figure));
                chips.appendChild(badge.css.equals("block") ? testId(chip, "block") : chip);
            }
        }
    }

    private static List<Badge> badges(Fight fight, Foe foe, Intent next) {
        List<Badge> badges = new ArrayList<>();
        if (foe.shield > 0) {
            badges.add(new Badge("block", "🛡️", "Shield", String.valueOf(foe.shield)));
        }
        for (int i = 0; i < Keyword.STATUSES.size(); i++) {
            Keyword status = Keyword.STATUSES.get(i);
            if (foe.status(status) > 0 && status != Keyword.FREEZE) {
                badges.add(new Badge("ailment", statusArt(i), status.title(), String.valueOf(foe.status(status))));
            }
        }
        if (foe.enemy.stances().size() > 1) {
            badges.add(new Badge(
                    "alert",
                    "👑",
                    "Phase",
                    foe.phase() + "/" + foe.enemy.stances().size()));
        }
        Intent.Coming coming = next.woundUp();
        if (coming != null) {
            String when = coming.rounds() == 1 ? " next" : " in " + coming.rounds();
            badges.add(new Badge("alert", coming.kind().art(), coming.kind().title(), coming.value() + when));
        }
        if (next.charging()) {
            badges.add(new Badge("alert loud", "⏳", "Charging", ""));
        }
        addWave(badges, "Immune", foe.immunity);
        addWave(badges, "Attuned", foe.attuned);
        for (Ability.Use use : foe.abilities()) {
            Ability ability = use.ability();
            if (ability == Ability.IMMUNE || ability == Ability.IMMUNE_TO_DECK) {
                continue;
            }
            boolean acts = ability.kind() == Ability.Kind.UPKEEP || ability.kind() == Ability.Kind.HEX;
            String css = acts && use.isDue(fight.round) && !next.frozen() ? "due" : "";
            badges.add(new Badge(css, ability.art(), ability.title(), use.figure()));
        }
        return badges;
    }

    private static void addWave(List<Badge> badges, String word, @Nullable Wave wave) {
        if (wave != null) {
            badges.add(new Badge("typed loud " + wave.id(), CardFace.icon(wave), word, wave.title()));
        }
    }
}
