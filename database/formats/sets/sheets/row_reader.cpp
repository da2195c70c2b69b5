#include "database/formats/sets/sheets/row_reader.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"
#include "database/formats/sets/sheets/headings.h"
#include "database/formats/sets/sheets/row_kinds.h"

#include <QFileInfo>

#include "core/text/name_matching.h"
#include <algorithm>

namespace orbat {
namespace {

std::optional<Range> rangeOfFacet(Facet facet) {
    return facet == Facet::Artillery ? std::optional(Range::Artillery)
           : facet == Facet::Battle  ? std::optional(Range::Battle)
           : facet == Facet::Close   ? std::optional(Range::Close)
                                     : std::nullopt;
}

template <class Item>
void appendNew(std::vector<Item>& list, const std::vector<Item>& more) {
    std::ranges::copy_if(more, std::back_inserter(list),
                         [&](const Item& item) { return std::ranges::count(list, item) == 0; });
}

} // namespace

Location RowContext::placeOf(Field field) const {
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (table.columns[index].target.field == field && (!first || meansNothing(row.cell(*first))))
            first = index;
    }
    return place(first);
}

Card RowReader::read() && {
    const bool understood = readKind();
    for (std::size_t column = 0; column < std::min(m_table.columns.size(), m_context.row.cells.size()); ++column) {
        const ColumnTarget target = m_table.columns[column].target;
        const bool readEarlier = target.identifiesCards() || target.field == Field::Kind ||
                                 target.field == Field::Types || target.facet == Facet::Copies;
        if (!target.field || readEarlier || (!understood && !target.is(Field::Faction)))
            continue;
        if (const std::string text = textAt(column); !text.empty())
            readCell(column, text);
        else if (target.is(Field::Armor) && m_card.kind == Kind::Unit && !m_table.exported &&
                 !trimmed(m_context.row.cell(column)).empty() && meansNothing(m_context.row.cell(column)))
            m_card.armor = 0; // An empty cell has the usual armor, but a dash has none.
    }
    for (Attack& attack : m_card.attacks)
        attack.inverse = attack.inverse || m_inverse;
    if (!m_context.faction.empty() && !m_given[static_cast<std::size_t>(Field::Faction)] && !m_context.stored)
        m_card.faction = m_context.faction;
    if (!understood)
        return std::move(m_card);

    const Resources stated = m_card.provides;
    if (m_context.stored)
        fillMissingColumns(*m_context.stored);
    if (m_signedCosts.applyTo(m_card)) {
        m_card.provides = stated; // The row replaces all that the stored card provided.
        const Result<> moved = m_signedCosts.moveToProvides(m_card, stated);
        for (const Problem& problem : moved ? Problems() : moved.error())
            m_troubles.raise(Field::Provides,
                             Problem{m_context.placeOf(Field::Provides), problem.cause, problem.remedy});
    }
    if (m_cost)
        readCost(m_cost->first, m_cost->second);
    finishRow(m_card);
    m_abilities.settle(m_card, m_table, m_labels.sets(), m_context.textAsAbility, m_troubles,
                       m_context.place(m_table.columnOf(Field::Ability)));
    check();
    noteMissingColumn();
    return std::move(m_card);
}

/// A column that was not understood would otherwise show only in play.
void RowReader::noteMissingColumn() {
    if (m_troubles.findings.isStrict() || m_context.stored || m_card.custom.empty() || !m_card.ability.empty())
        return;
    for (const Field field : {Field::Attacks, Field::Defender, Field::Provides, Field::Phases}) {
        if (usesField(m_card.kind, field) && !m_given[static_cast<std::size_t>(field)] && hasDefault(m_card, field))
            m_troubles.findings.note(
                m_context.place(), msg("Files", "No column is read as “%1”, so the card has none.").arg(nameOf(field)));
    }
}

std::string RowReader::textAt(std::size_t column) {
    const TableRow& row = m_context.row;
    const ColumnTarget target = m_table.columns[column].target;
    if (trimmed(row.cell(column)).empty() && row.detail(column).state == CellState::Plain &&
        !row.detail(column).wholeNumber)
        return {};
    if (const Result<> sound = row.checkCell(column, m_context.fileName); !sound) {
        const Problem& problem = sound.error().front();
        if (target.isOwnField())
            m_troubles.raise(*target.field, {problem.cause.english(), problem, true, {leavingOut()}});
        else // No rule depends on it.
            m_troubles.findings.note(problem.where,
                                     Message::joined({problem.cause, msg("Files", "It is left out.")}, " "));
        return {};
    }
    const bool holdsNumbers = target.isOwnField() && (isNumberField(*target.field) || target.facet == Facet::Vp);
    std::string text = holdsNumbers ? row.numberCell(column) : std::string(row.cell(column));
    return (m_table.exported ? trimmed(text).empty() : meansNothing(text)) ? std::string() : text;
}

