#pragma once

#include "app/render/print/print_document.h"

#include <QPageRanges>

class QPrinter;

/// Each gives the warnings about what it printed.
namespace orbat {

/// An existing file is replaced only by a complete one.
Result<Problems> writePdf(const PrintDocument& document, const QString& path, CardPainter& cards, Progress& progress,
                          const QPageRanges& pages = {});

/// Gives a printer the document's paper and sides, as a print dialog should first show them.
void setUpPrinter(QPrinter& printer, const PrintDocument& document);
Result<Problems> sendToPrinter(const PrintDocument& document, QPrinter& printer, CardPainter& cards,
                               Progress& progress);
/// To the printer of that name, or the default one for "default".
Result<Problems> sendToPrinter(const PrintDocument& document, const QString& name, CardPainter& cards,
                               Progress& progress);

} // namespace orbat
