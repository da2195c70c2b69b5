#include "app/render/print/sheet_layout.h"

#include <QLocale>

#include <cmath>

namespace orbat {
namespace {

/// Between a fold and the bleed of the cards beside it.
constexpr double foldGutter = 2;

enum class Mirror : std::uint8_t { Columns, Rows };

/// A PDF's page is a whole number of points. Centring on just that size keeps fronts and backs together.
QSizeF inWholePoints(QSizeF size) {
    constexpr double point = millimetresPerInch / 72;
    return QSizeF((size / point).toSize()) * point;
}

SheetLayout fillPage(QSizeF page, Mirror mirror, const PrintSettings& settings) {
    SheetLayout layout{page};
    const double edge = std::max(settings.margin, settings.bleed);
    const double between = settings.gap + 2 * settings.bleed;
    QRectF room = QRectF({}, page).adjusted(edge, edge, -edge, -edge);
    const QPointF middle = room.center();
    if (settings.backs == Backs::Fold && mirror == Mirror::Columns) {
        room.setRight(middle.x() - foldGutter - settings.bleed);
        layout.fold = QLineF(middle.x(), 0, middle.x(), page.height());
    } else if (settings.backs == Backs::Fold) {
        room.setBottom(middle.y() - foldGutter - settings.bleed);
        layout.fold = QLineF(0, middle.y(), page.width(), middle.y());
    }

    // The allowance covers the rounding to points, so that cards that fit the nominal paper exactly do fit.
    const auto fitting = [&](double length, double card) {
        return std::max(0, static_cast<int>(std::floor((length + between + 0.18) / (card + between))));
    };
    layout.columns = fitting(room.width(), settings.card.width());
    layout.rows = fitting(room.height(), settings.card.height());
    const QSizeF pitch = settings.card + QSizeF(between, between);
    QRectF grid(0, 0, layout.columns * pitch.width() - between, layout.rows * pitch.height() - between);
    grid.moveCenter(room.center());

    layout.backsTurned = mirror == Mirror::Rows;
    for (int slot = 0; slot < layout.columns * layout.rows; ++slot) {
        const int row = slot / layout.columns;
        QRectF card(grid.topLeft() + QPointF(slot % layout.columns * pitch.width(), row * pitch.height()),
                    settings.card);
        layout.fronts.push_back(card);
        if (mirror == Mirror::Columns)
            card.moveLeft(page.width() - card.right());
        else
            card.moveTop(page.height() - card.bottom());
        if (settings.backs != Backs::None)
            layout.backs.push_back(card);
    }
    return layout;
}

std::string sizeText(QSizeF size) {
    return QStringLiteral("%L1 × %L2").arg(size.width()).arg(size.height()).toStdString();
}

} // namespace

Result<SheetLayout> layOutSheet(const PrintSettings& settings) {
    const QSizeF paper = inWholePoints(settings.paper);
    const QSizeF portrait = paper.width() <= paper.height() ? paper : paper.transposed();
    SheetLayout best;
    for (const Orientation orientation : {Orientation::Portrait, Orientation::Landscape}) {
        if (settings.orientation != Orientation::Auto && settings.orientation != orientation)
            continue;
        const bool upright = orientation == Orientation::Portrait;
        // A sheet that turns about an edge at its side swaps columns; about its top edge, rows.
        const Mirror duplex = upright == (settings.backs == Backs::LongEdge) ? Mirror::Columns : Mirror::Rows;
        for (const Mirror mirror : {Mirror::Columns, Mirror::Rows}) {
            if (settings.duplex() && mirror != duplex)
                continue;
            SheetLayout layout = fillPage(upright ? portrait : portrait.transposed(), mirror, settings);
            if (layout.fronts.size() > best.fronts.size())
                best = std::move(layout);
        }
    }
    if (best.fronts.empty()) {
        return fail(
            msg("Printing", "A card of %1 mm does not fit on paper of %2 mm.")
                .arg(sizeText(settings.card))
                .arg(sizeText(settings.paper)),
            msg("Printing", "Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled."));
    }
    return best;
}

} // namespace orbat