CellMender RowReader::menderAt(std::size_t column) const {
    return {m_troubles, m_context.place(column), m_table.columns[column].heading};
}

bool RowReader::isTicked(std::size_t column, const std::string& text) const {
    Card scratch;
    return menderAt(column).read(scratch, Field::Side, text) && scratch.side;
}

bool RowReader::readKind() {
    std::optional<Kind> kind;
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        const ColumnTarget target = m_table.columns[column].target;
        std::string text = target.field == Field::Kind || target.field == Field::Types ? textAt(column) : std::string();
        if (target.facet == Facet::Tick && !text.empty())
            text = isTicked(column, text) ? m_table.columns[column].heading : std::string();
        if (text.empty())
            continue;
        Card plain;
        const CardSort sort =
            setCell(plain, *target.field, text)
                ? CardSort{target.is(Field::Kind) ? std::vector{plain.kind} : std::vector<Kind>(), plain.types}
                : menderAt(column).readSort(*target.field, text);
        if (!sort.kinds.empty() && (!kind || target.is(Field::Kind)))
            kind = sort.kinds.front();
        if (m_card.types.empty())
            m_card.types = sort.types;
        else
            appendNew(m_card.types, sort.types);
        m_card.persistent = sort.persistent.value_or(m_card.persistent);
        m_given[static_cast<std::size_t>(Field::Types)] =
            m_given[static_cast<std::size_t>(Field::Types)] || !sort.types.empty();
        m_given[static_cast<std::size_t>(Field::Persistent)] =
            m_given[static_cast<std::size_t>(Field::Persistent)] || sort.persistent;
    }
    if (!kind)
        kind = kindWithoutCell();
    m_card.kind = kind.value_or(Kind::Draft);
    m_given.set(static_cast<std::size_t>(Field::Kind));
    if (m_card.kind == Kind::Unit && m_card.types.empty() && !m_context.hint.types.empty()) {
        m_card.types = m_context.hint.types;
        m_given.set(static_cast<std::size_t>(Field::Types));
    }
    return kind.has_value();
}

std::optional<Kind> RowReader::kindWithoutCell() {
    const Card* stored = m_context.stored;
    const bool hasColumn = m_given[static_cast<std::size_t>(Field::Kind)];
    if (stored && !hasColumn &&
        (stored->kind == Kind::Draft ? !m_table.describesPlay() && m_context.hint.kinds.empty()
                                     : m_context.hint.kinds.empty()))
        return stored->kind;
    if (!m_card.types.empty())
        return Kind::Unit;

    const bool unreadable = m_troubles.unreadable[static_cast<std::size_t>(Field::Kind)] ||
                            m_troubles.unreadable[static_cast<std::size_t>(Field::Types)];
    const std::optional<Kind> kind = kindByCells(m_table, m_context.row, m_context.hint.kinds);
    if (unreadable) // Its other cells may have problems too, but it need not be a unit.
        m_troubles.unreadable.set(static_cast<std::size_t>(Field::Types));
    else if (kind && kind != Kind::Unit && m_context.hint.kinds != std::vector{*kind})
        m_troubles.findings.note(
            m_context.place(),
            msg("Files", "By the cells that it fills in, the row is of the kind “%1”.").arg(nameOf(*kind)));
    if (kind || m_troubles.findings.isStrict())
        return kind.value_or(Kind::Unit);
    if (unreadable)
        return std::nullopt;

    Finding finding{"kind:" + QFileInfo(QString::fromStdString(m_context.fileName)).fileName().toStdString() + '/' +
                        m_table.sheet,
                    {m_context.place(), msg("Files", "Nothing in the row says what kind of card it is."),
                     msg("Files", "Add a column “kind”.")}};
    for (const Kind other : {Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq})
        finding.fixes.push_back(readAs(spell(other)));
    return parseWord<Kind>(m_troubles.raise(Field::Kind, std::move(finding)));
}

