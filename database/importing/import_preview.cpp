#include "database/importing/import_preview.h"

#include "core/cards/editing/unplayed.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/rules_text.h"

#include <algorithm>

namespace orbat {

Message shownValue(Field field, const std::string& cell) {
    if (!cell.empty() && concernsPicture(field) && field != Field::FaceBleed)
        return msg("Import", "A picture");
    std::string shown = cell.empty() ? "–" : excerpt(cell);
    std::ranges::replace(shown, '\n', ' ');
    return Message::verbatim(shown);
}

Message describeChanges(const Card& before, const Card& after) {
    std::vector<Message> parts;
    for (const FieldChange& change : diffCards(before, after)) {
        const Message values =
            Message::joined({shownValue(change.field, change.before), shownValue(change.field, change.after)}, " → ");
        parts.push_back(concernsPicture(change.field) ? change.label()
                                                      : Message::joined({change.label(), values}, ": "));
    }
    return Message::joined(std::move(parts), "; ");
}

Message nameOf(SetColumn detail) {
    switch (detail) {
    case SetColumn::Id:
        return nameOf(Field::Id);
    case SetColumn::Name:
        return nameOf(Field::Name);
    case SetColumn::Description:
        return msg("Import", "Description");
    case SetColumn::Theme:
        return msg("Import", "Theme");
    case SetColumn::Factions:
        return msg("Import", "Factions");
    case SetColumn::Traits:
        break;
    }
    return nameOf(Field::Traits);
}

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
    return fate() == Fate::Changed ? describeChanges(*before, *after) : typeLine(*after);
}

std::vector<PreviewRow> previewRows(const ImportPlan& plan, const Catalogue& catalogue) {
    std::vector<PreviewRow> rows;
    for (const Card& card : plan.changes.cards)
        rows.push_back({catalogue.find(card.ref()), &card});
    std::stable_partition(rows.begin(), rows.end(), [](const PreviewRow& row) { return row.fate() == Fate::Changed; });
    for (const CardRef& ref : plan.unchanged)
        rows.push_back({catalogue.find(ref), catalogue.find(ref)});
    for (PreviewRow& row : rows) {
        if (const auto found = plan.unplayed.find(row.after->id); found != plan.unplayed.end())
            row.unplayed = describeUnplayed(found->second);
        else if (plan.printOnly.contains(row.after->id))
            row.unplayed = printOnlyNote();
    }
    return rows;
}

Message describeDeck(const PlannedDeck& planned) {
    return (planned.updates != 0 ? msgPlural("Import", "The deck “%1” is updated, and has %n card(s) in the file.")
                                 : msgPlural("Import", "New deck “%1” with %n card(s)."))
        .count(countCards(planned.deck.main))
        .arg(planned.deck.name);
}

Message describeMissing(const ImportPlan& plan, bool removed) {
    constexpr std::size_t mostNamed = 20;
    std::vector<Message> names;
    const auto count = std::ranges::count(plan.missing, removed, &MissingCard::removed);
    for (const MissingCard& card : plan.missing) {
        if (card.removed == removed && names.size() <= mostNamed)
            names.push_back(Message::verbatim(names.size() < mostNamed ? card.name : "…"));
    }
    if (count == 0)
        return {};
    return (removed ? msgPlural("Import", "Removed %n card(s) that the file lacks: %1.")
                    : msgPlural("Import", "The file lacks %n card(s) of the set: %1."))
        .count(count)
        .arg(Message::joined(std::move(names)));
}

Message describeAbilityOffers(const ImportPlan& plan) {
    return msgPlural("Import", "The text of %n card(s) would play as an ability.").count(plan.abilityOffers);
}

Message describeResemblance(const CardSet& set) {
    return msg("Import", "This looks like a new edition of the set “%1”.").arg(set.name);
}

Message describeClash(const Clash& clash) {
    return msg("Import", "“%1” (%2) was changed on both sides. In Orbat: %3. In the file: %4.")
        .arg(clash.name)
        .arg(clash.part)
        .arg(clash.inOrbat)
        .arg(clash.inFile);
}

Message countsOf(const ImportPlan& plan) {
    std::vector<Message> sentences{msg("Import", "Cards in “%1”: %2 added, %3 changed, %4 unchanged.")
                                       .arg(plan.set.name)
                                       .arg(plan.added)
                                       .arg(plan.updated)
                                       .arg(plan.unchanged.size())};
    if (plan.release)
        sentences.insert(sentences.begin(), msg("Releases", "Version %1.").arg(plan.release->version));
    if (!plan.changes.removedCards.empty())
        sentences.push_back(msgPlural("Import", "%n removed.").count(std::ssize(plan.changes.removedCards)));
    std::vector<Message> details;
    for (const SetColumn detail : plan.changedDetails)
        details.push_back(nameOf(detail));
    if (!details.empty())
        sentences.push_back(msg("Import", "Changed in the set: %1.").arg(Message::joined(std::move(details))));
    if (plan.editsKept > 0)
        sentences.push_back(msgPlural("Import", "Edits made in Orbat are kept on %n card(s).").count(plan.editsKept));
    if (plan.deletionsKept > 0)
        sentences.push_back(
            msgPlural("Import", "Not brought back: %n card(s) deleted in Orbat.").count(plan.deletionsKept));
    if (!plan.unplayed.empty())
        sentences.push_back(msgPlural("Import", "%n card(s) (has|have) sentences that are not played.")
                                .count(std::ssize(plan.unplayed)));
    if (!plan.printOnly.empty())
        sentences.push_back(msgPlural("Import", "%n card(s) (has a rule|have rules) in text that is not played.")
                                .count(std::ssize(plan.printOnly)));
    return Message::joined(std::move(sentences), " ");
}

} // namespace orbat
