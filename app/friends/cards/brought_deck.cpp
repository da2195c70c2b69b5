#include "app/friends/cards/brought_deck.h"

#include "app/render/face/face_layout.h"
#include "app/render/themes.h"
#include "core/support/try.h"
#include "database/formats/friends/letters.h"
#include "database/formats/io/pictures.h"

#include <algorithm>

namespace orbat::friends {
namespace {

/// A designer's private notes, and where a picture came from, stay at home.
Card asShown(const Card& card, const Theme& theme) {
    Card shown = card;
    shown.tabletop = {};
    std::erase_if(shown.custom, [&](const CustomField& field) { return !showsCustomField(theme, card, field.name); });
    return shown;
}

bool hasTheSame(const Catalogue& catalogue, Card card) {
    card.custom.clear();
    return std::ranges::any_of(catalogue.named(card.name), [&](const CatalogueCardPtr& entry) {
        Card own = entry->card;
        own.set = card.set;
        own.custom.clear();
        own.tabletop = {};
        return own == card;
    });
}

/// A picture that has not arrived, or is none, is left out.
Result<> adoptPicture(const Library& library, std::string& key, const PictureSource& files) {
    const QByteArray bytes = key.empty() ? QByteArray() : files(key);
    key.clear();
    if (measurePicture(bytes) && checkPictureIsWhole(bytes)) {
        ORBAT_TRY(key, library.pictures().add(bytes));
    }
    return {};
}

} // namespace

Result<CardSetup> bringDeck(const Catalogue& catalogue, const Deck& deck, Seat seat, Format format) {
    if (seat == hoi::guestSeat)
        format = {.id = std::string(standardFormat), .name = std::string(standardFormat)};
    std::array<Deck, 2> decks;
    decks[seat] = deck;
    CardSetup setup = captureSetup(catalogue, format, decks);
    ORBAT_CHECK(hoi::checkBroughtDeck(setup, seat));
    for (CardSet& set : setup.sets) {
        const std::string& look = catalogue.findSet(set.id)->theme;
        const Theme theme = resolveTheme(look).value_or(defaultTheme());
        for (Card& card : setup.cards)
            if (card.set == set.id)
                card = asShown(card, theme);
        set.theme = look.empty() ? "" : pictureKey(QByteArray::fromStdString(look));
    }
    // Read back as the other side will, so that its owner is the one to hear of a problem.
    return readBroughtCards(writeBroughtCards(hoi::excerpt(setup, hoi::cardsKnownAtFirst(setup, seat), seat)));
}

Result<CardChanges> adoptCards(const Library& library, const Catalogue& catalogue, const CardSetup& setup, Seat seat,
                               const PictureSource& files) {
    std::vector<hoi::CardId> wanted;
    for (std::size_t id = 0; id < setup.cards.size(); ++id)
        if (std::ranges::count(setup.decks[seat].main, setup.cards[id].ref(), &DeckEntry::card) == 0 &&
            !hasTheSame(catalogue, setup.cards[id]))
            wanted.push_back(static_cast<hoi::CardId>(id));
    const CardSetup theirs = hoi::excerpt(setup, wanted, seat);

    CardChanges changes;
    for (const CardSet& original : theirs.sets) {
        CardSet set = original;
        for (int copy = 2; catalogue.findSet(set.id) || std::ranges::count(changes.sets, set.id, &CardSet::id) > 0;
             ++copy) {
            set.id = original.id + '-' + std::to_string(copy);
            set.name = original.name + " (" + std::to_string(copy) + ')';
        }
        const std::string look = set.theme.empty() ? "" : files(set.theme).toStdString();
        set.theme = resolveTheme(look) ? look : "";
        for (Card card : theirs.cards) {
            if (card.set != original.id)
                continue;
            card.set = set.id;
            card.tabletop = {};
            ORBAT_CHECK(adoptPicture(library, card.art, files));
            ORBAT_CHECK(adoptPicture(library, card.face, files));
            changes.cards.push_back(std::move(card));
        }
        changes.sets.push_back(std::move(set));
    }
    return changes;
}

Message adoptionNote(const CardChanges& changes) {
    if (changes.cards.empty())
        return msg("Friends", "Your library has all of these cards already.");
    std::vector<Message> sets;
    for (const CardSet& set : changes.sets)
        sets.push_back(Message::verbatim(set.name));
    return msgPlural("Friends", "Added %n card(s) to your library, in: %1")
        .count(std::ssize(changes.cards))
        .arg(Message::joined(std::move(sets)));
}

} // namespace orbat::friends
