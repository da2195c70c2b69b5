#include "core/games/hoi/event.h"

#include "core/support/fields.h"

namespace orbat::hoi {

static_assert(std::is_trivially_copyable_v<Event>);

Event seenBy(Event event, Seat viewer) {
    const auto blank = [viewer](Mention& mention) {
        if (mention.owner != viewer && mention.sight != Sight::Open)
            mention.card = noCard;
        if (mention.owner != viewer && mention.sight == Sight::Hidden)
            mention.serial = noSerial;
    };
    std::visit([&](auto& what) { forEachField<Mention>(what, blank); }, event.what);
    if (auto* passed = std::get_if<event::Passed>(&event.what); passed && passed->secret && event.seat != viewer)
        passed->forced = passed->secret = false;
    return event;
}

} // namespace orbat::hoi
