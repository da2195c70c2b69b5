#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QTextLayout>

#include <functional>
#include <memory>
#include <vector>

class QPainter;

/// Text that is measured without hinting, so that it breaks and fits alike at every size and on every device.
namespace orbat {

/// `size` is in the painter's units. Falls back to fonts that cover Cyrillic, Polish and Japanese.
QFont scalableFont(const std::string& family, int size, QFont::Weight weight = QFont::Normal);

double textWidth(const QString& text, const QFont& font);

/// The different characters of a text that neither the font nor any fallback has, and that are drawn as boxes.
QStringList lettersWithoutGlyph(const QString& text, const QFont& font);

/// One line, centred on its capitals' height. A long one is narrowed, then shrunk; false if it had to be cut short too.
bool drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft);

struct Paragraph {
    QString lead{}; // In bold, before the text.
    QString text{};
    bool aside = false;  // In italics and the fainter colour.
    bool marked = false; // A designer wrote it, so it may have bold, italics and icons.
};

/// Paragraphs broken into lines of one width.
class TextBlock {
public:
    TextBlock(const std::vector<Paragraph>& paragraphs, const QFont& font, double width,
              Qt::Alignment alignment = Qt::AlignLeft);

    [[nodiscard]] double height() const { return m_height; }
    [[nodiscard]] bool fits(double height) const { return m_complete && m_height <= height; }
    [[nodiscard]] QStringList missingLetters() const;
    using IconPainter = std::function<void(const QString& name, const QRectF& area, const QColor& ink)>;
    /// Draws the lines that fit, from the top; false if some did not.
    bool draw(QPainter& painter, const QRectF& area, const QColor& ink, const QColor& faint,
              const IconPainter& drawIcon = {}) const;

private:
    struct Set {
        std::unique_ptr<QTextLayout> layout;
        bool aside;
        std::vector<std::pair<int, QString>> icons; // Each by the place of the space that is kept for it.
    };
    std::vector<Set> m_paragraphs;
    double m_height = 0;
    double m_leading;
    bool m_complete = true;
};

} // namespace orbat
