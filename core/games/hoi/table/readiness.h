#pragma once

#include "core/games/hoi/text/shortage.h"

namespace orbat::hoi {

enum class Blocking : std::uint8_t { No, Maybe, Yes };

/// Where an attack with a doctrine stands, as far as the viewer can tell.
struct Readiness {
    bool used = false;    // Every copy has served this round.
    bool payable = false; // With what its owner has now.
    Shortage force{};     // What its owner lacks to fill it,
    Shortage defence{};   // and what the other side lacks to block it without a defence doctrine.
    Blocking blocking = Blocking::No;

    [[nodiscard]] bool canAttack() const { return !used && payable && force.size() == 0; }
};

/// For a doctrine of `owner` that can attack.
Readiness readinessOf(const View& view, Seat owner, CardId doctrine);

/// The doctrines in play that can attack.
std::vector<CardId> attackDoctrines(const View& view, Seat owner);

} // namespace orbat::hoi
