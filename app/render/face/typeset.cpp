#include "app/render/face/typeset.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QRegularExpression>

#include "core/cards/markup.h"
#include <algorithm>
#include <set>

namespace orbat {
namespace {

constexpr double capitalHeight = 0.71;
constexpr double lineSpacing = 1.17;
constexpr double paragraphSpacing = 0.3;
constexpr double narrowest = 0.85;
constexpr double smallestLine = 0.6;
/// Far more than a card or page holds, so that a huge text costs no more than a long one.
constexpr qsizetype mostCharacters = 6000;

/// Qt fakes a missing bold by thickening glyphs after scaling them, which turns small text into blots.
QFont::Weight realWeight(const QString& family, QFont::Weight wanted) {
    if (wanted == QFont::Normal || family.startsWith(u"Roboto"))
        return wanted;
    const QStringList styles = QFontDatabase::styles(family);
    const auto isBold = [&](const QString& style) { return QFontDatabase::bold(family, style); };
    return styles.isEmpty() || std::any_of(styles.begin(), styles.end(), isBold) ? wanted : QFont::Normal;
}

/// The fallback font of East Asian scripts has no bold either.
void keepIdeographsRegular(QTextLayout& layout) {
    static const QRegularExpression eastAsian(
        QStringLiteral(R"([\x{2E80}-\x{D7FF}\x{F900}-\x{FFEF}\x{20000}-\x{3FFFF}]+)"));
    QList<QTextLayout::FormatRange> formats = layout.formats();
    for (const QRegularExpressionMatch& run : eastAsian.globalMatch(layout.text())) {
        formats.append({static_cast<int>(run.capturedStart()), static_cast<int>(run.capturedLength()), {}});
        formats.last().format.setFont(layout.font());
        formats.last().format.setFontWeight(QFont::Normal);
    }
    if (!formats.isEmpty())
        layout.setFormats(formats);
}

/// Qt lays it out for the screen, whatever it is painted on. That does no harm, as the font's size is in pixels.
QTextLine layOutLine(QTextLayout& layout) {
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::NoWrap);
    keepIdeographsRegular(layout);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

/// A paragraph's characters and formats. An icon is a widened no-break space.
struct StyledText {
    const QFont& font;
    const Paragraph& paragraph;
    QString text{};
    QList<QTextLayout::FormatRange> formats{};
    std::vector<std::pair<int, QString>> icons{};

