#pragma once

#include "core/text/problem.h"

#include <QMap>
#include <QString>

class QPageLayout;
class QPrinter;

/// Printing through CUPS, where `ORBAT_CUPS` is defined. Qt's own way sends the pages so far when it is cancelled, and
/// drops the queue's answer. So Orbat writes a PDF first, and hands it over itself.
namespace orbat {

/// By name, as for `lp -o`.
using CupsOptions = QMap<QString, QString>;

/// What a print dialog has chosen beyond `QPrinter`'s own settings.
CupsOptions dialogOptionsOf(const QPrinter& printer);

/// Fails unless the printer's queue has taken the job. The PDF holds only the chosen pages, which have that layout.
Result<> submitToCups(const QString& pdfPath, const QPageLayout& layout, const QPrinter& printer);

} // namespace orbat
