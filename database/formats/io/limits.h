#pragma once

#include <cstdint>

/// What Orbat refuses to read, each far above real use. docs/formats/limits.md states the same figures.
namespace orbat::limits {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;

inline constexpr std::int64_t deckFileBytes = 4 * mebibyte;
inline constexpr std::int64_t documentBytes = 16 * mebibyte; // A format, theme, board, saved game or experiment.
inline constexpr std::int64_t cardFileBytes = 128 * mebibyte;
inline constexpr std::int64_t tabletopSaveBytes = 128 * mebibyte;
inline constexpr std::int64_t workbookBytes =
    256 * mebibyte; // The sheets and strings of an xlsx or ods file, unzipped.
inline constexpr std::int64_t pictureBytes = 64 * mebibyte;
inline constexpr std::int64_t unzippedBytes = 1024 * mebibyte; // Also all the pictures of one import.

inline constexpr int zipEntries = 100'000;
inline constexpr int pictureSide = 16'384;
inline constexpr int picturePixels = 100'000'000;

inline constexpr int nesting = 64;                           // YAML, JSON and XML.
inline constexpr int yamlAliasNodes = 5'000'000;             // The values that all the aliases of a file stand for.
inline constexpr int yamlValues = 1'000'000;                 // Outside a list of cards, or in one card.
inline constexpr std::int64_t yamlValueBytes = 4 * mebibyte; // One text, or one list or map in brackets.
inline constexpr int jsonValues = 10'000'000;

inline constexpr int cardsInFile = 250'000;
inline constexpr int cardsInDeck = 10'000;
inline constexpr int deckLineBytes = 2'000;
inline constexpr int tableRows = 1'048'576;
inline constexpr int workbookRows = cardsInFile + 1; // Those that are not blank, so with the header.
inline constexpr int tableColumns = 1'024;
inline constexpr int tableCells = 20'000'000;
inline constexpr int cellBytes = 131'072;

inline constexpr int problemsReported = 1'000; // Reading stops after this many.

} // namespace orbat::limits
