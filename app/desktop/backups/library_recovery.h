#pragma once

#include "app/desktop/shell/library_session.h"

#include <memory>

namespace orbat {

/// Opens a library for the window. If it is damaged or missing, offers the last good backup or a new library.
/// Null once the user has been told why it cannot be opened, and has given up.
std::unique_ptr<LibrarySession> openSessionOrRecover(const QString& path);

} // namespace orbat
