#include "app/render/tabletop/tabletop_export.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/pictures.h"
#include "tests/support/face_samples.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace orbat {

class TabletopExportTest : public QObject {
    Q_OBJECT

    static Result<WrittenFiles> write(const test::CardSample& sample, const QString& path,
                                      const TabletopOptions& options = {}, const PictureSource& pictures = {}) {
        CardPainter cards(sample.catalogue, pictures);
        Progress progress;
        return writeTabletopDeck(sample.deck, cards, path, options, progress);
    }

    static QJsonValue topObject(const test::ScratchFolder& folder) {
        return QJsonDocument::fromJson(folder.read("my deck.json"))["ObjectStates"][0];
    }

    static QJsonValue sheetOf(const QJsonValue& card) {
        return card["CustomDeck"][QString::number(card["CardID"].toInt() / 100)];
    }

private Q_SLOTS:
    void everyCardShowsItsOwnPictureAndComesBack_data() {
        QTest::addColumn<int>("different");
        for (const int different : {1, 69, 70, 71, 120})
            QTest::addRow("%d", different) << different;
    }

    void everyCardShowsItsOwnPictureAndComesBack() {
        QFETCH(int, different);
        std::vector<Card> cards = test::numberedUnits(different);
        for (int i = 0; i < different; ++i)
            cards[i].face = std::to_string(i);
        const auto colorOf = [](int card) { return QColor(card % 11 * 25, card / 11 * 25, 128); };
        test::CardSample sample(cards);
        sample.deck.notes = "Two\nlines";
        const test::ScratchFolder folder;
        VERIFY_OK(write(sample, folder.path("my deck.json"), {}, [&](const std::string& key) {
            QImage picture(63, 88, QImage::Format_RGB32);
            picture.fill(colorOf(std::stoi(key)));
            return encodePicture(picture);
        }));

        const QJsonValue top = topObject(folder);
        QCOMPARE(top["Name"].toString(), different == 1 ? "Card" : "DeckCustom");
        const QJsonArray objects = different == 1 ? QJsonArray{top} : top["ContainedObjects"].toArray();
        QCOMPARE(objects.size(), different);
        QMap<QString, QImage> sheets;
        for (int i = 0; i < different; ++i) {
            const int id = objects[i]["CardID"].toInt();
            const QJsonValue sheet = sheetOf(objects[i]);
            QVERIFY(different == 1 ||
                    (top["DeckIDs"][i].toInt() == id && top["CustomDeck"][QString::number(id / 100)] == sheet));
            QCOMPARE(objects[i]["GMNotes"].toString().toStdString(), cards[i].id);
            QImage& image = sheets[sheet["FaceURL"].toString()];
            if (image.isNull())
                QVERIFY(image.load(QUrl(sheet["FaceURL"].toString()).toLocalFile()));
            const int columns = sheet["NumWidth"].toInt();
            const int rows = sheet["NumHeight"].toInt();
            QVERIFY(columns <= 10 && rows <= 7 && id % 100 < columns * rows - 1 && image.width() <= 4096 &&
                    image.height() <= 4096);
            const QColor shown = image.pixelColor((id % 100 % columns * 2 + 1) * image.width() / columns / 2,
                                                  (id % 100 / columns * 2 + 1) * image.height() / rows / 2);
            QVERIFY(std::abs(shown.red() - colorOf(i).red()) < 8 && std::abs(shown.green() - colorOf(i).green()) < 8);
        }
        QVERIFY(!QImage(QUrl(sheetOf(objects[0])["BackURL"].toString()).toLocalFile()).isNull());
        QCOMPARE(QImage(folder.path("my deck.png")).size(), QSize(256, 256));
        QVERIFY(test::must(readDeckFile(folder.path("my deck.json"), *sample.catalogue)).deck == sample.deck);
    }

    void copiesUnknownCardsAndTheMaybePileComeBack() {
        test::CardSample sample({test::unitNamed("Convoy, \"Old [b]Faithful\""), test::unitNamed("Königstiger")});
        sample.deck.main[0].count = 4;
        sample.deck.main.push_back({"No Such Tank", {}, 2});
        sample.deck.maybe = {sample.deck.main[1]};
        sample.deck.format = "classic";
        const test::ScratchFolder folder;
        const WrittenFiles written = test::must(write(sample, folder.path("my deck.json")));
        QCOMPARE(written.warnings.size(), 2U);
        QCOMPARE(written.warnings[0].describe().english(), "No Such Tank: This card is not in the library.");
        QVERIFY(test::must(readDeckFile(folder.path("my deck.json"), *sample.catalogue)).deck == sample.deck);
    }

