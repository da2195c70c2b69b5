#include "app/desktop/match/friends/friend_notes.h"

#include "app/common/text.h"
#include "app/desktop/widgets/banner.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace orbat {

using friends::FriendGame;

FriendNotes::FriendNotes(FriendGame& game, QWidget* table)
    : QWidget(table), m_game(game), m_standing(new Banner), m_passing(new Banner) {
    m_standing->setObjectName("friend-note");
    m_passing->setObjectName("friend-remark");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_standing);
    column->addWidget(m_passing);
    m_passingTime.setSingleShot(true);
    m_passingTime.setInterval(8000);
    connect(&m_passingTime, &QTimer::timeout, this, [this] { pass({}); });
    connect(&game, &FriendGame::changed, this, &FriendNotes::refresh);
    table->installEventFilter(this);
    refresh();
}

void FriendNotes::pass(const QString& line) {
    m_passing->showMessage(Tone::Info, line);
    if (!line.isEmpty())
        m_passingTime.start();
    place();
}

void FriendNotes::refresh() {
    const std::optional<letter::Asked>& request = m_game.request();
    const bool away = m_game.link() != FriendGame::Link::Connected && !m_game.isSettled();
    const bool stopped = m_game.link() == FriendGame::Link::Stopped;
    const bool own = request && request->asker == m_game.seat();
    QString text = request ? worded(friends::describeRequest(request->wish, own)) : QString();
    if (away)
        text = QString(worded(m_game.trouble()) + u' ' +
                       (stopped ? tr("The game so far is kept.")
                                : tr("The game is kept, and goes on when your friend is back.")))
                   .trimmed();
    if (text != m_standing->text()) { // Or a button would be replaced under the pointer at each move.
        const auto add = [this](const QString& name, const QString& label, const std::function<void()>& act) {
            QPushButton* button = m_standing->addButton(label, act);
            button->setObjectName(name);
            button->setFocusPolicy(Qt::TabFocus);
        };
        m_standing->showMessage(away || !own ? Tone::Warning : Tone::Info, text);
        if (stopped)
            add("try-again", tr("Try again"), [this] { m_game.tryAgain(); });
        if (request && !own)
            add("grant", tr("Agree"), [this] { m_game.answer(true); });
        if (request)
            add("decline", own ? tr("Never mind") : tr("Decline"), [this] { m_game.answer(false); });
    }
    if (!text.isEmpty() && m_passing->text() == text)
        m_passing->clear();
    place();
}

void FriendNotes::place() {
    const int wide = parentWidget()->width() / 3;
    layout()->invalidate();
    const int high = std::max(layout()->heightForWidth(wide), layout()->minimumSize().height());
    // Beside the players' plates. Units stand in the middle of their lines, and a battle's result to the right.
    setGeometry(parentWidget()->width() * 18 / 100, 0, wide, high);
    setVisible(!m_standing->text().isEmpty() || !m_passing->text().isEmpty());
    raise();
}

bool FriendNotes::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        place();
    return false;
}

} // namespace orbat
