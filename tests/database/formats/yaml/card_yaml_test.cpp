#include "database/formats/yaml/card_yaml.h"

#include "core/support/progress.h"
#include "database/formats/io/text_file.h"
#include "database/formats/yaml/card_json.h"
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
            "cards.yaml, line 12: This effect cannot be played with “duration: in-play” on this card. Use one of: round, battle, until-next-round, next-round, game.\n"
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

    void reportsTextThatYamlWouldDrop_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* line, const char* words) {
            QTest::newRow(line) << QByteArray(line) << QByteArray(words);
        };
        row("text: Dywizjon Kościuszki #12", "“#12” for a comment");
        row("flavor: Hold on #forever", "“#forever” for a comment");
        row("flavor: #1 in the air", "for a comment");
        row("custom: {a: b}\n  traits: Wing #7", "“#7” for a comment");
        row("custom:\n    Print run: 2 #b", "“#b” for a comment");
        row("text: !Urgent Dig in.", "“!Urgent” for a tag");
        row("text: ! Dig in.", "“!” for a tag");
        row("text: !!! Dig in.", "“!!!” for a tag");
        row("text: &c and so on", "“&c” for an anchor");
        row("text: *Bold", "“*Bold” for an alias");
        row("text: &c. and so on", "not valid YAML");
    }

    void reportsTextThatYamlWouldDrop() {
        QFETCH(QByteArray, line);
        QFETCH(QByteArray, words);
        const auto file = read("cards:\n- name: Żubr 🦬\n  kind: draft\n  " + line.toStdString() + "\n");
        VERIFY_FAILS(file, words.toStdString());
        VERIFY_FAILS(file, "in quotes");
        QCOMPARE(file.error().front().where.line, 4 + line.count('\n'));
    }

    void keepsCommentsQuotesAndAnchorsThatAreMeant() {
        const auto file = read(
            "#top\ncards: #all\n- name: \"Wing #7\" #old\n  types: tank #or not\n  armor: 2 #3 is too much\n"
            "  text: &t Hold#1 # for now\n  flavor: Null\n- {name: !!str 1944, kind: draft, text: *t, flavor: null}");
        VERIFY_OK(file);
        QCOMPARE(file->cards[0].name, "Wing #7");
        QCOMPARE(file->cards[0].flavor, "Null");
        QCOMPARE(file->cards[1].text, "Hold#1");
        QCOMPARE(file->cards[1].flavor, "");
    }

    void numbersTheIdsOfNamesThatDifferOnlyInSigns() {
        const auto ids = [](const std::vector<std::string>& cards) {
            std::string text = "cards:";
            for (const std::string& card : cards)
                text += "\n- {kind: draft, " + card + '}';
            return read(text).map([](const CardYaml& file) {
                std::string all;
                for (const Card& card : file.cards)
                    all += card.id + ' ';
                return all;
            });
        };
        QCOMPARE(*ids({"name: KV-1", "name: KV-1+", "name: KV-1++"}), "kv-1 kv-1-2 kv-1-3 ");
        QCOMPARE(*ids({"name: KV-1", "name: KV-1+", "name: KV-1 2", "name: Other, id: kv-1"}),
                 "kv-1-3 kv-1-4 kv-1-2 kv-1 ");
        VERIFY_FAILS(ids({"name: KV-1", "name: KV-1+", "name: kv-1+"}), "line 4: The card on line 3 has the id");
        VERIFY_FAILS(ids({"name: A, id: x", "name: B, id: x"}), "line 3: The card on line 2 has the id “x”");
    }

    void givesBackAwkwardText() {
        for (const char* text : {"a,\u00A0b", "a #1", "!a", "&a", "- a", "a: b", "a, b]", "Null", "1e3", "a\u2028b",
                                 "a\u0085b", "a\tb\x7F", "🦬"}) {
            const std::vector<Card> cards{{.set = "a", .id = "a", .name = "A", .kind = Kind::Draft, .text = text}};
            const CardSet set{.id = "a", .name = "A", .factions = {{"f", "F", text}}};
            const auto file = read(test::cardYaml(set, cards));
            VERIFY_OK(file);
            QVERIFY2(file->cards == cards && file->set == set, text);
        }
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
