#pragma once

#include "core/games/hoi/match/match.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/support/scratch_library.h"

namespace orbat::test {

/// A card for each kind of move that abilities ask for. Orbat cannot play the second sentence of the band.
inline constexpr const char* abilityCards = R"(format: 1
set: {id: t, name: Test}
traits: [{id: veteran, name: Veteran}]
cards:
- {name: Rifles, kind: unit, types: [infantry], attacks: [{range: close, token: damage}]}
- {name: Medics, kind: unit, types: [infantry], ability: "Pay 1 supply: Draw a card."}
- {name: Bank, kind: economy, ability: "Pay 1 supply: Gain 1 VP."}
- {name: Depot, kind: hq, phases: [armament], persistent: true, ability: "Your infantry get +1 armor. Your infantry have Veteran. Enemy infantry cannot attack."}
- {name: Council, kind: hq, phases: [armament], ability: "Choose one: draw a card; or gain 1 VP."}
- {name: Gamble, kind: hq, phases: [armament], ability: "You may discard a card. If you do, gain 2 VP."}
- {name: Barrage, kind: hq, phases: [armament], ability: "Pin up to 2 enemy units."}
- {name: Sabotage, kind: hq, phases: [armament], ability: "Destroy an enemy HQ."}
- {name: Salvage, kind: hq, phases: [armament], ability: "Return a unit from your discards to your hand."}
- {name: Spy, kind: hq, phases: [armament], ability: "Look at your opponent's hand."}
- {name: Scouts, kind: hq, phases: [armament], ability: "Look at the top 3 cards of your deck. Put one of them into your hand."}
- {name: Alarm, kind: hq, phases: [combat], ability: "Draw a card."}
- {name: Band, kind: hq, phases: [armament], ability: "Gain 1 VP. Whistle a march."}
- name: Raid
  kind: doctrine
  attacker: {front: [any]}
  defender: {front: [any]}
  breakthrough: [{vp: 1}]
  ability: "Pay 1 supply: Unpin one of your units."
)";

/// Both seats get so many copies of each of those cards. Cards may be discarded from a line.
inline SavedGame abilityGame(std::array<PlayerKind, 2> players, std::uint64_t seed, int copies = 3) {
    const CardYaml file = must(readCardYaml(abilityCards, "abilities.yaml"));
    Deck deck;
    for (const Card& card : file.cards)
        deck.main.push_back({card.name, card.ref(), copies});
    const Format format{
        .id = "test", .name = "Test", .minCards = 1, .options = {.scrapping = true, .victoryPoints = 30}};
    return hoi::newGame(Catalogue({file.set}, file.cards), format, {deck, deck}, players, seed);
}

/// Such a game between two people, at the first seat's first armament phase. Both hands are empty.
inline SavedGame abilityOpening() {
    const std::unique_ptr<Match> started =
        must(hoi::startMatch(abilityGame({PlayerKind::Human, PlayerKind::Human}, 1)));
    auto& match = static_cast<hoi::CardMatch&>(*started);
    const auto play = [&](const Move& move) {
        if (const std::optional<Refusal> refusal = match.play(move))
            qFatal("%s", refusal->reason.english().c_str());
    };
    while (match.view(0).step() != hoi::Step::Armament || match.toAct() != 0)
        play(match.view(0).round() == 0 ? match.legalMoves().front() : Move::of(hoi::Action::done()));
    for (const Seat seat : {Seat{0}, Seat{1}})
        while (!match.view(seat).hand().empty())
            play(Move::of(hoi::Edit::remove(seat, hoi::Zone::Hand, match.view(seat).hand()[0])));
    return match.record();
}

} // namespace orbat::test
