#include "app/desktop/match/friends/friend_tools.h"

#include "app/common/text.h"
#include "app/desktop/match/common/game_view.h"
#include "app/desktop/match/friends/friend_notes.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/friends/cards/brought_deck.h"
#include "database/formats/io/limits.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QToolButton>

namespace orbat {

using friends::FriendGame;

FriendTools::FriendTools(Desk& desk, friends::FriendGamePtr game, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_game(std::move(game)), m_images(m_game->parcels().source()),
      m_status(makeLabel({}, TextStyle::Muted)), m_line(new QLineEdit) {
    m_status->setObjectName("friend-status");
    m_status->setWordWrap(false);
    m_line->setObjectName("chat-line");
    m_line->setPlaceholderText(tr("Chat (T)"));
    m_line->setAccessibleName(tr("Chat"));
    m_line->setMaxLength(limits::chatLetters);
    m_line->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(m_status);
    row->addWidget(m_line);
    addActions();

    constexpr int beforeCalling = 1500; // Stops that pass by habit are over by then.
    m_turn.setSingleShot(true);
    m_turn.setInterval(beforeCalling);
    connect(&m_turn, &QTimer::timeout, this, &FriendTools::callPlayer);
    connect(m_line, &QLineEdit::returnPressed, this, [this] {
        m_game->say(m_line->text());
        m_line->clear();
        m_notes->parentWidget()->setFocus();
    });
    connect(m_game.get(), &FriendGame::changed, this, &FriendTools::refresh);
    connect(m_game.get(), &FriendGame::remarked, this, &FriendTools::remark);
    connect(m_game.get(), &FriendGame::nudged, this, [this] {
        QApplication::beep();
        QApplication::alert(window());
    });
    connect(m_game.get(), &FriendGame::parcelArrived, this, [this] {
        m_dressed.clear();
        dress();
    });
    connect(m_game.get(), &FriendGame::saved, &desk.session, &LibrarySession::refreshInBackground);
    connect(m_game.get(), &FriendGame::notSaved, this,
            [this](const Problems& problems) { showProblems(window(), tr("The game was not saved"), problems); });
    desk.session.refreshInBackground();
    refresh();
}

void FriendTools::addActions() {
    const auto add = [this](const QString& name, const QString& iconName, const QString& text,
                            const std::function<void()>& act) {
        QAction* action = addAction(icon(iconName), text, this, act);
        action->setObjectName(name);
        return action;
    };
    m_takeBack = add("ask-take-back", "undo", tr("Ask to take back"), [this] { m_game->ask(Wish::TakeBack); });
    m_nudge = add("nudge", "info", tr("Nudge your friend"), [this] { m_game->nudge(); });
    m_rematch = add("rematch", "restart", tr("Rematch"), [this] { m_game->ask(Wish::Rematch); });
    m_adopt = add("adopt-cards", "import", tr("Add their cards to my library"), [this] { adoptCards(); });
    add("chat", "edit", tr("Chat"), [this] { m_line->setFocus(); })->setShortcut(Qt::Key_T);
    add("copy-invitation", "copy", tr("Copy the invitation"), [this] {
        QApplication::clipboard()->setText(m_game->invitation().code());
    })->setVisible(m_game->seat() == hoi::hostSeat);

    auto* button = new QToolButton;
    button->setIcon(icon("link"));
    button->setText(tr("Friend"));
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions());
    layout()->addWidget(button);
}

void FriendTools::furnish(GameView& view) {
    auto* lines = new QListView;
    lines->setObjectName("chat-lines");
    lines->setAccessibleName(tr("Chat"));
    lines->setModel(&m_chat);
    lines->setWordWrap(true);
    lines->setEditTriggers(QAbstractItemView::NoEditTriggers);
    lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    lines->setFixedHeight(8 * fontMetrics().height());
    connect(&m_chat, &QAbstractItemModel::dataChanged, lines, &QListView::scrollToBottom);
    view.addToSide(lines);
    m_notes = new FriendNotes(*m_game, &view);
}

void FriendTools::refresh() {
    const bool connected = m_game->link() == FriendGame::Link::Connected;
    const bool over = m_game->isOver();
    const bool ownTurn = m_game->match()->toAct() == m_game->seat();
    m_status->setText(!connected ? tr("Your friend is away")
                      : over     ? QString()
                      : ownTurn  ? tr("Your turn")
                                 : tr("Your friend is deciding…"));
    m_takeBack->setVisible(!over);
    m_takeBack->setEnabled(connected && !m_game->request());
    m_nudge->setEnabled(connected);
    m_rematch->setVisible(over);
    const std::optional<std::size_t> decision =
        m_game->canAct() ? std::optional(m_game->match()->position()) : std::nullopt;
    if (std::exchange(m_called, decision) != decision)
        decision ? m_turn.start() : m_turn.stop();
    dress();
}

void FriendTools::dress() {
    const std::vector<CardSet>& sets = m_game->match()->record().cards->sets;
    if (std::exchange(m_dressed, sets) == sets)
        return;
    m_images.setCatalogue(std::make_shared<const Catalogue>(m_game->parcels().dressed(sets), std::vector<Card>()));
    m_images.renderAnew();
}

void FriendTools::remark(const Message& line) {
    constexpr int mostLines = 500;
    m_chat.removeRows(0, m_chat.rowCount() - mostLines);
    m_chat.insertRow(m_chat.rowCount());
    m_chat.setData(m_chat.index(m_chat.rowCount() - 1), worded(line));
    if (m_notes)
        m_notes->pass(worded(line));
    if (!isVisible())
        m_desk.navigator.tell(worded(line));
    QApplication::alert(window());
}

void FriendTools::callPlayer() {
    if (isVisible() && isActiveWindow())
        return;
    if (!isVisible())
        m_desk.navigator.tell(tr("It is your turn in the game with your friend."));
    QApplication::beep();
    QApplication::alert(window());
}

void FriendTools::adoptCards() {
    if (!m_game->parcels().isComplete() &&
        !confirm(window(), tr("Add the cards without all their pictures?"),
                 tr("Some pictures have not arrived from your friend yet."), tr("Add them")))
        return;
    LibrarySession& session = m_desk.session;
    const Result<CardChanges> changes =
        friends::adoptCards(session.library(), *session.wholeCatalogue(), *m_game->match()->record().cards,
                            m_game->seat(), m_game->parcels().source());
    const Result<> added = changes.and_then([&](const CardChanges& some) {
        return some.empty() ? Result<>() : m_desk.cardUndo.apply(some, m_adopt->text());
    });
    if (succeeded(added, window(), tr("No cards were added")))
        remark(friends::adoptionNote(*changes));
}

} // namespace orbat
