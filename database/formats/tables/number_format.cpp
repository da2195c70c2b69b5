#include "database/formats/tables/number_format.h"

#include <QLocale>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <utility>

namespace orbat {
namespace {

using Piece = NumberFormat::Piece;
using Pieces = std::span<const Piece>;
using Section = NumberFormat::Section;

bool isDigitPlace(const Piece& piece) {
    return piece.kind == '0' || piece.kind == '#' || piece.kind == '?';
}

bool isMomentPiece(const Piece& piece) {
    return std::string_view("ymndhs").find(piece.kind) != std::string_view::npos;
}

std::size_t indexOfKind(Pieces pieces, char kind) {
    return static_cast<std::size_t>(std::ranges::find(pieces, kind, &Piece::kind) - pieces.begin());
}

void addPiece(Section& section, const QString& token) {
    static const QRegularExpression condition(QStringLiteral(R"(^\[([<>=]+)(.*)\]$)"));
    static const QRegularExpression coded(
        QStringLiteral(R"(^\[?([ymdhs])\1*\]?$|^(general|a.?/p.?|e[+-]|[0#?.,%/])$)"));
    const QString lower = token.toLower();
    if (const QRegularExpressionMatch match = condition.match(token); match.hasMatch()) {
        section.comparison = match.captured(1).toStdString();
        section.threshold = match.captured(2).toDouble();
    } else if (lower.contains(coded)) {
        section.pieces.push_back({lower[lower.startsWith(u'[') ? 1 : 0].toLatin1(), lower.toStdString()});
    } else if (token == u"@") {
        section.pieces.push_back({'g'});
    } else if (token.startsWith(u"[$")) { // A currency, then its country.
        section.pieces.push_back({'"', token.mid(2, token.size() - 3).section(u'-', 0, 0).toStdString()});
    } else if (!QStringView(u"[_*").contains(token.front())) { // Colours and padding are not text.
        const QString text =
            token.startsWith(u'"') ? token.mid(1, token.size() - 2) : token.mid(token.startsWith(u'\\') ? 1 : 0);
        section.pieces.push_back({'"', text.toStdString()});
    }
}

/// "m" is the month, unless it follows hours or comes before seconds.
void findMinutes(Section& section) {
    Piece* before = nullptr;
    for (Piece& piece : section.pieces) {
        if (!isMomentPiece(piece))
            continue;
        if (piece.kind == 'm' &&
            (piece.text.front() == '[' || (piece.text.size() <= 2 && before && before->kind == 'h')))
            piece.kind = 'n';
        if (piece.kind == 's' && before && before->kind == 'm' && before->text.size() <= 2)
            before->kind = 'n';
        before = &piece;
    }
    section.isMoment = before != nullptr;
}

/// Several times as fast as `QByteArray::number`, and a sheet may have millions of numbers.
std::string digitsOf(double number, std::chars_format format, int precision) {
    std::array<char, 600> text; // The largest number, with as many places as a format can have.
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format, precision).ptr};
}

