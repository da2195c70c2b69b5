#pragma once

#include "database/formats/sets/set_file.h"

#include <QJsonObject>

// What a set's zip may hold besides its cards and their pictures.

namespace orbat {

class ZipReader;

/// The version, note and decks of a release.
inline constexpr QLatin1String releaseEntry("release.json");
/// A theme that is too large to stand in `set.yaml`.
inline constexpr QLatin1String themeEntry("look/theme.yaml");

Result<QByteArray> releaseDocument(const std::string& setId, const ReleaseNote& release, std::span<const Deck> decks);
/// Adds both to the contents of the card file in `folder`, if the zip has them.
Result<> readZipExtras(SetContents& contents, ZipReader& zip, const QString& folder);

/// A deck's name, format and main pile.
QJsonObject deckListJson(const Deck& deck);
Deck deckOfListJson(const QJsonObject& json);

/// Refuses a version that is empty, long or of several lines.
Result<> checkVersionName(const std::string& version);

} // namespace orbat
