#include "database/formats/yaml/card_yaml.h"

#include "core/support/progress.h"
#include "database/formats/io/text_file.h"
#include "database/formats/yaml/card_json.h"
#include "database/formats/yaml/list_length.h"
#include "database/formats/yaml/plain_items.h"
#include "tests/database/formats/yaml/card_samples.h"
#include "tests/support/card_text.h"
#include "tests/support/random_cards.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>

using namespace orbat;

class CardYamlTest : public QObject {
    Q_OBJECT

    static Result<CardYaml> read(const std::string& text) { return readCardYaml(text, "cards.yaml"); }

private Q_SLOTS:
    void readsEveryKindOfCard() {
        const auto file = read(samples::everyKindOfCard);
        VERIFY_OK(file);
        QCOMPARE(file->lines, (std::vector{5, 12, 13, 19}));
        QVERIFY(file->set.factions == (std::vector<Label>{{"finland", "Finland", "", "#0088ff"}}));
        const Card patrol{
            .set = "north",
            .id = "ski-patrol",
            .name = "Ski Patrol",
            .faction = "finland",
            .cost = {2},
            .types = {UnitType::Infantry},
            .traits = {"rapid-reserves", "ski"},
            .attacks = {{Range::Battle, Token::Pin, true, 0, 2, {UnitClass::Infantry, UnitClass::Support}}}};
        QVERIFY(file->cards[0] == patrol);
        QVERIFY(file->cards[1].provides == (Resources{-1, 1}) && file->cards[1].side);
        QCOMPARE(cellText(file->cards[2], Field::Defender), "ground; extra: air");
        QCOMPARE(cellText(file->cards[2], Field::Breakthrough),
                 "vp: 2; token: damage, piercing: 3, side: enemy, count: 1");
        QCOMPARE(cellText(file->cards[3], Field::Effects), "resupply: all, when: round-start, trait: ski");
    }

    void reportsEveryProblemOnceAtItsLine() {
        const auto file = read(samples::manyFaults);
        QVERIFY(!file);
        QCOMPARE(
            describe(file.error()).english(),
            "cards.yaml, line 3: Unknown value “tnak”. Did you mean “tank”?\n"
            "cards.yaml, line 4: Armor must be from 0 to 9, not 12.\n"
            "cards.yaml, line 5: Unknown trait “frale”. Did you mean “frail”?\n"
            "cards.yaml, line 7: Unknown key “tpyes”. Did you mean “types”?\n"
            "cards.yaml, line 12: This effect cannot be played with “duration: in-play” on this card. Use one of: round, battle.\n"
            "cards.yaml, line 13: Unknown value “ecconomy”. Did you mean “economy”?\n"
            "cards.yaml, line 13: The card on line 2 has the id “a” too. Give each an id of its own.");
    }

    void namesTheSet() {
        QCOMPARE(readCardYaml("cards: []", "dir/My Cards.yaml")->set.id, "my-cards");
        const auto renamed =
            readCardYaml("set: {id: a, name: A}\ncards: [{name: X, kind: draft}]", "f", {.setId = "b"});
        QCOMPARE(renamed->cards.at(0).set, "b");
        QCOMPARE(renamed->set.name, "A");
    }

    void takesLabelsFromKnownSets() {
        const std::string text = "cards: [{name: X, kind: draft, faction: china}]";
        const std::vector<CardSet> known{{.id = "asia", .factions = {{"china", "China"}}}};
        VERIFY_FAILS(read(text), "Unknown faction “china”");
        VERIFY_OK(readCardYaml(text, "f", {.knownSets = known}));
    }

    void blamesANewerFormatOnNothingElse() {
        const auto file = read("format: 2\ncards: [{name: X, kind: fleet}]");
        VERIFY_FAILS(file, "has format 2");
        QCOMPARE(file.error().size(), 1U);
    }

    void stopsWhenCancelled() {
        Progress progress;
        progress.cancel();
        VERIFY_FAILS(readCardYaml("cards: [{name: X, kind: draft}]", "f", {.progress = &progress}), "Cancelled");
    }

