#include "database/formats/games/setup_json.h"
#include "database/formats/io/made_pictures.h"
#include "database/formats/io/pictures.h"
#include "database/importing/import_preview.h"
#include "tests/database/importing/importer.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

#include <QDir>
#include <QUrl>

using namespace orbat;
using test::Importer;
using test::must;
using test::Sheet;

class SetExportTest : public QObject {
    Q_OBJECT

    static void importIllustratedSet(Importer& importer) {
        importer.write("mule.png", Sheet().png());
        must(importer.importText("hills.csv", "name,types,art\nMule,support,mule.png"));
    }
    static SetExported exportWith(const Importer& importer, const QString& name, const SetExport& request) {
        Progress progress;
        return must(writeSetFile(importer.path(name), *importer.catalogue(), request, progress));
    }

private Q_SLOTS:
    void noExportHoldsALocalPath() {
        Importer author;
        must(makeFolder(author.path("top secret")));
        const Sheet near{QUrl::fromLocalFile(author.write("top secret/near.png", Sheet().png())).toString()};
        const Sheet far{"C:\\Users\\top secret\\far.png", 2};
        const Sheet hosted{"https://sheets.invalid/a/web.png", 3};
        const QString mod =
            author.write("mod.json", test::tabletopSave("Mod", {near.card(0), far.card(0), hosted.card(0)}));
        must(author.import({mod}));
        for (Card card : author.cardsOf("mod")) {
            card.kind = Kind::Unit;
            card.types = {UnitType::Tank};
            must(author.library.cards().apply({.cards = {card}}));
        }
        for (const bool transcriptions : {false, true}) {
            for (const QString name : {"out.yaml", "out.csv", "out.tsv", "out.xlsx", "out.zip"}) {
                const QString file = author.exportSet("mod", name, transcriptions);
                QVERIFY2(must(author.plan({file})).changesNothing(), qPrintable(name));
                std::set<std::string> faces;
                for (const Card& card : must(Importer().plan({file})).changes.cards) {
                    faces.insert(card.tabletop.faceUrl);
                    QVERIFY2(card.tabletop.backUrl.find("secret") == std::string::npos, qPrintable(name));
                }
                QVERIFY2((faces == std::set<std::string>{"near.png", "far.png", hosted.url.toStdString()}),
                         qPrintable(name));
            }
        }

        Importer friendOfAuthor; // Who imports the transcriptions first, and still gets the pictures.
        must(friendOfAuthor.import({author.path("out.yaml")}));
        QCOMPARE(must(friendOfAuthor.import({mod})).pictures.size(), 1U);
        QVERIFY(friendOfAuthor.cardsOf("mod") == author.cardsOf("mod"));
    }

    void aSavedGameHoldsNoLocalPath() {
        const Card card{.id = "mule", .name = "Mule", .tabletop = {"/home/secret/faces.png", "D:\\secret\\back.png"}};
        const QByteArray json = QJsonDocument(setupToJson({.cards = {card}})).toJson();
        QVERIFY(json.contains("faces.png") && !json.contains("secret"));
    }

    void aLocalPathFromAnOlderExportImportsButIsNotFollowed() {
        Importer importer;
        const QByteArray url = QUrl::fromLocalFile(importer.write("sheet.png", Sheet().png())).toEncoded();
        const ImportPlan plan =
            must(importer.importText("old.yaml", "cards: [{name: Mule, types: support, tabletop: {face_url: '" + url +
                                                     "', columns: 3, rows: 2, slot: 1}}]"));
        QVERIFY(plan.added == 1 && plan.pictures.empty());
    }

    void aRetouchedPictureIsNotReplaced() {
        Importer importer;
        importIllustratedSet(importer);
        importer.exportSet("hills", "out.csv");
        importer.exportSet("hills", "out.csv");
        const QStringList written = QDir(importer.path("art")).entryList(QDir::Files);
        QCOMPARE(written.size(), 1);
        importer.write("art/" + written.first(), Sheet{{}, 2}.png());
        QVERIFY(must(importer.plan({importer.exportSet("hills", "out.csv")})).changesNothing());
        QCOMPARE(importer.read("art/" + written.first()), (Sheet{{}, 2}.png()));
    }

    void cockatriceGetsOnlyOrbatsOwnFacesReplaced() {
        Importer importer;
        importIllustratedSet(importer);
        const auto painting = [&](int key) {
            const QByteArray face = encodeMarkedPicture(must(decodePicture(Sheet{{}, key}.png())));
            return SetExport{"hills", importer.library.pictures().source(), [face](const Card&) { return face; }};
        };
        exportWith(importer, "out.xml", painting(1));
        const QByteArray first = importer.read("pics/CUSTOM/Mule.png");
        QVERIFY(exportWith(importer, "out.xml", painting(2)).warnings.empty());
        QVERIFY(importer.read("pics/CUSTOM/Mule.png") != first);
        importer.write("pics/CUSTOM/Mule.png", Sheet().png());
        QCOMPARE(exportWith(importer, "out.xml", painting(1)).warnings.size(), 1U);
        QCOMPARE(importer.read("pics/CUSTOM/Mule.png"), Sheet().png());
    }

    void aDamagedPictureIsReportedAndLeftOut() {
        Importer importer;
        importIllustratedSet(importer);
        QByteArray flipped = Sheet().png();
        flipped[200] = static_cast<char>(flipped.at(200) ^ 1);
        for (const QByteArray& stored : {flipped, QByteArray()}) {
            const SetExported exported =
                exportWith(importer, "out.zip", {"hills", [&](const std::string&) { return stored; }});
            QCOMPARE(exported.pictures, 0);
            QVERIFY(describe(exported.warnings).english().find("“Mule” is damaged") != std::string::npos);
        }
    }

    void aLargeThemeTravelsOnlyInAZipAndCountsAsAChange() {
        Importer author;
        importIllustratedSet(author);
        Importer player;
        must(player.import({author.exportSet("hills", "first.zip")}));
        CardSet set = *author.catalogue()->findSet("hills");
        set.theme = "back: {picture: base64:" + std::string(200'000, 'A') + "}";
        must(author.library.cards().apply({{set}}));
        for (const QString name : {"out.xlsx", "out.csv"}) {
            const SetExported exported = exportWith(author, name, {"hills", author.library.pictures().source()});
            QVERIFY(describe(exported.warnings).english().find("in a .zip") != std::string::npos);
            QVERIFY(must(author.plan({author.path(name)})).changesNothing());
        }
        QCOMPARE(countsOf(must(player.import({author.exportSet("hills", "second.zip")}))).english(),
                 "Cards in “hills”: 0 added, 0 changed, 1 unchanged. Changed in the set: Theme.");
    }

    void neverReplacesItsLibrary() {
        const test::ScratchFolder folder;
        const Library library = must(Library::open(folder.path("cards.zip")));
        Progress progress;
        VERIFY_FAILS(writeSetFile(folder.path("cards.zip"), *must(library.cards().load()), {"starter"}, progress),
                     "never overwritten");
    }
};

ORBAT_TEST(SetExportTest)
#include "set_export_test.moc"
