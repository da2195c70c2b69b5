#include "app/desktop/decks/preview/card_legend.h"

#include "app/common/text.h"
#include "app/render/symbols.h"
#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/cards/editing/trait_text.h"
#include "core/cards/editing/unplayed.h"
#include "core/cards/wording/ability_text.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

#include <set>

namespace orbat {
namespace {

/// "Bomber, Fighter"; empty for a class that is one type.
Message typesWithin(UnitClass wanted) {
    std::vector<Message> names;
    for (const UnitType type : allOf<UnitType>()) {
        if ((maskOf(type) & maskOf(wanted)) != 0)
            names.push_back(nameOf(type));
    }
    return names.size() > 1 ? Message::joined(std::move(names)) : Message();
}

class LegendWriter {
public:
    LegendWriter(const Card& card, const Catalogue& catalogue) : m_card(card), m_catalogue(catalogue) {}

    std::vector<LegendLine> write() && {
        if (m_card.kind == Kind::Draft) {
            add(symbolOf(Kind::Draft), nameOf(Kind::Draft),
                msg("Legend", "Only its picture is known until its numbers are entered."));
            return std::move(m_lines);
        }
        explainUnplayed();
        for (const std::string& trait : m_card.traits)
            add({}, traitName(trait, m_catalogue.sets()), traitText(trait, m_card, m_catalogue.sets()));
        explainAbility();
        if (m_card.kind == Kind::Unit)
            explainUnit();
        else if (m_card.kind == Kind::Doctrine)
            explainDoctrine();
        else if (m_card.kind == Kind::Hq)
            explainHq();
        explainResources();
        explainPlace();
        return std::move(m_lines);
    }

private:
    void add(const QString& symbol, const Message& title, const Message& meaning = {}, const QColor& ink = {}) {
        m_lines.push_back({symbol, worded(title), worded(meaning), ink});
    }

    void explainUnplayed() {
        for (const std::string& sentence : unplayedSentences(m_card, m_catalogue.sets()))
            m_lines.push_back({{}, worded(msg("Legend", "Not played")), qs(sentence), {}, true});
        if (hasPrintOnlyRule(m_card, m_catalogue.sets()))
            m_lines.push_back({{}, worded(msg("Legend", "Not played")), worded(printOnlyNote()), {}, true});
    }

    void explainAbility() {
        for (const Passage& passage : readAbilityText(m_card.ability, m_card, m_catalogue.sets())) {
            for (const Ability& ability : passage.abilities)
                add({}, msg("Legend", "Plays as"), abilityText(ability, m_card, m_catalogue.sets()));
        }
    }

    void explainUnit() {
        for (const Attack& attack : m_card.attacks) {
            const bool first = m_explainedTokens.insert(attack.token).second;
            add(symbolOf(attack.token), attackText(attack), first ? reminderOf(attack.token) : Message(),
                tokenColor(attack.token));
        }
        if (std::ranges::any_of(m_card.attacks, &Attack::inverse))
            add("inverse", msg("Legend", "Inverse"), inverseReminder());
        const std::array<Message, 3> moments{msg("Legend", "The first range of a battle."),
                                             msg("Legend", "The second range of a battle."),
                                             msg("Legend", "The last range of a battle.")};
        for (const Range range : allOf<Range>()) {
            if (std::ranges::count(m_card.attacks, range, &Attack::range) > 0)
                add(symbolOf(range), nameOf(range), moments[static_cast<std::size_t>(range)]);
        }
        std::set<UnitClass> targets;
        for (const Attack& attack : m_card.attacks)
            targets.insert(attack.targets.begin(), attack.targets.end());
        for (const UnitClass target : targets)
            add(symbolOf(target), nameOf(target), msg("Legend", "An attack with this sign hits only such units."));
        if (const std::optional<int> piercing = m_card.bestPiercing())
            add("piercing", msg("Legend", "Piercing %1").arg(*piercing),
                msg("Legend", "Full effect against this much armor, or less."));
        add("armor", msg("Legend", "Armor %1").arg(m_card.armor),
            msg("Legend",
                "A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks."));
        for (const UnitType type : m_card.types) {
            add(symbolOf(type), nameOf(type),
                type == UnitType::Support
                    ? msg("Legend", "May also fill an infantry slot, with an infantry unit beside it.")
                    : msg("Legend", "Fills a doctrine’s slots of this type."));
        }
    }

