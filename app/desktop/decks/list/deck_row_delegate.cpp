#include "app/desktop/decks/list/deck_row_delegate.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/style/icons.h"
#include "app/render/symbols.h"
#include "core/decks/resolve.h"

#include <QPainter>

namespace orbat {
namespace {

constexpr int deckRowGap = 6;

QFont boldened(QFont font) {
    font.setBold(true);
    return font;
}

/// Cuts a piece off the left of `rest`, or with a negative width off its right.
QRect cutFrom(QRect& rest, int width) {
    const QRect piece(width > 0 ? rest.left() : rest.right() + 1 + width, rest.top(), std::abs(width), rest.height());
    rest.adjust(width > 0 ? width + deckRowGap : 0, 0, width < 0 ? width - deckRowGap : 0, 0);
    return piece;
}

void paintDeckHeading(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const Colors colors = Colors::of(option.palette);
    painter.fillRect(option.rect, option.palette.alternateBase());
    QRect rest = option.rect.adjusted(deckRowGap, 0, -deckRowGap, 0);
    icon(option.state.testFlag(QStyle::State_Open) ? "down" : "right").paint(&painter, cutFrom(rest, 12));
    painter.setFont(boldened(option.font));
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? colors.accent : colors.muted);
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, index.data(DeckRowDelegate::CountRole).toString());
    painter.drawText(rest, Qt::AlignVCenter, index.data().toString());
}

void paintRowCost(QPainter& painter, QRect& rest, const Card& card, const QStyleOptionViewItem& option) {
    Resources needs = card.cost;
    needs.tech = card.tech;
    const QColor ink = Colors::of(option.palette).muted;
    painter.setPen(ink);
    for (const Resource resource : {Resource::Factory, Resource::Infrastructure, Resource::Supply, Resource::Tech}) {
        if (needs[resource] == 0)
            continue;
        const QString amount = QString::number(needs[resource]);
        const int side = option.fontMetrics.height() - 2;
        const QRect area = cutFrom(rest, -(option.fontMetrics.horizontalAdvance(amount) + side + 2));
        painter.drawText(area, Qt::AlignVCenter, amount);
        paintSymbol(painter, area.adjusted(area.width() - side, 0, 0, 0), symbolOf(resource), ink,
                    option.palette.base().color());
    }
}

} // namespace

CopyButtons DeckRowDelegate::buttonsIn(const QRect& row) {
    const int side = row.height() - 2;
    return CopyButtons({row.right() - 2 * side - deckRowGap, row.top() + 1, 2 * side + 2, side});
}

QSize DeckRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {120, option.fontMetrics.height() + 7};
}

void DeckRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (index.parent().isValid())
        paintRow(*painter, option, index);
    else
        paintDeckHeading(*painter, option, index);
    painter->restore();
}

void DeckRowDelegate::paintRow(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors colors = Colors::of(option.palette);
    const Catalogue& catalogue = m_document.catalogue();
    const Card* card =
        catalogue.find({index.data(SetRole).toString().toStdString(), index.data(IdRole).toString().toStdString()});
    const QVariant tone = index.data(ToneRole);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    if (tone.isValid())
        painter.fillRect(option.rect, colors.wash(static_cast<Tone>(tone.toInt())));
    if (const bool selected = option.state.testFlag(QStyle::State_Selected); selected || hovered) {
        QColor shade = colors.accent;
        shade.setAlpha(option.state.testFlag(QStyle::State_HasFocus) ? 90 : selected ? 50 : 20);
        painter.fillRect(option.rect, shade);
    }

    QRect rest = option.rect.adjusted(2, 0, -deckRowGap, 0);
    const QString count = index.data(CountRole).toString();
    painter.setPen(option.palette.text().color());
    painter.setFont(boldened(option.font));
    painter.drawText(cutFrom(rest, painter.fontMetrics().horizontalAdvance(count.rightJustified(2, '0')) + 2),
                     Qt::AlignVCenter | Qt::AlignRight, count);
    painter.setFont(option.font);

    const QRectF chip = QRectF(cutFrom(rest, option.rect.height() + 4)).adjusted(0, 2, 0, -2);
    const QColor frame = frameColor(card != nullptr ? card->kind : Kind::Draft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame);
    painter.drawRoundedRect(chip, 3, 3);
    const QString symbol = card == nullptr       ? symbolOf(Kind::Draft)
                           : card->types.empty() ? symbolOf(card->kind)
                                                 : symbolOf(card->types.front());
    paintSymbol(painter, chip.adjusted(3, 2, -3, -2), symbol, Qt::white, frame);

    if (hovered) {
        buttonsIn(option.rect).paint(painter, option.palette, true);
        rest.setRight(buttonsIn(option.rect).rectOf(-1).left() - deckRowGap);
    } else if (card != nullptr) {
        paintRowCost(painter, rest, *card, option);
    }
    if (tone.isValid())
        icon(static_cast<Tone>(tone.toInt())).paint(&painter, cutFrom(rest, -16));

    QString name = index.data().toString();
    if (const QString set = index.data(SetRole).toString(); card ? nameIsShared(catalogue, *card) : !set.isEmpty())
        name += " (" + set + ')';
    painter.setPen(option.palette.text().color());
    painter.drawText(rest, Qt::AlignVCenter, option.fontMetrics.elidedText(name, Qt::ElideRight, rest.width()));
}

} // namespace orbat
