#include "core/games/blitzkrieg/preview.h"

#include "core/games/blitzkrieg/names.h"
#include "core/games/blitzkrieg/turn.h"

#include <utility>

namespace orbat::blitzkrieg {

Preview preview(const Game& game, const View& view, Action action) {
    Random random;
    State state = game.imagine(view, random);
    Remarks events;
    Turn turn(game, state, &events);
    turn.take(action);
    if (const int amount = state.position.strategicAmount; amount > 0) {
        events.push_back({effectText({.effect = Effect::Strategic, .amount = amount})});
        turn.skipStrategic();
    }
    turn.settle();
    if (action.verb == Verb::Place && game.isOpen(state.position, game.layout().sites[action.target].theatre) &&
        game.token(state.position.pieces[action.target].actsAs).ability == Ability::Blitz)
        events.push_back({abilityText(Ability::Blitz)});

    // The public wording alone: what was drawn here is imagined.
    Preview result{state.position, {}};
    for (Remark& event : events)
        result.lines.push_back(std::move(event.text));
    return result;
}

} // namespace orbat::blitzkrieg
