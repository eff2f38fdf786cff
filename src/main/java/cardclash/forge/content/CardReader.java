package cardclash.forge.content;

import cardclash.core.data.Text;
import cardclash.core.pack.Entry;
import cardclash.core.pack.Field;
import cardclash.core.pack.Kind;
import cardclash.core.pack.Tunables;
import cardclash.core.playbook.Rating;
import cardclash.core.rule.Mistake;
import cardclash.core.rule.Phrase;
import cardclash.core.rule.Role;
import cardclash.core.rule.Rule;
import cardclash.core.rule.Vocabulary;
import cardclash.core.rule.Word;
import java.util.ArrayList;
import java.util.List;

/** Reads [card] sections, and refuses each rule of which some part could never do what it says. */
final class CardReader {
    private static final int MAX_MODES = 6;

    private static final Vocabulary<Combat> MODE_WORDS = RelicReader.fightWords("a card's modes")
            .words(List.of(ForgeVerb.DMG))
            .words(keywords(Keyword.Scope.FACE, Keyword.Scope.HIT, Keyword.Scope.AFFLICTION));

    private static final Vocabulary<Combat> WORDS = RelicReader.fightWords("cards")
            .words(List.of(ForgeVerb.DMG, ForgeVerb.EXHAUST_THIS, Card.MODE))
            .words(keywords(
                    Keyword.Scope.FACE,
                    Keyword.Scope.HIT,
                    Keyword.Scope.AFFLICTION,
                    Keyword.Scope.HELD,
                    Keyword.Scope.PLAYED))
            .moments(List.of(ForgeMoment.DRAWN, ForgeMoment.EXHAUSTED))
            .nesting(MODE_WORDS);

    private static final Field<String> ART = Kind.art("🃏");
    private static final Field<Wave> WAVE =
            Field.choice("wave", Wave.ALL, "Its type.").or("pulse");
    private static final Field<Rarity> RARITY = Field.choice(
                    "rarity",
                    List.of(Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE, Rarity.JUNK),
                    "How seldom it is offered. Junk, such as a Glitch or a Curse, never is.")
            .or("common");
    private static final Field<Integer> COST =
            Field.number("cost", 0, 9, "The energy to play it.").or("1");
    private static final Field<Rule<Combat>> RULE = Field.rule("rule", WORDS, "What it does.");
    private static final Field<Integer> GLITCH_ODDS = Field.number(
                    "glitch-odds", 0, 999, "For a Glitch: its weight against the others when one is created.")
            .or("30")
            .untuned();

    static final Kind KIND = Kind.entry(
            "card", ART, WAVE, RARITY, COST, RULE, GLITCH_ODDS, Notice.ARCHETYPES, Rating.ROLE, Tunables.FIRST_NAME);

    private CardReader() {}

    private static List<Keyword> keywords(Keyword.Scope... scopes) {
        List<Keyword> all = new ArrayList<>();
        for (Keyword keyword : Keyword.ALL) {
            if (List.of(scopes).contains(keyword.scope)) {
                all.add(keyword);
            }
        }
        return all;
    }

    static Card read(Entry entry, int place, Entry numbers) {
        Rule<Combat> rule = entry.get(RULE);
        boolean glitch = rule.words().contains(Keyword.GLITCH);
        boolean junk = glitch || rule.words().contains(Keyword.CURSE);
        Rarity rarity = junk && !entry.has(RARITY) ? Rarity.JUNK : entry.get(RARITY);
        if (junk && rarity != Rarity.JUNK) {
            entry.problem(RARITY, "A Glitch or a Curse must have \"rarity = junk\".");
        }
        Balance price = rarity == Rarity.COMMON
                ? Balance.COMMON_PRICE
                : rarity == Rarity.UNCOMMON ? Balance.UNCOMMON_PRICE : Balance.RARE_PRICE;
        Card.Print print = new Card.Print(
                entry.id(),
                entry.name(),
                entry.get(ART),
                entry.get(WAVE),
                rarity,
                place,
                numbers.get(price.field),
                glitch ? entry.get(GLITCH_ODDS) : 0,
                Notice.of(entry, entry.get(RULE)));
        try {
            checkParts(rule);
            Card card = Card.of(print, entry.get(COST), rule);
            checkCard(card);
            return card;
        } catch (Mistake mistake) {
            entry.problem(RULE, mistake.sentence());
            return Card.of(print, 0, Rule.none());
        }
    }

