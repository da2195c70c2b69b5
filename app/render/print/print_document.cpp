#include "app/render/print/print_document.h"

#include "app/common/text.h"
#include "app/render/aids/aids.h"
#include "app/render/print/sheet_guides.h"
#include "core/support/try.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <map>

namespace orbat {
namespace {

Message cardsAndPages(int cards, std::int64_t pages) {
    return Message::joined(
        {msgPlural("Printing", "%n card(s)").count(cards), msgPlural("Printing", "%n page(s)").count(pages)});
}

} // namespace

Result<PrintDocument> PrintDocument::plan(const PrintJob& job, const PrintSettings& settings,
                                          const CataloguePtr& catalogue) {
    PrintDocument document;
    ORBAT_TRY(document.m_layout, layOutSheet(settings));
    document.m_title = job.title;
    document.m_settings = settings;
    document.m_catalogue = catalogue;
    document.m_backSet = backSetOf(job.deck ? job.deck->main : job.cards);

    const auto wanted = [&](Extra extra) { return settings.extras.contains(extra); };
    if (countCards(job.cards) > 0)
        ORBAT_CHECK(checkPileSize(job.cards));
    for (const Pile& pile : {job.cards, wanted(Extra::SideCards) ? sideCardPile(job.format, *catalogue) : Pile()}) {
        for (const DeckEntry& entry : pile)
            document.m_cards.insert(document.m_cards.end(), std::max(entry.count, 0), cardOfEntry(*catalogue, entry));
    }
    for (Card& card : wanted(Extra::Resources) ? startingResources(document.m_backSet) : std::vector<Card>())
        document.m_cards.push_back(std::make_shared<const Card>(std::move(card)));

    if (wanted(Extra::Tokens) || wanted(Extra::Track))
        document.m_aids.push_back(
            {counterPage(wanted(Extra::Tokens), wanted(Extra::Track) ? job.format.options.victoryPoints : 0)});
    if (wanted(Extra::Rules))
        document.m_aids.push_back({rulesPage(job.format)});
    if (wanted(Extra::DeckSheet)) {
        for (AidPage& page : deckSheetPages(job, *catalogue))
            document.m_aids.push_back({std::move(page)});
    }
    if (document.sheetCount() == 0)
        return fail(msg("Printing", "There is nothing to print."));
    return document;
}

Result<PrintDocument> PrintDocument::calibration(PrintSettings settings) {
    if (!settings.duplex())
        settings.backs = Backs::LongEdge;
    PrintDocument document;
    ORBAT_TRY(document.m_layout, layOutSheet(settings));
    document.m_title = worded(msg("Printing", "Calibration page")).toStdString();
    document.m_settings = settings;
    document.m_aids.push_back({calibrationFront(), calibrationBack()});
    return document;
}

Message PrintDocument::summary() const {
    return cardsAndPages(cardCount(), pageCount());
}

Message PrintDocument::summary(std::span<const int> pages) const {
    return cardsAndPages(cardCount(pages), std::ssize(pages));
}

int PrintDocument::cardCount(std::span<const int> pages) const {
    int cards = 0;
    for (const int page : pages)
        cards += static_cast<int>(facesOnPage(page).size());
    return cards;
}

int PrintDocument::cardSheets() const {
    return static_cast<int>((m_cards.size() + m_layout.fronts.size() - 1) / m_layout.fronts.size());
}

std::span<const std::shared_ptr<const Card>> PrintDocument::cardsOnSheet(int sheet) const {
    const std::size_t first = std::min(m_cards.size(), sheet * m_layout.fronts.size());
    return std::span(m_cards).subspan(first, std::min(m_layout.fronts.size(), m_cards.size() - first));
}

std::span<const std::shared_ptr<const Card>> PrintDocument::facesOnPage(int page) const {
    return cardsOnSheet(page % pagesPerSheet() == 0 ? page / pagesPerSheet() : cardSheets());
}

Result<> PrintDocument::prepare(CardPainter& cards) const {
    cards.setPictureDpi(m_settings.pictureDpi);
    cards.setMarksVersion(m_settings.versionMark);
    cards.setCatalogue(m_catalogue);
    return cards.overrideTheme(m_settings.theme);
}

void PrintDocument::paintPage(QPainter& painter, int page, CardPainter& cards, FaceWarnings* warnings) const {
    const int sheet = page / pagesPerSheet();
    const bool reverse = page % pagesPerSheet() == 1;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    if (sheet >= cardSheets()) {
        const AidSheet& aid = m_aids[sheet - cardSheets()];
        paintAidPage(painter, m_layout.page, reverse ? aid.back : aid.front, cards.themeOf(m_backSet));
    } else if (reverse) {
        painter.translate(m_settings.offset);
        paintBacks(painter, sheet, cards);
    } else {
        paintFronts(painter, sheet, cards, warnings);
    }
    painter.restore();
}

void PrintDocument::paintFronts(QPainter& painter, int sheet, CardPainter& cards, FaceWarnings* warnings) const {
    const std::span onSheet = cardsOnSheet(sheet);
    for (std::size_t i = 0; i < onSheet.size(); ++i) {
        const FaceReport report =
            cards.paintFace(painter, m_layout.fronts[i], *onSheet[i], {m_settings.bleed, m_settings.rounded});
        if (warnings)
            warnings->add(*onSheet[i], report);
    }
    if (m_layout.fold)
        paintBacks(painter, sheet, cards);
    drawCutGuides(painter, m_layout, m_settings, onSheet.size());
    drawMarginNote(painter, m_layout, m_settings.bleed,
                   QStringLiteral("%1/%2  ·  %3").arg(sheet + 1).arg(cardSheets()).arg(qs(m_title)));
}

void PrintDocument::paintBacks(QPainter& painter, int sheet, CardPainter& cards) const {
    for (const QRectF& area : std::span(m_layout.backs).first(cardsOnSheet(sheet).size())) {
        painter.save();
        painter.translate(area.center());
        painter.rotate(m_layout.backsTurned ? 180 : 0);
        cards.paintBack(painter, area.translated(-area.center()), m_backSet, {m_settings.bleed, m_settings.rounded});
        painter.restore();
    }
}

QPageLayout PrintDocument::pageLayout() const {
    const bool landscape = m_layout.page.width() > m_layout.page.height();
    const QSizeF points = (landscape ? m_layout.page.transposed() : m_layout.page) * 72 / millimetresPerInch;
    return {QPageSize(points.toSize(), {}, QPageSize::ExactMatch),
            landscape ? QPageLayout::Landscape : QPageLayout::Portrait, QMarginsF()};
}

void PrintDocument::setUp(QPagedPaintDevice& device) const {
    device.setPageSize(pageLayout().pageSize());
    device.setPageOrientation(pageLayout().orientation());
    device.setPageMargins({});
}

void PrintDocument::prefetchPictures(QPainter& painter, int page, CardPainter& cards) const {
    const std::span faces = facesOnPage(page);
    for (std::size_t i = 0; i < faces.size(); ++i)
        cards.prefetchPicture(painter, m_layout.fronts[i], *faces[i], {m_settings.bleed, m_settings.rounded});
}

Result<Problems> PrintDocument::print(QPagedPaintDevice& device, QPainter& painter, const PageChoice& choice,
                                      CardPainter& cards, Progress& progress) const {
    ORBAT_TRY(const std::vector<int> pages, choice.among(pageCount()));
    ORBAT_CHECK(prepare(cards));
    std::map<std::string_view, int> lastPageWith;
    for (const int page : pages) {
        for (const std::shared_ptr<const Card>& card : facesOnPage(page))
            lastPageWith[card->art] = lastPageWith[card->face] = page;
    }

    painter.scale(device.logicalDpiX() / millimetresPerInch, device.logicalDpiY() / millimetresPerInch);
    FaceWarnings warnings(m_settings.card.width());
    progress.start(std::ssize(pages));
    std::size_t prefetched = 0;
    for (std::size_t i = 0; i < pages.size() && !progress.cancelled(); ++i, progress.advance()) {
        // Other threads decode the pictures of the next sheet while this one is painted.
        for (; prefetched < pages.size() && prefetched <= i + pagesPerSheet(); ++prefetched)
            prefetchPictures(painter, pages[prefetched], cards);
        if (i > 0 && !device.newPage())
            return pagesRefused();
        paintPage(painter, pages[i], cards, &warnings);
        for (const std::shared_ptr<const Card>& card : facesOnPage(pages[i])) {
            for (const std::string* key : {&card->art, &card->face}) {
                if (lastPageWith[*key] == pages[i])
                    cards.releasePicture(*key);
            }
        }
    }
    if (progress.cancelled())
        return cancelledFailure();
    return warnings.problems();
}

Problems PrintDocument::check(CardPainter& cards, Progress& progress) const {
    if (const Result<> prepared = prepare(cards); !prepared)
        return prepared.error();
    FaceWarnings warnings(m_settings.card.width());
    QImage scratch(m_settings.card.scaled(32, 32, Qt::KeepAspectRatio).toSize(), QImage::Format_RGB32);
    QPainter painter(&scratch);
    const QRectF area({}, m_settings.card.scaled(32, 32, Qt::KeepAspectRatio));
    for (std::size_t i = 0; i < m_cards.size() && !progress.cancelled(); ++i) {
        if (i == 0 || m_cards[i] != m_cards[i - 1])
            warnings.add(*m_cards[i], cards.paintFace(painter, area, *m_cards[i]));
    }
    return warnings.problems();
}

Failure pagesRefused() {
    return fail(msg("Printing", "The printer or file did not take the pages."));
}

} // namespace orbat
