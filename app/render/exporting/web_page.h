#pragma once

#include "app/render/card_painter.h"

namespace orbat {

/// The most faces that go into one page.
inline constexpr int mostFacesInPage = 3000;

/// A page that needs no other file. It forbids the browser to load anything, or to run any script but its own.
class WebPage {
public:
    explicit WebPage(const QString& title);

    /// `html` is markup. Any text that a user wrote must go through `escaped`.
    WebPage& operator<<(const QString& html);
    static QString escaped(const QString& text) { return text.toHtmlEscaped(); }
    /// The face as a picture inside the page, with the card's full text for those who cannot see it.
    void addFace(CardPainter& painter, const Card& card);

    [[nodiscard]] QByteArray finish() &&;

private:
    QByteArray m_html;
};

} // namespace orbat
