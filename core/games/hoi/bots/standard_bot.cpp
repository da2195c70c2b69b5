#include "core/games/hoi/bots/standard_bot.h"

#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {

StandardBot::StandardBot(const Game& game, CardId doctrine, const Weights& weights)
    : m_appraisal(std::make_shared<const Appraisal>(game, weights)), m_doctrine(doctrine) {}

void StandardBot::plan(const View& view, Plan& actions) const {
    constexpr int patience = 400; // Actions in a round. More can only be a loop of cards that bring each other back.
    actions.clear();
    planStep(view, actions);
    if (view.actionsInRound() < patience && (!view.game().needsChecking(actions[0]) || view.allows(actions[0])))
        [[likely]]
        return;
    ActionList legal;
    view.legalActions(legal);
    actions.clear();
    actions.push_back(legal.empty() ? Action::done() : legal.back());
}

void StandardBot::planStep(const View& view, Plan& actions) const {
    Staff staff(view, *m_appraisal, actions);
    switch (view.step()) {
    case Step::ChooseDoctrine:
        return staff.chooseDoctrine(m_doctrine);
    case Step::ReturnCards:
        return staff.returnCards();
    case Step::Repair:
        return staff.repair();
    case Step::Draw:
        return staff.draw();
    case Step::Armament:
        return staff.arm();
    case Step::Rearrange:
        return staff.rearrange();
    case Step::Battle:
        return staff.attack();
    case Step::Respond:
        return staff.respond();
    case Step::Commit:
        return staff.commit();
    case Step::Reserves:
        return staff.bringReserves();
    case Step::Prepare:
        return staff.prepare();
    case Step::Fire:
        return staff.fire();
    case Step::Swap:
        return staff.swap();
    case Step::PlaceToken:
        return staff.placeToken();
    case Step::Discard:
        return staff.discard();
    case Step::Search:
        return staff.search();
    case Step::Pick:
        return staff.pick();
    case Step::Option:
        return staff.chooseOption();
    case Step::Over:
        return actions.push_back(Action::done());
    }
}

Action StandardBot::choose(const View& view, std::span<const Action> /*legal*/, Random& /*random*/) const {
    Plan actions;
    plan(view, actions);
    return actions[0];
}

} // namespace orbat::hoi
