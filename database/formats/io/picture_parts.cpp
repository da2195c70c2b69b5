#include "database/formats/io/picture_parts.h"

#include <QtEndian>

#include <quazip/quacrc32.h>

#include <array>
#include <functional>

namespace orbat {
namespace {

constexpr QByteArrayView exifPrefix("Exif\0\0", 6);

/// Is given each part's type and data. A JPEG segment's type is its marker's second byte.
using PartVisitor = std::function<void(QByteArrayView type, QByteArrayView data)>;

Soundness walkJpeg(QByteArrayView file, const PartVisitor& visit) {
    constexpr uchar firstMarker = 0xC0;
    constexpr uchar firstRestart = 0xD0;
    constexpr uchar startOfImage = 0xD8;
    constexpr uchar endOfImage = 0xD9;
    int restarts = 0;
    for (qsizetype at = file.indexOf('\xFF', 2); at >= 0 && at + 1 < file.size(); at = file.indexOf('\xFF', at)) {
        const auto marker = static_cast<uchar>(file[++at]);
        if (marker == 0 || marker == 0xFF) // A byte of pixel data, or padding.
            continue;
        if (marker == endOfImage)
            return Soundness::Whole;
        if (marker < firstMarker || marker == startOfImage)
            return Soundness::Damaged;
        if (marker >= firstRestart && marker < startOfImage) { // These count from 0 to 7, over and over.
            if (marker != firstRestart + restarts++ % 8)
                return Soundness::Damaged;
            continue;
        }
        if (at + 3 > file.size())
            break;
        const qsizetype length = qFromBigEndian<quint16>(file.data() + at + 1);
        if (length < 2)
            return Soundness::Damaged;
        if (at + 1 + length > file.size())
            break;
        visit(file.sliced(at, 1), file.sliced(at + 3, length - 2));
        at += 1 + length;
        restarts = 0;
    }
    return Soundness::CutShort;
}

Soundness walkPng(QByteArrayView file, const PartVisitor& visit) {
    constexpr qsizetype framing = 12; // A chunk's length, type and checksum.
    for (qsizetype at = 8; at + framing <= file.size();) {
        const qsizetype length = qFromBigEndian<quint32>(file.data() + at);
        if (at + framing + length > file.size())
            break;
        const QByteArrayView type = file.sliced(at + 4, 4);
        if (type == "IEND")
            return Soundness::Whole;
        visit(type, file.sliced(at + 8, length));
        at += framing + length;
    }
    return Soundness::CutShort;
}

Soundness walkWebp(QByteArrayView file, const PartVisitor& visit) {
    constexpr qsizetype framing = 8; // A chunk's type and length.
    const qsizetype end = framing + qFromLittleEndian<quint32>(file.data() + 4);
    if (end > file.size())
        return Soundness::CutShort;
    for (qsizetype at = 12; at + framing <= end;) {
        const qsizetype length = qFromLittleEndian<quint32>(file.data() + at + 4);
        if (at + framing + length > end)
            return Soundness::Damaged;
        visit(file.sliced(at, 4), file.sliced(at + framing, length));
        at += framing + length + length % 2;
    }
    return Soundness::Whole;
}

Soundness walkGif(QByteArrayView file) {
    const auto byteAt = [&](qsizetype at) { return at < file.size() ? static_cast<uchar>(file[at]) : 0; };
    const auto paletteBytes = [](int flags) { return (flags & 0x80) != 0 ? 3 * (2 << (flags & 7)) : 0; };
    for (qsizetype at = 13 + paletteBytes(byteAt(10)); at < file.size(); ++at) {
        if (file[at] == ';')
            return Soundness::Whole;
        if (file[at] != ',' && file[at] != '!') // A frame, or an extension.
            return Soundness::Damaged;
        at += file[at] == ',' ? 11 + paletteBytes(byteAt(at + 9)) : 2;
        while (byteAt(at) != 0) // Blocks of data follow, each after its length.
            at += 1 + byteAt(at);
    }
    return Soundness::CutShort;
}

Soundness walkParts(QByteArrayView file, const PartVisitor& visit) {
    if (file.startsWith("\xFF\xD8"))
        return walkJpeg(file, visit);
    if (file.startsWith("\x89PNG"))
        return walkPng(file, visit);
    if (file.startsWith("GIF8"))
        return walkGif(file);
    if (file.size() < 12)
        return Soundness::CutShort;
    if (file.startsWith("BM")) // It states its own length.
        return qFromLittleEndian<quint32>(file.data() + 2) > file.size() ? Soundness::CutShort : Soundness::Whole;
    return file.startsWith("RIFF") ? walkWebp(file, visit) : Soundness::Damaged;
}

/// From 1 to 8 as EXIF numbers them, or 0. EXIF data is a TIFF file, whose first directory holds the orientation.
int orientationIn(QByteArrayView tiff) {
    constexpr quint16 orientationTag = 0x0112;
    constexpr qsizetype entryBytes = 12;
    if (tiff.size() < 8)
        return 0;
    const bool bigEndian = tiff.startsWith("MM");
    const auto read = [&]<class Number>(Number, qsizetype at) -> qsizetype {
        if (at + qsizetype{sizeof(Number)} > tiff.size())
            return 0;
        return bigEndian ? qFromBigEndian<Number>(tiff.data() + at) : qFromLittleEndian<Number>(tiff.data() + at);
    };
    const qsizetype directory = read(quint32{}, 4);
    for (qsizetype i = 0, entries = read(quint16{}, directory); i < entries; ++i) {
        const qsizetype entry = directory + 2 + i * entryBytes;
        if (read(quint16{}, entry) == orientationTag)
            return static_cast<int>(read(quint16{}, entry + 8));
    }
    return 0;
}

} // namespace

Soundness soundnessOf(QByteArrayView file) {
    bool checksumsAgree = true;
    const Soundness structure = walkParts(file, [&](QByteArrayView type, QByteArrayView data) {
        if (type != "IDAT" || !file.startsWith("\x89PNG"))
            return;
        const quint32 sum = QuaCrc32().calculate(QByteArray::fromRawData(type.data(), type.size() + data.size()));
        checksumsAgree = checksumsAgree && sum == qFromBigEndian<quint32>(data.data() + data.size());
    });
    return checksumsAgree ? structure : Soundness::Damaged;
}

QImageIOHandler::Transformations exifTransformation(QByteArrayView file) {
    QByteArrayView exif;
    walkParts(file, [&](QByteArrayView type, QByteArrayView data) {
        const bool prefixed = data.startsWith(exifPrefix);
        if (exif.isEmpty() && (type == "eXIf" || type == "EXIF" || (type == "\xE1" && prefixed)))
            exif = data.sliced(prefixed ? exifPrefix.size() : 0);
    });
    using Turn = QImageIOHandler;
    constexpr std::array turns{Turn::TransformationNone,
                               Turn::TransformationMirror,
                               Turn::TransformationRotate180,
                               Turn::TransformationFlip,
                               Turn::TransformationFlipAndRotate90,
                               Turn::TransformationRotate90,
                               Turn::TransformationMirrorAndRotate90,
                               Turn::TransformationRotate270};
    const int orientation = orientationIn(exif);
    return orientation >= 1 && orientation <= std::ssize(turns) ? turns[orientation - 1] : Turn::TransformationNone;
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& data) {
    const auto fourBytes = [](quint32 number) {
        QByteArray bytes(4, '\0');
        qToBigEndian(number, bytes.data());
        return bytes;
    };
    return fourBytes(static_cast<quint32>(data.size())) + type + data + fourBytes(QuaCrc32().calculate(type + data));
}

} // namespace orbat
