#include "database/formats/io/made_pictures.h"
#include "database/formats/io/picture_parts.h"
#include "database/formats/io/pictures.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>
#include <QRandomGenerator>
#include <QtEndian>

namespace orbat {

class PicturesTest : public QObject {
    Q_OBJECT

    static QByteArray fileOf(const QImage& image, const QByteArray& format, bool progressive = false) {
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        writer.setQuality(format == "png" ? 80 : 95);
        writer.setProgressiveScanWrite(progressive);
        return writer.write(image) ? buffer.data() : QByteArray();
    }

    static QImage filled(QColor color, QSize size = {60, 40}, QImage::Format format = QImage::Format_RGB32) {
        QImage image(size, format);
        image.fill(color);
        return image;
    }

    static QImage noise() {
        QImage image(200, 160, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
        return image;
    }

    static bool near(QColor one, QColor other) {
        return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                         std::abs(one.blue() - other.blue())}) <= 3;
    }

    static QByteArray exifWith(int orientation, bool bigEndian) {
        QByteArray tiff =
            QByteArray::fromHex(bigEndian ? "4d4d002a00000008 0001 0112 0003 00000001 0000 0000 00000000"
                                          : "49492a0008000000 0100 1201 0300 01000000 0000 0000 00000000");
        tiff[bigEndian ? 19 : 18] = static_cast<char>(orientation);
        return tiff;
    }

    static QByteArray jpegSegment(char marker, const QByteArray& data) {
        QByteArray segment = QByteArray("\xFF") + marker + "??" + data;
        qToBigEndian(static_cast<quint16>(data.size() + 2), segment.data() + 2);
        return segment;
    }

    static QByteArray riffChunk(const QByteArray& type, const QByteArray& data) {
        QByteArray chunk = type + "size" + data + QByteArray(data.size() % 2, '\0');
        qToLittleEndian(static_cast<quint32>(data.size()), chunk.data() + 4);
        return chunk;
    }

    static QByteArray withExif(const QImage& image, const QByteArray& format, const QByteArray& tiff) {
        QByteArray file = fileOf(image, format);
        if (format == "jpg")
            return file.insert(2, jpegSegment('\xE1', QByteArray("Exif\0\0", 6) + tiff));
        if (format == "png") // After the pixels, where some programs put it.
            return file.insert(file.size() - 12, pngChunk("eXIf", tiff));
        QByteArray header = QByteArray::fromHex("08000000 000000 000000");
        header[4] = static_cast<char>(image.width() - 1);
        header[7] = static_cast<char>(image.height() - 1);
        return riffChunk("RIFF",
                         "WEBP" + riffChunk("VP8X", header) + file.mid(file.indexOf("VP8 ")) + riffChunk("EXIF", tiff));
    }

private Q_SLOTS:
    void everyOrientationComesOutUprightInEveryFormat() {
        QImage image = filled(Qt::white, {96, 64});
        QPainter(&image).fillRect(0, 0, 32, 32, Qt::black);
        for (int orientation = 1; orientation <= 8; ++orientation) {
            // Qt turns a JPEG by itself, which gives an answer to compare with.
            QBuffer jpeg;
            jpeg.setData(withExif(image, "jpg", exifWith(orientation, true)));
            QImageReader reader(&jpeg);
            reader.setAutoTransform(true);
            const QImage wanted = reader.read();
            QCOMPARE(wanted.width(), orientation <= 4 ? 96 : 64);
            for (const QByteArray format : {"jpg", "png", "webp"}) {
                const QByteArray file = withExif(image, format, exifWith(orientation, orientation % 2 == 0));
                QCOMPARE(test::must(measurePicture(file)), wanted.size());
                const QImage half = test::must(decodePicture(file, {}, wanted.size() / 2));
                QCOMPARE(half.size(), wanted.size() / 2);
                for (const int x : {4, half.width() - 4}) {
                    for (const int y : {4, half.height() - 4})
                        QVERIFY(near(half.pixelColor(x, y), wanted.pixelColor(2 * x, 2 * y)));
                }
            }
        }
    }

    void brokenExifIsIgnored() {
        const QByteArray tiff = exifWith(6, true);
        for (const QByteArray& broken : {tiff.left(14), QByteArray(tiff).replace(4, 1, "\xFF"), exifWith(9, true)})
            QCOMPARE(test::must(decodePicture(withExif(noise(), "png", broken))).size(), noise().size());
    }