    void hostedPicturesAreReusedAndNewOnesGetTheBaseAddress() {
        Card draft = test::unitNamed("Scan");
        draft.kind = Kind::Draft;
        draft.tabletop = {"https://example.invalid/faces.jpg", "https://example.invalid/back.jpg", 10, 7, 42};
        const test::ScratchFolder folder;
        VERIFY_OK(write(test::CardSample({draft, test::unitNamed("Own")}), folder.path("my deck.json"),
                        {"https://example.invalid/mine"}));
        const QJsonValue cards = topObject(folder)["ContainedObjects"];
        QCOMPARE(cards[0]["CardID"].toInt() % 100, 42);
        QCOMPARE(sheetOf(cards[0])["FaceURL"].toString(), "https://example.invalid/faces.jpg");
        QCOMPARE(sheetOf(cards[1])["BackURL"], sheetOf(cards[0])["BackURL"]);
        const QString own = sheetOf(cards[1])["FaceURL"].toString();
        QVERIFY2(own.startsWith("https://example.invalid/mine/my-deck-sheet-"), qPrintable(own));
        QVERIFY(QFile::exists(folder.path(QUrl(own).fileName())));
    }

    void onlyALocalDeckHoldsLocalPathsAndItSaysSo() {
        Card scan = test::unitNamed("Scan");
        scan.kind = Kind::Draft;
        scan.face = "scan";
        scan.tabletop = {"file:///home/ada/faces.png", "file:///home/ada/back.png"};
        const test::CardSample sample({scan, test::unitNamed("Own")});
        const test::ScratchFolder folder;
        const auto warnings = [&](const QString& baseUrl) {
            return describe(test::must(write(sample, folder.path("my deck.json"), {baseUrl},
                                             [](const std::string&) {
                                                 return test::twoTonePicture({63, 88});
                                             }))
                                .warnings)
                .english();
        };
        QVERIFY(warnings({}).find("Cloud Manager ▸ Upload All") != std::string::npos);
        QVERIFY(!folder.read("my deck.json").contains("/home/ada"));
        QCOMPARE(warnings("https://example.invalid"), "");
        for (const QString& name : QDir(folder.path({})).entryList(QDir::Files))
            QVERIFY(!folder.read(name).contains("file:") && !folder.read(name).contains(folder.path({}).toUtf8()));
    }

    void ownBacksSidewaysCardsAndShapesSurvive() {
        std::vector<Card> cards = test::numberedUnits(4);
        for (const int i : {0, 1, 2})
            cards[i].kind = Kind::Draft;
        cards[0].tabletop = {"https://example.invalid/a.jpg", "https://example.invalid/backs.jpg", 3, 2, 4, true};
        cards[1].tabletop = {
            "https://example.invalid/b.jpg", "https://example.invalid/b2.jpg", 3, 2, 1, false, true, 3};
        cards[2].tabletop = {"file:///c.jpg", "file:///backs.jpg", 3, 2, 1, true, true, 1};
        const test::ScratchFolder folder;
        const WrittenFiles written = test::must(write(test::CardSample(cards), folder.path("my deck.json")));
        QVERIFY(describe(written.warnings).english().find("Unit 3: Its own back") != std::string::npos);
        const QJsonValue objects = topObject(folder)["ContainedObjects"];
        for (int i = 0; i < 4; ++i) {
            QCOMPARE(sheetOf(objects[i])["UniqueBack"].toBool(), i == 0);
            QCOMPARE(sheetOf(objects[i])["BackURL"].toString().toStdString(), cards[i == 0 ? 0 : 1].tabletop.backUrl);
            QCOMPARE(sheetOf(objects[i])["Type"].toInt(), cards[i].tabletop.shape);
            QCOMPARE(objects[i]["SidewaysCard"].toBool(), cards[i].tabletop.sideways);
        }
        QVERIFY(!topObject(folder)["SidewaysCard"].toBool());
        VERIFY_OK(write(test::CardSample({cards[1], cards[2]}), folder.path("my deck.json")));
        QVERIFY(topObject(folder)["SidewaysCard"].toBool());
    }

    void aFailedExportLeavesNothingBehind() {
        const test::CardSample sample(test::numberedUnits(2));
        const test::ScratchFolder folder;
        folder.write("my deck.json", "old");
        QVERIFY(QDir().mkdir(folder.path("my deck.png")));
        VERIFY_FAILS(write(sample, folder.path("my deck.json")), "my deck.png");
        VERIFY_FAILS(write(sample, folder.path("my deck.json"), {"example.invalid"}), "https://");
        VERIFY_FAILS(write(test::CardSample({}), folder.path("my deck.json")), "no cards");
        QCOMPARE(QDir(folder.path({})).entryList(QDir::Files), QStringList{"my deck.json"});
        QCOMPARE(folder.read("my deck.json"), "old");
    }
};

ORBAT_TEST(TabletopExportTest)

} // namespace orbat

#include "tabletop_export_test.moc"
