#include "app/friends/cards/parcels.h"

#include "database/formats/io/limits.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace orbat::friends {
namespace {

constexpr qsizetype pieceBytes = 128 << 10;

/// The keys of the files that a seat lacks for the faces of the cards outside its own deck.
std::set<std::string> filesFor(Seat seat, const CardSetup& setup) {
    std::set<std::string> keys;
    for (const Card& card : setup.cards) {
        if (std::ranges::count(setup.decks[seat].main, card.ref(), &DeckEntry::card) > 0)
            continue;
        keys.insert({card.art, card.face});
        if (const auto set = std::ranges::find(setup.sets, card.set, &CardSet::id); set != setup.sets.end())
            keys.insert(set->theme);
    }
    keys.erase("");
    return keys;
}

} // namespace

/// Faces are painted on other threads.
struct Parcels::Shelf {
    PictureSource library;
    std::mutex mutex;
    std::map<std::string, QByteArray> files;

    QByteArray get(const std::string& key) {
        {
            const std::lock_guard lock(mutex);
            if (const auto found = files.find(key); found != files.end())
                return found->second;
        }
        return library(key);
    }

    void put(const QByteArray& bytes) {
        const std::lock_guard lock(mutex);
        files.emplace(pictureKey(bytes), bytes);
    }
};

Parcels::Parcels(PictureSource library, const Catalogue& catalogue, Seat seat)
    : m_shelf(std::make_shared<Shelf>()), m_seat(seat) {
    m_shelf->library = std::move(library);
    for (const CardSet& set : catalogue.sets())
        if (!set.theme.empty())
            m_shelf->put(QByteArray::fromStdString(set.theme));
}

void Parcels::need(const CardSetup& setup) {
    constexpr std::size_t mostFiles = 3 * hoi::capacity::cards;
    for (const std::string& key : filesFor(m_seat, setup))
        if (m_considered.size() < mostFiles && m_considered.insert(key).second && m_shelf->get(key).isEmpty())
            m_wanted.push_back(key);
}

std::optional<letter::Want> Parcels::nextWant() {
    if (m_wanted.empty() || std::exchange(m_awaiting, true))
        return std::nullopt;
    return letter::Want{m_wanted.front(), static_cast<std::uint32_t>(m_partial.size())};
}

Result<bool> Parcels::take(const letter::Piece& piece) {
    if (!std::exchange(m_awaiting, false))
        return strayLetter();
    // A file past the limits is done without, as is one that the friend no longer has.
    const std::int64_t size = piece.size;
    const bool fits = size <= limits::pictureBytes && m_fetched + size <= limits::broughtFileBytes;
    if (fits && !piece.bytes.empty()) {
        m_partial += QByteArray::fromStdString(piece.bytes);
        if (m_partial.size() < size)
            return false;
    }
    const QByteArray file = std::exchange(m_partial, {});
    const bool whole = file.size() == size && pictureKey(file) == m_wanted.front();
    m_wanted.pop_front();
    if (whole) {
        m_fetched += size;
        m_shelf->put(file);
    }
    return whole;
}

letter::Piece Parcels::serve(const letter::Want& want, const CardSetup& shown) {
    if (!filesFor(opponentOf(m_seat), shown).contains(want.key))
        return {};
    if (m_served.first != want.key)
        m_served = {want.key, m_shelf->get(want.key)};
    return {static_cast<std::uint32_t>(m_served.second.size()),
            m_served.second.mid(want.offset, pieceBytes).toStdString()};
}

PictureSource Parcels::source() const {
    return [shelf = m_shelf](const std::string& key) { return shelf->get(key); };
}

std::vector<CardSet> Parcels::dressed(std::vector<CardSet> sets) const {
    for (CardSet& set : sets) {
        const QByteArray theme = set.theme.empty() ? QByteArray() : m_shelf->get(set.theme);
        set.theme = theme.size() <= limits::documentBytes ? theme.toStdString() : "";
    }
    return sets;
}

} // namespace orbat::friends
