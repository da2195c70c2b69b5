#include "app/cli/shell/invocation.h"

#include "core/decks/legality.h"
#include "core/decks/resolve.h"
#include "core/search/query_editing.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_code.h"
#include "database/store/upkeep/backups.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace orbat::cli {
namespace {

Failure badValue(const QString& option, const QString& value, Message remedy) {
    return fail(msg("Cli", "“%1” is not a value for --%2.").arg(value.toStdString()).arg(option.toStdString()),
                std::move(remedy));
}

const StoredDeck* deckNamed(const std::vector<StoredDeck>& decks, const std::string& name) {
    auto found = std::ranges::find(decks, name, [](const StoredDeck& stored) { return stored.deck.name; });
    if (found == decks.end())
        found = std::ranges::find(decks, fold(name), [](const StoredDeck& stored) { return fold(stored.deck.name); });
    return found == decks.end() ? nullptr : &*found;
}

Message suggestDeck(const std::vector<StoredDeck>& decks, const std::string& wanted) {
    std::vector<std::string_view> names;
    names.reserve(decks.size());
    for (const StoredDeck& stored : decks)
        names.push_back(stored.deck.name);
    return nearestWord(wanted, names) ? suggestWord(wanted, names) : msg("Cli", "“orbat-cli decks” lists the decks.");
}

} // namespace

Invocation::Invocation(Words words, Console& console) : m_words(std::move(words)), m_console(console) {}

Result<> Invocation::openLibrary() {
    const bool existed = QFileInfo::exists(libraryPath());
    ORBAT_TRY(m_library, Library::open(libraryPath()));
    ORBAT_TRY(m_catalogue, m_library->cards().load());
    // A library that cannot be backed up must still serve.
    if (const Result<> made = existed ? backUpIfDue(libraryPath()) : Result<>(); !made) {
        m_console.warn(msg("Cli", "Today’s backup was not made. The earlier backups are kept."));
        m_console.warn(made.error());
    }
    return {};
}

QString Invocation::libraryPath() const {
    return value("library", Library::defaultPath());
}

QString Invocation::value(const QString& option, const QString& fallback) const {
    const QStringList given = values(option);
    return given.isEmpty() ? fallback : given.last();
}

Result<std::int64_t> Invocation::integer(const QString& option, std::int64_t fallback, std::int64_t least,
                                         std::int64_t most) const {
    if (!has(option))
        return fallback;
    bool valid = false;
    const std::int64_t number = value(option).toLongLong(&valid);
    if (!valid || number < least || number > most)
        return badValue(option, value(option), msg("Cli", "Give a whole number from %1 to %2.").arg(least).arg(most));
    return number;
}

Result<double> Invocation::number(const QString& option, double fallback, double least, double most) const {
    if (!has(option))
        return fallback;
    bool valid = false;
    const double number = value(option).replace(',', '.').toDouble(&valid);
    if (!valid || !std::isfinite(number) || number < least || number > most)
        return badValue(option, value(option),
                        msg("Cli", "Give a number from %1 to %2.")
                            .arg(QString::number(least).toStdString())
                            .arg(QString::number(most).toStdString()));
    return number;
}

Result<std::uint64_t> Invocation::seed(std::uint64_t fallback) const {
    if (!has("seed"))
        return fallback;
    bool valid = false;
    const std::uint64_t number = value("seed").toULongLong(&valid);
    if (!valid)
        return badValue("seed", value("seed"), msg("Cli", "Give a whole number from %1 to %2.").arg(0).arg(UINT64_MAX));
    return number;
}

Result<std::size_t> Invocation::choice(const QString& option, std::size_t fallback,
                                       std::span<const std::string_view> words) const {
    if (!has(option))
        return fallback;
    const std::string word = value(option).toStdString();
    if (const std::optional<std::size_t> index = findWord(word, words))
        return *index;
    return badValue(option, value(option), suggestWord(word, words));
}

Result<StoredDeck> Invocation::storedDeck(const QString& name) const {
    ORBAT_TRY(const std::vector<StoredDeck> decks, library().decks().all());
    if (const StoredDeck* stored = deckNamed(decks, name.toStdString()))
        return *stored;
    return fail(msg("Cli", "The library has no deck “%1”.").arg(name.toStdString()),
                suggestDeck(decks, name.toStdString()));
}

Result<DeckReading> Invocation::readDeck(const QString& argument) const {
    if (const QFileInfo file(argument); file.exists() && !file.isDir())
        return readDeckFile(argument, *m_catalogue, value("encoding").toStdString());
    ORBAT_TRY(const std::vector<StoredDeck> decks, library().decks().all());
    const std::string wanted = argument.toStdString();
    if (const StoredDeck* stored = deckNamed(decks, wanted))
        return DeckReading{resolveDeck(stored->deck, *m_catalogue).deck};
    if (holdsDeckCode(wanted))
        return readDeckText(wanted, *m_catalogue);
    return fail(msg("Cli", "“%1” is neither a file nor a deck in the library.").arg(wanted),
                suggestDeck(decks, wanted));
}

Result<Deck> Invocation::deck(const QString& argument) const {
    ORBAT_TRY(DeckReading reading, readDeck(argument));
    m_console.warn(reading.warnings);
    return std::move(reading.deck);
}

Result<Format> Invocation::format(std::string_view fallback) const {
    const FormatRepository formats = library().formats();
    Result<Format> named = formats.get(value("format", qs(fallback)).toStdString());
    if (named || has("format"))
        return named;
    // Another program's deck file may name a format of another game.
    ORBAT_TRY(Format standard, formats.get(standardFormat));
    m_console.warn(msg("Cli", "The library has no format “%1”, so %2 is used.").arg(fallback).arg(standard.name));
    return standard;
}

void Invocation::warnIfIllegal(const Deck& deck, const Format& format) const {
    for (const DeckProblem& problem : checkDeck(deck, format, *m_catalogue, Advice::None).problems)
        m_console.warn(illegalDeckNote(deck, problem.message));
}

Result<Query> Invocation::query(const std::string& text) const {
    ORBAT_TRY(Query read, readQuery(text, m_catalogue.get()));
    if (const std::optional<QueryError> unknown = findUnknownValue(read, *m_catalogue))
        m_console.warn(unknown->toProblem(text).describe());
    return read;
}

} // namespace orbat::cli
