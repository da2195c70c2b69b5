#include "tests/database/importing/importer.h"
#include "tests/support/test.h"

using namespace orbat;
using test::Importer;
using test::must;

/// What happens when the library changes between the plan of an import and its writing, or its undoing.
class ImportRaceTest : public QObject {
    Q_OBJECT

    const QByteArray m_first = "name,set,types,factory,flavor\nMule,hills,support,1,Slow\nGuide,hills,infantry,2,Local";

private Q_SLOTS:
    void anEditAfterThePreviewSurvives() {
        Importer importer;
        must(importer.importText("first.csv", m_first));
        const ImportPlan preview = must(importer.plan({importer.write("cost.csv", "name,set,factory\nMule,hills,4")}));
        must(importer.importText("words.csv", "name,set,flavor\nMule,hills,Stubborn"));
        QVERIFY(importer.apply(preview).replanned);
        const Card mule = importer.card({"hills", "mule"});
        QCOMPARE(mule.cost.factory, 4);
        QCOMPARE(mule.flavor, "Stubborn");
    }

    void twoNewCardsDoNotTakeOneId() {
        Importer importer;
        const ImportPlan one = must(importer.plan({importer.write("a.csv", "name,types,set\nKV-1,tank,red")}));
        const ImportPlan other = must(importer.plan({importer.write("b.csv", "name,types,set\nKV-1*,tank,red")}));
        QVERIFY(!importer.apply(one).replanned);
        importer.apply(other);
        QCOMPARE(importer.card({"red", "kv-1"}).name, "KV-1");
        QCOMPARE(importer.card({"red", "kv-1-2"}).name, "KV-1*");
    }

    void aDeckIsNotAddedTwice() {
        Importer importer;
        const ImportPlan plan = must(importer.plan({importer.write("Works.txt", "3 Factory")}));
        QCOMPARE(importer.apply(plan).decks.size(), 1U);
        QCOMPARE(importer.apply(plan).decks.size(), 0U);
    }

    void aFileThatWasNeverPreviewedIsNotImported() {
        Importer importer;
        const ImportPlan preview = must(importer.plan({importer.write("first.csv", m_first)}));
        importer.write("first.csv", "name,set,types\nUnseen,hills,tank");
        must(importer.importText("other.csv", "name,types\nSledge,support"));
        Progress progress;
        VERIFY_FAILS(applyImport(importer.library, preview, progress), "Read it again");
        QVERIFY(!importer.catalogue()->findSet("hills"));
    }

    void undoingKeepsLaterEditsAndCards() {
        Importer importer;
        const ImportOutcome first = importer.apply(must(importer.plan({importer.write("first.csv", m_first)})));
        must(importer.importText("later.csv",
                                 "name,set,types,flavor\nSledge,hills,support,\nMule,hills,support,Stubborn"));
        must(importer.library.cards().apply(first.undoing));
        QCOMPARE(importer.card({"hills", "sledge"}).name, "Sledge");
        QCOMPARE(importer.card({"hills", "mule"}).flavor, "Stubborn");
        QVERIFY(!importer.catalogue()->find({"hills", "guide"}));

        const ImportOutcome cost =
            importer.apply(must(importer.plan({importer.write("cost.csv", "name,set,factory\nMule,hills,4")})));
        must(importer.importText("words.csv", "name,set,flavor\nMule,hills,Tired"));
        must(importer.library.cards().apply(cost.undoing));
        QCOMPARE(importer.card({"hills", "mule"}).cost.factory, 1);
        QCOMPARE(importer.card({"hills", "mule"}).flavor, "Tired");
    }
};

ORBAT_TEST(ImportRaceTest)
#include "import_race_test.moc"
