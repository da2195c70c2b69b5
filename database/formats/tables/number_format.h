#pragma once

#include <QDate>
#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// One of Excel's format codes, such as `0%`, `000` or `d mmm yyyy`. An xlsx stores only the number and the code.
/// Separators and the names of months are English, since the file does not say how its author's computer showed them.
class NumberFormat {
public:
    explicit NumberFormat(std::string_view code = "General");
    /// One of the formats that a file names only by their number.
    static NumberFormat builtIn(std::int64_t id);

    /// A date counts the days since `epoch`.
    [[nodiscard]] std::string show(double number, QDate epoch) const;
    /// False for dates, times and percentages, whose stored number is not the one shown.
    [[nodiscard]] bool showsAmount() const;

    struct Piece {
        /// The code's own character in lower case, `n` for minutes, `g` for General, or `"` for literal text.
        char kind = '"';
        std::string text{};
    };
    /// A code has one for positive numbers, then maybe others for negative ones and for zero.
    struct Section {
        std::vector<Piece> pieces{};
        std::string comparison{}; // Of a condition such as `[>=100]`.
        double threshold = 0;
        bool isMoment = false;
    };

private:
    std::vector<Section> m_sections;
};

/// As a spreadsheet shows a number with no format: 0.30000000000000004 is "0.3".
std::string generalNumber(double number);

} // namespace orbat
