#pragma once

#include "app/friends/cards/brought_deck.h"
#include "app/friends/link/caller.h"
#include "app/friends/link/door.h"
#include "app/friends/sides.h"
#include "database/formats/io/pictures.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QImage>
#include <QPointer>

namespace orbat::test {

inline const Address anyLoopbackPort{"127.0.0.1", 0};

/// Runs the event loop, without the pauses of `QTest::qWaitFor`.
inline bool soon(const std::function<bool()>& done, int milliseconds = 30'000) {
    QTimer tick;
    tick.start(10);
    for (const QDeadlineTimer deadline(milliseconds); !done();) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

/// A library with a set, a deck and a quick format of its owner's. Every name, text and picture is unlike any other.
struct Designer : ScratchLibrary {
    explicit Designer(const QString& who) : name(who.toStdString()) {
        QString yaml = R"(format: 1
set: {id: own, name: Own}
traits: [{id: @-lore, name: @Lore, reminder: @ reminds}]
cards:
- {name: @Raid, kind: doctrine, attacker: {front: [any]}, defender: {front: [any]}, breakthrough: [{vp: 1}]}
- {name: @Sage, kind: unit, types: [infantry], traits: [@-lore], cost: {factory: 30}}
- {name: @Depot, kind: economy, provides: {supply: 1}, ability: "Pay 2 supply: Gain 1 VP."}
)";
        for (const QChar letter : QString("ABCDEFGHIJKL"))
            yaml +=
                QString(
                    "- {name: @Unit%1, kind: unit, types: [infantry], traits: [%2], attacks: [{range: close, token: kill}]}\n")
                    .arg(letter, letter < 'E' ? "hidden" : "");
        CardYaml file = must(readCardYaml(yaml.replace('@', who).toStdString(), "own.yaml"));
        file.set.theme = "format: 1\nname: " + name + " look\n";
        Deck list{.name = name + " deck", .format = "quick"};
        Random random(qHash(who));
        for (Card& card : file.cards) {
            QImage noise(card.kind == Kind::Doctrine ? QSize(600, 600) : QSize(8, 8), QImage::Format_RGB32);
            std::generate_n(noise.bits(), noise.sizeInBytes(), [&] { return static_cast<uchar>(random.next()); });
            card.art = must(library.pictures().add(encodePicture(noise)));
            card.flavor = "The motto of " + card.id;
            card.custom = {{"Private", "A private note"}};
            list.main.push_back({card.name, card.ref(), card.kind == Kind::Doctrine ? 6 : 2});
        }
        must(library.cards().write({.sets = {file.set}, .cards = file.cards}));
        must(library.formats().save(format));
        must(library.decks().add(list));
    }

    [[nodiscard]] StoredDeck ownDeck() const { return deck(name + " deck"); }
    [[nodiscard]] CardSetup bring(Seat seat) const {
        return must(friends::bringDeck(*catalogue(), ownDeck().deck, seat, format));
    }
    [[nodiscard]] std::vector<StoredGame> games() const { return must(library.games().all()); }

    std::string name;
    Format format{.id = "quick", .name = "Quick", .minCards = 20, .copyLimit = 6, .options = {.victoryPoints = 4}};
};

/// Speaks the protocol by hand, as one who knows the invitation.
struct HandDriven : QObject {
    void call(const Invitation& invitation) {
        connect(&caller, &friends::Caller::reached, this, &HandDriven::adopt);
        caller.call(invitation);
    }

    void adopt(friends::Channel* opened) {
        (channel = opened)->setParent(this);
        connect(opened, &friends::Channel::received, this,
                [this](const QByteArray& bytes) { letters.push_back(must(readLetter(bytes))); });
    }

    void send(const Letter& letter) const { channel->send(writeLetter(letter)); }

    /// Waits for the next letter of a kind, and drops those before it.
    template <class Kind>
    Kind next() {
        const auto arrived = [this] {
            while (!letters.empty() && !std::holds_alternative<Kind>(letters.front()))
                letters.pop_front();
            return !letters.empty();
        };
        if (!soon(arrived))
            qFatal("The letter did not come.");
        Kind letter = std::get<Kind>(letters.front());
        letters.pop_front();
        return letter;
    }

    friends::Caller caller;
    QPointer<friends::Channel> channel;
    std::deque<Letter> letters;
};

} // namespace orbat::test
