#pragma once

#include "core/decks/legality.h"
#include "core/games/hoi/game.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/yaml/card_yaml.h"

#include <QDir>
#include <QFile>

namespace orbat::test {

/// The starter set and its decks, read from a `cards` folder, ready to be played. Throws if they are broken.
class StarterGames {
public:
    explicit StarterGames(const QString& folder, const QString& format = "standard") {
        CardYaml file = readCardYaml(textOf(folder + "/sets/starter.yaml"), "starter.yaml").value();
        m_catalogue = Catalogue({file.set}, std::move(file.cards));
        m_format = readFormat(textOf(folder + "/formats/" + format + ".yaml"), "format").value();
        for (const QFileInfo& deck : QDir(folder + "/decks").entryInfoList(QDir::Files, QDir::Name))
            m_decks.push_back(readDeckText(textOf(deck.filePath()), m_catalogue).value().deck);
    }

    [[nodiscard]] const std::vector<Deck>& decks() const { return m_decks; }

    [[nodiscard]] hoi::Game between(const Deck& first, const Deck& second) const {
        return hoi::Game::create(captureSetup(m_catalogue, m_format, {first, second})).value();
    }
    [[nodiscard]] hoi::Game goldfish(const Deck& deck) const {
        return hoi::Game::create(captureSetup(m_catalogue, m_format, {deck, Deck()}), {.goldfish = 1}).value();
    }
    [[nodiscard]] std::vector<hoi::Game> mirrors() const {
        std::vector<hoi::Game> games;
        for (const Deck& deck : m_decks)
            games.push_back(between(deck, deck));
        return games;
    }
    /// Every deck against every deck, in both seats.
    [[nodiscard]] std::vector<hoi::Game> allPairings() const { return pairingsOf(m_decks); }

    /// The same with three copies of each ability card that a deck's faction may take, and a third of its others.
    [[nodiscard]] std::vector<hoi::Game> pairingsWithAbilities() const {
        std::vector<Deck> decks = m_decks;
        for (Deck& deck : decks) {
            const std::string faction = deckFaction(deck, m_catalogue);
            for (DeckEntry& entry : deck.main)
                entry.count =
                    m_catalogue.find(entry.card)->kind == Kind::Doctrine ? entry.count : (entry.count + 2) / 3;
            for (const Card* card : m_catalogue.cardsOf("starter"))
                if (!card->ability.empty() && (card->faction == faction || card->faction == neutralFaction))
                    deck.main.push_back({card->name, card->ref(), 3});
        }
        return pairingsOf(decks);
    }

private:
    [[nodiscard]] std::vector<hoi::Game> pairingsOf(const std::vector<Deck>& decks) const {
        std::vector<hoi::Game> games;
        for (const Deck& first : decks)
            for (const Deck& second : decks)
                games.push_back(between(first, second));
        return games;
    }

    static std::string textOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().toStdString() : std::string();
    }

    Catalogue m_catalogue;
    Format m_format;
    std::vector<Deck> m_decks;
};

} // namespace orbat::test