    void coloursAreConvertedToSrgb() {
        const QColor red(200, 40, 40);
        for (const auto space : {QColorSpace::AdobeRgb, QColorSpace::ProPhotoRgb, QColorSpace::DisplayP3}) {
            QImage wide = filled(red);
            wide.setColorSpace(QColorSpace::SRgb);
            wide.convertToColorSpace(space);
            QVERIFY(!near(wide.pixelColor(0, 0), red));
            for (const QByteArray format : {"jpg", "png", "webp"}) {
                for (const QSize fit : {QSize(), QSize(20, 20)}) {
                    const QColor read = test::must(decodePicture(fileOf(wide, format), {}, fit)).pixelColor(5, 5);
                    QVERIFY2(near(read, red), qPrintable(format + ' ' + read.name()));
                }
            }
        }
    }

    void aPngThatOnlyStatesTheUsualGammaKeepsItsColours() {
        const QByteArray file =
            fileOf(filled({200, 20, 20}), "png").insert(33, pngChunk("gAMA", QByteArray::fromHex("0000b18f")));
        QCOMPARE(test::must(decodePicture(file)).pixelColor(0, 0), QColor(200, 20, 20));
    }

    void aDeepPngOfFiftyMillionPixelsIsDecoded() {
        constexpr int side = 7200;
        QByteArray header = QByteArray::fromHex("00000000 00000000 10 02 00 00 00");
        qToBigEndian(side, header.data());
        qToBigEndian(side, header.data() + 4);
        const QByteArray rows = ('\0' + QByteArray::fromHex("c8c8 2828 2828").repeated(side)).repeated(side);
        const QByteArray file = "\x89PNG\r\n\x1A\n" + pngChunk("IHDR", header) +
                                pngChunk("IDAT", qCompress(rows, 1).mid(4)) + pngChunk("IEND", {});
        const QImage image = test::must(decodePicture(file, {}, {700, 700}));
        QCOMPARE(image.size(), QSize(700, 700));
        QVERIFY(near(image.pixelColor(699, 699), {200, 40, 40}));
    }

    void aFileCutShortAnywhereIsTold() {
        // The end of a thumbnail inside the EXIF data is not the end of the picture.
        const QByteArray withThumbnail = withExif(noise(), "jpg", exifWith(1, true) + fileOf(filled(Qt::red), "jpg"));
        const QByteArray gif = QByteArray::fromBase64("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7");
        for (const QByteArray& file : {withThumbnail, fileOf(noise(), "jpg", true), fileOf(noise(), "png"),
                                       fileOf(noise(), "webp"), fileOf(noise(), "bmp"), gif}) {
            VERIFY_OK(checkPictureIsWhole(file));
            VERIFY_OK(checkPictureIsWhole(file + "a phone's video may follow"));
            for (qsizetype length = file.size() - 1; length > 4; length = length * 9 / 10)
                VERIFY_FAILS(checkPictureIsWhole(file.left(length), "cut"), "cut: The picture is cut short");
        }
    }

    void damageInTheMiddleIsTold() {
        QByteArray png = fileOf(noise(), "png");
        png[5000] = static_cast<char>(png[5000] ^ 1);
        VERIFY_FAILS(checkPictureIsWhole(png), "damaged");
        VERIFY_FAILS(checkPictureIsWhole(fileOf(noise(), "jpg").replace(9000, 4096, png.mid(9000, 4096))),
                     "The picture is");
    }

    void aStoredPictureLosesItsComments() {
        for (QImage image : {filled(Qt::red), filled(Qt::transparent, {9, 9}, QImage::Format_ARGB32)}) {
            image.setText("Source", "/home/ada/a.png");
            QVERIFY(fileOf(image, "jpg").contains("/home/ada"));
            QVERIFY(!encodePicture(image).contains("/home/ada"));
        }
    }

    void onlyOrbatsOwnUntouchedPicturesAreReplaced() {
        const test::ScratchFolder folder;
        for (const QString name : {"a.png", "a.jpg"}) {
            const QString path = folder.path(name);
            VERIFY_OK(writePicture(filled(Qt::red), path));
            VERIFY_OK(writePicture(filled(Qt::blue), path));
            VERIFY_OK(checkPictureIsWhole(folder.read(name)));
            QImage retouched(path);
            QVERIFY(near(retouched.pixelColor(0, 0), Qt::blue));
            retouched.setPixelColor(0, 0, Qt::green);
            QVERIFY(retouched.save(path));
            const QByteArray users = folder.read(name);
            VERIFY_FAILS(writePicture(filled(Qt::red), path), "did not make this picture");
            QCOMPARE(folder.read(name), users);
        }
    }
};

ORBAT_TEST(PicturesTest)

} // namespace orbat

#include "pictures_test.moc"
