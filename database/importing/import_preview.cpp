#include "database/importing/import_preview.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/rules_text.h"

#include <algorithm>

namespace orbat {
namespace {

std::string shownValue(const std::string& cell) {
    std::string shown = cell.empty() ? "–" : excerpt(cell);
    std::ranges::replace(shown, '\n', ' ');
    return shown;
}

} // namespace

Message nameOf(Fate fate) {
    switch (fate) {
    case Fate::Added:
        return msg("Import", "Added");
    case Fate::Changed:
        return msg("Import", "Changed");
    case Fate::Unchanged:
        break;
    }
    return msg("Import", "Unchanged");
}

Message PreviewRow::details() const {
    if (fate() != Fate::Changed)
        return typeLine(*after);
    std::vector<Message> parts;
    for (const FieldChange& change : diffCards(*before, *after)) {
        const bool legible =
            change.field != Field::Art && change.field != Field::Face && change.field != Field::Tabletop;
        const Message values = Message::verbatim(shownValue(change.before) + " → " + shownValue(change.after));
        parts.push_back(legible ? Message::joined({change.label(), values}, ": ") : change.label());
    }
    return Message::joined(std::move(parts), "; ");
}

std::vector<PreviewRow> previewRows(const ImportPlan& plan, const Catalogue& catalogue) {
    std::vector<PreviewRow> rows;
    for (const Card& card : plan.changes.cards)
        rows.push_back({catalogue.find(card.ref()), &card});
    std::stable_partition(rows.begin(), rows.end(), [](const PreviewRow& row) { return row.fate() == Fate::Changed; });
    for (const CardRef& ref : plan.unchanged)
        rows.push_back({catalogue.find(ref), catalogue.find(ref)});
    return rows;
}

Message describeNewDeck(const Deck& deck) {
    return msgPlural("Import", "New deck “%1” with %n card(s).").count(countCards(deck.main)).arg(deck.name);
}

Message countsOf(const ImportPlan& plan) {
    return msg("Import", "Cards in “%1”: %2 added, %3 changed, %4 unchanged.")
        .arg(plan.set.name)
        .arg(plan.added)
        .arg(plan.updated)
        .arg(plan.unchanged.size());
}

} // namespace orbat
