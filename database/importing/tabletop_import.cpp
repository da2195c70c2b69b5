#include "database/importing/tabletop_import.h"

#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/typed_text.h"
#include "core/decks/deck_edits.h"
#include "core/decks/resolve.h"
#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/set_identity.h"
#include "database/formats/tabletop/sheet_url.h"
#include "database/formats/tabletop/tabletop_save.h"
#include "database/importing/deck_import.h"
#include "database/importing/set_merge.h"
#include "database/importing/sheet_cutting.h"
#include "database/importing/transcriptions.h"

#include <QFileInfo>

#include "database/formats/sets/fitted_text.h"
#include <algorithm>
#include <set>
#include <utility>

namespace orbat {
namespace {

Card draftOf(const CardDesign& design) {
    const std::string name = fittedText(design.name, cardLimits::nameLength);
    return {.id = designId(design.cell),
            .name = name.empty() ? placeholderName(design.cell) : name,
            .kind = Kind::Draft,
            .text = fittedText(design.description, cardLimits::textLength),
            .tabletop = design.cell};
}

/// A card that came from a transcription file lacks its sheet's folder, and one from an older Orbat its shape.
void refreshCell(SheetCell& stored, const SheetCell& inSave) {
    if (stored.faceUrl == withoutLocalPaths(inSave).faceUrl) {
        stored.faceUrl = inSave.faceUrl;
        if (stored.backUrl == withoutLocalPaths(inSave).backUrl)
            stored.backUrl = inSave.backUrl;
    }
    if (stored.backUrl == inSave.backUrl)
        stored.uniqueBack = inSave.uniqueBack;
    stored.sideways = inSave.sideways;
    stored.shape = inSave.shape;
}

CardSet targetSet(const TabletopSave& save, const Catalogue& catalogue, const ImportRequest& request) {
    std::vector<std::string> ids;
    for (const CardDesign& design : save.designs)
        ids.push_back(designId(design.cell));
    const CardSet* earlier = request.setId.empty() ? setWithMostOf(ids, catalogue)
                                                   : catalogue.findSet(storedSetId(catalogue, request.setId));
    if (earlier)
        return *earlier;
    const std::string name =
        fittedText(save.name.empty() ? QFileInfo(request.path).completeBaseName().toStdString() : save.name,
                   cardLimits::nameLength / 2);
    if (!request.setId.empty())
        return {request.setId, request.newSetName.empty() ? name : request.newSetName};
    std::string id = idFromName(name); // Two mods may well have one name.
    for (int number = 2; id.empty() || catalogue.findSet(id); ++number)
        id = idFromName(name + ' ' + std::to_string(number));
    return {id, name};
}

/// Gives each design its card: one that the library has, or a new draft. The set's cards are added to `contents`.
class DesignPlacer {
public:
    DesignPlacer(const Catalogue& catalogue, SetContents& contents, bool setIsChosen)
        : m_catalogue(catalogue), m_contents(contents), m_setIsChosen(setIsChosen) {
        for (const Card* card : catalogue.cardsOf(contents.set.id)) {
            for (const std::string& id : mergedDesigns(*card))
                m_mergedInto.emplace(id, card);
        }
    }

    DeckEntry place(const CardDesign& design) {
        if (design.unknown)
            return {design.name, design.exportedFrom};
        const std::string id = designId(design.cell);
        const Card* elsewhere = findDesign(design, m_catalogue);
        const bool exported = elsewhere && !design.exportedFrom.empty();
        if (exported && (!m_setIsChosen || elsewhere->set == m_contents.set.id)) {
            m_untouched.insert(elsewhere->ref());
            return entryFor(*elsewhere);
        }
        const Card* own = m_catalogue.find({m_contents.set.id, id});
        if (const auto merged = m_mergedInto.find(id); !own && merged != m_mergedInto.end())
            own = merged->second;
        Card card = own ? *own : exported ? *elsewhere : draftOf(design);
        card.set = m_contents.set.id;
        card.id = own ? own->id : id;
        if (own && own->id == id && !own->tabletop.empty())
            refreshCell(card.tabletop, design.cell);
        DeckEntry entry = entryFor(card);
        if (m_placed.insert(card.id).second)
            m_contents.cards.push_back(std::move(card));
        return entry;
    }