    void countsAListWithoutParsingIt() {
        for (const char* text :
             {"cards:\n- a\n# - no\n- types:\n  - b\n  - c\n  - d\ntraits:\n- e",
              "cards: &all [{a: [1, 2, 3], b: \"\\\", [\"}, # x, y\n  {c: King's, d: 'it''s, ]'},\n]",
              "set:\n  description: |\n    [open\ncards:\n  - {text: 'a, b, c'}\n  - b, c, d",
              "set: {name: see 1}\nnote: a [b, c, d\ncards: [a, b]"})
            QVERIFY2(longestOuterList(text) == 2, text);
    }

    void skimmingKeepsOnlyTheItemsThatCouldBePastALimit() {
        const std::string deep = "  - a: " + std::string(20, '[') + "\n";
        QCOMPARE(withoutPlainItems("traits:\n- a\ncards:\n  - name: R&D\n\n    x: [1]\n  - &b {}\n  - c\n  - <<: *b\n" +
                                       deep + "  - d\nset:\n  - e",
                                   "cards"),
                 "traits:\n- a\ncards:\n\n\n\n  - &b {}\n\n  - <<: *b\n" + deep + "\nset:\n  - e");
    }

    void aLimitAtTheEndOfALargeFileIsFoundBeforeItsCardsAreRead() {
        std::string text = "cards:\n";
        for (int card = 0; card < 20'000; ++card)
            text += "- {name: Every one of these has a fault of its own, kind: ship}\n";
        text += "- name: " + std::string(100, '[') + std::string(100, ']') + "\n";
        const Result<CardYaml> read = readCardYaml(text, "f");
        VERIFY_FAILS(read, "nested");
        QCOMPARE(read.error().size(), 1U);
        QCOMPARE(read.error().front().where.line, 20'002);
    }

    void writesAStableFile() {
        const std::vector<Card> cards{{.id = "t-34",
                                       .name = "T-34",
                                       .cost = {3},
                                       .armor = 3,
                                       .types = {UnitType::Tank},
                                       .attacks = {{}},
                                       .text = "No: 1"},
                                      {.id = "007", .name = "null", .kind = Kind::Draft}};
        QCOMPARE(test::cardYaml({.id = "a", .name = "A"}, cards), samples::stableFile);
    }

    void randomCardsSurviveYamlAndJson() {
        const CardSet set{
            "random",        "Random: #1", "Two\nlines", "name: x\n", {{"pl", "Polska", "Za wolność", "#ff0000"}},
            {{"ski", "Ski"}}};
        test::RandomCards random(1);
        std::vector<Card> cards(500);
        for (Card& card : cards) {
            card = random.next();
            const Result<Card> back = cardFromJson(cardToJson(card));
            VERIFY_OK(back);
            QVERIFY2(*back == card, card.id.c_str());
        }
        const auto file = read(test::cardYaml(set, cards));
        VERIFY_OK(file);
        QVERIFY(file->set == set);
        QVERIFY(file->cards == cards);
    }

    void jsonHasDefaultsFilledIn() {
        const QJsonObject json =
            cardToJson({.set = "s", .id = "7", .name = "true", .types = {UnitType::Tank}, .attacks = {{}}});
        QCOMPARE(json["set"], "s");
        QCOMPARE(json["id"], "7");
        QCOMPARE(json["name"], "true");
        QCOMPARE(json["faction"], "neutral");
        QCOMPARE(json["deck"], "limited");
        QCOMPARE(json["armor"], 1);
        QCOMPARE(json["cost"]["supply"], 0);
        QCOMPARE(json["traits"], QJsonArray());
        QCOMPARE(json["attacks"][0]["count"], 1);
        QCOMPARE(json["attacks"][0]["inverse"], false);
    }

    void builtInSetsAreValid() {
        const QFileInfoList files = QDir(ORBAT_SOURCE_DIR "/cards/sets").entryInfoList({"*.yaml"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const auto set = readCardYaml(*readTextFile(file.filePath(), 1 << 20), file.fileName().toStdString());
            VERIFY_OK(set);
            for (const Card& card : set->cards)
                QVERIFY2(cardWarnings(card).empty(), card.name.c_str());
        }
    }
};

ORBAT_TEST(CardYamlTest)
#include "card_yaml_test.moc"
