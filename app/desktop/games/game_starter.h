#pragma once

#include "app/desktop/games/posters.h"
#include "core/engine/rulebook.h"
#include "database/formats/boards/board_files.h"

#include <QFrame>

#include <array>

class QComboBox;
class QFormLayout;

namespace orbat {

struct Desk;
class SpotCanvas;
class TablePage;

/// What the lobby needs to know of a game.
struct GameOffer {
    std::string_view id;
    int rulesVersion;
    Rulebook rules;
    QString boardLabel;
    std::array<Message, 2> sides;
    Poster (*makePoster)(const std::string& text);
};

/// One game in the lobby: choose its board and its players, and start.
class GameStarter : public QFrame {
    Q_OBJECT

public:
    GameStarter(Desk& desk, TablePage& page, GameOffer offer, QWidget* parent = nullptr);

    /// Chooses a board or scenario file of the user's, and remembers it.
    void useFile(const QString& path);

private:
    void addBoardRow(QFormLayout& form);
    void addPlayerRows(QFormLayout& form);
    [[nodiscard]] QString settingKey(const char* name) const;
    /// Reads the chosen file afresh, so that an edit counts at once, and shows it or its problems.
    Result<BoardFile> load();
    void saveCopy();
    void start();

    Desk& m_desk;
    TablePage& m_page;
    GameOffer m_offer;
    Poster m_poster;
    SpotCanvas* m_picture;
    QComboBox* m_boards;
    std::array<QComboBox*, 2> m_players{};
};

} // namespace orbat
