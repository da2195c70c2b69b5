#pragma once

#include "core/cards/editing/cell_edits.h"

#include <QString>

namespace orbat {

/// The cells that Excel, LibreOffice and web spreadsheets put on the clipboard as text. Every row is equally long.
Result<CellBlock> blockFromText(const QString& text);
QString textFromBlock(const CellBlock& block);

/// The block's first row, read as the header of an imported spreadsheet is.
HeaderColumns headerOf(const CellBlock& block);

} // namespace orbat
