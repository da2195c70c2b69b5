#include "app/render/images/deck_picture.h"

#include "app/common/text.h"
#include "app/render/face/typeset.h"
#include "app/render/themes.h"
#include "core/cards/wording/names.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/made_pictures.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace orbat {
namespace {

constexpr QSize postedCard{315, 440};
constexpr QSize postedCell{339, 512};
constexpr int postedMargin = 48;
constexpr int postedHeader = 190;

struct Stack {
    std::shared_ptr<const Card> card;
    int copies;
};

std::vector<Stack> stacksOf(const Pile& pile, const Catalogue& catalogue) {
    std::vector<Stack> stacks;
    for (const DeckEntry& entry : mergedPile(pile))
        stacks.push_back({cardOfEntry(catalogue, entry), entry.count});
    std::ranges::stable_sort(stacks, naturalLess, [](const Stack& stack) { return fold(stack.card->name); });
    std::ranges::stable_sort(stacks, {},
                             [](const Stack& stack) { return std::pair(stack.card->kind, stack.card->cost.total()); });
    return stacks;
}

QString kindSummary(const std::vector<Stack>& stacks, int cards) {
    QStringList parts{worded(msgPlural("Printing", "%n card(s)").count(cards))};
    for (const Kind kind : allOf<Kind>()) {
        int copies = 0;
        for (const Stack& stack : stacks)
            copies += stack.card->kind == kind ? stack.copies : 0;
        if (copies > 0)
            parts << QStringLiteral("%1 %2").arg(worded(nameOf(kind))).arg(copies);
    }
    return parts.join("   ·   ");
}

} // namespace

Result<WrittenFiles> writeDeckPicture(const std::string& title, const Pile& pile, const QString& path,
                                      CardPainter& cards, Progress& progress) {
    if (!isNameOf(path, Content::Picture, Access::Write))
        return unknownExtension({displayName(path)}, extensionList({Content::Picture}, Access::Write));
    ORBAT_CHECK(checkPileSize(pile));
    ORBAT_CHECK(checkPictureDestination(path));
    if (isPictureOf(cards.themeOf(backSetOf(pile)), path))
        return fail({displayName(path)}, msg("Themes", "The theme uses this picture."),
                    msg("Files", "Choose another name."));
    const std::vector<Stack> stacks = stacksOf(pile, cards.catalogue());
    const int count = static_cast<int>(stacks.size());
    const int rows = std::max(1, qRound(std::sqrt(count / 2.6))); // About as wide as a screen.
    const int columns = std::max(3, (count + rows - 1) / rows);
    const int gutter = postedCell.width() - postedCard.width();
    const QSize size(2 * postedMargin + columns * postedCell.width() - gutter,
                     postedHeader + rows * postedCell.height() + postedMargin / 2);
    if (std::int64_t{size.width()} * size.height() > limits::picturePixels)
        return tooManyPixels(size);

    const Theme& theme = defaultTheme();
    QImage image(size, QImage::Format_RGB32);
    image.fill(theme.back.color);
    QPainter painter(&image);
    const int width = size.width() - 2 * postedMargin;
    drawLine(painter, QRect(postedMargin, 36, width, 80), qs(title), scalableFont(theme.titleFont, 76, QFont::Bold),
             theme.paper);
    drawLine(painter, QRect(postedMargin, 116, width, 50), kindSummary(stacks, countCards(pile)),
             scalableFont(theme.titleFont, 36), theme.back.ink);

    FaceWarnings warnings;
    progress.start(count);
    for (int i = 0; i < count; ++i, progress.advance()) {
        if (progress.cancelled())
            return cancelledFailure();
        const Card& card = *stacks[i].card;
        const QRect area(
            {postedMargin + i % columns * postedCell.width(), postedHeader + i / columns * postedCell.height()},
            postedCard);
        painter.drawImage(area, cardImage(postedCard, true, [&](QPainter& onCard, const QRectF& whole) {
                              warnings.add(card, cards.paintFace(onCard, whole, card, {0, false}));
                          }));
        drawLine(painter, QRect(area.left(), area.bottom() + 6, area.width(), 48),
                 QStringLiteral("×%1").arg(stacks[i].copies), scalableFont(theme.titleFont, 44, QFont::Bold),
                 theme.paper, Qt::AlignHCenter);
    }
    painter.end();
    return writePicture(image, path).map([&] { return WrittenFiles{{path}, warnings.problems()}; });
}

} // namespace orbat
