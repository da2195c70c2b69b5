#pragma once

#include "database/store/repositories/deck_repository.h"

#include <QObject>
#include <QStringList>

#include <memory>
#include <variant>

namespace orbat {

struct SavedGame;

/// What one workspace can ask of another.
namespace request {

struct EditDeck {
    DeckId id;
};
struct EditCard {
    CardRef card;
};
struct EditSet {
    std::string set;
};
struct Transcribe {
    std::string set;
};
struct PlayDeck {
    DeckId id;
};
struct OpenSandbox {
    CardRef card;
};
struct StartGuidedGame {};
/// Goes to the workspace of its game.
struct OpenGame {
    std::shared_ptr<const SavedGame> game;
    bool asReplay = true;
};
struct AnalyseDeck {
    DeckId id;
};
struct AnalyseCard {
    CardRef card;
};
struct PrintDeck {
    DeckId id;
};
struct PrintSet {
    std::string set;
};
struct PrintCards {
    std::vector<CardRef> cards;
};
/// Deck lists, card files, Tabletop Simulator saves or saved games, told apart by their content.
struct OpenFiles {
    QStringList paths;
};

} // namespace request

using Request =
    std::variant<request::EditDeck, request::EditCard, request::EditSet, request::Transcribe, request::PlayDeck,
                 request::OpenSandbox, request::StartGuidedGame, request::OpenGame, request::AnalyseDeck,
                 request::AnalyseCard, request::PrintDeck, request::PrintSet, request::PrintCards, request::OpenFiles>;

/// Lets workspaces reach each other, and the window, without knowing them.
class Navigator : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Has the present workspace save its work, shows the one that the request is for, and hands it over.
    void go(const Request& request) { Q_EMIT requested(request); }
    /// A passing note at the foot of the window.
    void tell(const QString& text) { Q_EMIT told(text); }

Q_SIGNALS:
    void requested(const orbat::Request& request);
    void told(const QString& text);
};

} // namespace orbat
