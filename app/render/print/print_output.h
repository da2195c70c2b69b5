#pragma once

#include "app/render/print/print_document.h"

class QPrinter;

/// Each gives the warnings about what it printed.
namespace orbat {

/// An existing file is replaced only by a complete one.
Result<Problems> writePdf(const PrintDocument& document, const QString& path, CardPainter& cards, Progress& progress,
                          const PageChoice& pages = {});

/// Gives a printer the document's paper and sides, as a print dialog should first show them.
void setUpPrinter(QPrinter& printer, const PrintDocument& document);
/// The pages and the order that a print dialog has chosen.
Result<PageChoice> pagesChosenFor(const QPrinter& printer);

/// If it is cancelled, no job is sent. It fails if the printer's queue rejects the job.
Result<Problems> sendToPrinter(const PrintDocument& document, QPrinter& printer, CardPainter& cards, Progress& progress,
                               const PageChoice& pages = {});
/// To the printer of that name, or the default one for "default".
Result<Problems> sendToPrinter(const PrintDocument& document, const QString& name, CardPainter& cards,
                               Progress& progress, const PageChoice& pages = {});

} // namespace orbat
