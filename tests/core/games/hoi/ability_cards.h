#pragma once

#include "core/cards/abilities/card_abilities.h"
#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

/// The YAML of a card with an ability. Without further fields it is an infantry unit that does damage at close range.
inline QString
saying(const QString& name, const QString& text,
       const QString& fields = "kind: unit, types: [infantry], attacks: [{range: close, token: damage}]") {
    return QString("name: %1, ability: \"%2\", %3").arg(name, text, fields);
}

inline QString order(const QString& text, const QString& phases = "draw, armament, battle") {
    return saying("order", text, "kind: hq, phases: [" + phases + ']');
}

inline QString staff(const QString& text) {
    return saying("staff", text, "kind: hq, persistent: true, phases: [draw]");
}

/// In the first player's draw phase. A sentence that does not play is fatal, so no test passes on a blank card.
inline Scenario playing(const QStringList& cards, Scenario::Options options = {}) {
    options.cards = cards;
    Scenario game(options);
    for (const Card& card : game.game.setup().cards)
        for (const std::string& sentence : unplayedSentences(card, game.game.setup().sets))
            qFatal("Not played: %s", sentence.c_str());
    return game;
}

} // namespace orbat::test
