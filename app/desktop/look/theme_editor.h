#pragma once

#include "app/desktop/look/theme_draft.h"
#include "app/render/card_painter.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QListWidget;
class QTabWidget;

namespace orbat {

class BoxCanvas;
struct Desk;

/// Designs a set's theme on its own cards. Saving is one step of the cards' undo. It deletes itself when closed.
class ThemeEditor : public QDialog {
    Q_OBJECT

public:
    ThemeEditor(Desk& desk, std::string setId, QWidget* parent);
    ~ThemeEditor() override;

    [[nodiscard]] ThemeDraft& draft() { return m_draft; }

    void accept() override;
    void reject() override;

private:
    QLayout* buildTools();
    QWidget* buildFaces();
    QWidget* buildTabs();
    void startFrom(const Result<std::string>& theme);
    void showSelection();
    void showSample();
    /// One at a time, so that none of them holds up a drag.
    void paintNextThumbnail();
    [[nodiscard]] Card sampleOf(Kind kind) const;
    /// As a set's `theme`.
    [[nodiscard]] Result<std::string> storedForm() const;

    Desk& m_desk;
    std::string m_setId;
    CataloguePtr m_catalogue;
    Theme m_original;
    ThemeDraft m_draft;
    CardPainter m_painter;
    std::map<Kind, std::vector<const Card*>> m_cards; // Those that a frame shows on, the ones with art first.
    std::optional<std::optional<Kind>> m_shownKind;
    QTimer m_thumbnails;
    int m_nextThumbnail = 0;

    QListWidget* m_faces;
    BoxCanvas* m_canvas;
    QComboBox* m_sample;
    QTabWidget* m_tabs;
};

} // namespace orbat