    private static void checkParts(Rule<Combat> rule) {
        List<Word> seen = new ArrayList<>();
        for (Phrase<Combat> part : rule.parts()) {
            refuseIf(
                    part.word() instanceof Keyword
                            && part.word().usage().role() == Role.KEYWORD
                            && seen.contains(part.word()),
                    part.word(),
                    "is given twice");
            seen.add(part.word());
            checkParts(part.inner());
            Phrase<Combat> moment = part.moment();
            for (Phrase<Combat> branch = part; branch != null; branch = branch.otherwise()) {
                Word word = branch.word();
                refuseIf(Clause.FLAT.isOn(branch), Clause.FLAT, "is for relics");
                refuseIf(
                        word == ForgeVerb.EXHAUST_THIS && (moment == null || moment.word() != ForgeMoment.DRAWN),
                        word,
                        "must follow \"on drawn:\". For a played card, write \"exhaust\"");
                refuseIf(
                        moment != null && new Effect(branch, 1, false).reachesEnemies(),
                        word,
                        "needs a played card. A trigger can use \"extra-dmg\"");
            }
        }
    }

    private static void checkCard(Card card) {
        int modes = card.modes().size();
        boolean acts = !card.effects().isEmpty();
        refuseIf(modes == 1 || modes > MAX_MODES, Card.MODE, "must be given 2 to " + MAX_MODES + " times");
        refuseIf(modes > 0 && acts, Card.MODE, "leaves no room for effects outside its brackets");
        refuseIf(card.has(Keyword.REPEATS) && (acts || modes > 0), Keyword.REPEATS, "leaves no room for other effects");
        refuseIf(card.has(Keyword.RETAIN) && card.has(Keyword.ETHEREAL), Keyword.RETAIN, "cannot go with \"ethereal\"");
        refuseIf(card.has(Keyword.SUSTAIN) && card.has(Keyword.EXHAUST), Keyword.SUSTAIN, "cannot go with \"exhaust\"");
        refuseIf(card.has(Keyword.GLITCH) && card.has(Keyword.CURSE), Keyword.GLITCH, "cannot go with \"curse\"");
        for (Keyword keyword : keywords(Keyword.Scope.PLAYED, Keyword.Scope.DERIVED)) {
            acts |= card.has(keyword);
        }
        refuseIf(
                card.has(Keyword.UNPLAYABLE) && acts,
                Keyword.UNPLAYABLE,
                "cannot go with what needs the card to be played");
        checkFace(card);
        for (Card mode : card.modes()) {
            checkFace(mode);
        }
    }

    private static void checkFace(Card face) {
        boolean attacks = false;
        boolean shields = false;
        for (Effect effect : face.branches()) {
            attacks |= effect.word == ForgeVerb.DMG;
            shields |= effect.word == ForgeVerb.SHIELD;
            refuseIf(
                    face.has(Keyword.AOE) && (effect.random || effect.cascade),
                    Keyword.AOE,
                    "cannot go with \"random\" or \"cascade\"");
        }
        for (Keyword keyword : keywords(Keyword.Scope.HIT)) {
            refuseIf(face.has(keyword) && !attacks, keyword, "needs \"dmg\" beside it");
        }
        refuseIf(face.has(Keyword.ECHO) && !attacks && !shields, Keyword.ECHO, "needs \"dmg\" or \"shield\" beside it");
        refuseIf(face.has(Keyword.AOE) && face.strikes().isEmpty(), Keyword.AOE, "needs \"dmg\" or a status beside it");
        if (face.strikes().size() > Card.MAX_STRIKES) {
            throw new Mistake("A card has at most " + Card.MAX_STRIKES + " effects on enemies.");
        }
    }

    static void refuseIf(boolean wrong, Word word, String complaint) {
        if (wrong) {
            throw new Mistake(Text.quoted(word.usage().id()) + " " + complaint + ".");
        }
    }
}
