#pragma once

class QWidget;

namespace orbat {

/// Opens the pages of `docs`, which are compiled into the program.
void showManual(QWidget* parent);

} // namespace orbat
