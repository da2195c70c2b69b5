#include "app/common/text.h"
#include "app/desktop/cards/model/card_commands.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"

#include <algorithm>

namespace orbat {

void CardCommands::adoptInto(CardChanges& changes, const Card& card, const Catalogue& catalogue) {
    if (!mayNameLabels(card))
        return;
    if (const auto changed = std::ranges::find(changes.sets, card.set, &CardSet::id); changed != changes.sets.end()) {
        adoptLabels(*changed, card, catalogue.sets());
    } else if (const CardSet* stored = catalogue.findSet(card.set)) {
        CardSet set = *stored;
        adoptLabels(set, card, catalogue.sets());
        if (set != *stored)
            changes.sets.push_back(std::move(set));
    }
}

bool CardCommands::saveSet(const CardSet& set, const QString& text, const QString& mergeKey) {
    if (const Problems problems = checkSet(set); !problems.empty()) {
        showProblems(m_parent, tr("The change was not saved"), problems);
        return false;
    }
    const CataloguePtr catalogue = m_desk.session.wholeCatalogue();
    const CardSet* before = catalogue->findSet(set.id);
    CardChanges changes{.sets = {set}, .base = catalogue};
    if (before != nullptr &&
        (set.factions.size() < before->factions.size() || set.traits.size() < before->traits.size())) {
        std::vector<CardSet> sets = catalogue->sets();
        *std::ranges::find(sets, set.id, &CardSet::id) = set;
        for (const CatalogueCardPtr& entry : catalogue->cards()) {
            if (namesOtherLabels(entry->card) && !checkLabels(entry->card, sets).empty())
                changes.cards.push_back(withoutUnknownLabels(entry->card, sets));
        }
    }
    const int users = static_cast<int>(changes.cards.size());
    return (users == 0 || confirm(m_parent, tr("Take it off %n card(s)?", nullptr, users),
                                  tr("Effects that name it are removed too."), tr("Delete"))) &&
           apply(std::move(changes), text, mergeKey);
}

CardSet CardCommands::newSet(const QString& name) const {
    const std::string plain = name.simplified().toStdString();
    return {freeId(plain, [this](const std::string& id) { return m_desk.session.catalogue()->findSet(id) != nullptr; }),
            plain};
}

bool CardCommands::copySet(const std::string& id, const CardSet& copy) {
    const CataloguePtr catalogue = m_desk.session.wholeCatalogue();
    CardChanges changes{.sets = {*catalogue->findSet(id)}};
    changes.sets[0].id = copy.id;
    changes.sets[0].name = copy.name;
    if (const Problems problems = checkSet(copy); !problems.empty())
        return succeeded(Result<>(fail(problems)), m_parent, tr("The change was not saved"));
    for (const Card* card : catalogue->cardsOf(id))
        changes.cards.emplace_back(*card).set = copy.id;
    return apply(std::move(changes), tr("Add “%1”").arg(qs(copy.name)));
}

bool CardCommands::deleteSet(const std::string& id) {
    const CataloguePtr catalogue = m_desk.session.wholeCatalogue();
    const QString name = qs(catalogue->findSet(id)->name);
    const auto cards = static_cast<int>(catalogue->cardsOf(id).size());
    if (!confirmDelete(tr("Delete “%1” with its %n card(s)?", nullptr, cards).arg(name),
                       [&](const CardRef& card) { return card.set == id; }))
        return false;
    CardChanges changes{.removedSets = {id}, .base = catalogue};
    for (const CatalogueCardPtr& entry : catalogue->cards()) {
        if (entry->card.set != id)
            adoptInto(changes, entry->card, *catalogue);
    }
    return apply(std::move(changes), tr("Delete “%1”").arg(name));
}

bool CardCommands::orderSets(const std::vector<std::string>& ids) {
    std::vector<std::string> before;
    for (const CardSet& set : m_desk.session.catalogue()->sets())
        before.push_back(set.id);
    const auto step = [](const std::vector<std::string>& from, const std::vector<std::string>& to) {
        return [from, to](const Library& library) { return library.cards().orderSets(to, from); };
    };
    return applyStep({}, {step(before, ids), step(ids, before)}, tr("Change priority"));
}

} // namespace orbat
