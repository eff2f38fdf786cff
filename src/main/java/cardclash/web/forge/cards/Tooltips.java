package cardclash.web.forge.cards;

import static cardclash.web.dom.Dom.el;

import cardclash.core.rule.Word;
import cardclash.forge.battle.Fight;
import cardclash.forge.battle.Foe;
import cardclash.forge.battle.Intent;
import cardclash.forge.battle.Outlook;
import cardclash.forge.content.Ability;
import cardclash.forge.content.Card;
import cardclash.forge.content.Concept;
import cardclash.forge.content.Glossary;
import cardclash.forge.content.Keyword;
import cardclash.forge.content.MoveKind;
import cardclash.forge.content.Stance;
import cardclash.forge.content.Stat;
import cardclash.forge.content.Traits;
import cardclash.forge.content.Wave;
import cardclash.forge.run.ForgeRun;
import cardclash.web.dom.Dom;
import cardclash.web.widgets.Tip;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.teavm.jso.dom.html.HTMLElement;

/** What inspecting something shows. */
public final class Tooltips {
    private Tooltips() {}

    /** Terms with their meanings, for a tooltip or under an effect's text. */
    public static HTMLElement terms(List<Glossary.Term> terms) {
        HTMLElement list = el("span", "glossary");
        for (Glossary.Term term : terms) {
            list.appendChild(Tip.term(term.name(), term.meaning()));
        }
        return list;
    }

    public static HTMLElement both(HTMLElement first, HTMLElement second) {
        return el("div", "tip-pair", first, second);
    }

    /** A glossary term, with a word on how things stand. */
    public static HTMLElement term(Concept concept, String now, Fight fight) {

        return Tip.withNow(Tip.of(concept.title(), concept.meaning(fight::stat)), now);
    }

    /** A relic or zone, with the terms that its text mentions. */
    public static HTMLElement described(String title, String kind, Traits traits, ToIntFunction<Stat> stats) {
        return Dom.append(Tip.of(title, kind, traits.text()), terms(Glossary.of(traits.words(), stats)));
    }

    public static HTMLElement card(Card card, String now, ToIntFunction<Stat> stats) {
        String kind = card.wave().title() + " · " + card.rarity().id() + " · cost " + card.cost();
        return Dom.append(Tip.withNow(Tip.of(card.name(), kind, card.text()), now), terms(Glossary.of(card, stats)));
    }

    public static HTMLElement inHand(ForgeRun run, int place) {
        Fight fight = run.fight();
        Card card = fight.card(Fight.HAND, place);
        Outlook outlook = Outlook.of(run.fight(), place, 0);
        String now = "Now: cost " + fight.cost(place);
        if (card.modes().isEmpty() && !outlook.rolled()) {
            now += (outlook.hits() > 0 ? ", " + outlook.damage() + " damage" : "")
                    + (outlook.hits() > 1 ? " ×" + outlook.hits() : "")
                    + (outlook.shield() > 0 ? ", " + outlook.shield() + " shield" : "");
        }
        now += "." + (outlook.lethal() ? " Playing it kills you." : "")
                + (fight.fillsSlot(place) ? " Fills the next slot." : "")
                + (outlook.isFinal() ? " Final: it cannot be undone." : "");
        return card(card, card.has(Keyword.UNPLAYABLE) ? "" : now, fight::stat);
    }

    public static HTMLElement foe(Fight fight, Foe foe) {
        Intent intent = fight.intent(foe);
        List<Glossary.Term> terms = new ArrayList<>();
        List<Word> said = new ArrayList<>();
        List<String> told = new ArrayList<>();
        if (foe.stance.moves().size() > 1) {
            terms.add(new Glossary.Term(
                    foe.stance.isPattern() ? "Pattern" : "Moves", foe.stance.movesText(fight.scaling::of) + "."));
        }
        for (Stance.Move move : foe.stance.moves()) {
            int number = fight.scaling.of(move);
            Glossary.Term term =
                    new Glossary.Term(move.kind().label(number), move.kind().meaning(number));
            if (move.kind() != MoveKind.ATTACK && move.kind() != MoveKind.SHIELD && !told.contains(term.name())) {
                told.add(term.name());
                terms.add(term);
            }
        }
        for (Ability.Use use : foe.abilities()) {
            terms.add(new Glossary.Term(use.label(), use.meaning()));
            said.addAll(use.words());
        }
        for (Keyword status : Keyword.STATUSES) {
            int count = foe.status(status);
            if (count > 0) {
                String ticks = status == Keyword.BLEED ? " Ticks left: " + foe.bleedTicks + "." : "";
                terms.add(new Glossary.Term(status.label(count), status.meaning(count) + ticks));
            }
        }
        terms.addAll(Glossary.of(said, fight::stat));
        String phase = foe.stance.name().isEmpty() ? "" : " · " + foe.stance.name();
        String figures = "HP " + foe.hp + "/" + foe.maxHp + " · Atk " + intent.baseAttack() + " · Shield " + foe.shield;
        return Dom.append(
                Tip.withNow(Tip.of(foe.enemy.name(), foe.enemy.tier().id() + phase, figures), plans(foe, intent)),
                terms(terms));
    }

    private static String plans(Foe foe, Intent intent) {
        StringBuilder now = new StringBuilder(
                intent.frozen()
                        ? "Frozen."
                        : intent.attack()
                                ? "Will attack for " + intent.value() + "."
                                : intent.kind() == MoveKind.SHIELD
                                        ? "Will gain " + intent.value() + " shield."
                                        : "Now: " + intent.kind().label(intent.value()) + ".");
        now.append(intent.charging() ? " Charging a big attack for next round." : "")
                .append(foe.rebootsLeft() > 0 ? " Reboots left: " + foe.rebootsLeft() + "." : "");
        for (Wave wave : Wave.ALL) {
            now.append(foe.immunity == wave ? " Immune to " + wave.title() + "." : "")
                    .append(foe.attuned == wave ? " Attuned to " + wave.title() + "." : "")
                    .append(
                            foe.adapted(wave) > 0
                                    ? " Armor " + foe.adapted(wave) + " against " + wave.title() + "."
                                    : "");
        }
        return now.toString();
    }
}
