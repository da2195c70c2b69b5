// How a `FriendGame` is kept in the library.

#include "app/friends/friend_game.h"

#include "app/common/text.h"
#include "core/support/try.h"
#include "database/formats/games/saved_game_file.h"

#include <utility>

namespace orbat::friends {

QByteArray FriendGame::document() {
    if (isOver())
        return writeSavedGame(m_whole->record());
    completeFile();
    return writeFriendFile(m_file);
}

Result<> FriendGame::save() {
    if (!m_unsaved)
        return {};
    completeFile();
    const StoredGame before = m_stored;
    if (Result<> written = m_library.transaction([this] { return write(); }); !written) {
        m_stored = before;
        return written;
    }
    m_unsaved = false;
    m_counted = true;
    Q_EMIT saved();
    return {};
}

Result<> FriendGame::write() {
    const std::array<Deck, 2>& decks = match()->record().cards->decks;
    m_stored.game = hoi::Game::id;
    m_stored.title =
        worded(msg("Friends", "%1 against a friend’s %2").arg(decks[seat()].name).arg(decks[opponentOf(seat())].name))
            .toStdString();
    m_stored.finished = isOver();
    // Until the guest has the ending, the host must be able to go on hosting.
    const bool isDone = isOver() && (seat() == hoi::guestSeat || m_settledThere == m_file.game);
    ORBAT_TRY(m_stored, m_library.games().update(m_stored, isDone ? document() : writeFriendFile(m_file)));

    const std::string key = "friend " + pictureKey(m_file.invitation.secret).substr(0, 16) + ' ' +
                            std::to_string(m_file.game) + ' ' + std::to_string(seat());
    if (!m_counted)
        ORBAT_CHECK(m_library.records().begin(key, seat(), m_file.deck.decks[seat()]));
    return isOver() ? m_library.records().finish(key, m_whole->outcome()->winner) : Result<>();
}

void FriendGame::saveOrTell() {
    constexpr int beforeTryingAgain = 2000;
    const Result<> written = save();
    if (written)
        fetchAndSettle();
    else
        m_saving.start(beforeTryingAgain);
    if (!std::exchange(m_failing, !written) && !written)
        Q_EMIT notSaved(written.error());
}

} // namespace orbat::friends
