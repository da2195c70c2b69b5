#include "app/cli/play/commands.h"
#include "app/cli/play/friend_terminal.h"
#include "app/cli/shell/invocation.h"
#include "app/friends/cards/brought_deck.h"
#include "app/friends/sides.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"

#include <QFileInfo>

namespace orbat::cli {
namespace {

using namespace friends;

constexpr int usualWait = 600; // Seconds.

Result<std::optional<Address>> addressOption(const Invocation& call, const QString& option, AddressUse use) {
    if (!call.has(option))
        return std::nullopt;
    return readAddress(call.value(option), use);
}

Result<KeptGame> gameToResume(const Invocation& call, Seat seat) {
    const QString given = call.value("resume");
    std::optional<FriendFile> file;
    if (QFileInfo(given).isFile() || !given.contains("orbat://")) {
        ORBAT_TRY(const QByteArray bytes, readFile(given, limits::documentBytes));
        ORBAT_TRY(file, readFriendFile(bytes, displayName(given)));
        if (file->seat != seat)
            return fail({displayName(given)}, msg("Friends", "This is the other side’s file of the game."),
                        msg("Friends", "Use “%1 --resume”.").arg(seat == hoi::hostSeat ? "join" : "host"));
    }
    ORBAT_TRY(const Invitation invitation, file ? file->invitation : readInvitation(given));
    // The library's copy is never older than a file's.
    ORBAT_TRY(std::optional<KeptGame> kept, findKeptGame(call.library(), invitation, seat));
    if (!kept && !file)
        return fail(msg("Friends", "The library has no unfinished game with that invitation."));
    return kept ? std::move(*kept) : KeptGame{std::move(*file)};
}

Result<> checkOnlyOneGame(const Invocation& call, const QStringList& onlyForNewGames) {
    if (call.has("resume") == !call.arguments().isEmpty())
        return fail(msg("Friends", "Give either the arguments of a new game, or --resume."));
    for (const QString& option : onlyForNewGames)
        if (call.has("resume") && call.has(option))
            return fail(msg("Play", "--%1 does not apply to this game.").arg(option.toStdString()));
    return {};
}

Result<FriendGamePtr> gameToHost(const Invocation& call) {
    ORBAT_CHECK(checkOnlyOneGame(call, {"format", "seed"}));
    Hosting hosting;
    ORBAT_TRY(hosting.listen, addressOption(call, "listen", AddressUse::Listening));
    ORBAT_TRY(hosting.announced, addressOption(call, "address", AddressUse::Calling));
    if (call.has("resume")) {
        ORBAT_TRY(KeptGame kept, gameToResume(call, hoi::hostSeat));
        return resumeAsHost(call.library(), *call.catalogue(), std::move(kept), hosting);
    }
    if (call.has("seed")) {
        ORBAT_TRY(hosting.seed, call.seed(0));
    }
    ORBAT_TRY(const Deck deck, call.deck(call.arguments().first()));
    ORBAT_TRY(const Format format, call.format(deck.format));
    ORBAT_TRY(CardSetup brought, bringDeck(*call.catalogue(), deck, hoi::hostSeat, format));
    call.warnIfIllegal(deck, format);
    return host(call.library(), *call.catalogue(), std::move(brought), hosting);
}

Result<FriendGamePtr> gameToJoin(const Invocation& call) {
    ORBAT_CHECK(checkOnlyOneGame(call, {}));
    ORBAT_TRY(const std::optional<Address> address, addressOption(call, "address", AddressUse::Calling));
    const auto redirected = [&](Invitation invitation) {
        if (address)
            invitation.addresses = {*address};
        return invitation;
    };
    if (call.has("resume")) {
        ORBAT_TRY(KeptGame kept, gameToResume(call, hoi::guestSeat));
        kept.file.invitation = redirected(kept.file.invitation);
        return resumeAsGuest(call.library(), *call.catalogue(), std::move(kept));
    }
    ORBAT_TRY(const Invitation invitation, readInvitation(call.arguments().first()));
    const Result<Deck> deck = call.arguments().size() > 1 ? call.deck(call.arguments().last())
                                                          : fail(msg("Cli", "%1 is missing.").arg("DECK"));
    return join(call.library(), *call.catalogue(), redirected(invitation),
                deck.and_then([&](const Deck& own) { return bringDeck(*call.catalogue(), own, hoi::guestSeat); }));
}

Result<> keepFriendsCards(const Invocation& call, const FriendGame& game) {
    ORBAT_TRY(const CataloguePtr catalogue, call.library().cards().load());
    ORBAT_TRY(const CardChanges changes, adoptCards(call.library(), *catalogue, *game.match()->record().cards,
                                                    game.seat(), game.parcels().source()));
    ORBAT_CHECK(call.library().cards().write(changes, CardOrigin::Import));
    call.console().warn(adoptionNote(changes));
    return {};
}

Result<Exit> sitDown(Invocation& call, Result<FriendGamePtr> (*open)(const Invocation&)) {
    constexpr int secondsInAWeek = 7 * 24 * 3600;
    ORBAT_TRY(const std::int64_t wait, call.integer("wait", usualWait, 0, secondsInAWeek));
    ORBAT_TRY(const FriendGamePtr game, open(call));
    FriendTerminal terminal(call.console(), *game, {call.json(), call.value("output"), std::chrono::seconds(wait)});
    ORBAT_CHECK(terminal.run());
    if (call.has("keep-cards") && game->match())
        ORBAT_CHECK(keepFriendsCards(call, *game));
    return Exit::Done;
}

std::vector<Option> withSharedOptions(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"resume", "FILE|INVITATION", msg("Friends", "Go on with an unfinished game")},
         {"wait", "SECONDS", msg("Friends", "How long to wait for a friend who is gone; %1 by default").arg(usualWait)},
         {"keep-cards", {}, msg("Friends", "Add your friend’s cards to the library afterwards")},
         fileOption("output", msg("Play", "Save the game as it is played"), {Content::SavedGame})});
    return options;
}

} // namespace

Command hostCommand() {
    return {"host",
            msg("Friends", "Invite a friend, and play them in the terminal"),
            {{"DECK", msg("Play", "Your deck"), Occurs::Optional, {Content::Deck}}},
            withSharedOptions({{"listen", "ADDRESS:PORT", msg("Friends", "Where to listen; port 0 takes a free one")},
                               {"address", "HOST:PORT",
                                msg("Friends", "What the invitation names, for a tunnel or a forwarded port")},
                               {"format", "ID", msg("Play", "The format, if not the deck’s own")},
                               {"seed", "S", msg("Play", "Fix the shuffle")}}),
            [](Invocation& call) { return sitDown(call, gameToHost); }};
}

Command joinCommand() {
    return {
        "join",
        msg("Friends", "Accept a friend’s invitation, and play them in the terminal"),
        {{"INVITATION", msg("Friends", "The line that your friend sent"), Occurs::Optional},
         {"DECK", msg("Play", "Your deck"), Occurs::Optional, {Content::Deck}}},
        withSharedOptions({{"address", "HOST:PORT", msg("Friends", "Call this address in place of the invitation’s")}}),
        [](Invocation& call) { return sitDown(call, gameToJoin); }};
}

} // namespace orbat::cli
