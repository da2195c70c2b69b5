#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/cells.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/sets/card_ids.h"
#include "database/formats/sets/card_rows.h"
#include "database/formats/sets/set_identity.h"

#include <QFileInfo>

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace orbat {
namespace {

void nameSet(CardSet& set, const std::string& fileName, const SetReading& reading) {
    if (!reading.setId.empty()) {
        set.id = reading.setId;
        return;
    }
    if (!set.id.empty() && !set.name.empty())
        return;
    // A "set" column that a designer has typed, or the file's name, is a name as much as an id.
    const std::string label =
        set.id.empty() ? QFileInfo(QString::fromStdString(fileName)).completeBaseName().toStdString() : set.id;
    const std::vector<CardSet>& sets = reading.catalogue.sets();
    const auto known = std::ranges::find_if(sets, [&](const CardSet& other) {
        return other.id == label || other.id == idFromName(label) || fold(other.name) == fold(label);
    });
    set.id = known == sets.end() ? idFromName(label) : known->id;
    if (set.name.empty() && known == sets.end())
        set.name = label;
}

void settleSet(CardRows& rows, const SetReading& reading) {
    const std::string writtenId = rows.set.id;
    const std::string writtenName = rows.set.name;
    nameSet(rows.set, rows.fileName, reading);
    joinStoredSet(rows.set, writtenId, writtenName, reading.catalogue);
}

CardIds idsBesideThoseGiven(const CardRows& rows, const Catalogue& catalogue) {
    CardIds ids(catalogue, rows.set.id);
    if (std::ranges::none_of(rows.cards, [](const Card& card) { return card.id.empty(); }))
        return ids;
    for (const Card& card : rows.cards) {
        if (!card.id.empty())
            ids.reserve(card.id, card.name);
    }
    return ids;
}

void fillMissingColumns(Card& card, const Card& stored, const CardRows::Sheet& sheet) {
    for (const Field field : allOf<Field>()) { // The kind comes before the fields that depend on it.
        const bool picture = field == Field::Art || field == Field::Face; // These are paths still.
        if (!sheet.given[static_cast<std::size_t>(field)] && !picture && usesField(card.kind, field))
            copyField(stored, card, field);
    }
    for (const CustomField& custom : stored.custom) {
        if (!sheet.customNames.contains(custom.name))
            setCustomValue(card, custom.name, custom.value);
    }
}

/// The kind that a card's other cells fit best, so that a misspelt kind hides none of their problems.
Kind likeliestKind(const Card& card) {
    constexpr auto kinds = allOf<Kind>();
    return *std::ranges::min_element(kinds, {}, [&](Kind kind) {
        return std::ranges::count_if(allOf<Field>(),
                                     [&](Field field) { return !usesField(kind, field) && !hasDefault(card, field); });
    });
}

/// `stated` is what the row's own `provides` cell holds.
void takeSignedCosts(CardRows& rows, std::size_t index, const Resources& stated) {
    Card& card = rows.cards[index];
    const SignedCosts& signedCosts = rows.origins[index].signedCosts;
    if (!signedCosts.applyTo(card))
        return;
    card.provides = stated; // The row replaces all that the stored card provided.
    const Result<> moved = signedCosts.moveToProvides(card, stated);
    for (const Problem& problem : moved ? Problems() : moved.error())
        rows.problems.push_back({rows.place(index, Field::Provides), problem.cause, problem.remedy});
}

void checkRow(CardRows& rows, std::size_t index, std::span<const CardSet> sets) {
    FieldFlags unreadable = rows.origins[index].unreadable;
    Card& card = rows.cards[index];
    if (unreadable[static_cast<std::size_t>(Field::Kind)]) {
        card.kind = likeliestKind(card);
        if (card.types.empty()) // It may not be a unit at all.
            unreadable.set(static_cast<std::size_t>(Field::Types));
    }
    for (const FieldProblem& problem : checkCard(card, sets)) {
        const bool followsFromName = problem.field == Field::Id && card.name.empty();
        if (!unreadable[static_cast<std::size_t>(problem.field)] && !followsFromName)
            rows.problems.push_back(problem.at(rows.place(index, problem.field, problem.item)));
    }
}

} // namespace

Result<> completeCardRows(CardRows& rows, const SetReading& reading) {
    settleSet(rows, reading);
    std::vector<CardSet> sets = reading.catalogue.sets();
    sets.push_back(rows.set);
    CardIds ids = idsBesideThoseGiven(rows, reading.catalogue);

    std::unordered_map<std::string_view, std::size_t> firstWithId(rows.cards.size());
    for (std::size_t index = 0; index < rows.cards.size() && std::ssize(rows.problems) < limits::problemsReported;
         ++index) {
        if (reading.progress.cancelled())
            return cancelledFailure();
        Card& card = rows.cards[index];
        card.set = rows.set.id;
        const Field identifier = card.id.empty() ? Field::Name : Field::Id;
        if (card.id.empty())
            card.id = ids.idFor(card.name);
        const Resources stated = card.provides;
        if (const Card* stored = reading.catalogue.find(card.ref()))
            fillMissingColumns(card, *stored, rows.sheets[rows.origins[index].sheet]);
        takeSignedCosts(rows, index, stated);
        finishRow(card);
        checkRow(rows, index, sets);
        if (const auto [first, isNew] = firstWithId.emplace(card.id, index); !isNew && !card.id.empty()) {
            rows.problems.push_back({rows.place(index, identifier),
                                     msg("Files", "The card in row %1 has the id “%2” too.")
                                         .arg(rows.origins[first->second].row)
                                         .arg(card.id),
                                     msg("Files", "Rename or remove one of them.")});
        }
    }
    for (Problem& problem : checkSet(rows.set))
        rows.problems.push_back({{rows.fileName}, std::move(problem.cause), std::move(problem.remedy)});
    if (rows.problems.empty())
        return {};
    std::ranges::stable_sort(rows.problems, {}, [](const Problem& problem) {
        return std::tie(problem.where.sheet, problem.where.line, problem.where.column);
    });
    if (std::ssize(rows.problems) >= limits::problemsReported)
        rows.problems.push_back(tooManyProblems(rows.fileName).value().front());
    return fail(std::move(rows.problems));
}

} // namespace orbat
