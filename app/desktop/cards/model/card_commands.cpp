#include "app/desktop/cards/model/card_commands.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/fields/cells.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QUndoCommand>
#include <QWidget>

#include <algorithm>
#include <map>
#include <set>

namespace orbat {
namespace {

constexpr qsizetype mostDecksNamed = 12;

/// Applied to each deck as it is at that moment, so that undoing keeps the deck's later edits.
Result<> editDecks(const Library& library, const std::map<DeckId, DeckEdits>& edits, int sign) {
    ORBAT_TRY(const std::vector<StoredDeck> decks, library.decks().all());
    for (const StoredDeck& stored : decks) {
        if (!edits.contains(stored.id))
            continue;
        DeckEdits signedEdits = edits.at(stored.id);
        for (DeckEdit& edit : signedEdits)
            edit.copies *= sign;
        ORBAT_CHECK(library.decks().save(stored.id, applyEdits(stored.deck, signedEdits)));
    }
    return {};
}

} // namespace

bool CardCommands::apply(CardChanges changes, const QString& text, const QString& mergeKey) {
    const QString heading = tr("The change was not saved");
    if (!changes.base)
        changes.base = m_desk.session.catalogue();
    std::size_t size = changes.cards.size() + changes.removedCards.size();
    for (const std::string& set : changes.removedSets)
        size += m_desk.session.catalogue()->cardsOf(set).size();
    if (size <= mostCardsWithoutAJob)
        return changes.empty() ||
               succeeded(m_desk.cardUndo.apply(std::move(changes), text, mergeKey), m_parent, heading);

    const auto write = [path = m_desk.session.path(),
                        all = std::make_shared<CardChanges>(std::move(changes))](Progress& progress) {
        return Library::connect(path).and_then(
            [&](const Library& library) { return library.cards().apply(*all, CardOrigin::Edit, &progress); });
    };
    const auto done = [&desk = m_desk, parent = m_parent, text, heading](Result<CardChanges> undoing) {
        if (succeeded(undoing, parent, heading))
            desk.cardUndo.record(std::move(*undoing), text);
        desk.session.refreshInBackground();
    };
    followInDialog(runJob(m_parent, write, done), m_parent, text);
    return true;
}

bool CardCommands::applyStep(const CardChanges& changes, const LibrarySteps& more, const QString& text) {
    const Library& library = m_desk.session.library();
    CardChanges undoing;
    const Result<> written = library.transaction([&]() -> Result<> {
        ORBAT_TRY(undoing, library.cards().apply(changes));
        return more.redo(library);
    });
    if (!succeeded(written, m_parent, tr("The change was not saved")))
        return false;
    m_desk.cardUndo.record(std::move(undoing), text, more);
    m_desk.session.refresh();
    return true;
}

bool CardCommands::saveCards(std::vector<Card> cards, const QString& text, const QString& mergeKey) {
    CardChanges changes{.cards = std::move(cards)};
    for (const Card& card : changes.cards)
        adoptInto(changes, card, *m_desk.session.catalogue());
    return apply(std::move(changes), text, mergeKey);
}

std::vector<CardRef> CardCommands::addCards(std::vector<Card> cards, const CardSet& set, const QString& text) {
    const CataloguePtr catalogue = m_desk.session.wholeCatalogue();
    CardChanges changes{.sets = {set}, .cards = std::move(cards)};
    std::set<std::string> given;
    std::vector<CardRef> added;
    for (Card& card : changes.cards) {
        card.set = set.id;
        card.id = freeId(card.name, [&](const std::string& id) {
            return given.contains(id) || catalogue->find({set.id, id}) != nullptr;
        });
        given.insert(card.id);
        added.push_back(card.ref());
        adoptInto(changes, card, *catalogue);
        if (const FieldProblems problems = checkValues(card); !problems.empty()) {
            showProblems(m_parent, tr("The change was not saved"), {problems.front().at({})});
            return {};
        }
    }
    return apply(std::move(changes), text) ? added : std::vector<CardRef>();
}

bool CardCommands::confirmDelete(const QString& question, const std::function<bool(const CardRef&)>& goes) {
    QStringList users;
    for (const StoredDeck& stored : m_desk.session.decks()) {
        int copies = 0;
        for (const Pile* pile : {&stored.deck.main, &stored.deck.maybe}) {
            for (const DeckEntry& entry : *pile)
                copies += goes(entry.card) ? entry.count : 0;
        }
        if (copies > 0)
            users.append("• " + tr("%1: %n card(s)", nullptr, copies).arg(qs(stored.deck.name)));
    }
    if (users.size() > mostDecksNamed)
        users = users.first(mostDecksNamed)
                << tr("and %n more", nullptr, static_cast<int>(users.size() - mostDecksNamed));
    users.prepend(users.isEmpty() ? tr("No deck is affected.") : tr("These decks will show unknown cards:"));
    for (const Format& format : m_desk.session.formats()) {
        if (std::ranges::any_of(format.sideCards, goes))
            users.append(tr("The format “%1” will lack a side card.").arg(qs(format.name)));
    }
    return confirm(m_parent, question, users.join('\n'), tr("Delete"));
}

bool CardCommands::deleteCards(const std::vector<CardRef>& cards) {
    const CataloguePtr catalogue = m_desk.session.catalogue();
    const Card* first = cards.empty() ? nullptr : catalogue->find(cards.front());
    if (first == nullptr)
        return false;
    const std::set<CardRef> going(cards.begin(), cards.end());
    const int count = static_cast<int>(cards.size());
    const QString question =
        count == 1 ? tr("Delete “%1”?").arg(qs(first->name)) : tr("Delete %n card(s)?", nullptr, count);
    return confirmDelete(question, [&](const CardRef& card) { return going.contains(card); }) &&
           apply({.removedCards = cards, .base = catalogue}, tr("Delete %n card(s)", nullptr, count));
}

bool CardCommands::mergeCards(const CardRef& duplicate, const CardRef& kept) {
    const CataloguePtr catalogue = m_desk.session.catalogue();
    const Card* going = catalogue->find(duplicate);
    const Card* staying = catalogue->find(kept);
    if (going == nullptr || staying == nullptr)
        return false;
    std::map<DeckId, DeckEdits> edits;
    for (const StoredDeck& stored : m_desk.session.decks()) {
        for (const PileKind pile : allOf<PileKind>()) {
            if (const int copies = copiesIn(pileOf(stored.deck, pile), entryFor(*going)); copies > 0)
                edits[stored.id].insert(edits[stored.id].end(),
                                        {{entryFor(*going), -copies, pile}, {entryFor(*staying), copies, pile}});
        }
    }
    // Later imports of the same mod, and shared transcriptions, follow the merge by this field.
    QStringList merged{qs(customValue(*staying, duplicateDesignsField)), qs(going->id),
                       qs(customValue(*going, duplicateDesignsField))};
    merged.removeAll(QString());
    Card after = *staying;
    setCustomValue(after, duplicateDesignsField, merged.join(", ").toStdString());

    const QString text = tr("Merge into “%1”").arg(qs(staying->name));
    const auto moveCopies = [&edits](int sign) {
        return [edits, sign](const Library& library) { return editDecks(library, edits, sign); };
    };
    return applyStep({.cards = {after}, .removedCards = {duplicate}, .base = catalogue},
                     {moveCopies(1), moveCopies(-1)}, text);
}

} // namespace orbat
