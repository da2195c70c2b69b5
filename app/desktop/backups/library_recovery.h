#pragma once

#include "app/desktop/shell/library_session.h"

#include <memory>

namespace orbat {

/// Opens a library for the window. If it is damaged, offers the last good backup or a new library in its place.
/// Null once the user has been told why it cannot be opened, and has given up.
std::unique_ptr<LibrarySession> openSessionOrRecover(const QString& path);

} // namespace orbat
