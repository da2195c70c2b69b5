#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/match/match.h"
#include "core/games/hoi/text/names.h"

#include <set>

namespace orbat::hoi {
namespace {

template <class Enum>
std::string word(Enum value) {
    return std::string(spell(value));
}

std::vector<Fact> cardFacts(const Game& game, CardId card, Seat seat) {
    if (card == noCard)
        return {{"seat", seat + 1}};
    return {{"seat", seat + 1}, {"card", game.spellCard(card)}, {"name", game.card(card).name}};
}

Message indented(std::vector<Message> parts) {
    return Message::joined({Message::verbatim("  "), Message::joined(std::move(parts), " · ")}, "");
}

Message stackName(const Card& card, int copies) {
    return Message::verbatim((copies > 1 ? std::to_string(copies) + " × " : "") + card.name);
}

SketchLine playerLine(const Game& game, const View& view, Seat seat) {
    const Assets& assets = view.assets(seat);
    SketchLine line{"players",
                    {},
                    {{"seat", seat + 1},
                     {"vp", assets.victoryPoints},
                     {"hand", view.handSize(seat)},
                     {"deck", view.deckSize(seat)}}};
    std::vector<Message> parts{game.nameOf(seat),
                               msg("Table", "%1 of %2 VP").arg(assets.victoryPoints).arg(game.options().victoryPoints)};
    for (const Resource resource : allOf<Resource>()) {
        line.facts.push_back({word(resource), int{assets.owned[resource]}});
        line.facts.push_back({word(resource) + "_available", int{assets.available[resource]}});
        const std::string amount =
            " " + std::to_string(assets.available[resource]) + "/" + std::to_string(assets.owned[resource]);
        parts.push_back(Message::joined({orbat::nameOf(resource), Message::verbatim(amount)}, ""));
    }
    parts.push_back(msg("Table", "Hand %1").arg(view.handSize(seat)));
    parts.push_back(msg("Table", "Deck %1").arg(view.deckSize(seat)));
    line.text = game.isGoldfish(seat) ? Message() : Message::joined(std::move(parts), " · ");
    return line;
}

void sketchField(const Game& game, const View& view, Seat seat, Sketch& sketch) {
    for (const Stack& stack : view.assets(seat).doctrines) {
        const Card& card = game.card(stack.card);
        sketch.push_back({"doctrines",
                          indented({stackName(card, stack.copies),
                                    slotsText(card.isDefenceDoctrine() ? card.defender : card.attacker)}),
                          cardFacts(game, stack.card, seat)});
        sketch.back().facts.insert(sketch.back().facts.end(),
                                   {{"copies", int{stack.copies}}, {"used", int{stack.used}}});
    }
    for (const CardId card : view.assets(seat).activeHqs)
        sketch.push_back(
            {"active_hqs", indented({cardName(game, card), typeLine(game.card(card))}), cardFacts(game, card, seat)});
    for (const auto& [card, copies] : economyWithAbilities(view, seat)) {
        sketch.push_back({"economy", indented({stackName(game.card(card), copies), typeLine(game.card(card))}),
                          cardFacts(game, card, seat)});
        sketch.back().facts.push_back({"copies", copies});
    }
    const Army& army = view.army(seat);
    for (const Place place : army.occupied) {
        const Piece& piece = army[place];
        const Row row = army.front.has(place) ? Row::Front : Row::Reserve;
        std::vector<Message> parts{Message::verbatim("#" + std::to_string(place + 1)), cardName(game, piece.card),
                                   orbat::nameOf(row == Row::Front ? Line::Front : Line::Reserve)};
        if (army.units.has(place))
            parts.push_back(nameOf(piece.condition));
        const Message changes = Message::joined(changesOf(view, seat, place));
        if (!changes.english().empty())
            parts.push_back(changes);
        sketch.push_back({"field", indented(std::move(parts)), cardFacts(game, piece.card, seat)});
        sketch.back().facts.insert(sketch.back().facts.end(), {{"place", place + 1},
                                                               {"line", word(row)},
                                                               {"condition", word(piece.condition)},
                                                               {"armor", int{piece.armor}},
                                                               {"face_down", army.faceDown.has(place)},
                                                               {"changes", changes.english()}});
    }
}

/// Each sentence once, for all the cards in the viewer's hand and in play.
void sketchUnplayed(const Game& game, const View& view, Sketch& sketch) {
    std::set<CardId> cards(view.hand().begin(), view.hand().end());
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const Assets& assets = view.assets(seat);
        cards.insert(assets.inPlay.begin(), assets.inPlay.end());
        cards.insert(assets.activeHqs.begin(), assets.activeHqs.end());
        for (const Place place : view.army(seat).occupied)
            cards.insert(view.army(seat)[place].card);
    }
    for (const CardId card : cards)
        for (const std::string& sentence : sentencesByHand(game, card))
            sketch.push_back(
                {"unplayed",
                 byHandNote(game, card, sentence),
                 {{"card", game.spellCard(card)}, {"name", game.card(card).name}, {"sentence", sentence}}});
}

void sketchLookedAt(const Game& game, const View& view, Sketch& sketch) {
    std::vector<Message> names;
    for (const CardId card : view.lookedAt()) {
        names.push_back(cardName(game, card));
        sketch.push_back({"looked_at", {}, {{"card", game.spellCard(card)}, {"name", game.card(card).name}}});
    }
    if (!names.empty())
        sketch.push_back({"", msg("Table", "Seen, from the top: %1").arg(Message::joined(std::move(names)))});
}

void sketchBattle(const Game& game, const View& view, Sketch& sketch) {
    const Battle& battle = view.battle();
    sketch.push_back({"", {}, {{"attacker", battle.attacker + 1}}});
    if (battle.fighting)
        sketch.push_back({"", {}, {{"range", word(battle.range)}}});
    for (const Seat seat : {battle.attacker, battle.defender()}) {
        const Force& force = battle.forces[seat];
        std::vector<Message> parts;
        for (const Slot& slot : force.slots) {
            const Message holder =
                slot.filled() ? cardName(game, view.army(seat)[slot.unit].card) : Message::verbatim("–");
            parts.push_back(Message::joined({orbat::nameOf(slot.wanted), holder}, ": "));
            sketch.push_back({"slots",
                              {},
                              {{"seat", seat + 1},
                               {"slot", static_cast<int>(parts.size())},
                               {"type", word(slot.wanted)},
                               {"front", slot.front}}});
            if (slot.filled())
                sketch.back().facts.push_back({"place", slot.unit + 1});
        }
        if (!parts.empty())
            sketch.push_back(
                {"", Message::joined({seat == battle.attacker ? msg("Table", "Attacker") : msg("Table", "Defender"),
                                      indented(std::move(parts))},
                                     "")});
    }
    if (view.step() == Step::PlaceToken) {
        const Shot& shot = battle.shot();
        sketch.push_back(
            {"", {}, {{"token", word(shot.token)}, {"piercing", int{shot.piercing}}, {"inverse", shot.inverse}}});
    }
}

} // namespace

Sketch sketchOf(const Game& game, const View& view) {
    Sketch sketch{
        {"", {}, {{"round", view.round()}, {"step", word(view.step())}, {"initiative", view.initiative() + 1}}}};
    for (const Seat seat : {opponentOf(view.seat()), view.seat()}) {
        sketch.push_back(playerLine(game, view, seat));
        sketchField(game, view, seat, sketch);
    }
    std::vector<Message> hand;
    for (const CardId card : view.hand()) {
        hand.push_back(cardName(game, card));
        sketch.push_back({"hand", {}, cardFacts(game, card, view.seat())});
    }
    if (!hand.empty())
        sketch.push_back({"", msg("Table", "In hand: %1").arg(Message::joined(std::move(hand)))});
    sketchLookedAt(game, view, sketch);
    sketchUnplayed(game, view, sketch);
    if (view.battle().underway)
        sketchBattle(game, view, sketch);
    if (!view.outcome() && view.toAct() == view.seat()) {
        const Prompt prompt = game.prompt(view);
        sketch.push_back({"", cite({prompt.rule, prompt.text})});
    }
    return sketch;
}

} // namespace orbat::hoi