void RowReader::readCell(std::size_t column, const std::string& text) {
    const SheetColumn& own = m_table.columns[column];
    const Field field = *own.target.field;
    const auto provide = [&](Resource resource) {
        m_card.provides[resource] = menderAt(column).readNumber(field, text).value_or(0);
    };
    if (readProvided(field, column, text))
        return;
    Card scratch;
    switch (own.target.facet) {
    case Facet::Whole:
        return readWhole(field, column, text);
    case Facet::Cost:
        m_cost = {column, text};
        return;
    case Facet::Artillery:
    case Facet::Battle:
    case Facet::Close:
        return readAttacks(column, text);
    case Facet::Factory:
        return provide(Resource::Factory);
    case Facet::Infrastructure:
        return provide(Resource::Infrastructure);
    case Facet::Supply:
        return provide(Resource::Supply);
    case Facet::Tech:
        return provide(Resource::Tech);
    case Facet::Extra:
        if (menderAt(column).read(scratch, Field::Attacker, text)) {
            std::vector<UnitClass>& extra = (field == Field::Attacker ? m_card.attacker : m_card.defender).extra;
            for (const auto* slots : {&scratch.attacker.front, &scratch.attacker.extra})
                extra.insert(extra.end(), slots->begin(), slots->end());
        }
        return;
    case Facet::Vp:
        m_abilities.vp = menderAt(column).readNumber(field, text).value_or(0);
        return;
    case Facet::Tick:
        if (!isTicked(column, text))
            return;
        if (field == Field::Attacks)
            m_inverse = true;
        else if (field == Field::Traits)
            m_labels.readTraits(m_card, own.heading.substr(0, own.heading.find('?')), m_troubles,
                                m_context.place(column));
        else if (menderAt(column).read(scratch, field, own.heading.substr(0, own.heading.find('?'))))
            appendNew(m_card.phases, scratch.phases);
        return;
    case Facet::Range: // These four are read with their attacks.
    case Facet::Piercing:
    case Facet::Target:
    case Facet::Count:
    case Facet::Copies:
        return;
    }
}

/// Without a column of its own, what an economy card provides stands where other cards have their effects.
bool RowReader::readProvided(Field field, std::size_t column, const std::string& text) {
    const bool ofEffects = field == Field::Effects || field == Field::Breakthrough || field == Field::Ability;
    if (m_card.kind != Kind::Economy || !ofEffects || m_table.given[static_cast<std::size_t>(Field::Provides)] ||
        m_table.exported || !isSignedAmounts(text) || !menderAt(column).read(m_card, Field::Provides, text))
        return false;
    m_given.set(static_cast<std::size_t>(Field::Provides));
    m_troubles.findings.note(
        m_context.place(column),
        msg("Files", "On an economy card, “%1” is read as what it provides.").arg(m_table.columns[column].heading));
    return true;
}

void RowReader::readWhole(Field field, std::size_t column, const std::string& text) {
    constexpr std::size_t mostWordsOfTrait = 4;
    const auto isSentence = [](std::string_view part) {
        return splitAny(part.substr(0, part.find('(')), " ").size() > mostWordsOfTrait;
    };
    if (field == Field::Custom) {
        if (std::ssize(m_card.custom) <= cardLimits::customFields) // One more is refused.
            setCustomValue(m_card, m_table.columns[column].customName(), text);
    } else if (field == Field::Faction) {
        m_labels.readFaction(m_card, text, m_troubles, m_context.place(column));
    } else if (field == Field::Ability ||
               (field == Field::Traits && !m_table.columnOf(Field::Ability) && text.find('(') == text.npos &&
                std::ranges::any_of(splitAny(text, ",;.\n"), isSentence) && readsLikeRule(text))) {
        readRules(text);
    } else if (field == Field::Traits) {
        m_labels.readTraits(m_card, text, m_troubles, m_context.place(column));
    } else if (const CardSort sort = field == Field::Phases ? sortNamedBy(wordsOfCell(excerpt(text))) : CardSort();
               sort.persistent) { // "Combat, one-shot"
        m_card.persistent = *sort.persistent;
        m_given.set(static_cast<std::size_t>(Field::Persistent));
        CellWords words = wordsOfCell(excerpt(text));
        std::erase_if(words, [](const std::string& word) { return sortNamedBy({word}).persistent.has_value(); });
        menderAt(column).read(m_card, field, cellOfWords(field, words));
    } else if (field == Field::Attacks) {
        readAttacks(column, text);
    } else if (const std::optional<int> vp = field == Field::Breakthrough ? victoryPointsIn(text) : std::nullopt) {
        m_abilities.vp = *vp;
    } else if (rowOf(field).holds<std::vector<Effect>>()) {
        if (const Result<> set = setCell(m_card, field, text); !set)
            m_abilities.worded.push_back({field, m_context.place(column), text, set.error().front()});
    } else {
        Slots& slots = field == Field::Attacker ? m_card.attacker : m_card.defender;
        const std::vector<UnitClass> extra =
            rowOf(field).holds<Slots>() ? slots.extra : std::vector<UnitClass>(); // From a column to its left.
        const std::optional<std::string> read =
            setCell(m_card, field, text) ? text : menderAt(column).read(m_card, field, text);
        if (std::ranges::count(m_table.columns, ColumnTarget{field, Facet::Extra}, &SheetColumn::target) > 0)
            std::ranges::copy(std::exchange(slots.extra, {}), std::back_inserter(slots.front)); // Its plus is "and".
        slots.extra.insert(slots.extra.end(), extra.begin(), extra.end());
        if (read && isNumberField(field))
            m_signedCosts.note(field, parseWholeNumber(*read) > 0 && !trimmed(*read).starts_with('+') &&
                                              providesUnsigned(column)
                                          ? '+' + *read
                                          : *read);
    }
}

