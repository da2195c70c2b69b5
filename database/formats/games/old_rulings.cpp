#include "database/formats/games/old_rulings.h"

#include "database/formats/games/known_games.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

struct RulingRow {
    std::string_view word;
    std::string_view game;
    int lastVersion; // Of the rules that had it.
    bool OldRulings::*holds;
};

constexpr std::array rulingRows{
    RulingRow{"valhalla-soaks-damage", "hoi", 1, &OldRulings::valhallaSoaksDamage},
    RulingRow{"late-combat-hqs", "hoi", 1, &OldRulings::lateCombatHqs},
    RulingRow{"unpaid-options", "hoi", 2, &OldRulings::unpaidOptions},
    RulingRow{"higher-score-always-wins", "blitzkrieg", 1, &OldRulings::higherScoreAlwaysWins},
    RulingRow{"heedless-flight", "battle", 1, &OldRulings::heedlessFlight},
    RulingRow{"no-last-stand", "battle", 1, &OldRulings::noLastStand},
};
static_assert(sizeof(OldRulings) == rulingRows.size() * sizeof(bool), "Each old ruling needs a row.");

} // namespace

void migrateRules(SavedGame& game) {
    const KnownGame* known = findGame(game.game);
    if (known == nullptr || game.rulesVersion >= known->rulesVersion)
        return;
    for (const RulingRow& row : rulingRows)
        if (row.game == game.game && game.rulesVersion <= row.lastVersion)
            game.rulings().*row.holds = true;
    game.rulesVersion = known->rulesVersion;
}

std::vector<std::string> spellRulings(const OldRulings& rulings) {
    std::vector<std::string> words;
    for (const RulingRow& row : rulingRows)
        if (rulings.*row.holds)
            words.emplace_back(row.word);
    return words;
}

Result<OldRulings> parseRulings(std::string_view game, std::span<const std::string> words) {
    OldRulings rulings;
    for (const std::string& word : words) {
        const std::span rows(rulingRows);
        const auto row = std::ranges::find(rows, word, &RulingRow::word);
        if (row == rows.end() || row->game != game)
            return fail(msg("SavedGame", "This game has no old ruling called “%1”.").arg(word),
                        msg("SavedGame", "Open it with the version of Orbat that saved it."));
        rulings.*row->holds = true;
    }
    return rulings;
}

} // namespace orbat
