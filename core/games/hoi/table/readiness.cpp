#include "core/games/hoi/table/readiness.h"

#include "core/games/hoi/rules/allowances.h"

namespace orbat::hoi {
namespace {

Blocking blockingWith(const Army& army, const Shortage& shortage) {
    if (shortage.size() == 0)
        return Blocking::Yes;
    const Places unknown = (army.faceDown & fitToFight(army, Role::Defender)) - army.of(UnitClass::Any);
    return shortage.size() <= unknown.size() ? Blocking::Maybe : Blocking::No;
}

bool isUsedUp(const Game& game, const Stack& stack) {
    return game.options().doctrinesOnceARound && stack.used >= stack.copies;
}

} // namespace

Readiness readinessOf(const View& view, Seat owner, CardId doctrine) {
    const Game& game = view.game();
    const Seat foe = opponentOf(owner);
    const CardFacts& facts = game.facts(doctrine);
    const auto lacking = [&](Seat seat, const SlotFacts& slots, Role role) {
        return shortageOf(game, view.army(seat), withAddedSlots(game, view.assets(seat), slots), role);
    };
    const Stack* stack = findStack(view.assets(owner).doctrines, doctrine);
    Readiness readiness{.used = stack != nullptr && isUsedUp(game, *stack),
                        .payable = covers(view.assets(owner).available,
                                          owner == view.seat() ? view.priceToUse(doctrine) : facts.useCost),
                        .force = lacking(owner, facts.attacker, Role::Attacker),
                        .defence = lacking(foe, facts.defender, Role::Defender)};
    if (game.isGoldfish(foe) || facts.defender.frontCount == 0)
        return readiness;
    readiness.blocking = blockingWith(view.army(foe), readiness.defence);
    for (const Stack& other : view.assets(foe).doctrines) {
        const CardFacts& defence = game.facts(other.card);
        if (!defence.canAttack() && !isUsedUp(game, other) && covers(view.assets(foe).available, defence.useCost) &&
            defence.defender.frontClasses == facts.defender.frontClasses)
            readiness.blocking = std::max(readiness.blocking,
                                          blockingWith(view.army(foe), lacking(foe, defence.defender, Role::Defender)));
    }
    return readiness;
}

std::vector<CardId> attackDoctrines(const View& view, Seat owner) {
    std::vector<CardId> doctrines;
    for (const Stack& stack : view.assets(owner).doctrines)
        if (view.game().facts(stack.card).canAttack())
            doctrines.push_back(stack.card);
    return doctrines;
}

} // namespace orbat::hoi
