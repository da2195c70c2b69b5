#pragma once

#include <QLineEdit>

namespace orbat {
class LibrarySession;
}

namespace orbat::lab {

/// A field that offers the names of the library's cards as one types.
QLineEdit* makeCardNameEdit(const LibrarySession& session);

} // namespace orbat::lab
