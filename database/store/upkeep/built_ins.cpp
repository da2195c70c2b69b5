#include "database/store/upkeep/built_ins.h"

#include "core/support/try.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/yaml/card_yaml.h"
#include "database/store/library.h"

#include <QCryptographicHash>
#include <QDir>

namespace orbat {
namespace {

constexpr const char* builtInSettings = "built-ins";

QFileInfoList filesOf(const QString& folder, const char* kind) {
    return QDir(folder + '/' + kind).entryInfoList(QDir::Files, QDir::Name);
}

Result<std::string> contentHash(const QString& folder) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QFileInfo& file : filesOf(folder, "sets") + filesOf(folder, "formats") + filesOf(folder, "decks")) {
        ORBAT_TRY(const QByteArray bytes, readFile(file.filePath(), limits::cardFileBytes));
        hash.addData(bytes);
    }
    return hash.result().toHex().toStdString();
}

Result<> applyBuiltIns(const Library& library, const QString& folder) {
    std::vector<CardSet> sets;
    std::vector<Card> cards;
    for (const QFileInfo& file : filesOf(folder, "sets")) {
        ORBAT_TRY(const std::string text, readTextFile(file.filePath(), limits::cardFileBytes));
        ORBAT_TRY(const CardYaml read, readCardYaml(text, displayName(file.filePath())));
        ORBAT_CHECK(library.cards().applyBuiltIn(read.set, read.cards));
        sets.push_back(read.set);
        cards.insert(cards.end(), read.cards.begin(), read.cards.end());
    }
    for (const QFileInfo& file : filesOf(folder, "formats")) {
        ORBAT_TRY(const Format format, readFormatFile(file.filePath()));
        ORBAT_CHECK(library.formats().applyBuiltIn(format));
    }
    // The lists name the cards as they are shipped, whatever the user has renamed or added.
    const Catalogue shipped(std::move(sets), std::move(cards));
    for (const QFileInfo& file : filesOf(folder, "decks")) {
        ORBAT_TRY(const DeckReading read, readDeckFile(file.filePath(), shipped));
        ORBAT_CHECK(library.decks().applyBuiltIn(file.completeBaseName().toStdString(), read.deck));
    }
    return {};
}

} // namespace

Result<> updateBuiltIns(const Library& library, const QString& folder) {
    ORBAT_TRY(const std::string hash, contentHash(folder));
    const auto isCurrent = [&] { return library.settings().get(builtInSettings, "hash") == hash; };
    if (isCurrent())
        return {};
    return library.transaction([&]() -> Result<> {
        if (isCurrent()) // Another process was quicker.
            return {};
        ORBAT_CHECK(applyBuiltIns(library, folder));
        return library.settings().set(builtInSettings, "hash", hash);
    });
}

} // namespace orbat
