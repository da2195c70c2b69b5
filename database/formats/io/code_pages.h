#pragma once

namespace orbat {

/// Teaches `QTextCodec` the DOS code pages that Windows has and Qt lacks there. Old zips name their files in them.
/// It exists only on Windows: elsewhere Qt has them from ICU.
void addWindowsCodePages();

} // namespace orbat