std::string padded(std::int64_t number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string showMoment(Pieces pieces, double days, QDate epoch) {
    constexpr std::int64_t secondsADay = 86'400;
    const auto decimals =
        static_cast<std::size_t>(std::min<std::ptrdiff_t>(std::ranges::count(pieces, '0', &Piece::kind), 3));
    const std::int64_t ticksASecond = std::llround(std::pow(10, decimals));
    const double wholeDays = std::floor(days);
    const std::int64_t ticks = std::llround((days - wholeDays) * static_cast<double>(secondsADay * ticksASecond));
    const std::int64_t seconds = ticks / ticksASecond % secondsADay;
    const std::int64_t day = std::llround(wholeDays) + ticks / ticksASecond / secondsADay;
    const QDate date = epoch.addDays(day);
    const bool twelveHours = indexOfKind(pieces, 'a') < pieces.size();
    const std::string fraction = padded(ticks % ticksASecond, decimals);
    std::size_t nextDecimal = 0;
    std::string shown;
    for (const Piece& piece : pieces) {
        const std::size_t length = piece.text.size();
        const std::int64_t unit = piece.kind == 'h' ? 3600 : piece.kind == 'n' ? 60 : 1;
        const auto name = length == 3 ? QLocale::ShortFormat : QLocale::LongFormat;
        if (isMomentPiece(piece) && piece.text.front() == '[') // Time that has passed, which may be more than a day.
            shown += padded((day * secondsADay + seconds) / unit, length - 2);
        else if (piece.kind == 'y')
            shown += length > 2 ? padded(date.year(), 4) : padded(date.year() % 100, 2);
        else if (piece.kind == 'm')
            shown +=
                length > 2 ? QLocale::c().monthName(date.month(), name).toStdString() : padded(date.month(), length);
        else if (piece.kind == 'd')
            shown +=
                length > 2 ? QLocale::c().dayName(date.dayOfWeek(), name).toStdString() : padded(date.day(), length);
        else if (piece.kind == 'h')
            shown += padded(twelveHours ? (seconds / unit + 11) % 12 + 1 : seconds / unit, length);
        else if (piece.kind == 'n' || piece.kind == 's')
            shown += padded(seconds / unit % 60, length);
        else if (piece.kind == 'a')
            shown += std::string(seconds < secondsADay / 2 ? "AM" : "PM", length > 3 ? 2 : 1);
        else if (piece.kind == '0')
            shown += nextDecimal < decimals ? fraction[nextDecimal++] : '0';
        else
            shown += piece.text;
    }
    return shown;
}

/// For `# ?/?` and `?/8`: the nearest fraction whose denominator has no more digits, or is the one written.
std::string showFraction(Pieces pieces, std::size_t slash, double number) {
    std::string below;
    for (const Piece& piece : pieces.subspan(slash + 1))
        below += piece.text;
    const int fixed = QByteArray::fromStdString(below).trimmed().toInt();
    const double most = std::pow(10, std::ranges::count_if(pieces.subspan(slash), isDigitPlace)) - 1;
    const bool mixed = std::ranges::any_of(pieces.first(slash), [](const Piece& piece) { return piece.text == " "; });
    double denominator = std::max(fixed, 1);
    // The denominators of a continued fraction.
    for (double earlier = 0, rest = number - std::floor(number); fixed <= 0 && rest > 1e-9;
         rest = 1 / rest - std::floor(1 / rest + 1e-9)) {
        const double next = std::floor(1 / rest + 1e-9) * denominator + earlier;
        if (next > most)
            break;
        earlier = std::exchange(denominator, next);
    }
    const double numerator = std::round(number * denominator);
    const double whole = mixed ? std::floor(numerator / denominator) : 0;
    if (mixed && numerator == whole * denominator)
        return generalNumber(whole);
    return (whole > 0 ? generalNumber(whole) + ' ' : "") + generalNumber(numerator - whole * denominator) + '/' +
           generalNumber(denominator);
}

/// Fills the places from the right. The first place takes all the digits that are left.
std::string showWholePart(Pieces pieces, std::string digits, bool grouped) {
    const auto first = std::ranges::find_if(pieces, isDigitPlace);
    std::string reversed;
    int written = 0;
    const auto write = [&](char digit) {
        if (grouped && written > 0 && written % 3 == 0)
            reversed += ',';
        reversed += digit;
        ++written;
    };
    for (auto piece = pieces.end(); piece != pieces.begin();) {
        if (!isDigitPlace(*--piece)) {
            if (piece->kind != ',')
                reversed.append(piece->text.rbegin(), piece->text.rend());
        } else if (digits.empty()) {
            if (piece->kind == '0')
                write('0');
        } else {
            do {
                write(digits.back());
                digits.pop_back();
            } while (piece == first && !digits.empty());
        }
    }
    return std::string(reversed.rbegin(), reversed.rend()) + digits;
}

std::string showDecimal(Pieces pieces, double number) {
    const std::size_t exponent = indexOfKind(pieces, 'e');
    const std::size_t point = std::min(indexOfKind(pieces, '.'), exponent);
    const auto places = static_cast<int>(std::ranges::count_if(pieces.subspan(point, exponent - point), isDigitPlace));
    if (exponent < pieces.size())
        return QByteArray::number(number, 'E', places).toStdString();
    bool grouped = false;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const bool afterDigit = pieces[index].kind == ',' && std::ranges::any_of(pieces.first(index), isDigitPlace);
        const bool beforeDigit = index + 1 < pieces.size() && isDigitPlace(pieces[index + 1]);
        grouped = grouped || (afterDigit && beforeDigit);
        number *= pieces[index].kind == '%' ? 100 : afterDigit && !beforeDigit ? 0.001 : 1; // `0,` shows thousands.
    }
    // Halves round up, though 1.005 is stored as a little less.
    const double nudged = number == std::floor(number) ? number : number * (1 + 4e-16);
    const std::string digits = digitsOf(nudged, std::chars_format::fixed, places);
    const std::string whole = digits.substr(0, digits.find('.'));
    std::string shown = showWholePart(pieces.first(point), whole == "0" ? "" : whole, grouped);
    std::size_t next = whole.size() + 1;
    for (const Piece& piece : pieces.subspan(point)) {
        if (!isDigitPlace(piece))
            shown += piece.kind == ',' ? "" : piece.text;
        else if (next < digits.size() &&
                 (piece.kind == '0' || digits.find_first_not_of('0', next) != std::string::npos))
            shown += digits[next++];
    }
    return shown;
}