    void explainDoctrine() {
        if (m_card.isDefenceDoctrine())
            add(symbolOf(Kind::Doctrine), typeLine(m_card),
                msg("Legend", "Its slots replace those that an attack asks of you, if they show the same types."));
        else
            add(symbolOf(Kind::Doctrine), msg("Legend", "To attack"), slotsText(m_card.attacker));
        add("armor", msg("Legend", "To defend"), slotsText(m_card.defender));
        if (!m_card.breakthrough.empty())
            add("vp", breakthroughText(m_card, m_catalogue.sets()),
                msg("Legend", "An attack breaks through if nobody defends."));
        if (m_card.useCost.total() > 0)
            add(symbolOf(Resource::Supply), costText(m_card.useCost), msg("Legend", "The cost of each use."));
        std::set<UnitClass> asked;
        for (const auto* slots :
             {&m_card.attacker.front, &m_card.attacker.extra, &m_card.defender.front, &m_card.defender.extra})
            asked.insert(slots->begin(), slots->end());
        for (const UnitClass slot : asked)
            add(symbolOf(slot), nameOf(slot), typesWithin(slot));
    }

    void explainHq() {
        if (m_card.persistent)
            add("persistent", typeLine(m_card), msg("Legend", "Stays in play, and takes a place on the reserve line."));
        else
            add(symbolOf(Kind::Hq), typeLine(m_card), msg("Legend", "Is discarded when its effect ends."));
        for (const Phase phase : m_card.phases)
            add(symbolOf(phase), nameOf(phase), msg("Legend", "It can be played in this phase."));
    }

    void explainResources() {
        for (const Resource resource : allOf<Resource>()) {
            if (const int amount = m_card.provides[resource]; amount != 0) {
                Resources alone;
                alone[resource] = amount;
                add(symbolOf(resource), providesText(alone), msg("Legend", "For the rest of the game."));
            }
        }
        for (const Resource resource : allOf<Resource>()) {
            if (m_card.cost[resource] != 0)
                add(symbolOf(resource), resourceText(resource, m_card.cost[resource]),
                    msg("Legend", "The cost to play it."));
        }
        if (m_card.tech > 0)
            add(symbolOf(Resource::Tech), msg("Legend", "Tech %1").arg(m_card.tech),
                msg("Legend", "It costs 1 more for each level of tech that you lack."));
    }

    void explainPlace() {
        add(factionSymbol(m_card.faction), factionName(m_card.faction, m_catalogue.sets()),
            m_card.faction == neutralFaction ? msg("Legend", "Fits a deck of any faction.")
                                             : msg("Legend", "A deck has cards of one faction, and neutral ones."));
        if (m_card.deck == DeckLimit::Unlimited && !ownCopyLimit(m_card, m_catalogue.sets()))
            add({}, nameOf(m_card.deck), msg("Legend", "A deck may hold any number."));
        else if (m_card.deck == DeckLimit::Never)
            add({}, nameOf(m_card.deck), msg("Legend", "It is bought from the side, not drawn."));
        if (const CardSet* set = m_catalogue.findSet(m_card.set))
            add({}, msg("Decks", "Set"), Message::verbatim(set->name));
    }

    const Card& m_card;
    const Catalogue& m_catalogue;
    std::set<Token> m_explainedTokens;
    std::vector<LegendLine> m_lines;
};

} // namespace

std::vector<LegendLine> legendOf(const Card& card, const Catalogue& catalogue) {
    return LegendWriter(card, catalogue).write();
}

} // namespace orbat
