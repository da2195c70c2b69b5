#pragma once

namespace orbat::hoi {

/// What things are worth to the standard bot, in points: spending one factory once is 16. Shares are in sixteenths.
/// `tests/benchmarks/bot_tuning_benchmark.cpp` fits them by self-play.
struct Weights {
    // Winning
    int victoryPoint = 49;
    int victoryPointUrgency = 5; // More for each one that the scorer already has.
    int card = 10;

    // A unit
    int body = 4;
    int punchShare = 13;
    int earlyFire = 7; // For each range before close.
    int armorPoint = 11;
    int attackNeedShare = 6;
    int defenceNeedShare = 12;
    int standInShare = 8;
    int openShare = 23;    // Of an attack that the enemy cannot defend,
    int thinShare = 9;    // or only once,
    int repeatShare = 0;  // and of each further copy.
    int unmannedShare = 1; // Of an enemy attack that lacks a unit.
    int unwantedUnit = 15; // No doctrine of the deck has a slot for it.
    int repairBonus = 41;  // It needs no card.
    int crowding = 10;      // Asked of a unit for each card on the field past twelve.

    // Harm to a unit
    int pinLoss = 13;
    int disabledLoss = 8;
    int repairShare = 24;
    int killShare = 8;
    int deniedFireShare = 10;

    // Battles
    int aggression = 35;
    int followUpShare = 2;
    int useCost = 8;
    int exposure = 1; // For each attacker, while the enemy's turn is still to come.
    int extraUnit = 3;
    int reserveUnit = 2;
    int sparing = 247;  // Against using a unit that a later attack wants.
    int softening = 1; // For each defender put out of action while another attack is to come.
    int exposureShare = 2;
    int ownLossShare = 3;
    int threatShare = 16; // Of its payoff, as the defender may let it through.
    int concessionShare = 11;
    int slack = 6;          // For each two resources that are unspent.
    int impatience = 4;     // For each four rounds.
    int earlyPick = 84;      // In picking a force: for each range before close,
    int takenShare = 16;     // of the harm that a unit would take,
    int pinnedPick = 1;     // and against a pinned defender.
    int staying = 2;        // For a unit that is in the front line already.
    int secondWave = 1;     // Front places that lesser attacks leave to the defence.
    int patienceShare = 2; // Of what a later range would do.
    int actingLoss = 16;

    // Economy
    int factory = 153;
    int supply = 118;
    int spareSupply = 21;
    int economyFade = 1; // Sixteenths lost for each factory past the starting ones.
    int placeCost = 0;   // Of a Field Factory, for each card on the field.
    int techInHand = 16;
    int techInDeck = 0;
    int techOnField = 1;
    int infrastructurePoint = 17;        // What one would give if it drew a card.
    int idleFactories = 2;               // Left over before one is turned into infrastructure.
    int factoriesPerInfrastructure = 21; // In sixteenths: never fewer than this are kept.
    int doctrineShare = 2;
    int defenceDoctrine = 27;
    int hqPrice = 7;
    int lastingShare = 21;
    int discardBelow = 13;
    int doctrineEase = 10;
    int keepEconomy = 27;
    int keepDoctrine = 1;
};

} // namespace orbat::hoi