void RowReader::readRules(std::string_view text) {
    const std::size_t traits = m_card.traits.size();
    const std::string rules =
        cleanText(m_table.exported || m_card.kind == Kind::Draft ? text : m_labels.takeLeadingTraits(m_card, text));
    if (m_card.traits.size() > traits)
        m_given.set(static_cast<std::size_t>(Field::Traits));
    if (rules.empty())
        return;
    if (m_table.columnOf(Field::Ability))
        addToAbility(m_card, rules);
    else
        m_abilities.worded.push_back({Field::Effects,
                                      m_context.placeOf(Field::Traits),
                                      rules,
                                      {{}, msg("Cells", "Orbat cannot play “%1”").arg(excerpt(rules))}});
}

void RowReader::readAttacks(std::size_t column, const std::string& text) {
    const std::optional<Range> range = rangeOfFacet(m_table.columns[column].target.facet);
    const AttackContext context{range ? std::string(spell(*range)) : partOfAttacks(Facet::Range, column),
                                partOfAttacks(Facet::Piercing, column), partOfAttacks(Facet::Target, column),
                                partOfAttacks(Facet::Count, column)};
    Card scratch;
    if (menderAt(column).read(scratch, Field::Attacks, text, context))
        m_card.attacks.insert(m_card.attacks.end(), scratch.attacks.begin(), scratch.attacks.end());
}

/// The cell that gives the range, piercing or target for a column of attacks. A lone such column serves all of them.
/// Of several, each names its range, or else they go with the columns of attacks in turn.
std::string RowReader::partOfAttacks(Facet facet, std::size_t column) const {
    std::vector<std::size_t> parts;
    std::size_t turn = 0;
    for (std::size_t index = 0; index < m_table.columns.size(); ++index) {
        const SheetColumn& other = m_table.columns[index];
        turn += index < column && other.target.holdsAttacks() ? 1 : 0;
        if (other.target.facet == facet)
            parts.push_back(index);
    }
    const auto namesRange = [&](std::size_t index) { return rangeInHeading(m_table.columns[index].heading); };
    if (std::ranges::any_of(parts, [&](std::size_t index) { return namesRange(index).has_value(); }))
        turn = static_cast<std::size_t>(std::ranges::find(parts, m_table.columns[column].target.facet, namesRange) -
                                        parts.begin());
    else if (parts.size() == 1)
        turn = 0;
    if (turn >= parts.size() || meansNothing(m_context.row.cell(parts[turn])))
        return {};
    std::string words;
    for (const std::string& word : wordsOfCell(excerpt(m_context.row.cell(parts[turn])))) {
        if (word != "p" && word != "," && word != "x" && word != "only")
            words += (words.empty() ? "" : " ") + std::string(orbatsWord(Field::Attacks, word));
    }
    return words;
}

/// A spreadsheet drops the sign of "+2". Beside a column that says "cost", one that does not is what the card provides.
bool RowReader::providesUnsigned(std::size_t column) const {
    const auto saysCost = [](const SheetColumn& other) {
        return other.target.isOwnField() && rowOf(*other.target.field).isCost() &&
               headingHas(other.heading, " cost costs price ");
    };
    const SheetColumn& own = m_table.columns[column];
    if (m_card.kind != Kind::Economy || m_table.given[static_cast<std::size_t>(Field::Provides)] ||
        !rowOf(*own.target.field).isCost() || saysCost(own) || std::ranges::none_of(m_table.columns, saysCost))
        return false;
    m_troubles.findings.note(m_context.place(column),
                             msg("Files", "On an economy card, “%1” is read as what it provides.").arg(own.heading));
    return true;
}

