#include "database/formats/boards/board_files.h"

#include "core/games/battle/table/match_kit.h"
#include "core/games/blitzkrieg/table/match_kit.h"
#include "core/support/try.h"
#include "database/formats/boards/board_yaml.h"
#include "database/formats/boards/scenario_yaml.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/yaml/yaml_reader.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace orbat {
namespace {

QDir builtInFolder(std::string_view game) {
    return {":/cards/" + QString::fromUtf8(game.data(), static_cast<qsizetype>(game.size()))};
}

template <Game G, class Setup>
std::unique_ptr<Match> matchOn(Setup setup, MatchKit<G> kit, const SavedGame& saved) {
    return std::make_unique<Host<G>>(std::make_shared<const G>(std::move(setup), saved.rulings()), kit, saved);
}

} // namespace

QStringList builtInBoards(std::string_view game) {
    QStringList names;
    for (const QFileInfo& file : builtInFolder(game).entryInfoList({"*.yaml"}, QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

Result<BoardFile> loadBoardFile(std::string_view game, const QString& source) {
    const QStringList builtIn = builtInBoards(game);
    const QString name = source.isEmpty() ? builtIn.value(0) : QString(source).toLower().replace(u' ', u'-');
    const bool isFile = QFileInfo(source).isFile();
    if (!isFile && !builtIn.contains(name) && QFileInfo(source).suffix().isEmpty())
        return fail(msg("Boards", "“%1” is neither a file nor built in.").arg(displayName(source)),
                    msg("Boards", "Built in: %1.").arg(builtIn.join(", ").toStdString()));
    const QString path = !isFile && builtIn.contains(name) ? builtInFolder(game).filePath(name + ".yaml") : source;

    ORBAT_TRY(std::string text, readTextFile(path, limits::documentBytes));
    ORBAT_CHECK(checkForLostText(text, displayName(path)));
    if (game == battle::Game::id) {
        ORBAT_TRY(battle::Scenario scenario, battle::readScenario(text, displayName(path)));
        return BoardFile{std::move(scenario.name), std::move(scenario.description), std::move(text)};
    }
    ORBAT_TRY(blitzkrieg::Board board, blitzkrieg::readBoard(text, displayName(path)));
    return BoardFile{std::move(board.name), {}, std::move(text)};
}

Result<std::unique_ptr<Match>> startBlitzkrieg(const SavedGame& saved) {
    ORBAT_TRY(blitzkrieg::Board board, blitzkrieg::readBoard(saved.board, "board"));
    return matchOn(std::move(board), blitzkrieg::matchKit(), saved);
}

Result<std::unique_ptr<Match>> startBattle(const SavedGame& saved) {
    ORBAT_TRY(battle::Scenario scenario, battle::readScenario(saved.board, "board"));
    return matchOn(std::move(scenario), battle::matchKit(), saved);
}

} // namespace orbat
