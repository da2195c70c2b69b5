#include "app/render/themes.h"

#include "app/common/text.h"
#include "app/render/symbols.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"

#include <QFileInfo>

#include <QFontDatabase>
#include <QRawFont>
#include <algorithm>

namespace orbat {
namespace {

const ThemeContext& builtInThemes() {
    static const ThemeContext context = [] {
        ThemeContext read;
        for (const QString& name : symbolNames())
            read.icons.push_back(name.toStdString());
        for (const std::string_view id : builtInThemeIds) {
            const QString path = QStringLiteral(":/resources/themes/%1.yaml").arg(qs(id));
            const std::string text = readTextFile(path, limits::documentBytes).value();
            read.bases.emplace(id, readTheme(text, std::string(id), read).value());
        }
        return read;
    }();
    return context;
}

Failure unknownTheme(const std::string& id) {
    return fail(msg("Themes", "There is no theme “%1”.").arg(id), suggestWord(id, builtInThemeIds));
}

} // namespace

const Theme& defaultTheme() {
    static const Theme& theme = builtInThemes().bases.at(std::string(defaultThemeId));
    return theme;
}

Message builtInThemeName(std::string_view id) {
    if (id == defaultThemeId)
        return msg("Themes", "Default");
    return id == inkSaverThemeId ? msg("Themes", "Ink saver") : msg("Themes", "Full art");
}

Result<Theme> resolveTheme(const std::string& theme) {
    if (theme.empty())
        return defaultTheme();
    if (const std::optional<std::size_t> index = findWord(theme, builtInThemeIds))
        return builtInThemes().bases.at(std::string(builtInThemeIds[*index]));
    if (theme.find(':') == std::string::npos)
        return unknownTheme(theme);
    return readTheme(theme, {}, builtInThemes());
}

Result<std::string> packTheme(const QString& idOrPath) {
    if (const std::optional<std::size_t> index = findWord(idOrPath.toStdString(), builtInThemeIds))
        return std::string(builtInThemeIds[*index]);
    const QFileInfo file(idOrPath);
    if (!file.exists() && file.suffix().isEmpty())
        return unknownTheme(idOrPath.toStdString());

    ThemeContext context = builtInThemes();
    context.folder = file.absolutePath();
    return readTextFile(idOrPath, limits::documentBytes)
        .and_then([&](const std::string& text) { return readTheme(text, displayName(idOrPath), context); })
        .map(themeDocument);
}

QString familyOfFont(const QByteArray& file) {
    return QRawFont(file, 12).familyName();
}

void installFonts(const Theme& theme) {
    for (const QByteArray& file : theme.fontFiles) {
        const QRawFont font(file, 12);
        const bool known = QFontDatabase::hasFamily(font.familyName()) &&
                           QFontDatabase::styles(font.familyName()).contains(font.styleName());
        if (font.isValid() && !known)
            QFontDatabase::addApplicationFontFromData(file);
    }
}

bool isPictureOf(const Theme& theme, const QString& path) {
    const auto isThatFile = [&, size = QFileInfo(path).size()](const QByteArray& picture) {
        return size > 0 && picture.size() == size && readFile(path, size) == picture;
    };
    return isThatFile(theme.back.picture) || std::ranges::any_of(theme.frames, isThatFile, &FrameStyle::picture);
}

Result<> writeThemeFile(const Theme& theme, const QString& path) {
    if (readPictureFile(path))
        return fail({displayName(path)}, msg("Themes", "This is a picture, which a theme does not replace."),
                    msg("Files", "Choose another name."));
    return writeFile(path, QByteArray::fromStdString(themeDocument(theme)));
}

} // namespace orbat
