#include "core/decks/format_settings.h"
#include "database/formats/formats/format_yaml.h"
#include "tests/support/test.h"

using namespace orbat;

class FormatYamlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBuiltInFormatsFollowTheRules() {
        const Result<Format> standard = readFormatFile(":/cards/formats/standard.yaml");
        VERIFY_OK(standard);
        QCOMPARE(*standard, (Format{.id = "standard",
                                    .name = "Standard",
                                    .sideCards = {{"starter", "infrastructure"}, {"starter", "research-facility"}}}));
        const Result<Format> classic = readFormatFile(":/cards/formats/classic.yaml");
        VERIFY_OK(classic);
        QCOMPARE(classic->rules, RuleSet::Classic);
        QCOMPARE(classic->sideCards.size(), 1U);
    }

    void readsEverySection() {
        const Result<Format> league = readFormatFile(ORBAT_SOURCE_DIR "/tests/fuzz/seeds/format/league.yaml");
        VERIFY_OK(league);
        const Format expected{"club-league",
                              "Club League",
                              RuleSet::Classic,
                              40,
                              60,
                              3,
                              2,
                              false,
                              {{"Königstiger", 0}, {"Mortar", 1}, {"T-34 (1943)", 2}},
                              {"starter", "club"},
                              {{"starter", "infrastructure"}},
                              {.mulligan = true, .victoryPoints = 7}};
        QCOMPARE(*league, expected);
        QCOMPARE(readFormat(writeFormat(expected), "").value(), expected);

        const Format pasted = readFormat("name: Club\nbanned: [\uFEFFTiger]\n", "").value();
        QCOMPARE(readFormat(writeFormat(pasted), "").value(), pasted);
    }

    void everySettingSurvivesAFile() {
        for (const FormatSetting& setting : formatSettings()) {
            const Format plain{.id = "no", .name = "no: \"yes\" #1"};
            Format changed = plain;
            setting.set(changed, setting.isSwitch() ? 1 - setting.get(plain) : setting.get(plain) + 1);
            QVERIFY(changed != plain);
            QCOMPARE(readFormat(writeFormat(changed), "").value(), changed);
        }
    }

    void saysWhatIsWrong() {
        VERIFY_FAILS(readFormat("name: A\ndeck: {copeis: 3}", "a.yaml"), "a.yaml, line 2");
        VERIFY_FAILS(readFormat("name: A\ndeck: {copeis: 3}", ""), "Did you mean “copies”?");
        VERIFY_FAILS(readFormat("name: A\ndeck: {min: 90, max: 80}", ""), "above the maximum");
        VERIFY_FAILS(readFormat("name: A\nbanned: [Flak]\nrestricted: [FLAK]", ""), "listed twice");
        VERIFY_FAILS(readFormat("rules: classic", ""), "needs a name");
        QVERIFY(!readFormat("format: 2\nname: A", ""));
    }
};

ORBAT_TEST(FormatYamlTest)
#include "format_yaml_test.moc"
