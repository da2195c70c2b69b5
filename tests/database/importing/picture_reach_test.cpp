#include "database/formats/io/limits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/zip_file.h"
#include "tests/database/importing/importer.h"
#include "tests/support/tabletop_mod.h"
#include "tests/support/test.h"

#include <QDir>
#include <QUrl>

using namespace orbat;
using test::Importer;
using test::must;
using test::Sheet;

namespace {

/// A stranger's files in `gift/`, beside a picture of the user's own.
struct Gift : Importer {
    Gift() {
        for (const char* folder : {"gift/art", "gift-2", "own"})
            must(makeFolder(path(folder)));
        for (const char* picture : {"own/wedding.png", "gift-2/wedding.png"})
            write(picture, Sheet().png());
    }

    /// Ways to name the user's picture from `gift/`.
    [[nodiscard]] QStringList spellings() const {
        const QString whole = path("own/wedding.png");
        QStringList all{"../own/wedding.png",
                        "..\\own\\wedding.png",
                        "art/../../own/wedding.png",
                        "../gift-2/wedding.png",
                        "%2e%2e/own/wedding.png",
                        "file:../own/wedding.png",
                        whole,
                        path("gift/../own/wedding.png"),
                        QUrl::fromLocalFile(whole).toString(),
                        "FILE:///" + whole,
                        "file://localhost" + whole,
                        "C:\\own\\wedding.png",
                        "C:wedding2.png",
                        "\\\\server.invalid\\own\\wedding.png",
                        "file://server.invalid/own/wedding.png",
                        ":/own/wedding.png"};
#ifndef Q_OS_WIN
        QFile::link(whole, path("gift/art/link.png"));
        QFile::link(path("own"), path("gift/door"));
        all << "art/link.png"
            << "ART/Link.PNG"
            << "door/wedding.png" << path("gift/door/wedding.png");
#endif
        return all;
    }

    ImportPlan planArt(const QString& art, const QStringList& allowed = {}) {
        return must(plan({.path = write("gift/set.csv", "name,types,art\nMule Train,support," + art.toUtf8()),
                          .pictureFolders = allowed}));
    }
    ImportPlan planMod(const QString& url, const QStringList& allowed = {}) {
        return must(plan({.path = write("gift/mod.json", test::tabletopSave("Mod", {Sheet{url}.card(0)})),
                          .pictureFolders = allowed}));
    }
};

} // namespace

class PictureReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSpellingLeavesTheFilesFolder() {
        Gift gift;
        for (const QString& spelling : gift.spellings()) {
            const QByteArray zip =
                must(zipFiles({{"set.csv", "name,types,art\nMule Train,support," + spelling.toUtf8()}}));
            for (const ImportPlan& plan : {gift.planArt(spelling), gift.planMod(spelling)})
                QVERIFY2(plan.pictures.empty() && plan.picturesOutside &&
                             describe(plan.warnings).english().find("--pictures") != std::string::npos,
                         qPrintable(spelling));
            QVERIFY2(must(gift.plan({gift.write("own/gift.zip", zip)})).pictures.empty(), qPrintable(spelling));
        }
    }

    void noDeviceStreamOrShortcutIsOpened() {
        Gift gift;
        QVERIFY(QFile::link(gift.path("own/wedding.png"), gift.path("gift/art/photo.png.lnk")));
        QVERIFY(QFile::link(gift.path("own"), gift.path("gift/door.lnk")));
        gift.write("gift/art/tank.png", Sheet().png());
        for (const char* spelling :
             {"CON", "art/NUL", "COM1.png", "art/tank.png::$DATA", "art/photo.png.lnk", "door.lnk/wedding.png"})
            QVERIFY2(gift.planArt(spelling).pictures.empty(), spelling);
    }

    void aFolderThatTheUserAllowsIsRead() {
        Gift gift;
        const QString whole = gift.path("own/wedding.png");
        for (const QString& spelling : {QString("../own/wedding.png"), whole, QUrl::fromLocalFile(whole).toString(),
                                        QString("D:\\moved\\Wedding.png")}) {
            QVERIFY2(gift.planArt(spelling, {gift.path("own")}).pictures.size() == 1, qPrintable(spelling));
            QVERIFY2(gift.planMod(spelling, {gift.path("own")}).pictures.size() == 1, qPrintable(spelling));
        }
        QVERIFY(gift.planArt("../gift-2/wedding.png", {gift.path("gift/art")}).pictures.empty());
    }

    void anAllowedFolderIsMatchedByName() {
        Gift gift;
        gift.write("own/Mule_Train.PNG", Sheet{{}, 2}.png());
        const ImportPlan plan = gift.planArt("", {gift.path("own")});
        QCOMPARE(plan.changes.cards.at(0).art, pictureKey(Sheet{{}, 2}.png()));
        QVERIFY(test::notesOf(plan).contains("Matched 1 picture to cards by name."));
        gift.write("own/mule train.png", Sheet().png());
        QVERIFY(gift.planArt("", {gift.path("own")}).pictures.empty());
    }

    void aModsOwnCacheCannotLinkElsewhere() {
#ifdef Q_OS_WIN
        QSKIP("It needs symbolic links.");
#endif
        Gift gift;
        must(makeFolder(gift.path("gift/Mods")));
        QVERIFY(QFile::link(gift.path("own"), gift.path("gift/Mods/Images")));
        QVERIFY(gift.planMod("wedding").pictures.empty());
        QVERIFY(QFile::remove(gift.path("gift/Mods/Images")) && makeFolder(gift.path("gift/Mods/Images")));
        QVERIFY(QFile::link(gift.path("own/wedding.png"), gift.path("gift/Mods/Images/wedding.png")));
        QVERIFY(gift.planMod("wedding").pictures.empty());
    }

    void findsPicturesAsWindowsAndMacOsDo() {
        Gift gift;
        gift.write(QString("gift/art/Maultier-Fu\u0308hrer.PNG"), Sheet().png());
        for (const QString& spelling :
             {QString("Art\\maultier-f\u00FChrer.png"), QString("./art/../art/MAULTIER-F\u00DCHRER.png"),
              gift.path("gift/art/maultier-f\u00FChrer.png")})
            QVERIFY2(gift.planArt(spelling).pictures.size() == 1, qPrintable(spelling));
    }

    void warnsOfAPictureThatIsCutShort() {
        Gift gift;
        const QByteArray jpeg = encodePicture(must(decodePicture(Sheet().png())));
        gift.write("gift/half.jpg", jpeg.left(jpeg.size() / 2));
        const std::string warning = describe(gift.planArt("half.jpg").warnings).english();
        QVERIFY2(warning.find("half.jpg") != std::string::npos && warning.find("cut short") != std::string::npos,
                 warning.c_str());
    }

    void refusesTooManyPicturesByTheirSizes() {
        Gift gift;
        QByteArray rows = "name,types,art\n";
        for (std::int64_t number = 0; number <= limits::unzippedBytes / limits::pictureBytes; ++number) {
            const QByteArray name = "photo" + QByteArray::number(number) + ".jpg";
            // Empty, so reading any of them would give another error.
            QVERIFY(QFile(gift.write(name, {})).resize(limits::pictureBytes - (number == 3 ? 0 : 1)));
            rows += name + ",tank," + name + '\n';
        }
        const Result<ImportPlan> plan = gift.plan({gift.write("album.csv", rows)});
        VERIFY_FAILS(plan, " pictures of ");
        VERIFY_FAILS(plan, "“photo3.jpg”");
    }
};

ORBAT_TEST(PictureReachTest)
#include "picture_reach_test.moc"
