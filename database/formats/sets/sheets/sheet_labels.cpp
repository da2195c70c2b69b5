#include "database/formats/sets/sheets/sheet_labels.h"

#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/traits.h"
#include "core/text/folding.h"
#include "database/formats/sets/sheets/headings.h"

#include <QColor>

#include <algorithm>

namespace orbat {
namespace {

bool listsFactions(const SheetTable& table) {
    return findWord(table.sheet, spellings("factions", "nations")).has_value();
}

void addTraitOnce(Card& card, const std::string& id) {
    if (!id.empty() && !card.hasTrait(id))
        card.traits.push_back(id);
}

/// The traits of a cell, each with the reminder that may follow it in brackets.
std::vector<Label> traitsListedIn(std::string_view cell) {
    std::vector<Label> traits(1);
    int depth = 0;
    for (const char byte : cell) {
        if (byte == '(' || (byte == ')' && depth > 0))
            depth += byte == '(' ? 1 : -1;
        else if (depth > 0)
            traits.back().reminder += byte;
        else if (std::string_view(",;\n|").find(byte) != std::string_view::npos)
            traits.emplace_back();
        else
            traits.back().name += byte;
    }
    std::erase_if(traits, [](const Label& trait) { return slug(trait.name).empty(); });
    return traits;
}

} // namespace

SheetLabels::SheetLabels(std::vector<CardSet> known, CardSet own) : m_sets(std::move(known)) {
    m_sets.push_back(std::move(own));
}

bool SheetLabels::listsLabels(const SheetTable& table) {
    const auto isAboutCards = [](const SheetColumn& column) {
        return column.target.field == Field::Kind || column.target.field == Field::Attacks;
    };
    return (listsFactions(table) || findWord(table.sheet, spellings("traits", "keywords", "glossary"))) &&
           std::ranges::none_of(table.columns, isAboutCards);
}

void SheetLabels::declareAllIn(const SheetTable& table, Findings& findings, const Location& where) {
    const bool factions = listsFactions(table);
    const std::size_t names = table.columnOf(Field::Name).value_or(0);
    std::vector<Label>& labels = factions ? own().factions : own().traits;
    for (const PackedRow& row : table.rows) {
        Label label{slug(row.cell(names)), cleanText(row.cell(names))};
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const std::string& heading = table.columns[index].heading;
            const std::string cell =
                meansNothing(row.cell(index)) || index == names ? std::string() : cleanText(row.cell(index));
            if (const QColor color(QString::fromStdString(cell));
                headingHas(heading, " color colour ") && color.isValid())
                label.color = color.name().toStdString();
            else if (!factions && headingHas(heading, " ability effect rule rules "))
                label.ability = cell;
            else if (headingHas(heading, " reminder description meaning text "))
                label.reminder = cell;
        }
        const bool builtIn =
            factions ? findWord(label.id, builtInFactions).has_value() : traitMeantBy(label.id).has_value();
        if (!label.id.empty() && !builtIn && std::ranges::count(labels, label.id, &Label::id) == 0 &&
            std::ssize(labels) <= cardLimits::labels)
            labels.push_back(std::move(label));
    }
    findings.note(where, factions ? msg("Files", "This tab is read as a list of factions.")
                                  : msg("Files", "This tab is read as a list of traits."));
}

std::string SheetLabels::find(Labels labels, std::string_view name) const {
    const std::string id = idFromName(name);
    for (const bool byName : {false, true}) {
        for (const CardSet& set : m_sets) {
            for (const Label& label : set.*labels) {
                if (byName ? slug(label.name) == id : label.id == id)
                    return label.id;
            }
        }
    }
    return {};
}

std::string SheetLabels::findFaction(std::string_view name) const {
    const std::string id = idFromName(name);
    if (std::ranges::count(builtInFactions, id) > 0)
        return id;
    const std::string declared = find(&CardSet::factions, name);
    return declared.empty() && id == "allied" ? "allies" : declared;
}

std::string SheetLabels::factionOfAllIn(std::string_view note) const {
    std::set<std::string> named;
    bool opposed = false;
    for (const std::string& word : wordsOfCell(excerpt(note))) {
        opposed = opposed || findWord(word, spellings("against", "vs", "versus", "anti", "not", "except"));
        named.insert(findFaction(word));
    }
    named.erase(std::string());
    return !opposed && named.size() == 1 ? *named.begin() : std::string();
}

std::string SheetLabels::findTrait(std::string_view name) const {
    if (const std::optional<Trait> trait = parseWord<Trait>(slug(name)))
        return std::string(spell(*trait));
    const std::string declared = find(&CardSet::traits, name);
    const std::optional<Trait> meant = declared.empty() ? traitMeantBy(name) : std::nullopt;
    return meant ? std::string(spell(*meant)) : declared;
}

