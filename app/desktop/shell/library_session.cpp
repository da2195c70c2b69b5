#include "app/desktop/shell/library_session.h"

#include "app/desktop/jobs/job.h"
#include "core/support/try.h"

#include <QTimer>

#include <algorithm>
#include <utility>

namespace orbat {
namespace {

constexpr int cardsShownFirst = 3000;
constexpr int pollMilliseconds = 700;
constexpr int failedPollsTolerated = 3; // A file that is still being copied looks damaged.

} // namespace

LibrarySession::LibrarySession(Library library, QObject* parent)
    : QObject(parent), m_library(std::move(library)), m_catalogue(std::make_shared<const Catalogue>()) {}

Result<> LibrarySession::start() {
    ORBAT_TRY(const std::int64_t cards, m_library.cards().count());
    const bool large = cards > cardsShownFirst;
    if (large) {
        ORBAT_TRY(m_catalogue, m_library.cards().loadPart(cardsShownFirst));
    }
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LibrarySession::poll);
    timer->start(pollMilliseconds);
    ORBAT_CHECK(takeInChanges(large));
    m_library.setPatience(patienceMilliseconds);
    return {};
}

void LibrarySession::poll() {
    const Result<std::optional<ChangeCounts>> counts = m_library.peekChangeCounts();
    if (!counts) {
        if (++m_failedPolls == failedPollsTolerated + 1)
            Q_EMIT fileUnreadable(counts.error());
        return;
    }
    if (!*counts)
        return;
    if (std::exchange(m_failedPolls, 0) > failedPollsTolerated)
        Q_EMIT fileUnreadable({});
    if (const std::optional<FileNews> news = m_library.takeFileNews()) {
        forgetContentOf(*news);
        Q_EMIT aboutToReload();
    }
    if (**counts != m_counts || m_cardsUnannounced)
        refreshInBackground();
}

/// The counts of another file say nothing about what is in memory, so all of it is read again.
void LibrarySession::forgetContentOf(const FileNews& news) {
    if (m_loading)
        std::exchange(m_loading, nullptr)->abandon();
    m_counts = {};
    Q_EMIT fileChanged(news);
}

CataloguePtr LibrarySession::wholeCatalogue() {
    if (!catalogueIsWhole())
        refresh();
    return m_catalogue;
}

const StoredDeck* LibrarySession::findDeck(DeckId id) const {
    const auto found = std::ranges::find(m_decks, id, &StoredDeck::id);
    return found == m_decks.end() ? nullptr : &*found;
}

Format LibrarySession::format(std::string_view id) const {
    const auto found = std::ranges::find(m_formats, id, &Format::id);
    return found != m_formats.end() ? *found : m_formats.empty() ? Format() : m_formats.front();
}

void LibrarySession::refresh() {
    report(takeInChanges(false));
}

void LibrarySession::refreshInBackground() {
    if (!m_loading)
        report(takeInChanges(true));
}

void LibrarySession::report(const Result<>& result) {
    // Polling would repeat one failure for ever.
    if (!std::exchange(m_failing, !result) && !result)
        Q_EMIT failed(result.error());
}

Result<> LibrarySession::takeInChanges(bool cardsInBackground) {
    ORBAT_TRY(const ChangeCounts counts, m_library.changeCounts());
    if (const std::optional<FileNews> news = m_library.takeFileNews())
        forgetContentOf(*news);
    if (counts.cards != m_counts.cards && cardsInBackground) {
        loadCardsInBackground(counts.cards);
        if (catalogueIsWhole()) // The rest follows with the cards, so that no deck names a card that is not there yet.
            return {};
    } else if (counts.cards != m_counts.cards) {
        ORBAT_TRY(CataloguePtr loaded, m_library.cards().load(m_catalogue.get()));
        takeInCards(std::move(loaded), counts.cards);
    }
    return takeInTheRest(counts);
}

void LibrarySession::takeInCards(CataloguePtr catalogue, std::int64_t changeCount) {
    m_catalogue = std::move(catalogue);
    m_counts.cards = changeCount;
    m_whole = m_cardsUnannounced = true;
}

Result<> LibrarySession::takeInTheRest(const ChangeCounts& counts) {
    // All is read before any signal, so that every listener sees one state.
    const bool newFormats = counts.formats != m_counts.formats;
    if (newFormats) {
        ORBAT_TRY(m_formats, m_library.formats().all());
    }
    bool newDecks = counts.decks != m_counts.decks;
    if (newDecks || m_cardsUnannounced) { // Decks show their cards' names.
        ORBAT_TRY(std::vector<StoredDeck> decks, m_library.decks().all());
        if (newDecks || !std::ranges::equal(decks, m_decks, {}, &StoredDeck::deck, &StoredDeck::deck)) {
            m_decks = std::move(decks);
            newDecks = true;
        }
    }
    const bool newGames = counts.games != m_counts.games;
    m_counts = {m_counts.cards, counts.decks, counts.formats, counts.games};

    if (std::exchange(m_cardsUnannounced, false))
        Q_EMIT catalogueChanged();
    if (newFormats)
        Q_EMIT formatsChanged();
    if (newDecks)
        Q_EMIT decksChanged();
    if (newGames)
        Q_EMIT gamesChanged();
    return {};
}

void LibrarySession::loadCardsInBackground(std::int64_t changeCount) {
    const auto load = [path = path(), previous = m_catalogue](Progress&) {
        return Library::connect(path).and_then(
            [&](const Library& library) { return library.cards().load(previous.get()); });
    };
    m_loading = runJob(this, load, [this, changeCount](Result<CataloguePtr> loaded) {
        m_loading = nullptr;
        if (!loaded)
            return report(fail(loaded.error()));
        if (changeCount <= m_counts.cards) // `refresh` has loaded these or newer cards meanwhile.
            return;
        takeInCards(std::move(*loaded), changeCount);
        report(m_library.changeCounts().and_then([this](const ChangeCounts& counts) { return takeInTheRest(counts); }));
    });
}

} // namespace orbat
