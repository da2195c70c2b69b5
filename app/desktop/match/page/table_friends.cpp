#include "app/desktop/match/page/table_page.h"

#include "app/desktop/match/common/game_view.h"
#include "app/desktop/match/friends/friend_dialog.h"
#include "app/desktop/match/friends/friend_tools.h"
#include "app/desktop/widgets/dialogs.h"

#include <QToolBar>

namespace orbat {

CardImages& TablePage::images() const {
    return m_friend ? m_friend->images() : m_desk.images;
}

void TablePage::meetFriend(Seat seat, DeckId deck) {
    auto* dialog = new FriendDialog(m_desk, seat, deck, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { sitDownWith(dialog->takeGame()); });
    dialog->open();
}

bool TablePage::resumeWithFriend(const StoredGame& stored, const QByteArray& document) {
    const Library& library = m_desk.session.library();
    const CataloguePtr catalogue = m_desk.session.catalogue();
    Result<friends::FriendGamePtr> game = readFriendFile(document, {}).and_then([&](FriendFile file) {
        return file.seat == hoi::hostSeat ? friends::resumeAsHost(library, *catalogue, {std::move(file), stored})
                                          : friends::resumeAsGuest(library, *catalogue, {std::move(file), stored});
    });
    return succeeded(game, this, tr("The game cannot be opened")) && sitDownWith(std::move(*game));
}

bool TablePage::sitDownWith(friends::FriendGamePtr game) {
    if (!closeGame())
        return false;
    m_friend = new FriendTools(m_desk, std::move(game));
    m_friendSlot = m_tools->insertWidget(m_result, m_friend);
    connect(&m_friend->game(), &friends::FriendGame::dealt, this, &TablePage::showFriendsMatch);
    showFriendsMatch();
    return true;
}

void TablePage::showFriendsMatch() {
    closeView();
    showView(std::make_unique<MatchController>(m_friend->game()), m_friend->waysOn() << m_waysOn.last());
    m_friend->furnish(*m_view);
}

} // namespace orbat
