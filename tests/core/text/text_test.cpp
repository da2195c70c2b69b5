#include "core/cards/traits.h"
#include "core/cards/vocabulary.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"
#include "core/text/problem.h"
#include "tests/support/test.h"

using namespace orbat;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersSortByValue() {
        const auto sorted = spellings("", "2", "10", "a", "a 1", "a 1b", "a 01", "a 2", "a 2-9", "a 2-10", "a 10",
                                      "a 99999999999999999999", "a 100000000000000000000", "a b", "a1", "ab", "я");
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            for (std::size_t j = 0; j < sorted.size(); ++j)
                QVERIFY2(naturalOrder(sorted[i], sorted[j]) == (i <=> j),
                         (std::string(sorted[i]) + '|').append(sorted[j]).c_str());
        }
    }

    void punctuationDoesNotHideAName() {
        QCOMPARE(withoutPunctuation(fold("«Ил-2» Sd.Kfz. 7/1")), "ил2sdkfz71");
        QCOMPARE(withArabicNumerals("x corps xiv-i vim"), "x corps 14-1 vim");
        QVERIFY(NamePart("he111").isIn("heinkel he 111"));
        QVERIFY(NamePart("he-111").isIn("he111"));
        QVERIFY(!NamePart("elhe").isIn("heinkel he 111"));
    }

    void foldsCaseAccentsAndSpaces() {
        QCOMPARE(fold("Łódź"), "lodz");
        QCOMPARE(fold("  Char  D’Assaut "), "char d'assaut");
        QCOMPARE(fold("КАТЮША"), "катюша");
    }

    void makesIdsFromNames() { QCOMPARE(slug("Sd.Kfz. 251/1"), "sd-kfz-251-1"); }

    void settlesEnglishPlurals() {
        QCOMPARE(msgPlural("Test", "%n cop(y|ies) of %1").count(1).arg("A").english(), "1 copy of A");
        QCOMPARE(msgPlural("Test", "%n card(s)").count(2).english(), "2 cards");
    }

    void leavesPlaceholdersInArgumentsAlone() {
        QCOMPARE(msg("Test", "%1 and %2").arg("%2").arg("B").english(), "%2 and B");
    }

    void forgivesCaseAndSpacesInWords() {
        QVERIFY(parseWord<Trait>("Anti Air") == Trait::AntiAir);
        QVERIFY(!parseWord<Trait>("anti"));
    }

    void suggestsTheNearestWord() { QVERIFY(nearestWord("tnak", Spellings<UnitType>::words) == "tank"); }

    void namesSpreadsheetColumns() {
        QCOMPARE(columnLetters(26), "Z");
        QCOMPARE(columnLetters(27), "AA");
    }
};

ORBAT_TEST(TextTest)
#include "text_test.moc"
