#include "app/render/face/typeset.h"

#include <QFontMetricsF>
#include <QPainter>

namespace orbat {
namespace {

constexpr double capitalHeight = 0.71;
constexpr double lineSpacing = 1.17;
constexpr double paragraphSpacing = 0.3;
constexpr double narrowest = 0.85;
constexpr double smallestLine = 0.6;
/// Far more than a card or page holds, so that a huge text costs no more than a long one.
constexpr qsizetype mostCharacters = 6000;

/// Laid out for the screen's resolution whatever the painter's device, which a font sized in pixels makes harmless.
QTextLine layOutLine(QTextLayout& layout) {
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

} // namespace

QFont scalableFont(const std::string& family, int size, QFont::Weight weight) {
    QFont font;
    font.setFamilies({QString::fromStdString(family), QStringLiteral("Roboto"), QStringLiteral("DejaVu Sans"),
                      QStringLiteral("Droid Sans Fallback")});
    font.setPixelSize(std::max(size, 1));
    font.setWeight(weight);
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

bool drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment) {
    const double mostWidth = area.width() / (narrowest * smallestLine);
    QTextLayout layout(text.left(mostCharacters).simplified(), font);
    QTextLine line = layOutLine(layout);
    const bool complete = line.naturalTextWidth() <= mostWidth;
    if (!complete) {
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
        QString text = paragraph.lead + paragraph.text;
        m_complete = m_complete && text.size() <= room;
        text.truncate(room);
        room -= text.size();
        if (text.isEmpty())
            continue;

        QFont paragraphFont = font;
        paragraphFont.setItalic(paragraph.aside);
        auto layout = std::make_unique<QTextLayout>(text.replace('\n', QChar::LineSeparator), paragraphFont);
        layout->setTextOption(option);
        layout->setCacheEnabled(true);
        if (!paragraph.lead.isEmpty()) {
            QTextLayout::FormatRange lead{0, static_cast<int>(paragraph.lead.size()), {}};
            lead.format.setFont(font);
            lead.format.setFontWeight(QFont::Bold);
            layout->setFormats({lead});
        }

        m_height += m_paragraphs.empty() ? 0 : font.pixelSize() * paragraphSpacing;
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            // Baselines stay evenly spaced when a fallback font has a taller line.
            line.setPosition({0, m_height + font.pixelSize() * 0.93 - line.ascent()});
            m_height += m_leading;
        }
        layout->endLayout();
        m_paragraphs.push_back({std::move(layout), paragraph.aside});
    }
}

bool TextBlock::draw(QPainter& painter, const QRectF& area, const QColor& ink, const QColor& faint) const {
    const QPen pen = painter.pen();
    bool complete = m_complete;
    for (const Set& paragraph : m_paragraphs) {
        painter.setPen(paragraph.aside ? faint : ink);
        for (int i = 0; i < paragraph.layout->lineCount(); ++i) {
            const QTextLine line = paragraph.layout->lineAt(i);
            if (line.y() + line.ascent() + m_leading * 0.15 <= area.height())
                line.draw(&painter, area.topLeft());
            else
                complete = false;
        }
    }
    painter.setPen(pen);
    return complete;
}

} // namespace orbat
