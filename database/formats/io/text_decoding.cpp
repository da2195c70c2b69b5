#include "database/formats/io/text_file.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

namespace orbat {
namespace {

// Where Windows-1252 differs from Latin-1: 0x80 to 0x9F.
constexpr std::array<char16_t, 32> windowsPunctuation{0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                                      0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD,
                                                      0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                      0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

unsigned byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

/// The length of the UTF-8 sequence of several bytes that `bytes` begins with; 0 if it is not one.
std::size_t sequenceLength(std::string_view bytes) {
    const unsigned lead = byteAt(bytes, 0);
    const std::size_t length = lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    if (length == 0 || bytes.size() < length)
        return 0;
    for (std::size_t i = 1; i < length; ++i) {
        if ((byteAt(bytes, i) & 0xC0U) != 0x80)
            return 0;
    }
    const unsigned second = byteAt(bytes, 1);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool outOfRange = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || outOfRange ? 0 : length;
}

struct ByteCensus {
    std::size_t sequences = 0; // Well-formed UTF-8.
    std::size_t strays = 0;
    std::size_t straysInRuns = 0; // The third or a later one in a row.
};

ByteCensus takeCensus(std::string_view bytes) {
    ByteCensus census;
    int run = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (byteAt(bytes, i) < 0x80) {
            run = 0;
        } else if (const std::size_t length = sequenceLength(bytes.substr(i))) {
            ++census.sequences;
            i += length - 1;
        } else {
            ++census.strays;
            census.straysInRuns += ++run >= 3 ? 1 : 0;
        }
    }
    return census;
}

std::string fromWindows1252(std::string_view bytes, bool keepSequences) {
    std::string text;
    text.reserve(bytes.size() + bytes.size() / 16);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const unsigned byte = byteAt(bytes, i);
        const std::size_t kept = byte < 0x80 ? 1 : keepSequences ? sequenceLength(bytes.substr(i)) : 0;
        if (kept > 0) {
            text += bytes.substr(i, kept);
            i += kept - 1;
            continue;
        }
        const unsigned character = byte < 0xA0 ? windowsPunctuation[byte - 0x80] : byte;
        if (character < 0x800) {
            text += static_cast<char>(0xC0U | character >> 6U);
        } else {
            text += static_cast<char>(0xE0U | character >> 12U);
            text += static_cast<char>(0x80U | (character >> 6U & 0x3FU));
        }
        text += static_cast<char>(0x80U | (character & 0x3FU));
    }
    return text;
}

std::optional<QStringConverter::Encoding> wideEncoding(std::string_view bytes) {
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (marked)
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;

    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    const std::size_t sample = std::min<std::size_t>(bytes.size(), 1024);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample; ++i)
        zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    if (zeros[1] > sample / 8 && zeros[0] <= zeros[1] / 8)
        return QStringConverter::Utf16LE;
    if (zeros[0] > sample / 8 && zeros[1] <= zeros[0] / 8)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

void unifyLineEnds(std::string& text) {
    if (text.find('\r') == std::string::npos)
        return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
            continue;
        }
        // Writing CR LF through a Windows text stream doubles the CR.
        const std::string_view rest = std::string_view(text).substr(i + 1);
        i += rest.starts_with("\r\n") ? 2 : rest.starts_with('\n') ? 1 : 0;
        text[kept++] = '\n';
    }
    text.resize(kept);
}

} // namespace

Result<std::string> decodeText(std::string_view bytes, const std::string& fileName) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    const Message saveAsUtf8 = msg("Files", "Save it as UTF-8 text.");
    std::string text;
    if (const auto encoding = wideEncoding(bytes)) {
        QStringDecoder decoder(*encoding);
        text = QString(decoder(QByteArrayView(bytes.data(), std::ssize(bytes)))).toStdString();
    } else if (bytes.find('\0') == std::string_view::npos) {
        while (bytes.starts_with(utf8Mark))
            bytes.remove_prefix(utf8Mark.size());
        const ByteCensus census = takeCensus(bytes);
        // Western text has an accent here and there; whole words of them are Cyrillic, Greek or the like.
        if (census.straysInRuns > census.strays / 3)
            return fail({fileName}, msg("Files", "The text is not in UTF-8, UTF-16 or Windows-1252."), saveAsUtf8);
        text = census.strays == 0 ? std::string(bytes) : fromWindows1252(bytes, census.sequences >= census.strays);
    } else {
        text = std::string(1, '\0');
    }
    if (text.find('\0') != std::string::npos)
        return fail({fileName}, msg("Files", "This is not a text file."), saveAsUtf8);
    if (text.ends_with('\x1A')) // The end-of-file mark of DOS tools.
        text.pop_back();
    unifyLineEnds(text);
    return text;
}

} // namespace orbat