void RowReader::readCost(std::size_t column, const std::string& text) {
    const auto amountsIn = [&](std::string_view part) {
        Card scratch;
        if (const auto amount = parseWholeNumber(cellOfWords(Field::Armor, wordsOfCell(excerpt(part)))))
            scratch.useCost[usualResource(m_card.kind)] = *amount;
        else
            menderAt(column).read(scratch, Field::UseCost, part);
        return scratch.useCost;
    };
    const std::vector<std::string_view> parts = splitAny(text, headingHas(text, " use ") ? ",(" : "/");
    const bool withUse =
        m_card.kind == Kind::Doctrine && parts.size() == 2 && !m_table.given[static_cast<std::size_t>(Field::UseCost)];
    if (withUse) {
        CellWords use = wordsOfCell(excerpt(parts.back())); // "4/2" or "4 (2 to use)"
        std::erase_if(use, [](const std::string& word) { return isListed(word, " then to per use ) "); });
        m_card.useCost = amountsIn(cellOfWords(Field::Name, use));
        m_troubles.findings.note(m_context.place(column),
                                 msg("Files", "A doctrine’s two costs are read as those to play it and to use it."));
    }
    Resources cost = amountsIn(withUse ? parts.front() : text);
    if (cost[Resource::Tech] > 0 && m_card.tech == 0) // "4 factories, tech 1"
        m_card.tech = std::exchange(cost[Resource::Tech], 0);
    if (m_card.cost == Resources{})
        m_card.cost = cost;
    else if (m_card.cost.total() != cost.total()) // It is not even the sum of the other columns.
        setCustomValue(m_card, m_table.columns[column].customName(), text);
}

void RowReader::fillMissingColumns(const Card& stored) {
    // A draft that this table once made has its cells as custom fields, and its rules as its text.
    const bool keptCells = stored.kind == Kind::Draft && m_card.kind != Kind::Draft && stored.tabletop.empty();
    if (keptCells && (m_table.columnOf(Field::Ability) || m_table.columnOf(Field::Effects)))
        m_given.set(static_cast<std::size_t>(Field::Text));
    for (const Field field : allOf<Field>()) {
        const bool picture = field == Field::Art || field == Field::Face; // These are paths still.
        if (!m_given[static_cast<std::size_t>(field)] && !picture && usesField(m_card.kind, field) &&
            field != Field::Id && (field != Field::Persistent || !m_card.persistent))
            copyField(stored, m_card, field);
    }
    for (const CustomField& custom : stored.custom) {
        if (!m_table.customNames.contains(custom.name) &&
            !(keptCells && std::ranges::count(m_table.columns, custom.name, &SheetColumn::heading) > 0))
            setCustomValue(m_card, custom.name, custom.value);
    }
}

void RowReader::check() {
    const FieldProblems problems = checkCard(m_card, m_labels.sets());
    const FieldFlags reported = m_troubles.unreadable;
    for (const FieldProblem& problem : problems) {
        const bool followsFromName = problem.field == Field::Id && m_card.name.empty();
        if (!reported[static_cast<std::size_t>(problem.field)] && !followsFromName)
            mend(problem);
    }
    if (problems.empty() || !m_troubles.problems.empty())
        return;
    for (const FieldProblem& problem : checkCard(m_card, m_labels.sets())) // The fixes were not enough.
        m_troubles.raise(problem.field, problem.at(m_context.placeOf(problem.field)));
}

void RowReader::mend(const FieldProblem& problem) {
    const Field field = problem.field;
    Finding finding{"check:" + std::string(spellTarget({field})) + ':' + problem.cause.english(),
                    problem.at(m_context.placeOf(field))};
    if (field == Field::Custom && problem.item >= 0) {
        const auto column =
            std::ranges::find(m_table.columns, m_card.custom[static_cast<std::size_t>(problem.item)].name,
                              [](const SheetColumn& one) { return cleanText(one.customName()); });
        finding.problem.where = m_context.place(column == m_table.columns.end()
                                                    ? std::nullopt
                                                    : std::optional<std::size_t>(column - m_table.columns.begin()));
    }
    const bool used = usesField(m_card.kind, field);
    if (field == Field::Types && m_card.types.empty())
        std::ranges::transform(Spellings<UnitType>::words, std::back_inserter(finding.fixes), readAs);
    if (used && isNumberField(field) && parseWholeNumber(cellText(m_card, field)) > rowOf(field).most)
        finding.fixes.push_back(readAs(std::to_string(rowOf(field).most)));
    if (!hasDefault(m_card, field) && rowOf(field).role != FieldRole::Identity && field != Field::Custom)
        finding.fixes.push_back(leavingOut());
    if (!used)
        finding.proposed = fixes::leaveOut;
    if (const std::string fix = m_troubles.raise(field, std::move(finding)); !fix.empty())
        std::ignore = setCell(m_card, field, fix == fixes::leaveOut ? "" : fix);
}

} // namespace orbat
