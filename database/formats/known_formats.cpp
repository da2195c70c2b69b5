#include "database/formats/known_formats.h"

#include "database/formats/decks/deck_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/sets/set_formats.h"

#include <algorithm>

namespace orbat {

std::span<const FileFormat> knownFormats() {
    static const std::vector<FileFormat> formats = [] {
        using enum Content;
        const auto named = Message::verbatim;
        std::vector<FileFormat> all(deckFormats().begin(), deckFormats().end());
        all.insert(all.end(), setFormats().begin(), setFormats().end());
        all.insert(all.end(), {{TabletopSave, named("Tabletop Simulator"), {"json"}},
                               {SavedGame, named("Orbat"), {"orbatgame"}},
                               {GameFormat, named("YAML"), {"yaml", "yml"}},
                               {Theme, named("YAML"), {"yaml", "yml"}},
                               {Release, named("Zip"), {"zip"}, Access::Write},
                               {Changelog, named("HTML"), {"html"}, Access::Write},
                               {Changelog, named("Markdown"), {"md"}, Access::Write},
                               {ThemePicture, named("SVG"), {"svg"}, Access::Read},
                               {Font, named("OpenType"), {"ttf", "otf"}, Access::Read},
                               {Board, named("YAML"), {"yaml", "yml"}},
                               {Picture, named("PNG"), {"png"}},
                               {Picture, named("JPEG"), {"jpg", "jpeg"}},
                               {Picture, named("WebP"), {"webp"}, Access::Read},
                               {Picture, named("GIF"), {"gif"}, Access::Read},
                               {Picture, named("BMP"), {"bmp"}, Access::Read},
                               {Report, named("CSV"), {"csv"}, Access::Write},
                               {Report, named("PDF"), {"pdf"}, Access::Write},
                               {Sheets, named("PDF"), {"pdf"}, Access::Write},
                               {LabRun, named("JSON"), {"json"}, Access::Read}});
        return all;
    }();
    return formats;
}

std::vector<FileFormat> formatsOf(const Contents& contents, Access wanted) {
    std::vector<FileFormat> found;
    std::ranges::copy_if(knownFormats(), std::back_inserter(found), [&](const FileFormat& format) {
        return format.allows(wanted) && std::ranges::count(contents, format.content) > 0;
    });
    return found;
}

QStringList extensionsOf(const Contents& contents, Access wanted) {
    QStringList extensions;
    for (const FileFormat& format : formatsOf(contents, wanted))
        extensions << format.extensions;
    extensions.removeDuplicates();
    return extensions;
}

std::string extensionList(const Contents& contents, Access wanted) {
    QStringList extensions;
    for (const FileFormat& format : formatsOf(contents, wanted))
        extensions << u'.' + format.extensions.front();
    extensions.removeDuplicates();
    return extensions.join(u", ").toStdString();
}

bool isNameOf(const QString& path, Content content, Access wanted) {
    return extensionsOf({content}, wanted).contains(extensionOf(path));
}

} // namespace orbat
