#pragma once

#include "app/desktop/shell/desk.h"
#include "core/cards/fields/field.h"

#include <QWidget>

class QAction;
class QDoubleSpinBox;
class QMimeData;

namespace orbat {

class FramedFace;

/// The live face of the card being edited, which takes dropped pictures, and the buttons for its art.
class ArtPanel : public QWidget {
    Q_OBJECT

public:
    ArtPanel(Desk& desk, QWidget* parent);

    void setCard(const Card& card);

Q_SIGNALS:
    /// The card with another picture, which is in the library by now, or another bleed or framing.
    void pictureChanged(const orbat::Card& card);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A picture of the whole card hides the art, so it is the one to work on.
    [[nodiscard]] Field shownField() const { return m_card.face.empty() ? Field::Art : Field::Face; }
    QWidget* makeBleedRow();
    void choose();
    void take(const QMimeData* data);
    void setFraming(const Framing& framing);
    void store(const Result<QByteArray>& bytes);
    void setPicture(const std::string& key);

    Desk& m_desk;
    Card m_card;
    FramedFace* m_face;
    QAction* m_wholeFace = nullptr;
    QDoubleSpinBox* m_bleed = nullptr;
    QList<QAction*> m_needPicture;
};

} // namespace orbat