std::string showAmount(Pieces pieces, double number) {
    if (std::ranges::none_of(pieces, isDigitPlace)) {
        std::string shown;
        for (const Piece& piece : pieces)
            shown += piece.kind == 'g' ? generalNumber(number) : piece.text;
        return shown;
    }
    const std::size_t slash = indexOfKind(pieces, '/');
    const bool isFraction = slash > 0 && slash < pieces.size() && isDigitPlace(pieces[slash - 1]);
    return isFraction ? showFraction(pieces, slash, number) : showDecimal(pieces, number);
}

} // namespace

NumberFormat::NumberFormat(std::string_view code) : m_sections(1) {
    static const QRegularExpression token(
        QStringLiteral(R"("[^"]*"|[\\_*].|\[[^\]]*\]|General|AM/PM|A/P|E[+-]|([ymdhs])\1*|.)"),
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longestCode = 255; // As in Excel.
    const QString text =
        code.empty() || code.size() > longestCode ? QStringLiteral("General") : QString::fromUtf8(QByteArrayView(code));
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.capturedView() == u";")
            m_sections.emplace_back();
        else
            addPiece(m_sections.back(), match.captured());
    }
    m_sections.resize(std::min<std::size_t>(m_sections.size(), 3)); // The fourth is for text, as is a last `@`.
    if (m_sections.size() > 1 && text.endsWith(u";@") && text.count(u';') < 3)
        m_sections.pop_back();
    std::ranges::for_each(m_sections, findMinutes);
}

NumberFormat NumberFormat::builtIn(std::int64_t id) {
    // 14 and 22, like the East Asian dates, look as each computer's settings say, so here they follow ISO 8601.
    // clang-format off
    static const QMap<std::int64_t, std::string_view> codes{
        {1, "0"}, {2, "0.00"}, {3, "#,##0"}, {4, "#,##0.00"}, {9, "0%"}, {10, "0.00%"}, {11, "0.00E+00"},
        {12, "# ?/?"}, {13, "# ?\?/??"}, {14, "yyyy-mm-dd"}, {15, "d-mmm-yy"}, {16, "d-mmm"}, {17, "mmm-yy"},
        {18, "h:mm AM/PM"}, {19, "h:mm:ss AM/PM"}, {20, "h:mm"}, {21, "h:mm:ss"}, {22, "yyyy-mm-dd hh:mm"},
        {32, "h:mm"}, {33, "h:mm:ss"}, {37, "#,##0;(#,##0)"}, {38, "#,##0;(#,##0)"}, {39, "#,##0.00;(#,##0.00)"},
        {40, "#,##0.00;(#,##0.00)"}, {45, "mm:ss"}, {46, "[h]:mm:ss"}, {47, "mm:ss.0"}, {48, "##0.0E+0"}};
    // clang-format on
    const bool eastAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return NumberFormat(codes.value(id, eastAsianDate ? "yyyy-mm-dd" : "General"));
}

std::string NumberFormat::show(double number, QDate epoch) const {
    constexpr double lastDay = 2'958'465; // In the year 9999.
    const auto applies = [&](std::size_t index) {
        const Section& section = m_sections[index];
        if (!section.comparison.empty())
            return section.comparison.find(number < section.threshold   ? '<'
                                           : number > section.threshold ? '>'
                                                                        : '=') != std::string::npos;
        return index == 1 ? number < 0 : number > 0 || (number == 0 && m_sections.size() == 2);
    };
    std::size_t index = 0;
    while (index + 1 < m_sections.size() && !applies(index))
        ++index;
    const Section& section = m_sections[index];
    if (!std::isfinite(number) || (section.isMoment && std::abs(number) > lastDay))
        return generalNumber(number);
    if (section.isMoment)
        return showMoment(section.pieces, number, epoch);
    const bool hasOwnSign = index == 1 && m_sections.front().comparison.empty();
    const std::string shown = showAmount(section.pieces, std::abs(number));
    return number < 0 && !hasOwnSign && shown.find_first_of("123456789") != std::string::npos ? '-' + shown : shown;
}

bool NumberFormat::showsAmount() const {
    const Section& section = m_sections.front();
    return !section.isMoment && indexOfKind(section.pieces, '%') == section.pieces.size();
}

std::string generalNumber(double number) {
    constexpr int significantDigits = 15;
    const bool plainInteger = number == std::floor(number) && std::abs(number) < 1e15;
    return plainInteger ? std::to_string(std::llround(number))
                        : digitsOf(number, std::chars_format::general, significantDigits);
}

} // namespace orbat
