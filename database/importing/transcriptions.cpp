#include "database/importing/transcriptions.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "database/formats/tabletop/sheet_url.h"

#include <algorithm>
#include <set>

namespace orbat {
namespace {

/// Whether putting the card into that set would replace someone's work with something else.
bool replacesFinishedCard(Card card, const std::string& set, const Catalogue& catalogue) {
    const Card* stored = catalogue.find({set, card.id});
    if (!stored || stored->kind == Kind::Draft)
        return false;
    card.set = set;
    for (const Field field : allOf<Field>()) {
        if (concernsPicture(field))
            copyField(*stored, card, field);
    }
    return card != *stored;
}

/// The library's import of the mod that the file transcribes, if that has another id than the file's own set.
const CardSet* otherImportOfMod(const SetContents& contents, std::span<const std::string> ids,
                                const Catalogue& catalogue) {
    const auto rulesItOut = [&](const Card& card) {
        return card.kind == Kind::Draft || !card.face.empty() || !card.art.empty() ||
               catalogue.find({contents.set.id, card.id});
    };
    if (2 * ids.size() < contents.cards.size() || std::ranges::any_of(contents.cards, rulesItOut))
        return nullptr;
    const CardSet* set = setWithMostOf(ids, catalogue);
    const auto fits = [&](const Card& card) {
        return catalogue.find({set->id, card.id}) && !replacesFinishedCard(card, set->id, catalogue);
    };
    return set && std::ranges::any_of(contents.cards, fits) ? set : nullptr;
}

/// Where the author merged several drafts into one card, this library's copies of those drafts get that card's values.
void passOnToDuplicates(SetContents& contents, std::set<std::string> taken, const Catalogue& catalogue) {
    for (std::size_t index = 0, count = contents.cards.size(); index < count; ++index) {
        for (const std::string& id : mergedDesigns(contents.cards[index])) {
            const Card* duplicate = catalogue.find({contents.set.id, id});
            if (!duplicate || duplicate->tabletop.empty() || !taken.insert(id).second)
                continue;
            Card twin = contents.cards[index];
            twin.id = id;
            twin.face = duplicate->face;
            twin.faceBleed = duplicate->faceBleed;
            twin.tabletop = duplicate->tabletop;
            setCustomValue(twin, duplicateDesignsField, {});
            contents.cards.push_back(std::move(twin));
        }
    }
}

void keepFinishedCards(SetContents& contents, const Catalogue& catalogue) {
    const std::size_t kept = std::erase_if(
        contents.cards, [&](const Card& card) { return replacesFinishedCard(card, contents.set.id, catalogue); });
    if (kept == 0)
        return;
    contents.warnings.push_back({{},
                                 msgPlural("Import", "Kept %n card(s) that “%1” has transcribed differently.")
                                     .count(static_cast<std::int64_t>(kept))
                                     .arg(contents.set.id),
                                 msg("Import", "To replace them, import again and choose that set.")});
}

} // namespace

void joinTranscriptions(SetContents& contents, const Catalogue& catalogue, bool setIsChosen) {
    std::vector<std::string> ids;
    for (const Card& card : contents.cards) {
        if (!card.tabletop.empty())
            ids.push_back(card.id);
    }
    if (ids.empty())
        return;
    const CardSet* other = setIsChosen ? nullptr : otherImportOfMod(contents, ids, catalogue);
    if (other)
        contents.set = {other->id, {}, {}, {}, std::move(contents.set.factions), std::move(contents.set.traits)};
    passOnToDuplicates(contents, {ids.begin(), ids.end()}, catalogue);
    if (other)
        keepFinishedCards(contents, catalogue);
}

const CardSet* setWithMostOf(std::span<const std::string> ids, const Catalogue& catalogue) {
    const CardSet* best = nullptr;
    std::ptrdiff_t most = 0;
    for (const CardSet& set : catalogue.sets()) {
        const auto held = std::ranges::count_if(ids, [&](const std::string& id) {
            const Card* card = catalogue.find({set.id, id});
            return card && !card->tabletop.empty();
        });
        if (held > most) {
            most = held;
            best = &set;
        }
    }
    return best;
}

std::vector<std::string> mergedDesigns(const Card& card) {
    const std::vector<std::string_view> ids = splitAny(customValue(card, duplicateDesignsField), ",");
    return {ids.begin(), ids.end()};
}

} // namespace orbat
