#include "app/common/text.h"
#include "app/render/aids/aids.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

namespace orbat {
namespace {

constexpr int countersAcross = 11;
constexpr double counterSide = 169;

struct Counter {
    QString symbol;
    Message name;
    QColor color;
    int copies;
};

std::vector<Counter> countersOf(const Theme& theme) {
    std::vector<Counter> counters;
    for (const auto& [token, copies] : {std::pair{Token::Pin, 22},
                                        {Token::Suppression, 11},
                                        {Token::Damage, 16},
                                        {Token::Kill, 6},
                                        {Token::Cover, 3},
                                        {Token::Swap, 2}})
        counters.push_back({symbolOf(token), nameOf(token), theme.colorOf(token), copies});
    for (const auto& [resource, copies] :
         {std::pair{Resource::Factory, 11}, {Resource::Infrastructure, 6}, {Resource::Supply, 8}})
        counters.push_back({symbolOf(resource), nameOf(resource), theme.ink, copies});
    counters.push_back({symbolOf(Kind::Doctrine), msg("Aids", "Initiative"), theme.ink, 1});
    counters.push_back({"vp", msg("Aids", "VP"), theme.ink, 2});
    return counters;
}

/// Squares that share their edges, so that straight cuts part them.
void drawCounters(Canvas& canvas, double top) {
    int place = 0;
    for (const Counter& counter : countersOf(canvas.theme)) {
        const QString name = worded(counter.name);
        for (int copy = 0; copy < counter.copies; ++copy, ++place) {
            const int row = place / countersAcross;
            const QRectF square(place % countersAcross * counterSide, top + row * counterSide, counterSide,
                                counterSide);
            canvas.stroke(panelShape(square, Corners::Square, 0), Qt::gray, 1.5);
            canvas.symbol(counter.symbol, squareAt(square.center() - QPointF(0, 16), 106), {counter.color, Qt::white});
            canvas.line(square.adjusted(10, 128, -10, -10), name, canvas.titleFont(25), canvas.theme.ink,
                        Qt::AlignHCenter);
        }
    }
}

/// Gives the height that it took.
double drawTrack(Canvas& canvas, double top, int victoryPoints) {
    const int across = victoryPoints < 4 * countersAcross ? countersAcross : 2 * countersAcross;
    const double side = aidPageSize.width() / across;
    const double height = across == countersAcross ? side * 1.1 : side;
    const int last = std::min(victoryPoints, 8 * across - 1);
    for (int points = 0; points <= last; ++points) {
        const int row = points / across;
        const QRectF space = QRectF(points % across * side, top + row * height, side, height).adjusted(4, 4, -4, -4);
        const bool victory = points == victoryPoints;
        canvas.stroke(panelShape(space, Corners::Cut, side / 10), canvas.theme.ink, victory ? 9 : 3);
        const QRectF number = space.adjusted(8, victory ? height * 0.4 : 0, -8, 0);
        canvas.line(number, QString::number(points), canvas.titleFont(qRound(side * 0.46)), canvas.theme.ink,
                    Qt::AlignHCenter);
        if (victory)
            canvas.symbol("vp", space.adjusted(0, height * 0.1, 0, -height * 0.55),
                          {canvas.theme.colorOf(Token::Damage), Qt::white});
    }
    const int rows = last / across + 1;
    return rows * height;
}

} // namespace

AidPage counterPage(bool tokens, int victoryPoints) {
    return {[=](Canvas& canvas) {
        double top = 0;
        if (victoryPoints > 0) {
            top += drawAidHeading(canvas, top, worded(msg("Aids", "Victory points")));
            top += drawTrack(canvas, top, victoryPoints) + 60;
        }
        if (tokens)
            drawCounters(canvas, top + drawAidHeading(canvas, top, worded(msg("Aids", "Tokens"))));
    }};
}

} // namespace orbat
