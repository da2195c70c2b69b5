#include "app/desktop/table/hoi/panels/player_panel.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/style/icons.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/game.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>
#include <map>

namespace orbat::hoi::ui {
namespace {

constexpr int panelPadding = 7;

QString countedName(const Game& game, CardId card, int copies) {
    return QStringLiteral("%1 × %2").arg(copies).arg(qs(game.card(card).name));
}

} // namespace

PlayerPanel::PlayerPanel(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PlayerPanel::present(const View& view, Seat seat) {
    const Game& game = view.game();
    const Assets& assets = view.assets(seat);
    m_seat = seat;
    m_name = worded(game.nameOf(seat));
    m_owned = assets.owned;
    m_available = assets.available;
    m_points = assets.victoryPoints;
    m_goal = game.options().victoryPoints;
    m_initiative = view.round() > 0 && view.initiative() == seat;
    m_deciding = !view.outcome() && view.toAct() == seat;
    m_resources.clear();
    for (const Resource resource : allOf<Resource>())
        if (!game.isGoldfish(seat) && (resource != Resource::Tech || !game.classic()))
            m_resources.push_back(resource);
    m_piles = worded(Message::joined(
        {msg("Table", "Hand %1").arg(view.handSize(seat)), msg("Table", "Deck %1").arg(view.deckSize(seat))}, " · "));

    std::map<CardId, int> discards;
    for (const CardId card : assets.discards)
        ++discards[card];
    m_discards.clear();
    for (const auto& [card, copies] : discards)
        m_discards << countedName(game, card, copies);
    m_economy.clear();
    for (const CardId* card = assets.inPlay.begin(); card != assets.inPlay.end(); ++card)
        if (game.facts(*card).kind == Kind::Economy && std::find(assets.inPlay.begin(), card, *card) == card)
            m_economy << countedName(game, *card, static_cast<int>(std::count(card, assets.inPlay.end(), *card)));

    QStringList spoken{worded(msg("Table", "%1 of %2 VP").arg(m_points).arg(m_goal))};
    if (m_initiative)
        spoken << tr("Has the initiative");
    for (const Resource resource : m_resources)
        spoken << worded(orbat::nameOf(resource)) + u' ' + amountOf(resource);
    spoken << m_piles << tr("Resources are shown as unspent / owned. Click for the discards and the economy.");
    setAccessibleName(m_name);
    setAccessibleDescription(spoken.join(u'\n'));
    setToolTip(asRichText(m_name + u'\n' + accessibleDescription()));
    updateGeometry();
    update();
}

QSize PlayerPanel::sizeHint() const {
    const int rows = m_resources.empty() ? 1 : 4 + static_cast<int>(m_resources.size());
    return {150, rows * rowHeight() + 2 * panelPadding};
}

QString PlayerPanel::amountOf(Resource resource) const {
    return resource == Resource::Tech ? QString::number(m_owned.tech)
                                      : QStringLiteral("%1/%2").arg(m_available[resource]).arg(m_owned[resource]);
}

void PlayerPanel::paintEvent(QPaintEvent* /*event*/) {
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_deciding ? colors.series(m_seat) : colors.border, m_deciding ? 2 : 1,
                        hasFocus() ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);

    QRect row(panelPadding, panelPadding, width() - 2 * panelPadding, rowHeight());
    const auto nextRow = [&] { return row = row.translated(0, rowHeight()); };
    QFont bold = font();
    bold.setBold(true);
    painter.fillRect(row.left(), row.top() + 2, 3, row.height() - 4, colors.series(m_seat));
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    const QRect name = row.adjusted(7, 0, m_initiative ? -17 : 0, 0);
    painter.drawText(name, Qt::AlignVCenter, painter.fontMetrics().elidedText(m_name, Qt::ElideRight, name.width()));
    if (m_initiative)
        icon("flag").paint(&painter, QRect(row.right() - 15, row.top(), 16, row.height()));
    if (m_resources.empty())
        return;

    painter.drawText(nextRow(), Qt::AlignVCenter, worded(msg("Table", "%1 of %2 VP").arg(m_points).arg(m_goal)));
    paintTrack(painter, nextRow().adjusted(0, 2, 0, -6));
    for (const Resource resource : m_resources)
        paintResource(painter, nextRow(), resource);
    painter.setFont(font());
    painter.setPen(colors.muted);
    painter.drawText(nextRow(), Qt::AlignVCenter, fontMetrics().elidedText(m_piles, Qt::ElideRight, row.width()));
}

void PlayerPanel::paintTrack(QPainter& painter, const QRect& row) const {
    const Colors colors = Colors::of(palette());
    const int cells = std::min(m_goal, 25);
    const double step = (row.width() + 2.0) / cells;
    for (int cell = 0; cell < cells; ++cell) {
        const bool won = (cell + 1) * m_goal <= m_points * cells;
        painter.setPen(won ? colors.series(m_seat) : colors.border);
        painter.setBrush(won ? QBrush(colors.series(m_seat)) : QBrush());
        painter.drawRoundedRect(QRectF(row.left() + cell * step, row.top(), step - 2.5, row.height()), 2, 2);
    }
}

void PlayerPanel::paintResource(QPainter& painter, const QRect& row, Resource resource) const {
    const QColor ink = palette().color(QPalette::Text);
    paintSymbol(painter, QRectF(row.left(), row.center().y() - 7, 16, 16), symbolOf(resource), ink,
                palette().color(QPalette::Base));
    QFont figures = font();
    figures.setBold(true);
    painter.setFont(figures);
    painter.setPen(m_available[resource] > 0 ? ink : Colors::of(palette()).muted);
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, amountOf(resource));
    const QRect label = row.adjusted(21, 0, -painter.fontMetrics().horizontalAdvance(amountOf(resource)) - 3, 0);
    painter.setFont(font());
    painter.drawText(label, Qt::AlignVCenter,
                     fontMetrics().elidedText(worded(orbat::nameOf(resource)), Qt::ElideRight, label.width()));
}

void PlayerPanel::showPiles() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [title, cards] : {std::pair(worded(msg("Table", "Discards")), m_discards),
                                       std::pair(worded(orbat::nameOf(Kind::Economy)), m_economy)}) {
        menu->addSeparator();
        menu->addAction(title)->setEnabled(false);
        for (const QString& line : cards.isEmpty() ? QStringList{QStringLiteral("–")} : cards)
            menu->addAction(asButtonText(line));
    }
    menu->popup(mapToGlobal(rect().topRight()));
}

void PlayerPanel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    showPiles();
}

void PlayerPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)
        showPiles();
    else
        QWidget::keyPressEvent(event);
}

} // namespace orbat::hoi::ui
