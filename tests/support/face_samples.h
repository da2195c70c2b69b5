#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck_edits.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/yaml/card_yaml.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace orbat::test {

inline const CataloguePtr& starterCatalogue() {
    static const CataloguePtr catalogue = [] {
        CardYaml read =
            readCardYaml(readTextFile(":/cards/sets/starter.yaml", limits::cardFileBytes).value(), "starter").value();
        return std::make_shared<const Catalogue>(std::vector{read.set}, std::move(read.cards));
    }();
    return catalogue;
}

inline Card unitNamed(const std::string& name) {
    return {.set = "sample",
            .id = slug(name),
            .name = name,
            .cost = {.factory = 2},
            .types = {UnitType::Infantry},
            .attacks = {Attack{}}};
}

/// A catalogue of the cards, and a deck with one of each.
struct CardSample {
    explicit CardSample(const std::vector<Card>& cards, const std::string& theme = {})
        : catalogue(std::make_shared<const Catalogue>(
              std::vector{CardSet{.id = "sample", .name = "Sample", .theme = theme}}, cards)) {
        for (const Card& card : cards)
            deck.main.push_back(entryFor(card));
    }

    CataloguePtr catalogue;
    Deck deck{.name = "Sample deck"};
};

inline std::vector<Card> numberedUnits(int count) {
    std::vector<Card> cards;
    for (int i = 1; i <= count; ++i)
        cards.push_back(unitNamed("Unit " + std::to_string(i)));
    return cards;
}

/// A PNG file whose left half is red and whose right half is blue.
inline QByteArray twoTonePicture(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

} // namespace orbat::test
