#include "app/desktop/table/hoi/lessons.h"

#include "app/common/text.h"
#include "core/games/hoi/game.h"

namespace orbat::hoi::ui {
namespace {

Message roundLesson(const View& view) {
    switch (view.step()) {
    case Step::ChooseDoctrine:
        return msg("Guide",
                   "Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. A light bulb always marks a good move.")
            .arg(view.game().options().victoryPoints);
    case Step::ReturnCards:
        return msg(
            "Guide",
            "Keep six of these ten: four are marked to go back, and a click changes a mark. Economy cards make you richer, and units fill your doctrine's slots. Point at any card to read it.");
    case Step::Repair:
        return msg(
            "Guide",
            "Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.");
    case Step::Draw:
        return msg(
            "Guide",
            "A round has four phases, shown in the middle. Each card that you draw costs 1 infrastructure. Space presses the large button.");
    case Step::Armament:
        return view.round() == 1
                   ? msg("Guide",
                         "Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.")
                   : msg("Guide",
                         "Your doctrine, on the left, says which units an attack still needs. “Take back” undoes any move, and “Log” tells why each thing happened.");
    case Step::Rearrange:
        return msg(
            "Guide",
            "Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.");
    case Step::Battle:
        return msg(
            "Guide",
            "You can attack! The units with a thick frame are your force. If the enemy cannot or will not defend, you break through and gain what the doctrine promises.");
    default:
        return msg("Guide", "A card's effect asks you to choose. Click one of the lit cards.");
    }
}

Message battleLesson(const View& view) {
    switch (view.step()) {
    case Step::Respond:
        return msg(
            "Guide",
            "You are attacked, and a defence stands ready. Any defence stops the breakthrough, but your units may be hurt: the forecast in the middle says how.");
    case Step::Commit:
        return msg("Guide", "Every solid slot needs a fitting unit. Dashed slots are optional.");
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
            "A battle runs through three ranges, and your units fire by themselves. You choose who takes the enemy's tokens: the arrows show a good way. Armor above a token's piercing weakens it.");
    default:
        return roundLesson(view);
    }
}

} // namespace

QString lessonFor(const View& view) {
    return worded(battleLesson(view));
}

} // namespace orbat::hoi::ui
