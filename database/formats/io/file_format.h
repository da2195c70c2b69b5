#pragma once

#include "core/text/problem.h"

#include <QStringList>

#include <cstdint>
#include <span>

namespace orbat {

/// What a file holds.
enum class Content : std::uint8_t {
    Deck,
    Cards,
    TabletopSave,
    SavedGame,
    GameFormat,
    Theme,
    Release,
    Changelog,
    ThemePicture,
    Font,
    Board,
    Picture,
    Report,
    Sheets,
    LabRun
};

enum class Access : std::uint8_t { Read, Write, ReadWrite };

/// What every file format says of itself. Those of decks and of cards add their readers and writers to it.
/// `knownFormats()` lists them all, for detection, file dialogs, `--help` and completion.
struct FileFormat {
    Content content{};
    Message name{};
    QStringList extensions{}; // In lower case. The first is the one that Orbat proposes.
    Access access = Access::ReadWrite;
    Message use{}; // Why one would write this format and not another.

    [[nodiscard]] bool allows(Access wanted) const { return access == Access::ReadWrite || access == wanted; }
    [[nodiscard]] bool matches(const QString& path) const;
};

/// The first of `formats` that has the path's extension and allows that, or null.
template <class Format>
const Format* formatFor(std::span<const Format> formats, const QString& path, Access wanted) {
    for (const Format& format : formats)
        if (format.allows(wanted) && format.matches(path))
            return &format;
    return nullptr;
}

} // namespace orbat
