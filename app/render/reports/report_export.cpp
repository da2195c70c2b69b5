#include "app/render/reports/report_export.h"

#include "app/common/text.h"
#include "app/render/reports/cell_painter.h"
#include "app/render/reports/report_text.h"
#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"
#include "database/formats/lab/report_file.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace orbat::lab {
namespace {

constexpr double screenDpi = 96;
constexpr double reportChartHeight = 210;

/// Lays a report out down as many pages as it needs, in screen pixels.
class ReportPages {
public:
    explicit ReportPages(QPdfWriter& writer) : m_writer(writer), m_painter(&writer) {
        const double scale = writer.resolution() / screenDpi;
        m_painter.scale(scale, scale);
        m_page = QSizeF(writer.width(), writer.height()) / scale;
        m_style.font.setPixelSize(12);
        m_style.font.setHintingPreference(QFont::PreferNoHinting);
        // Any spacing turns ligatures off, so that a search of the PDF finds "Rifles".
        m_style.font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
        m_style.muted = QColor(0x5a, 0x5a, 0x5a);
        m_style.grid = QColor(0xdd, 0xdd, 0xdd);
    }

    void add(const Report& report) {
        addText(worded(report.title), 22, true);
        addText(worded(report.answer), 15);
        if (report.method)
            addText(worded(describe(*report.method)), 11, false, m_style.muted);
        for (const Message& finding : report.findings)
            addText(worded(finding), 12);
        for (const Proposal& proposal : report.proposals) {
            m_y += 8;
            addText(proposalText(proposal), 13, true);
            addText(worded(proposal.why), 12);
        }
        for (const Section& section : report.sections)
            if (!section.repeatsProposals)
                addSection(section, report.unplayed);
    }

private:
    /// True if it turned the page.
    bool makeRoom(double height) {
        if (m_y + height <= m_page.height() || m_y == 0)
            return false;
        m_writer.newPage();
        m_y = 0;
        return true;
    }

    void addText(const QString& text, int size, bool bold = false, const QColor& color = Qt::black) {
        QFont font = m_style.font;
        font.setPixelSize(size);
        font.setBold(bold);
        m_painter.setFont(font);
        m_painter.setPen(color);
        const double height = m_painter.boundingRect(QRectF(0, 0, m_page.width(), 0), Qt::TextWordWrap, text).height();
        makeRoom(height);
        m_painter.drawText(QRectF(0, m_y, m_page.width(), height), Qt::TextWordWrap | Qt::TextDontClip, text);
        m_y += height + 4;
    }

    void addSection(const Section& section, const UnplayedCards& unplayed) {
        const std::optional<ChartData> chart = chartOf(section);
        m_y += 14;
        makeRoom(150 + (chart ? reportChartHeight : 0));
        addText(worded(section.title), 15, true);
        if (!section.note.empty())
            addText(worded(section.note), 11, false, m_style.muted);
        if (!unplayed.empty())
            addText(worded(unplayed.note()), 11, true);
        if (chart) {
            m_painter.save();
            ChartPainter(*chart, m_style, QRectF(0, m_y, m_page.width(), reportChartHeight)).paint(m_painter);
            m_painter.restore();
            m_y += reportChartHeight + 6;
        }
        addTable(section);
    }

    /// A table that is wider than the page is scaled down to it.
    void addTable(const Section& section) {
        const CellPainter cells(section, m_style);
        const std::vector<double> widths = cells.widthsWithin(m_page.width());
        const double scale = std::min(1.0, m_page.width() / std::accumulate(widths.begin(), widths.end(), 0.0));
        const double rowHeight = cells.rowHeight();
        const auto addLine = [&](double height, const auto& paint) {
            m_painter.save();
            m_painter.translate(0, m_y);
            m_painter.scale(scale, scale);
            double x = 0;
            for (std::size_t column = 0; column < widths.size(); x += widths[column++])
                paint(QRectF(x, 0, widths[column], height), column);
            m_painter.restore();
            m_y += height * scale;
        };
        for (std::size_t row = 0; row < section.rows.size(); ++row) {
            if (makeRoom(rowHeight * scale) || row == 0)
                addLine(cells.headerHeight(widths),
                        [&](const QRectF& area, std::size_t column) { cells.paintHeader(m_painter, area, column); });
            addLine(rowHeight,
                    [&](const QRectF& area, std::size_t column) { cells.paint(m_painter, area, row, column); });
        }
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    QSizeF m_page;
    ChartStyle m_style;
    double m_y = 0;
};

QByteArray reportPdf(const Report& report) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(worded(report.title));
        writer.setCreator(QStringLiteral("Orbat"));
        writer.setPageSize(QPageSize(
            QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
        writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
        ReportPages(writer).add(report);
    }
    return buffer.data();
}

bool isPdfPath(const QString& path) {
    return path.endsWith(".pdf", Qt::CaseInsensitive);
}

} // namespace

Result<> checkReportPath(const QString& path) {
    if (!isNameOf(path, Content::Report, Access::Write))
        return fail(Location{displayName(path)}, msg("Lab", "A report's file name must end in .csv or .pdf."));
    return {};
}

Result<> exportReport(const Report& report, const QString& path) {
    ORBAT_CHECK(checkReportPath(path));
    return writeFile(path, isPdfPath(path) ? reportPdf(report) : reportCsv(report));
}

} // namespace orbat::lab
