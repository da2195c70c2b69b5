#include "database/formats/friends/friend_file.h"

#include "core/support/try.h"
#include "database/formats/games/json_fields.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/games/setup_json.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/text_file.h"

#include "database/formats/io/text_decoding.h"
#include <limits>

namespace orbat {
namespace {

constexpr int friendFileFormat = 1;

Result<QJsonObject> objectIn(const QByteArray& bytes, const std::string& name) {
    ORBAT_TRY(const std::string text, decodeText(viewOf(bytes), name));
    return parseJson(text, name).map(&QJsonDocument::object);
}

Result<> readHostsPart(const QJsonObject& json, JsonFields& fields, FriendFile& file) {
    ORBAT_TRY(file.listen, readAddress(json["listen"].toString(), AddressUse::Listening));
    ORBAT_TRY(file.whole, readSavedGame(QJsonDocument(json["whole"].toObject()).toJson(), {}));
    fields.expect(file.whole->cards && file.whole->game == hoi::Game::id && !file.whole->sandbox, "whole");
    const QByteArray disclosed = QByteArray::fromHex(json["disclosed"].toString().toLatin1());
    file.disclosed.assign(disclosed.begin(), disclosed.end());
    return {};
}

Result<FriendFile> friendFileFrom(const QJsonObject& json) {
    if (json["content"] != friendGameMark)
        return fail(msg("Friends", "This is not an unfinished game with a friend."));
    JsonFields fields;
    constexpr int anyNumber = std::numeric_limits<int>::max() - 1;
    if (const int format = fields.number(json, "format", 1, anyNumber); format > friendFileFormat)
        return fail(msg("SavedGame", "The game was saved in format %1 by a newer Orbat.").arg(format),
                    msg("SavedGame", "Open it with the version of Orbat that saved it."));
    FriendFile file{.seat = fields.flag(json, "hosting") ? hoi::hostSeat : hoi::guestSeat,
                    .guest = fields.text(json, "guest"),
                    .game = fields.number(json, "game", 1, anyNumber)};
    const QJsonObject deck = fields.object(json, "deck");
    ORBAT_CHECK(fields.result());
    ORBAT_TRY(file.invitation, readInvitation(json["invitation"].toString()));
    ORBAT_TRY(file.deck, setupFromJson(deck));
    if (file.seat == hoi::hostSeat) {
        ORBAT_CHECK(readHostsPart(json, fields, file));
    } else {
        const Result<Letter> seen = readLetter(QByteArray::fromBase64(json["seen"].toString().toLatin1()));
        const auto* position = seen ? std::get_if<letter::Position>(&*seen) : nullptr;
        fields.expect(position != nullptr, "seen");
        if (position != nullptr)
            file.seen = *position;
    }
    ORBAT_CHECK(fields.result());
    return file;
}

} // namespace

QByteArray writeFriendFile(const FriendFile& file) {
    QJsonObject json{{"content", friendGameMark},
                     {"format", friendFileFormat},
                     {"invitation", file.invitation.code()},
                     {"hosting", file.seat == hoi::hostSeat},
                     {"guest", QString::fromStdString(file.guest)},
                     {"game", file.game},
                     {"deck", setupToJson(file.deck)}};
    if (file.whole) {
        const std::string disclosed(file.disclosed.begin(), file.disclosed.end());
        json["listen"] = file.listen.text();
        json["whole"] = savedGameToJson(*file.whole);
        json["disclosed"] = QString(QByteArray::fromStdString(disclosed).toHex());
    }
    if (file.seen)
        json["seen"] = QString(writeLetter(*file.seen).toBase64());
    return QJsonDocument(json).toJson();
}

Result<FriendFile> readFriendFile(const QByteArray& bytes, const std::string& name) {
    ORBAT_TRY(const QJsonObject json, objectIn(bytes, name));
    return friendFileFrom(json).map_error([&](Problems problems) { return placedInFile(std::move(problems), name); });
}

bool isFriendFile(const QByteArray& bytes) {
    return objectIn(bytes, {}).value_or(QJsonObject())["content"] == friendGameMark;
}

} // namespace orbat
