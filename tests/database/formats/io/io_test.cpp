#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QtEndian>

using namespace orbat;
using test::must;

class IoTest : public QObject {
    Q_OBJECT

    test::ScratchFolder m_folder;

private Q_SLOTS:
    void refusesFilesThatAreMissingOrTooLarge() {
        VERIFY_FAILS(readFile(m_folder.path("none.txt"), 10), "no such file");
        VERIFY_FAILS(readFile(m_folder.path(""), 10), "folder");
        const QString path = m_folder.write("large.txt", QByteArray(limits::mebibyte + 1, 'a'));
        VERIFY_FAILS(readFile(path, limits::mebibyte), "limit of 1 MB");
        VERIFY_OK(readFile(path, limits::mebibyte + 1));
    }

    void aFailedWriteLeavesTheOldFile() {
        const test::ScratchFolder folder;
        const QString path = folder.write("kept.txt", "old");
        VERIFY_FAILS(writeFile(path,
                               [](QIODevice& out) -> Result<> {
                                   out.write("half");
                                   return fail(Message::verbatim("stopped"));
                               }),
                     "stopped");
        QCOMPARE(folder.read("kept.txt"), "old");
        QCOMPARE(QDir(folder.path("")).entryList(QDir::Files).size(), 1);
        VERIFY_FAILS(writeFile(folder.path("no/such.txt"), "x"), "no such folder");
    }

    void makesFileNamesThatAnySystemTakes() {
        QCOMPARE(safeFileName("Sd.Kfz. 251/1: \"Hanomag\"?"), "Sd.Kfz. 251 1 Hanomag");
        QCOMPARE(safeFileName("../../x"), "x");
        QCOMPARE(safeFileName("NUL"), "_NUL");
        QCOMPARE(safeFileName("com².png"), "_com².png");
        QCOMPARE(safeFileName("..."), "_");
        QVERIFY(safeFileName(std::string(1000, 'a')).size() < 100);
    }

    void refusesOnlyTheNamesThatThisSystemForbids() {
        const test::ScratchFolder folder;
        for (const QString name : {"CON.png", "aux. cruiser.csv", "deck:v2.txt", "what?.csv"}) {
#ifdef Q_OS_WIN
            VERIFY_FAILS(writeFile(folder.path(name), "x"), "Windows does not allow this name");
            VERIFY_FAILS(makeFolder(folder.path(name + '/')), "Windows does not allow this name");
#else
            VERIFY_OK(writeFile(folder.path(name), "x"));
#endif
        }
        VERIFY_OK(writeFile(folder.path("Convoy.png"), "x"));
        VERIFY_OK(makeFolder(QDir::rootPath()));
        QCOMPARE(asReason("Access is denied."), "Access is denied");
    }

    void keepsPathsInsideTheirFolder() {
        QCOMPARE(containedPath("./art\\a/../b.png").value_or(""), "art/b.png");
        for (const char* path : {"../b.png", "a/../../b.png", "/b.png", "C:\\b.png", ""})
            QVERIFY2(!containedPath(path), path);
    }

    void refusesAHugePictureByItsHeader() {
        QByteArray bitmap =
            QByteArray::fromHex("424d3a000000000000003600000028000000010000000100000001001800") + QByteArray(28, 0);
        QCOMPARE(must(decodePicture(bitmap)).size(), QSize(1, 1));
        qToLittleEndian<qint32>(limits::pictureSide + 1, bitmap.data() + 18);
        VERIFY_FAILS(decodePicture(bitmap), "16385 × 1 pixels");
        VERIFY_FAILS(decodePicture("<svg/>"), "not a PNG");
    }

    void storesTransparencyOnlyWhenThereIsSome() {
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(Qt::red);
        QCOMPARE(pictureExtension(encodePicture(image)), "jpg");
        image.setPixel(3, 3, 0);
        QCOMPARE(pictureExtension(encodePicture(image)), "png");
    }

    void readsOnlyStrictJson() {
        for (const char* text : {"[NaN]", "[-Infinity]", "[1,]"})
            VERIFY_FAILS(parseJson(text, "f"), "not valid JSON");
        VERIFY_FAILS(parseJson("{\n\"a\": 1\n\"b\": 2}", "f.json"), "f.json, line 3");
        VERIFY_FAILS(parseJson(std::string(100'000, '['), "f"), "too deeply nested");
        VERIFY_FAILS(parseJson(viewOf('[' + QByteArray("{},").repeated(limits::jsonContainers) + "0]"), "f"),
                     "lists and objects");
    }

    void readsJsonAsTabletopSimulatorDoes() {
        const QString script = QStringLiteral("x = \"NaN\",]\n").repeated(200'000);
        const std::string escaped = QJsonDocument(QJsonArray{script}).toJson().toStdString();
        const QJsonArray values =
            must(parseTabletopJson("[NaN, " + escaped + ", -Infinity, \"\\\\\",\n]", "f")).array();
        QVERIFY(values == QJsonArray({0, QJsonArray{script}, 0, "\\"}));
    }

    void zipsTheSameFilesToTheSameBytes() {
        const std::map<QString, QByteArray> files{{"art/Łódź.txt", "one"}, {"set.yaml", QByteArray(5000, 'x')}};
        const QByteArray bytes = must(zipFiles(files));
        QCOMPARE(must(zipFiles(files)), bytes);
        ZipReader zip = must(ZipReader::open(bytes, "a.zip"));
        QCOMPARE(must(zip.read("set.yaml", 5000)).size(), 5000);
        QCOMPARE(must(zip.read("ART/łódź.txt", 10)), "one");
        VERIFY_FAILS(zip.read("set.yaml", 4999), "larger than");
    }

    void refusesDamagedAndOversizedArchives() {
        const QByteArray bytes = must(zipFiles({{"a", QByteArray(5000, 'x')}}));
        VERIFY_FAILS(ZipReader::open(bytes.chopped(30), "a.zip"), "damaged");
        QByteArray changed = bytes;
        changed[35] = static_cast<char>(~changed[35]);
        VERIFY_FAILS(must(ZipReader::open(changed, "a.zip")).read("a", 5000), "damaged");
        QByteArray huge = bytes;
        qToLittleEndian<quint32>(limits::unzippedBytes + 1, huge.data() + huge.indexOf("PK\x01\x02") + 24);
        VERIFY_FAILS(ZipReader::open(huge, "a.zip"), "Unzipped");
    }
};

ORBAT_TEST(IoTest)
#include "io_test.moc"
