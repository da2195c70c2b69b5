#pragma once

namespace orbat::hoi {

/// What things are worth to the standard bot, in points: spending one factory once is 16. Shares are in sixteenths.
/// `tests/benchmarks/bot_tuning_benchmark.cpp` fits them by self-play.
struct Weights {
    // Winning
    int victoryPoint = 56;
    int victoryPointUrgency = 6; // More for each one that the scorer already has.
    int card = 24;

    // A unit
    int body = 24;
    int punchShare = 12;
    int earlyFire = 3; // For each range before close.
    int armorPoint = 7;
    int attackNeedShare = 12;
    int defenceNeedShare = 10;
    int unwantedUnit = 14; // No doctrine of the deck has a slot for it.
    int repairBonus = 10;  // It needs no card.
    int crowding = 8;      // Asked of a unit for each card on the field past twelve.

    // Harm to a unit
    int pinLoss = 10;
    int disabledLoss = 16;
    int repairShare = 13;
    int killShare = 10;
    int deniedFireShare = 9;

    // Battles
    int aggression = 14;
    int followUpShare = 10;
    int useCost = 8;
    int exposure = 4; // For each attacker, while the enemy's turn is still to come.
    int extraUnit = 6;
    int defenceBias = 0;
    int patienceShare = 12; // Of what a later range would do.
    int actingLoss = 4;

    // Economy
    int factory = 64;
    int supply = 40;
    int spareSupply = 10;
    int economyFade = 2; // Sixteenths lost for each factory past the starting ones.
    int placeCost = 3;   // Of a Field Factory, for each card on the field.
    int techInHand = 16;
    int techInDeck = 5;
    int techOnField = 5;
    int infrastructurePoint = 24;        // What one would give if it drew a card.
    int idleFactories = 1;               // Left over before one is turned into infrastructure.
    int factoriesPerInfrastructure = 22; // In sixteenths: never fewer than this are kept.
    int doctrineShare = 8;
    int defenceDoctrine = 20;
    int hqPrice = 12;
    int lastingShare = 16;
    int discardBelow = 14;
    int doctrineEase = 8;
    int keepEconomy = 30;
    int keepDoctrine = 24;
};

} // namespace orbat::hoi
