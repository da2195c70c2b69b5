#include "app/render/print/print_output.h"

#include "app/common/text.h"
#include "database/formats/io/atomic_file.h"

#include <QPdfWriter>
#include <QPrinter>
#include <QPrinterInfo>

namespace orbat {

Result<Problems> writePdf(const PrintDocument& document, const QString& path, CardPainter& cards, Progress& progress,
                          const QPageRanges& pages) {
    Problems warnings;
    const Result<> written = writeFile(path, [&](QIODevice& file) {
        QPdfWriter pdf(&file);
        pdf.setResolution(1200);
        pdf.setTitle(qs(document.title()));
        pdf.setCreator(QStringLiteral("Orbat"));
        pdf.setPageRanges(pages);
        document.setUp(pdf);
        return document.print(pdf, cards, progress).map([&](Problems found) { warnings = std::move(found); });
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
}

Result<Problems> sendToPrinter(const PrintDocument& document, QPrinter& printer, CardPainter& cards,
                               Progress& progress) {
    if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty())
        return writePdf(document, printer.outputFileName(), cards, progress, printer.pageRanges());
    // The cards were laid out for this paper, whatever a dialog has chosen since.
    printer.setFullPage(true);
    document.setUp(printer);
    return document.print(printer, cards, progress);
}

Result<Problems> sendToPrinter(const PrintDocument& document, const QString& name, CardPainter& cards,
                               Progress& progress) {
    const QPrinterInfo found = name == "default" ? QPrinterInfo::defaultPrinter() : QPrinterInfo::printerInfo(name);
    if (found.isNull()) {
        const QStringList names = QPrinterInfo::availablePrinterNames();
        return fail(msg("Printing", "There is no printer “%1”.").arg(name.toStdString()),
                    names.isEmpty() ? msg("Printing", "No printer is set up. Write a PDF instead.")
                                    : msg("Files", "Use one of: %1.").arg(names.join(", ").toStdString()));
    }
    QPrinter printer(found, QPrinter::HighResolution);
    setUpPrinter(printer, document);
    return sendToPrinter(document, printer, cards, progress);
}

} // namespace orbat
