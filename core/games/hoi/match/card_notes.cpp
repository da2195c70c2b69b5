#include "core/games/hoi/match/card_notes.h"

#include "core/games/hoi/text/names.h"
#include "core/support/bits.h"

#include <map>

namespace orbat::hoi {
namespace {

Message banName(Ban ban) {
    switch (ban) {
    case Ban::Attacking:
        return msg("Table", "Cannot attack");
    case Ban::Defending:
        return msg("Table", "Cannot defend");
    case Ban::Acting:
        return msg("Table", "Cannot act");
    case Ban::Moving:
        return msg("Table", "Cannot move");
    case Ban::BeingRevealed:
        return msg("Table", "Cannot be revealed");
    case Ban::BeingRepaired:
        return msg("Table", "Cannot be repaired");
    case Ban::BeingResupplied:
        return msg("Table", "Cannot be resupplied");
    case Ban::BeingPinned:
        return msg("Table", "Cannot be pinned");
    case Ban::BeingSuppressed:
        return msg("Table", "Cannot be suppressed");
    case Ban::BeingDamaged:
        return msg("Table", "Cannot be damaged");
    case Ban::BeingKilled:
        return msg("Table", "Cannot be killed");
    case Ban::BeingChosen:
        return msg("Table", "Cannot be chosen");
    case Ban::Playing: // These are for a player, never for a unit.
    case Ban::Drawing:
        break;
    }
    return {};
}

} // namespace

std::vector<Message> changesOf(const View& view, Seat seat, Place place) {
    const Game& game = view.game();
    const Piece& piece = view.army(seat)[place];
    if (piece.card == noCard || !view.army(seat).units.has(place))
        return {};
    const CardFacts& printed = game.facts(piece.card);
    std::vector<Message> changes;
    for (const std::size_t bit : BitsOf(piece.bans))
        changes.push_back(banName(static_cast<Ban>(bit)));
    if (piece.armor != printed.armor)
        changes.push_back(msg("Table", "Armor %1").arg(piece.armor));
    if (piece.piercingBonus != 0)
        changes.push_back(msg("Table", "Piercing %1")
                              .arg((piece.piercingBonus > 0 ? "+" : "") + std::to_string(piece.piercingBonus)));
    for (const std::size_t bit : BitsOf(piece.traits ^ printed.traits)) {
        Message name = traitName(game.tables().traitIds[bit], game.setup().sets);
        changes.push_back(hasBit(piece.traits, bit) ? std::move(name) : msg("Table", "Not %1").arg(name));
    }
    if (piece.swapsWithHand)
        changes.push_back(msg("Table", "Swaps with the hand"));
    return changes;
}

CardId cardToReadIn(const Event& event) {
    if (const auto* played = event.as<event::Played>())
        return played->card.card;
    if (const auto* deployed = event.as<event::Deployed>())
        return deployed->card.card;
    if (const auto* bought = event.as<event::Bought>())
        return bought->card.card;
    if (const auto* started = event.as<event::StartedWith>())
        return started->card.card;
    if (const auto* revealed = event.as<event::Revealed>())
        return revealed->unit.card;
    const auto* lost = event.as<event::Discarded>();
    return lost && lost->cause == DiscardCause::Destroyed ? lost->card.card : noCard;
}

Card asItStands(const View& view, Seat seat, Place place) {
    const Piece& piece = view.army(seat)[place];
    Card card = view.game().card(piece.card);
    if (!view.army(seat).units.has(place))
        return card;
    card.armor = piece.armor;
    for (Attack& attack : card.attacks)
        attack.piercing = std::max(0, attack.piercing + (isHarmful(attack.token) ? piece.piercingBonus : 0));
    for (const std::size_t bit : BitsOf(piece.traits ^ view.game().facts(piece.card).traits))
        if (const std::string& trait = view.game().tables().traitIds[bit]; std::erase(card.traits, trait) == 0)
            card.traits.push_back(trait);
    return card;
}

std::vector<std::string> sentencesByHand(const Game& game, CardId card) {
    return card == noCard ? std::vector<std::string>() : game.setup().unplayedOn(game.card(card));
}

Message byHandNote(const Game& game, CardId card, const std::string& sentence) {
    return msg("Table", "Not played by Orbat, on %1: “%2” Carry it out by hand.")
        .arg(cardName(game, card))
        .arg(sentence);
}

void noteWorkByHand(const Game& game, const Event& event, std::vector<LogLine>& lines) {
    if (game.setup().unplayed.empty())
        return;
    const CardId card = cardToReadIn(event);
    for (const std::string& sentence : sentencesByHand(game, card))
        lines.push_back({byHandNote(game, card, sentence), {}, event.seat});
}

std::vector<std::pair<CardId, int>> economyWithAbilities(const View& view, Seat seat) {
    const Game& game = view.game();
    std::map<CardId, int> copies;
    for (const CardId card : view.assets(seat).inPlay)
        if (game.facts(card).kind == Kind::Economy)
            ++copies[card];
    std::erase_if(copies, [&](const auto& entry) {
        const bool isDone = (game.facts(entry.first).triggers & ~bitOf(Trigger::Play)) == 0;
        return isDone && sentencesByHand(game, entry.first).empty();
    });
    return {copies.begin(), copies.end()};
}

} // namespace orbat::hoi
