#include "app/render/print/print_output.h"

#include "app/common/text.h"
#include "app/render/print/cups_queue.h"
#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/text_file.h"

#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>
#include <QPrinterInfo>
#include <QTemporaryDir>

namespace orbat {
namespace {

#ifdef ORBAT_CUPS

Result<Problems> sendJob(const PrintDocument& document, QPrinter& printer, CardPainter& cards, Progress& progress,
                         const PageChoice& pages) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail(msg("Files", "The file cannot be written: %1.").arg(asReason(folder.errorString())));
    const QString path = folder.filePath("orbat.pdf");
    ORBAT_TRY(Problems warnings, writePdf(document, path, cards, progress, pages));
    if (progress.cancelled())
        return cancelledFailure();
    ORBAT_CHECK(submitToCups(path, document.pageLayout(), printer));
    return warnings;
}

#else

Result<Problems> sendJob(const PrintDocument& document, QPrinter& printer, CardPainter& cards, Progress& progress,
                         const PageChoice& pages) {
    // The cards were laid out for this paper, whatever a dialog has chosen since.
    printer.setFullPage(true);
    document.setUp(printer);
    QPainter painter;
    if (!painter.begin(&printer))
        return pagesRefused();
    Result<Problems> printed = document.print(printer, painter, pages, cards, progress);
    if (!printed)
        printer.abort();
    else if (!painter.end() || printer.printerState() == QPrinter::Error)
        return pagesRefused();
    return printed;
}

#endif

} // namespace

Result<Problems> writePdf(const PrintDocument& document, const QString& path, CardPainter& cards, Progress& progress,
                          const PageChoice& pages) {
    Problems warnings;
    const Result<> written = writeFile(path, [&](QIODevice& file) -> Result<> {
        QPdfWriter pdf(&file);
        pdf.setResolution(1200);
        pdf.setTitle(qs(document.title()));
        pdf.setCreator(QStringLiteral("Orbat"));
        document.setUp(pdf);
        QPainter painter;
        if (!painter.begin(&pdf))
            return pagesRefused();
        ORBAT_TRY(warnings, document.print(pdf, painter, pages, cards, progress));
        if (!painter.end())
            return pagesRefused();
        return {};
    });
    return written.map([&] { return std::move(warnings); });
}

void setUpPrinter(QPrinter& printer, const PrintDocument& document) {
    const Backs backs = document.settings().backs;
    printer.setDocName(qs(document.title()));
    printer.setFullPage(true);
    document.setUp(printer);
    printer.setDuplex(backs == Backs::LongEdge    ? QPrinter::DuplexLongSide
                      : backs == Backs::ShortEdge ? QPrinter::DuplexShortSide
                                                  : QPrinter::DuplexNone);
#ifdef ORBAT_CUPS
    // Qt 6.4's dialog refuses any list of pages unless the printer has one already.
    printer.setFromTo(1, document.pageCount());
#endif
}

Result<PageChoice> pagesChosenFor(const QPrinter& printer) {
    PageChoice choice{.reversed = printer.pageOrder() == QPrinter::LastPageFirst};
    const CupsOptions options = dialogOptionsOf(printer);
    const bool hasRange = printer.printRange() == QPrinter::PageRange;
    if (hasRange) {
        choice.ranges = printer.pageRanges();
    } else if (options.contains("page-ranges")) { // Qt 6.8 leaves every list here, and 6.4 one that it cannot read.
        choice.ranges = QPageRanges::fromString(options.value("page-ranges"));
        if (choice.ranges.isEmpty())
            return fail(msg("Printing", "The pages to print are not a list such as 1-3,7."));
    }
    if (const QString set = options.value("page-set"); set == "odd" || set == "even") {
        // The dialog swaps the two when the range begins on an even page, since CUPS would count from there.
        const bool swapped = hasRange && choice.ranges.firstPage() % 2 == 0;
        choice.parity = (set == "odd") != swapped ? PageChoice::Parity::Odd : PageChoice::Parity::Even;
    }
    return choice;
}

Result<Problems> sendToPrinter(const PrintDocument& document, QPrinter& printer, CardPainter& cards, Progress& progress,
                               const PageChoice& pages) {
    if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty())
        return writePdf(document, printer.outputFileName(), cards, progress, pages);
    return sendJob(document, printer, cards, progress, pages);
}

Result<Problems> sendToPrinter(const PrintDocument& document, const QString& name, CardPainter& cards,
                               Progress& progress, const PageChoice& pages) {
    const QPrinterInfo found = name == "default" ? QPrinterInfo::defaultPrinter() : QPrinterInfo::printerInfo(name);
    if (found.isNull()) {
        const QStringList names = QPrinterInfo::availablePrinterNames();
        return fail(msg("Printing", "There is no printer “%1”.").arg(name.toStdString()),
                    names.isEmpty() ? msg("Printing", "No printer is set up. Write a PDF instead.")
                                    : msg("Files", "Use one of: %1.").arg(names.join(", ").toStdString()));
    }
    QPrinter printer(found, QPrinter::HighResolution);
    setUpPrinter(printer, document);
    return sendToPrinter(document, printer, cards, progress, pages);
}

} // namespace orbat
