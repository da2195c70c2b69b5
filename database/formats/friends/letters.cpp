#include "database/formats/friends/letters.h"

#include "core/cards/checks/card_checks.h"
#include "core/support/try.h"
#include "core/support/wire.h"
#include "database/formats/games/setup_json.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/limits.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace orbat {
namespace {

void tidy(letter::Terms& terms) {
    terms.format = asChatLine(terms.format);
    for (hoi::DeckSummary& deck : terms.decks)
        deck.name = asChatLine(deck.name);
}
void tidy(letter::Refused& refused) {
    refused.reason = asChatLine(refused.reason);
}
void tidy(letter::Chat& chat) {
    chat.text = asChatLine(chat.text);
}
void tidy(letter::Farewell& farewell) {
    farewell.reason = asChatLine(farewell.reason);
}
void tidy(const auto& /*letter*/) {}

Failure tooManyBrought() {
    return fail(msg("Friends", "The cards are past the limits for a game with a friend."),
                msg("Friends", "Each player may bring %1 MB of text, and %2 factions and traits.")
                    .arg(limits::broughtBytes / limits::mebibyte)
                    .arg(limits::broughtLabels));
}

} // namespace

QByteArray writeLetter(Letter letter) {
    Wire wire;
    wire(letter);
    return QByteArray::fromStdString(wire.written());
}

Result<Letter> readLetter(const QByteArray& bytes) {
    Letter letter;
    Wire wire({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    wire(letter);
    if (!wire.readWhole())
        return fail(msg("Friends", "A message is damaged."));
    std::visit([](auto& kind) { tidy(kind); }, letter);
    return letter;
}

Failure strayLetter() {
    return fail(msg("Friends", "A message came out of turn."));
}

std::string asChatLine(const std::string& text) {
    // Marks that turn the direction of writing could make a line seem to come from the other player.
    static const QRegularExpression steering(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    const QString whole = QString::fromStdString(text.substr(0, std::size_t{4} * limits::chatLetters));
    const QList<uint> letters = QString(whole).replace(steering, " ").simplified().toUcs4();
    const std::u32string line(letters.begin(), letters.end());
    return QString::fromStdU32String(line.substr(0, limits::chatLetters)).toStdString();
}

std::string writeBroughtCards(const CardSetup& setup) {
    return QJsonDocument(setupToJson(setup)).toJson(QJsonDocument::Compact).toStdString();
}

Result<CardSetup> readBroughtCards(const std::string& json, int players) {
    if (std::cmp_greater(json.size(), players * limits::broughtBytes))
        return tooManyBrought();
    ORBAT_TRY(const QJsonDocument document, parseJson(json, {}));
    // Reading the cards' words takes time for each card and label, so they are counted first.
    const QJsonArray sets = document["sets"].toArray();
    qsizetype labels = 0;
    for (const QJsonValue set : sets)
        labels += set["factions"].toArray().size() + set["traits"].toArray().size();
    const qsizetype cards = document["cards"].toArray().size();
    if (std::cmp_greater(cards, hoi::capacity::cards) || sets.size() > cards + labels ||
        labels > players * limits::broughtLabels)
        return tooManyBrought();
    ORBAT_TRY(CardSetup setup, setupFromJson(document.object()));
    for (const CardSet& set : setup.sets)
        if (Problems problems = checkSet(set); !problems.empty())
            return fail(std::move(problems));
    for (Deck& deck : setup.decks)
        deck.name = asChatLine(deck.name);
    return setup;
}

letter::Position toLetter(const hoi::Tidings& tidings, int game) {
    return {game, tidings.setup ? writeBroughtCards(*tidings.setup) : std::string(),
            static_cast<std::uint32_t>(tidings.from), tidings.eventCounts, tidings.frame};
}

Result<hoi::Tidings> readTidings(const letter::Position& position) {
    hoi::Tidings tidings{.from = position.from, .eventCounts = position.eventCounts, .frame = position.frame};
    if (!position.setup.empty()) {
        ORBAT_TRY(tidings.setup, readBroughtCards(position.setup, 2));
    }
    return tidings;
}

} // namespace orbat
