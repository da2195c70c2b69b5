#pragma once

#include <cstdint>

/// What Orbat refuses to read, each far above real use. docs/formats/limits.md states the same figures.
namespace orbat::limits {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;

inline constexpr std::int64_t deckFileBytes = 4 * mebibyte;
inline constexpr std::int64_t documentBytes = 16 * mebibyte; // A format, theme, board, saved game or experiment.
inline constexpr std::int64_t cardFileBytes = 64 * mebibyte;
inline constexpr std::int64_t tabletopSaveBytes = 32 * mebibyte;
inline constexpr std::int64_t workbookBytes = 160 * mebibyte; // The XML of an xlsx or ods file, unzipped.
inline constexpr std::int64_t pictureBytes = 64 * mebibyte;
inline constexpr std::int64_t unzippedBytes = 1024 * mebibyte; // Also all the pictures of one import.

inline constexpr int zipEntries = 100'000;
inline constexpr int pictureSide = 16'384;
inline constexpr int picturePixels = 100'000'000;

inline constexpr int workbookElements = 7'000'000; // Reading time goes by these more than by bytes.
inline constexpr int jsonContainers = 2'000'000;   // Lists and objects, for each of which Qt takes 200 bytes.
inline constexpr int xmlAttributes = 256;          // In one tag. Qt compares each with all the others.

inline constexpr int nesting = 64;                             // YAML and XML. Qt has its own limit for JSON.
inline constexpr std::int64_t workbookTagBytes = 4 * mebibyte; // One XML tag with the text after it.
inline constexpr std::int64_t yamlValueBytes = 4 * mebibyte;   // One text.
inline constexpr int yamlValues = 8'000'000;                   // Keys count, and so does all that aliases stand for.
inline constexpr int yamlValuesHeld = 1'000'000; // In memory at once: one card, and what is outside the list of cards.

inline constexpr int cardsInFile = 250'000;
inline constexpr int cardsInDeck = 10'000;
inline constexpr int deckLineBytes = 2'000;
inline constexpr int deckCodeLetters = 4'000;
inline constexpr int tableRows = 1'048'576;
inline constexpr int workbookRows = cardsInFile + 1; // Those that are not blank, so with the header.
inline constexpr int tableColumns = 1'024;
inline constexpr int tableCells = 10'000'000;
inline constexpr int numberFormats = 10'000; // In one xlsx.
inline constexpr int cellBytes = 131'072;

// From a friend. One message is at most a document.
inline constexpr std::int64_t broughtBytes = 2 * mebibyte; // The cards of one player, without pictures and themes.
inline constexpr int broughtLabels = 200;
inline constexpr std::int64_t broughtFileBytes = 256 * mebibyte; // All pictures and themes together.
inline constexpr int messagesPerSecond = 500;
inline constexpr std::int64_t messageBytesPerSecond = 8 * mebibyte;
inline constexpr int chatLetters = 500;
inline constexpr int remarksPerMinute = 30; // Lines of chat, nudges and requests together.

inline constexpr int problemsReported = 1'000; // Reading stops after this many.

} // namespace orbat::limits
