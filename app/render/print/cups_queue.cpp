#include "app/render/print/cups_queue.h"

#include <QFile>
#include <QPrintEngine>
#include <QPrinter>

#ifdef ORBAT_CUPS
#include <cups/cups.h>
#endif

namespace orbat {

CupsOptions dialogOptionsOf(const QPrinter& printer) {
    // Qt keeps them as a list of names and values, under a key that it has no public name for.
    constexpr auto key = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    const QStringList words = printer.printEngine()->property(key).toStringList();
    CupsOptions options;
    for (qsizetype i = 0; i + 1 < words.size(); i += 2)
        options[words[i]] = words[i + 1];
    return options;
}

#ifdef ORBAT_CUPS

namespace {

CupsOptions jobOptions(const QPageLayout& layout, const QPrinter& printer) {
    CupsOptions options = dialogOptionsOf(printer);
    options.remove("page-ranges");
    options.remove("page-set");
    options["media"] = layout.pageSize().key();
    options["print-scaling"] = "none"; // Or the queue would shrink the cards to the printable area.
    options["copies"] = QString::number(printer.copyCount());
    if (printer.copyCount() > 1)
        options["Collate"] = printer.collateCopies() ? "True" : "False";
    const bool landscape = layout.orientation() == QPageLayout::Landscape;
    if (landscape)
        options["landscape"] = "true";
    const QPrinter::DuplexMode duplex = printer.duplex();
    const bool shortEdge = duplex == QPrinter::DuplexShortSide || (duplex == QPrinter::DuplexAuto && landscape);
    options["sides"] = duplex == QPrinter::DuplexNone ? "one-sided"
                       : shortEdge                    ? "two-sided-short-edge"
                                                      : "two-sided-long-edge";
    return options;
}

} // namespace

Result<> submitToCups(const QString& pdfPath, const QPageLayout& layout, const QPrinter& printer) {
    const CupsOptions wanted = jobOptions(layout, printer);
    cups_option_t* options = nullptr;
    int count = 0;
    for (auto option = wanted.begin(); option != wanted.end(); ++option)
        count = cupsAddOption(option.key().toUtf8().constData(), option.value().toUtf8().constData(), count, &options);
    const QString queue = printer.printerName().section('/', 0, 0); // A name may end in "/instance".
    // A longer title is more than the protocol's 255 bytes in some scripts.
    const QString title = printer.docName().simplified().left(60);
    const int job = cupsPrintFile2(CUPS_HTTP_DEFAULT, queue.toUtf8().constData(),
                                   QFile::encodeName(pdfPath).constData(), title.toUtf8().constData(), count, options);
    cupsFreeOptions(count, options);
    if (job > 0)
        return {};
    const char* answer = cupsLastErrorString();
    return fail(msg("Printing", "The printer “%1” did not take the job: %2")
                    .arg(printer.printerName().toStdString())
                    .arg(std::string(answer ? answer : "")),
                msg("Printing", "Nothing was printed. Check the printer, or write a PDF instead."));
}

#endif

} // namespace orbat
