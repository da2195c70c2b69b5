#include "app/desktop/table/hoi/lessons.h"

#include "app/common/text.h"
#include "core/games/hoi/game.h"

namespace orbat::hoi::ui {
namespace {

Message roundLesson(const View& view) {
    switch (view.step()) {
    case Step::ChooseDoctrine:
        return msg("Guide",
                   "Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. An amber arrow always marks a good move.")
            .arg(view.game().options().victoryPoints);
    case Step::ReturnCards:
        return msg(
            "Guide",
            "Keep six of these ten. Green economy cards make you richer; red units fill your doctrine's slots. Point at any card to read it.");
    case Step::Repair:
        return msg(
            "Guide",
            "Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.");
    case Step::Draw:
        return msg(
            "Guide",
            "A round has four phases, shown on the left. Drawing is optional: when going on is the better move, a light bulb appears on the button.");
    case Step::Armament:
        return view.round() == 1
                   ? msg("Guide",
                         "Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.")
                   : msg("Guide",
                         "Your doctrine shows the units that an attack needs: put them on the front line. “Take back” undoes any move, and the log on the right tells why each thing happened.");
    case Step::Rearrange:
        return msg(
            "Guide",
            "Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.");
    case Step::Battle:
        return msg(
            "Guide",
            "You can attack! If the enemy cannot or will not defend, you break through and gain what the doctrine promises.");
    default:
        return msg("Guide", "A card's effect asks you to choose. Click one of the lit cards.");
    }
}

Message battleLesson(const View& view) {
    switch (view.step()) {
    case Step::Respond:
        return msg(
            "Guide",
            "You are attacked. Any defence stops the breakthrough, but your units may be hurt. Letting it through gives the enemy the doctrine's reward.");
    case Step::Commit:
        return msg("Guide",
                   "Fill every solid slot with a fitting unit: click it, or drag it there. Dashed slots are optional.");
    case Step::Reserves:
        return msg("Guide", "Units of your reserve line may fill the slots that are left.");
    case Step::Prepare:
        return msg("Guide", "You hold an HQ card that can be played before this range.");
    case Step::Fire:
        return msg(
            "Guide",
            "A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides' tokens land together.");
    case Step::Swap:
        return msg("Guide", "This unit may trade places with another before the tokens land.");
    case Step::PlaceToken:
        return msg(
            "Guide",
            "You choose which unit takes this token, and each shows what would become of it. Armor above the token's piercing weakens it.");
    default:
        return roundLesson(view);
    }
}

} // namespace

QString lessonFor(const View& view) {
    return worded(battleLesson(view));
}

} // namespace orbat::hoi::ui