    void add(const QString& part, bool isLead) {
        for (const TextRun& run :
             paragraph.marked ? styledRuns(part.toStdString()) : std::vector<TextRun>{{part.toStdString()}}) {
            const auto start = static_cast<int>(text.size());
            text += run.icon.empty() ? QString::fromStdString(run.text) : QString(QChar::Nbsp);
            if (text.size() == start || (!isLead && !run.bold && !run.italic && run.icon.empty()))
                continue;
            QFont own = font;
            own.setItalic(run.italic != (paragraph.aside && !isLead));
            if (isLead || run.bold)
                own.setWeight(realWeight(font.families().first(), QFont::Bold));
            if (!run.icon.empty()) {
                own.setLetterSpacing(QFont::AbsoluteSpacing, font.pixelSize() * 0.85);
                icons.emplace_back(start, QString::fromStdString(run.icon));
            }
            formats.append({start, static_cast<int>(text.size()) - start, {}});
            formats.last().format.setFont(own);
        }
    }
};

} // namespace

QFont scalableFont(const std::string& family, int size, QFont::Weight weight) {
    QFont font;
    font.setFamilies({QString::fromStdString(family), QStringLiteral("Roboto"), QStringLiteral("DejaVu Sans"),
                      QStringLiteral("Droid Sans Fallback")});
    font.setPixelSize(std::max(size, 1));
    font.setWeight(realWeight(font.families().first(), weight));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any letter spacing turns ligatures off, which would hide "Rifle" from a search of the PDF.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return font;
}

double textWidth(const QString& text, const QFont& font) {
    QTextLayout layout(text.left(mostCharacters), font);
    return layOutLine(layout).naturalTextWidth();
}

QStringList lettersWithoutGlyph(const QString& text, const QFont& font) {
    const auto showsABox = [&](const QString& part) {
        QTextLayout layout(part, font);
        return std::ranges::any_of(layOutLine(layout).glyphRuns(),
                                   [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
    };
    const QString shown = text.left(mostCharacters).simplified();
    if (std::ranges::all_of(shown, [](QChar character) { return character.unicode() < 0x80; }) || !showsABox(shown))
        return {};
    QStringList missing;
    std::set<char32_t> seen;
    for (const char32_t code : shown.toUcs4()) {
        if (const QString letter = QString::fromUcs4(&code, 1); seen.insert(code).second && showsABox(letter))
            missing << letter;
    }
    return missing;
}

bool drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment) {
    const double mostWidth = area.width() / (narrowest * smallestLine);
    QTextLayout layout(text.left(mostCharacters).simplified(), font);
    QTextLine line = layOutLine(layout);
    const bool complete = line.naturalTextWidth() <= mostWidth;
    if (!complete) {
        layout.clearFormats();
        layout.setText(QFontMetricsF(font).elidedText(layout.text(), Qt::ElideRight, mostWidth));
        line = layOutLine(layout);
    }
    if (line.naturalTextWidth() <= 0)
        return complete;

    const double across = std::min(1.0, area.width() / line.naturalTextWidth());
    const double down = std::min(1.0, across / narrowest);
    const double spare = area.width() - line.naturalTextWidth() * across;
    const double indent = alignment & Qt::AlignRight ? spare : alignment & Qt::AlignHCenter ? spare / 2 : 0;
    const QTransform before = painter.transform();
    const QPen pen = painter.pen();
    painter.translate(area.left() + indent, area.center().y() + font.pixelSize() * down * capitalHeight / 2);
    painter.scale(across, down);
    painter.setPen(color);
    line.draw(&painter, {0, -line.ascent()});
    painter.setPen(pen);
    painter.setTransform(before);
    return complete;
}

TextBlock::TextBlock(const std::vector<Paragraph>& paragraphs, const QFont& font, double width, Qt::Alignment alignment)
    : m_leading(font.pixelSize() * lineSpacing) {
    QTextOption option(alignment);
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    qsizetype room = mostCharacters;
    for (const Paragraph& paragraph : paragraphs) {
        const qsizetype length = paragraph.lead.size() + paragraph.text.size();
        m_complete = m_complete && length <= room;
        StyledText styled{font, paragraph};
        styled.add(paragraph.lead.left(room), true);
        styled.add(paragraph.text.left(std::max<qsizetype>(0, room - paragraph.lead.size())), false);
        room -= std::min(room, length);
        if (styled.text.isEmpty())
            continue;

        QFont paragraphFont = font;
        paragraphFont.setItalic(paragraph.aside);
        auto layout = std::make_unique<QTextLayout>(styled.text.replace('\n', QChar::LineSeparator), paragraphFont);
        layout->setTextOption(option);
        layout->setCacheEnabled(true);
        layout->setFormats(styled.formats);
        keepIdeographsRegular(*layout);

        m_height += m_paragraphs.empty() ? 0 : font.pixelSize() * paragraphSpacing;
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            // Baselines stay evenly spaced when a fallback font has a taller line.
            line.setPosition({0, m_height + font.pixelSize() * 0.93 - line.ascent()});
            m_height += m_leading;
        }
        layout->endLayout();
        m_paragraphs.push_back({std::move(layout), paragraph.aside, std::move(styled.icons)});
    }
}

QStringList TextBlock::missingLetters() const {
    QStringList missing;
    for (const Set& paragraph : m_paragraphs)
        missing << lettersWithoutGlyph(paragraph.layout->text(), paragraph.layout->font());
    return missing;
}

bool TextBlock::draw(QPainter& painter, const QRectF& area, const QColor& ink, const QColor& faint,
                     const IconPainter& drawIcon) const {
    const QPen pen = painter.pen();
    bool complete = m_complete;
    for (const Set& paragraph : m_paragraphs) {
        painter.setPen(paragraph.aside ? faint : ink);
        for (int i = 0; i < paragraph.layout->lineCount(); ++i) {
            const QTextLine line = paragraph.layout->lineAt(i);
            if (line.y() + line.ascent() + m_leading * 0.15 > area.height()) {
                complete = false;
                continue;
            }
            line.draw(&painter, area.topLeft());
            const double side = m_leading / lineSpacing;
            for (const auto& [place, name] : paragraph.icons) {
                if (drawIcon && place >= line.textStart() && place < line.textStart() + line.textLength()) {
                    const QPointF centre((line.cursorToX(place) + line.cursorToX(place + 1)) / 2,
                                         line.y() + line.ascent() - side * capitalHeight / 2);
                    drawIcon(name, {area.topLeft() + centre - QPointF(side, side) / 2, QSizeF(side, side)},
                             painter.pen().color());
                }
            }
        }
    }
    painter.setPen(pen);
    return complete;
}

} // namespace orbat