    [[nodiscard]] const std::set<CardRef>& untouched() const { return m_untouched; }

private:
    const Catalogue& m_catalogue;
    SetContents& m_contents;
    bool m_setIsChosen;
    std::map<std::string, const Card*> m_mergedInto;
    std::set<std::string> m_placed;
    std::set<CardRef> m_untouched;
};

/// The same whatever the order of the cards, since players shuffle.
std::string pileKeyOf(const TabletopPile& pile, const TabletopSave& save, const std::string& setId) {
    std::multiset<std::string> ids;
    for (const std::size_t design : pile.cards)
        ids.insert(designId(save.designs[design].cell));
    std::string text = setId + '\n' + pile.deck.name;
    for (const std::string& id : ids)
        text += '\n' + id;
    return pictureKey(QByteArray::fromStdString(text));
}

Result<> planDecks(ImportPlan& plan, const TabletopSave& save, const std::vector<DeckEntry>& entries,
                   const Library& library, const Catalogue& catalogue) {
    ORBAT_TRY(const auto imported, library.settings().group(importedPilesGroup));
    ORBAT_TRY(const std::vector<StoredDeck> stored, library.decks().all());
    std::set<std::string> keys;
    for (const TabletopPile& pile : save.piles) {
        PlannedDeck planned{pile.deck, pileKeyOf(pile, save, plan.set.id)};
        if (!keys.insert(planned.pileKey).second)
            continue;
        planned.deck = resolveDeck(std::move(planned.deck), catalogue, DeckSource::File).deck;
        Deck& deck = planned.deck;
        for (const std::size_t design : pile.cards)
            deck.main.push_back(entries[design]);
        deck.main = mergedPile(std::move(deck.main));
        if (deck.name.empty())
            deck.name = plan.set.name + ' ' + std::to_string(keys.size());
        const auto earlier = imported.find(planned.pileKey);
        const bool known = earlier != imported.end() && std::ranges::any_of(stored, [&](const StoredDeck& other) {
                               return earlier->second == std::to_string(other.id);
                           });
        if (!known && !findSameDeck(stored, deck))
            plan.decks.push_back(std::move(planned));
    }
    return {};
}

} // namespace

Result<ImportPlan> planTabletopImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                                      Progress& progress) {
    const std::string fileName = displayName(request.path);
    ORBAT_TRY(std::string text, readTextFile(request.path, limits::tabletopSaveBytes, request.encoding));
    ORBAT_TRY(const TabletopSave save, parseTabletopSave(std::exchange(text, {}), fileName));
    if (std::ranges::any_of(save.piles,
                            [](const TabletopPile& pile) { return std::ssize(pile.cards) > limits::cardsInDeck; }))
        return tooManyCards({fileName}, limits::cardsInDeck);

    SetContents contents{targetSet(save, catalogue, request)};
    if (Problems problems = checkSet(contents.set); !problems.empty())
        return fail(std::move(problems));
    if (save.skipped > 0)
        contents.warnings.push_back(
            {{fileName},
             msgPlural("Tabletop", "Skipped %n card(s) with no sheet, such as the built-in playing cards.")
                 .count(save.skipped)});
    DesignPlacer placer(catalogue, contents, !request.setId.empty());
    std::vector<DeckEntry> entries;
    for (const CardDesign& design : save.designs)
        entries.push_back(placer.place(design));
    ORBAT_TRY(std::vector<MissingSheet> missing, cutSheets(contents, request, progress));

    ImportPlan plan = planMerge(std::move(contents), catalogue);
    if (plan.added == 0)
        plan.changes.sets.clear();
    plan.unchanged.insert(plan.unchanged.end(), placer.untouched().begin(), placer.untouched().end());
    plan.missingSheets = std::move(missing);
    ORBAT_CHECK(planDecks(plan, save, entries, library, catalogue));
    return plan;
}

} // namespace orbat
