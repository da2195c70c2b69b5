#include "app/common/text.h"
#include "app/render/aids/aids.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/decks/legality.h"
#include "core/text/folding.h"

namespace orbat {
namespace {

constexpr double listRowHeight = 54;
constexpr std::size_t rowsInColumn = 36;
constexpr double listTop = 560;

struct ListRow {
    int count;
    QString name;
    QString symbol{}; // Only a heading has one.
};

std::vector<ListRow> listRows(const Pile& pile, const Catalogue& catalogue) {
    std::vector<ListRow> rows;
    for (const Kind kind : allOf<Kind>()) {
        std::vector<ListRow> ofKind;
        int copies = 0;
        for (const DeckEntry& entry : pile) {
            const std::shared_ptr<const Card> card = cardOfEntry(catalogue, entry);
            if (card->kind == kind && entry.count > 0) {
                ofKind.push_back({entry.count, qs(card->name)});
                copies += entry.count;
            }
        }
        if (ofKind.empty())
            continue;
        std::ranges::sort(ofKind, naturalLess, [](const ListRow& row) { return fold(row.name.toStdString()); });
        if (rows.size() % rowsInColumn != 0)
            rows.resize(rows.size() + (rows.size() % rowsInColumn == rowsInColumn - 2 ? 2 : 1), {0, {}});
        rows.push_back({copies, worded(nameOf(kind)), symbolOf(kind)});
        rows.insert(rows.end(), ofKind.begin(), ofKind.end());
    }
    return rows;
}

std::vector<Paragraph> legalityNotes(const Deck& deck, const Format& format, const Catalogue& catalogue) {
    constexpr std::size_t mostShown = 6;
    const Legality legality = checkDeck(deck, format, catalogue, Advice::None);
    Message verdict = legality.legal()                         ? msg("Aids", "Legal in %1.")
                      : legality.verdict() == Verdict::Unknown ? msg("Aids", "Not yet known to be legal in %1.")
                                                               : msg("Aids", "Not legal in %1.");
    std::vector<Paragraph> notes{{worded(std::move(verdict).arg(format.name))}};
    for (std::size_t i = 0; i < std::min(legality.problems.size(), mostShown); ++i)
        notes.push_back({{}, worded(legality.problems[i].message)});
    if (legality.problems.size() > mostShown)
        notes.push_back({{}, worded(msg("Printing", "and %1 more").arg(legality.problems.size() - mostShown))});
    notes.push_back({{}, qs(deck.notes), true});
    return notes;
}

void drawListRows(Canvas& canvas, const std::vector<ListRow>& rows, double top) {
    constexpr double gutter = 80;
    const double width = (aidPageSize.width() - gutter) / 2;
    const QColor ink = canvas.theme.ink;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const ListRow& row = rows[i];
        const QRectF area(i < rowsInColumn ? 0 : width + gutter,
                          top + static_cast<double>(i % rowsInColumn) * listRowHeight, width, listRowHeight);
        if (!row.symbol.isEmpty()) {
            canvas.symbol(row.symbol, {area.left() + 26, area.top() + 4, 44, 44}, {ink, Qt::white});
            canvas.line(area.adjusted(96, 0, 0, 0), QStringLiteral("%1 (%2)").arg(row.name).arg(row.count),
                        canvas.titleFont(42), ink);
            canvas.rule(area.bottomLeft(), area.bottomRight(), ink, 2);
        } else if (row.count > 0) {
            const QFont font = scalableFont(canvas.theme.bodyFont, 36);
            canvas.line({area.left(), area.top() + 4, 70, listRowHeight}, QString::number(row.count), font, ink,
                        Qt::AlignRight);
            canvas.line(area.adjusted(96, 4, 0, 4), row.name, font, ink);
        }
    }
}

} // namespace

std::vector<AidPage> deckSheetPages(const PrintJob& job, const Catalogue& catalogue) {
    const Pile& pile = job.deck ? job.deck->main : job.cards;
    const std::vector<ListRow> rows = listRows(pile, catalogue);
    const std::vector<Paragraph> notes =
        job.deck ? legalityNotes(*job.deck, job.format, catalogue) : std::vector<Paragraph>();
    const QString title = qs(job.deck ? job.deck->name : job.title);
    const QString total = worded(msgPlural("Printing", "%n card(s)").count(countCards(pile)));

    std::vector<AidPage> pages;
    for (std::size_t first = 0; first < rows.size(); first += 2 * rowsInColumn) {
        const std::span part = std::span(rows).subspan(first, std::min(2 * rowsInColumn, rows.size() - first));
        pages.push_back({[title, total, above = first == 0 ? notes : std::vector<Paragraph>(),
                          shown = std::vector(part.begin(), part.end())](Canvas& canvas) {
            const double top = drawAidHeading(canvas, 0, title, total);
            const TextBlock block(above, scalableFont(canvas.theme.bodyFont, 34), aidPageSize.width());
            block.draw(canvas.painter, {0, top, aidPageSize.width(), listTop - top - 20}, canvas.theme.ink,
                       canvas.theme.faint);
            drawListRows(canvas, shown, std::min(listTop, top + block.height() + 40));
        }});
    }
    return pages;
}

} // namespace orbat
