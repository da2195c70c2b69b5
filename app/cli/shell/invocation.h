#pragma once

#include "app/cli/shell/command.h"
#include "app/cli/shell/console.h"
#include "app/common/text.h"
#include "core/search/query.h"
#include "core/support/try.h"
#include "database/formats/decks/deck_file.h"
#include "database/store/library.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace orbat::cli {

/// A command line, taken apart.
struct Words {
    QStringList arguments;
    QMap<QString, QStringList> options;
};

/// All that one run of a command works with. The number of arguments and the required options are already checked.
class Invocation {
public:
    Invocation(Words words, Console& console);
    Result<> openLibrary();

    [[nodiscard]] const QStringList& arguments() const { return m_words.arguments; }
    [[nodiscard]] bool has(const QString& option) const { return m_words.options.contains(option); }
    [[nodiscard]] QString value(const QString& option, const QString& fallback = {}) const;
    [[nodiscard]] QStringList values(const QString& option) const { return m_words.options.value(option); }
    [[nodiscard]] Result<std::int64_t> integer(const QString& option, std::int64_t fallback, std::int64_t least,
                                               std::int64_t most) const;
    [[nodiscard]] Result<double> number(const QString& option, double fallback, double least, double most) const;
    /// `--seed`.
    [[nodiscard]] Result<std::uint64_t> seed(std::uint64_t fallback) const;
    /// The index of the option's value among `words`, with the nearest spelling in the error.
    [[nodiscard]] Result<std::size_t> choice(const QString& option, std::size_t fallback,
                                             std::span<const std::string_view> words) const;
    [[nodiscard]] bool json() const { return has("json"); }

    [[nodiscard]] Console& console() const { return m_console; }
    [[nodiscard]] QString libraryPath() const;
    [[nodiscard]] const Library& library() const { return *m_library; }
    [[nodiscard]] const CataloguePtr& catalogue() const { return m_catalogue; }

    /// A DECK argument: a deck file, the name of a deck in the library, or a deck code. Warnings go to standard error.
    [[nodiscard]] Result<Deck> deck(const QString& argument) const;
    /// The same, with the warnings left to the caller.
    [[nodiscard]] Result<DeckReading> readDeck(const QString& argument) const;
    [[nodiscard]] Result<StoredDeck> storedDeck(const QString& name) const;
    /// `--format`, or else the given one. If the library lacks that, the standard one, with a warning.
    [[nodiscard]] Result<Format> format(std::string_view fallback = standardFormat) const;
    /// For a deck that is played all the same: one warning for each problem.
    void warnIfIllegal(const Deck& deck, const Format& format) const;
    /// A search, with a note on standard error if it names a faction, trait or set that the library lacks.
    [[nodiscard]] Result<Query> query(const std::string& text) const;

private:
    Words m_words;
    Console& m_console;
    std::optional<Library> m_library;
    CataloguePtr m_catalogue;
};

} // namespace orbat::cli
