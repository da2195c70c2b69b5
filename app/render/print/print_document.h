#pragma once

#include "app/render/aids/aid_page.h"
#include "app/render/print/page_choice.h"
#include "app/render/print/print_job.h"
#include "app/render/print/sheet_layout.h"
#include "core/support/progress.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace orbat {

/// The pages of one print run. The preview, a PDF and a printer all draw them with `paintPage`. Immutable.
class PrintDocument {
public:
    static Result<PrintDocument> plan(const PrintJob& job, const PrintSettings& settings,
                                      const CataloguePtr& catalogue);
    /// Two pages that, printed on one sheet, show the offset that the backs need.
    static Result<PrintDocument> calibration(PrintSettings settings);

    [[nodiscard]] const std::string& title() const { return m_title; }
    [[nodiscard]] const PrintSettings& settings() const { return m_settings; }
    [[nodiscard]] const SheetLayout& layout() const { return m_layout; }
    [[nodiscard]] int cardCount() const { return static_cast<int>(m_cards.size()); }
    [[nodiscard]] int sheetCount() const { return cardSheets() + static_cast<int>(m_aids.size()); }
    [[nodiscard]] int pageCount() const { return sheetCount() * pagesPerSheet(); }
    /// "60 cards, 14 pages"
    [[nodiscard]] Message summary() const;
    /// The same for some of the pages.
    [[nodiscard]] Message summary(std::span<const int> pages) const;
    [[nodiscard]] int cardCount(std::span<const int> pages) const;

    /// Gives a painter this document's catalogue, theme and resolution.
    Result<> prepare(CardPainter& cards) const;
    /// The painter's unit is the millimetre, from the paper's corner.
    void paintPage(QPainter& painter, int page, CardPainter& cards, FaceWarnings* warnings = nullptr) const;
    [[nodiscard]] QPageLayout pageLayout() const;
    /// Gives a device this document's paper, without margins.
    void setUp(QPagedPaintDevice& device) const;
    /// `painter` is on `device`, which has been set up. The caller ends it. Gives the warnings.
    Result<Problems> print(QPagedPaintDevice& device, QPainter& painter, const PageChoice& choice, CardPainter& cards,
                           Progress& progress) const;
    /// The warnings that `print` would give.
    Problems check(CardPainter& cards, Progress& progress) const;

private:
    /// The back is optional.
    struct AidSheet {
        AidPage front;
        AidPage back{};
    };

    PrintDocument() = default;
    [[nodiscard]] int pagesPerSheet() const { return m_settings.duplex() ? 2 : 1; }
    [[nodiscard]] int cardSheets() const;
    [[nodiscard]] std::span<const std::shared_ptr<const Card>> cardsOnSheet(int sheet) const;
    /// None on a page of backs.
    [[nodiscard]] std::span<const std::shared_ptr<const Card>> facesOnPage(int page) const;
    void prefetchPictures(QPainter& painter, int page, CardPainter& cards) const;
    void paintFronts(QPainter& painter, int sheet, CardPainter& cards, FaceWarnings* warnings) const;
    void paintBacks(QPainter& painter, int sheet, CardPainter& cards) const;

    std::string m_title;
    PrintSettings m_settings;
    SheetLayout m_layout;
    CataloguePtr m_catalogue;
    std::vector<std::shared_ptr<const Card>> m_cards;
    std::string m_backSet;
    std::vector<AidSheet> m_aids;
};

Failure pagesRefused();

} // namespace orbat