void SheetLabels::readFaction(Card& card, std::string_view cell, RowTroubles& troubles, const Location& where) {
    std::string id = findFaction(cell);
    if (id.empty())
        id = settleUnknown(Field::Faction, {idFromName(cleanText(cell)), cleanText(cell)}, troubles, where);
    card.faction = id.empty() ? neutralFaction : id;
}

void SheetLabels::readTraits(Card& card, std::string_view cell, RowTroubles& troubles, const Location& where) {
    for (const Label& listed : traitsListedIn(cell)) {
        const bool isOne = !findTrait(listed.name).empty();
        for (const std::string_view name : isOne ? std::vector{trimmed(listed.name)} : splitAny(listed.name, "/.&+")) {
            const std::string id = findTrait(name);
            const CardSort sort = id.empty() ? sortNamedBy(wordsOfCell(name)) : CardSort();
            const bool isDefence =
                card.kind == Kind::Doctrine && findWord(name, spellings("defense", "defence", "defensive"));
            if (!id.empty() && id != slug(name))
                troubles.findings.note(
                    where, msg("Files", "“%1” under “%2” is read as %3.").arg(name).arg(nameOf(Field::Traits)).arg(id));
            if (!id.empty())
                addTraitOnce(card, id);
            else if (card.kind == Kind::Hq && sort.persistent && sort.strayWords == 0)
                card.persistent = *sort.persistent;
            else if (isDefence)
                troubles.findings.note(
                    where, msg("Files", "“%1” needs no trait: any doctrine without attacker slots is one of defence.")
                               .arg(name));
            else if (!slug(name).empty())
                addTraitOnce(card,
                             settleUnknown(Field::Traits, {slug(name), cleanText(name), cleanText(listed.reminder)},
                                           troubles, where));
        }
    }
}

std::string_view SheetLabels::takeLeadingTraits(Card& card, std::string_view text) const {
    while (!(text = trimmed(text)).empty()) {
        const std::size_t end = std::min(text.find_first_of(".\n"), text.size());
        std::vector<std::string> ids;
        for (const std::string_view name : splitAny(text.substr(0, end), ",;"))
            ids.push_back(findTrait(name));
        if (ids.empty() || std::ranges::count(ids, std::string()) > 0)
            break;
        for (const std::string& id : ids)
            addTraitOnce(card, id);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return text;
}

std::string SheetLabels::settleUnknown(Field field, Label label, RowTroubles& troubles, const Location& where) {
    constexpr std::size_t mostOffered = 30;
    const bool faction = field == Field::Faction;
    const Labels labels = faction ? &CardSet::factions : &CardSet::traits;
    std::vector<std::string_view> known;
    std::ranges::copy(faction ? std::span<const std::string_view>(builtInFactions) : Spellings<Trait>::words,
                      std::back_inserter(known));
    for (auto set = m_sets.rbegin(); set != m_sets.rend(); ++set) {
        for (const Label& other : (*set).*labels)
            known.emplace_back(other.id);
    }

    const Card probe{.faction = faction ? label.id : std::string(neutralFaction),
                     .traits = faction ? std::vector<std::string>() : std::vector{label.id}};
    Finding finding{"label:" + std::string(spell(field)) + ':' + label.id,
                    checkLabels(probe, m_sets).front().at(where)};
    CardSet declaring{.id = "set"};
    (declaring.*labels).push_back(label);
    if (checkSet(declaring).empty() && std::ssize(own().*labels) < cardLimits::labels) {
        finding.proposed = fixes::declare;
        finding.fixes.push_back({finding.proposed, (faction ? msg("Files", "Create the faction “%1”")
                                                            : msg("Files", "Create the trait “%1”"))
                                                       .arg(label.name)});
    }
    if (const std::optional<std::string_view> slip = likelySlipOf(label.id, known)) {
        finding.proposed = *slip;
        finding.fixes.insert(finding.fixes.begin(), readAs(*slip));
    }
    for (const std::string_view id : std::span(known).first(std::min(known.size(), mostOffered))) {
        if (finding.labelOf(std::string(id)).empty())
            finding.fixes.push_back(readAs(id));
    }
    finding.fixes.push_back(leavingOut());

    const std::string fix = troubles.raise(field, std::move(finding));
    if (fix != fixes::declare)
        return fix == fixes::leaveOut ? std::string() : fix;
    return (own().*labels).emplace_back(std::move(label)).id;
}

} // namespace orbat
