#include "app/desktop/table/hoi/panels/player_plate.h"

#include "app/common/text.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/hoi/field/tile_painter.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <map>

namespace orbat::hoi::ui {
namespace {

constexpr int platePadding = 7;
constexpr int plateRow = 20;

/// The most copies first.
template <class Key>
std::vector<std::pair<Key, int>> byCount(const std::map<Key, int>& counts) {
    std::vector<std::pair<Key, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<Key, int>::second);
    return sorted;
}

} // namespace

PlayerPlate::PlayerPlate(bool own, QWidget* parent) : QWidget(parent), m_own(own) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, platePadding + 4 * plateRow - 3, 3, 2);
    row->setSpacing(0);
    m_pilesButton = addListButton(own ? "own-discards" : "enemy-discards", m_piles);
    if (own)
        addListButton("draw-odds", m_odds)->setText(tr("Next draw"));
}

QToolButton* PlayerPlate::addListButton(const QString& name, const std::vector<Section>& sections) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, button, &sections] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Section& section : sections) {
            menu->addSeparator();
            menu->addAction(section.title)->setEnabled(false);
            for (const QString& line : section.lines.isEmpty() ? QStringList{QStringLiteral("–")} : section.lines)
                menu->addAction(line);
        }
        menu->popup(button->mapToGlobal(button->rect().topRight()));
    });
    return button;
}

void PlayerPlate::present(const View& view) {
    const Game& game = view.game();
    const Seat seat = m_own ? view.seat() : opponentOf(view.seat());
    const Assets& assets = view.assets(seat);
    m_name = worded(game.nameOf(seat));
    m_owned = assets.owned;
    m_available = assets.available;
    m_points = assets.victoryPoints;
    m_goal = game.options().victoryPoints;
    m_initiative = view.round() > 0 && view.initiative() == seat;
    const bool wasDeciding = std::exchange(m_deciding, !view.outcome() && view.toAct() == seat);
    m_resources.clear();
    for (const Resource resource : allOf<Resource>())
        if (!game.isGoldfish(seat) && (resource != Resource::Tech || !game.classic()))
            m_resources.push_back(resource);
    m_counts = worded(Message::joined(
        {msg("Table", "Hand %1").arg(view.handSize(seat)), msg("Table", "Deck %1").arg(view.deckSize(seat))}, " · "));
    m_pilesButton->setVisible(!game.isGoldfish(seat));
    m_pilesButton->setText(tr("Discards %1").arg(assets.discards.size()));
    listPiles(view, seat);
    if (m_own)
        listOdds(view);

    QStringList spoken{worded(msg("Table", "%1 of %2 VP").arg(m_points).arg(m_goal))};
    if (m_initiative)
        spoken << tr("Has the initiative");
    for (const Resource resource : m_resources)
        spoken << worded(orbat::nameOf(resource)) + u' ' + amountOf(resource);
    spoken << m_counts << tr("Resources are shown as unspent / owned.");
    if (m_name == accessibleName() && spoken.join(u'\n') == accessibleDescription() && m_deciding == wasDeciding)
        return;
    setAccessibleName(m_name);
    setAccessibleDescription(spoken.join(u'\n'));
    setToolTip(asRichText(m_name + u'\n' + accessibleDescription()));
    update();
}

void PlayerPlate::listPiles(const View& view, Seat seat) {
    const auto section = [&](const Message& title, const auto& pile, std::optional<Kind> kind) {
        std::map<CardId, int> copies;
        for (const CardId card : pile)
            if (!kind || view.game().facts(card).kind == kind)
                ++copies[card];
        Section listed{worded(title), {}};
        for (const auto& [card, count] : byCount(copies))
            listed.lines << QStringLiteral("%1 × ").arg(count) + asButtonText(qs(view.game().card(card).name));
        return listed;
    };
    m_piles = {section(msg("Table", "Discards"), view.assets(seat).discards, {}),
               section(orbat::nameOf(Kind::Economy), view.assets(seat).inPlay, Kind::Economy)};
}

