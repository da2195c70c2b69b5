#pragma once

#include "database/store/library.h"

#include <QObject>
#include <QPointer>

namespace orbat {

class Job;

/// The window's library, with its content in memory. It notices what other threads and programs change.
class LibrarySession : public QObject {
    Q_OBJECT

public:
    /// How long the window stands still for another program's lock. Autosaves then try again.
    static constexpr int patienceMilliseconds = 2000;

    explicit LibrarySession(Library library, QObject* parent = nullptr);
    /// Reads the content. Of a large library only a part of the cards is there at first.
    Result<> start();

    /// For the UI thread. Call `refresh` after writing. Jobs use `Library::connect(path())`.
    [[nodiscard]] const Library& library() const { return m_library; }
    [[nodiscard]] QString path() const { return m_library.path(); }

    [[nodiscard]] const CataloguePtr& catalogue() const { return m_catalogue; }
    /// False while the rest of a large library is still being read.
    [[nodiscard]] bool catalogueIsWhole() const { return m_whole; }
    /// Waits for that rest.
    CataloguePtr wholeCatalogue();
    [[nodiscard]] const std::vector<StoredDeck>& decks() const { return m_decks; }
    [[nodiscard]] const StoredDeck* findDeck(DeckId id) const;
    [[nodiscard]] const std::vector<Format>& formats() const { return m_formats; }
    /// The standard format if there is none of that id.
    [[nodiscard]] Format format(std::string_view id) const;

    /// Takes in every change now, and emits the signals for them.
    void refresh();
    /// The same, but cards are read off the UI thread: for after a large import.
    void refreshInBackground();

Q_SIGNALS:
    void catalogueChanged();
    void decksChanged();
    void formatsChanged();
    void gamesChanged();
    /// Another file is the library now. The session still holds the old content, which pending edits are based on, so
    /// this is the moment to save them.
    void aboutToReload();
    void fileChanged(const orbat::FileNews& news);
    /// The file has been unreadable for a few seconds; no problems mean that it can be read again.
    void fileUnreadable(const orbat::Problems& problems);
    void failed(const orbat::Problems& problems);

private:
    void poll();
    void forgetContentOf(const FileNews& news);
    Result<> takeInChanges(bool cardsInBackground);
    void takeInCards(CataloguePtr catalogue, std::int64_t changeCount);
    Result<> takeInTheRest(const ChangeCounts& counts);
    void loadCardsInBackground(std::int64_t changeCount);
    void report(const Result<>& result);

    Library m_library;
    ChangeCounts m_counts;
    CataloguePtr m_catalogue;
    std::vector<StoredDeck> m_decks;
    std::vector<Format> m_formats;
    QPointer<Job> m_loading;
    int m_failedPolls = 0;
    bool m_whole = false;
    bool m_cardsUnannounced = false;
    bool m_failing = false;
};

} // namespace orbat
