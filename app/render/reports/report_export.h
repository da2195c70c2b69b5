#pragma once

#include "core/lab/reports/report.h"

#include <QString>

namespace orbat::lab {

/// Refuses a path that ends in neither `.csv` nor `.pdf`, so that a long run is not wasted on it.
Result<> checkReportPath(const QString& path);

/// CSV, or a PDF with the charts, by the extension. A PDF needs a `QGuiApplication`.
Result<> exportReport(const Report& report, const QString& path);

} // namespace orbat::lab