void PlayerPlate::listOdds(const View& view) {
    std::map<Kind, int> kinds;
    std::map<CardId, int> cards;
    view.forEachInDeck([&](CardId card) {
        ++kinds[view.game().facts(card).kind];
        ++cards[card];
    });
    const auto line = [&](const QString& name, int count) {
        return asButtonText(name) + u'\t' +
               tr("%1 % (%2)").arg(qRound(100.0 * count / view.deckSize(view.seat()))).arg(count);
    };
    m_odds = {{tr("By kind"), {}}, {tr("By card"), {}}};
    for (const auto& [kind, count] : byCount(kinds))
        m_odds[0].lines << line(worded(orbat::nameOf(kind)), count);
    for (const auto& [card, count] : byCount(cards))
        m_odds[1].lines << line(qs(view.game().card(card).name), count);
}

QString PlayerPlate::amountOf(Resource resource) const {
    return resource == Resource::Tech ? QString::number(m_owned.tech)
                                      : QStringLiteral("%1/%2").arg(m_available[resource]).arg(m_owned[resource]);
}

void PlayerPlate::paintEvent(QPaintEvent* /*event*/) {
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_deciding ? sideColor(palette(), m_own) : colors.border, m_deciding ? 2 : 1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);

    QRect row(platePadding, platePadding - 3, width() - 2 * platePadding, plateRow);
    const auto nextRow = [&] { return row = row.translated(0, plateRow); };
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    const QRect name = row.adjusted(0, 0, m_initiative ? -17 : 0, 0);
    painter.drawText(name, Qt::AlignVCenter, painter.fontMetrics().elidedText(m_name, Qt::ElideRight, name.width()));
    if (m_initiative)
        icon("flag").paint(&painter, QRect(row.right() - 15, row.top(), 16, row.height()));
    if (m_resources.empty())
        return;
    const QString points = worded(msg("Table", "%1 VP").arg(m_points));
    painter.drawText(nextRow(), Qt::AlignVCenter, points);
    paintTrack(painter, row.adjusted(std::max(42, painter.fontMetrics().horizontalAdvance(points) + 6), 4, 0, -4));
    paintResources(painter, nextRow());
    painter.setFont(font());
    painter.setPen(colors.muted);
    painter.drawText(nextRow(), Qt::AlignVCenter, fontMetrics().elidedText(m_counts, Qt::ElideRight, row.width()));
}

void PlayerPlate::paintTrack(QPainter& painter, const QRect& row) const {
    const QColor side = sideColor(palette(), m_own);
    const int cells = std::min(m_goal, 20);
    const double step = (row.width() + 2.0) / cells;
    for (int cell = 0; cell < cells; ++cell) {
        const bool won = (cell + 1) * m_goal <= m_points * cells;
        painter.setPen(won ? side : Colors::of(palette()).muted);
        painter.setBrush(won ? QBrush(side) : QBrush());
        painter.drawRoundedRect(QRectF(row.left() + cell * step, row.top(), step - 2.5, row.height()), 2, 2);
    }
}

void PlayerPlate::paintResources(QPainter& painter, const QRect& row) const {
    constexpr int symbol = 17;
    int spare = row.width();
    for (const Resource resource : m_resources)
        spare -= symbol + painter.fontMetrics().horizontalAdvance(amountOf(resource));
    int left = row.left();
    for (const Resource resource : m_resources) {
        const QColor ink = m_available[resource] > 0 ? palette().color(QPalette::Text) : Colors::of(palette()).muted;
        stampSymbol(painter, QRectF(left, row.center().y() - 7, 15, 15), symbolOf(resource), ink,
                    palette().color(QPalette::Base));
        painter.setPen(ink);
        painter.drawText(QRect(left + symbol, row.top(), width(), row.height()), Qt::AlignVCenter, amountOf(resource));
        left += symbol + painter.fontMetrics().horizontalAdvance(amountOf(resource)) +
                spare / (static_cast<int>(m_resources.size()) - 1);
    }
}

} // namespace orbat::hoi::ui
