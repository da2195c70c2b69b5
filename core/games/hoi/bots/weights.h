#pragma once

namespace orbat::hoi {

/// What things are worth to the standard bot, in points: spending one factory once is 16. Shares are in sixteenths.
/// They were fitted by self-play, and now stay as they are: it is the yardstick, and the expert is trained on top of
/// it.
struct Weights {
    // Winning
    int victoryPoint = 49;
    int victoryPointUrgency = 5; // More for each one that the scorer already has.
    int card = 16;

    // A unit
    int body = 10;
    int punchShare = 13;
    int earlyFire = 7; // For each range before close.
    int armorPoint = 11;
    int attackNeedShare = 6;
    int defenceNeedShare = 12;
    int standInShare = 8;
    int openShare = 23;    // Of an attack that the enemy cannot defend,
    int repeatShare = 6;   // and of a second copy.
    int unmannedShare = 3; // Of an enemy attack that lacks a unit.
    int unwantedUnit = 15; // No doctrine of the deck has a slot for it.
    int repairBonus = 41;  // It needs no card.
    int repairMargin = 3;  // Resources left over, for it to restore all without a thought.
    int crowding = 10;     // Asked of a unit for each card on the field past twelve.

    // Harm to a unit
    int pinLoss = 13;
    int disabledLoss = 8;
    int repairShare = 24;
    int killShare = 8;
    int irreplaceable = 10; // More for a kill while the hand has few units to replace it.
    int deniedFireShare = 10;

    // Battles
    int aggression = 30;
    int useCost = 8;
    int extraUnit = 3;
    int reserveUnit = 2;
    int barrageShare = 12;  // Of what a doctrine does with each attack,
    int knockoutShare = 16; // and of its payoff if that should leave too few to defend.
    int defenderHit = 20;   // For knocking out a unit that could have defended.
    int sparing = 100;      // Against using a unit that a later attack wants.
    int ownLossShare = 10;
    int threatShare = 16; // Of its payoff, as the defender may let it through.
    int concessionShare = 11;
    int earlyPick = 60;    // In picking a force: for each range before close,
    int takenShare = 16;   // of the harm that a unit would take,
    int pinnedPick = 1;    // and against a pinned defender.
    int staying = 2;       // For a unit that is in the front line already.
    int secondWave = 1;    // Front places that lesser attacks leave to the defence.
    int patienceShare = 6; // Of what a later range would do.
    int actingLoss = 10;

    // Economy
    int factory = 130;
    int supply = 90;
    int spareSupply = 21;
    int economyFade = 1; // Sixteenths lost for each factory past the starting ones.
    int placeCost = 2;   // Of a Field Factory, for each card on the field.
    int techInHand = 16;
    int techInDeck = 2;
    int techOnField = 2;
    int infrastructurePoint = 17;        // What one would give if it drew a card.
    int idleFactories = 2;               // Left over before one is turned into infrastructure.
    int factoriesPerInfrastructure = 21; // In sixteenths: never fewer than this are kept.
    int doctrineShare = 4;
    int defenceDoctrine = 27;
    int hqPrice = 7;
    int holdBack = 70; // For keeping an HQ that hits enemy units until it opens an attack.
    int lastingShare = 21;
    int discardBelow = 13;
    int doctrineEase = 10;
    int carefulDraws = 1;
    int keepEconomy = 27;
    int keepDoctrine = 10;
};

} // namespace orbat::hoi
