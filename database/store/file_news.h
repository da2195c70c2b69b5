#pragma once

#include <QString>

#include <cstdint>

namespace orbat {

/// What another program has done to the file of an open library.
struct FileNews {
    enum class Event : std::uint8_t {
        Replaced,    // Another file has its name now, and the library goes on with that.
        Overwritten, // The same, but its content was written over, so nothing of the old one could be kept.
        Removed      // The library has written its file anew.
    };

    Event event = Event::Replaced;
    QString setAside{}; // Where a replaced file is kept, if it held changes that the new one lacks.
};

} // namespace orbat
