#include "app/render/print/page_choice.h"

#include <algorithm>

namespace orbat {

Result<std::vector<int>> PageChoice::among(int pageCount) const {
    std::vector<int> pages;
    for (int number = 1; number <= pageCount; ++number) {
        const Parity own = number % 2 == 1 ? Parity::Odd : Parity::Even;
        if ((ranges.isEmpty() || ranges.contains(number)) && (parity == Parity::Both || parity == own))
            pages.push_back(number - 1);
    }
    if (pages.empty())
        return fail(msg("Printing", "None of the chosen pages exists: the last page is %1.").arg(pageCount));
    if (reversed)
        std::ranges::reverse(pages);
    return pages;
}

bool PageChoice::takesAllOf(int pageCount) const {
    const Result<std::vector<int>> pages = among(pageCount);
    return pages && std::ssize(*pages) == pageCount;
}

Result<QPageRanges> parsePageRanges(const QString& text) {
    const QPageRanges ranges = QPageRanges::fromString(QString(text).remove(' ').replace(u'–', '-'));
    if (ranges.isEmpty())
        return fail(msg("Printing", "“%1” is not a list of pages, such as 1-3,7.").arg(text.toStdString()));
    return ranges;
}

} // namespace orbat
