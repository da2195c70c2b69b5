#include "core/cards/traits.h"
#include "core/cards/vocabulary.h"
#include "core/text/folding.h"
#include "core/text/problem.h"
#include "tests/support/test.h"

using namespace orbat;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
