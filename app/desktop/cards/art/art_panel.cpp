#include "app/desktop/cards/art/art_panel.h"

#include "app/desktop/cards/art/crop_dialog.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "database/formats/io/pictures.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace orbat {
namespace {

QString droppedFile(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

} // namespace

ArtPanel::ArtPanel(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_face(new CardFace(desk.images, this)) {
    setAcceptDrops(true);
    m_face->setToolTip(tr("Drop a picture here to use it as art."));
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addStretch();
    const auto add = [&](const QString& iconName, const QString& text, auto triggered) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setObjectName(iconName + "Art");
        connect(action, &QAction::triggered, this, triggered);
        addAction(action);
        auto* button = new QToolButton(this);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(row->count() == 1 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        row->addWidget(button);
        return action;
    };
    add("picture", tr("Choose art…"), [this] { choose(); });
    add("paste", tr("Paste art"), [this] {
        take(QGuiApplication::clipboard()->mimeData());
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    m_needPicture << add("crop", tr("Crop art…"), [this] { crop(); });
    m_wholeFace = add("cards", tr("Use the picture as the whole face"), [this](bool whole) {
        Card card = m_card;
        (whole ? card.face : card.art) = std::exchange(whole ? card.art : card.face, {});
        Q_EMIT pictureChanged(card);
    });
    m_wholeFace->setCheckable(true);
    m_needPicture << m_wholeFace << add("delete", tr("Remove art"), [this] { setPicture({}); });
    row->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_face, 1);
    column->addLayout(row);
}

void ArtPanel::setCard(const Card& card) {
    m_card = card;
    m_face->setCard(card);
    m_wholeFace->setChecked(!card.face.empty());
    for (QAction* action : std::as_const(m_needPicture))
        action->setEnabled(!card.art.empty() || !card.face.empty());
}

void ArtPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasImage() || !droppedFile(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void ArtPanel::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    take(event->mimeData());
}

void ArtPanel::choose() {
    const QString folder = m_desk.settings.value("cards/artFolder").toString();
    const QString path =
        QFileDialog::getOpenFileName(this, {}, folder, tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.gif *.bmp)");
    if (path.isEmpty())
        return;
    m_desk.settings.setValue("cards/artFolder", QFileInfo(path).path());
    store(readPictureFile(path));
}

void ArtPanel::take(const QMimeData* data) {
    if (data != nullptr && !droppedFile(data).isEmpty())
        store(readPictureFile(droppedFile(data)));
    else if (const QImage image = data != nullptr ? qvariant_cast<QImage>(data->imageData()) : QImage();
             !image.isNull())
        store(encodePicture(image));
    else
        m_desk.navigator.tell(tr("Copy a picture first."));
}

void ArtPanel::crop() {
    const bool whole = shownField() == Field::Face;
    const Result<QImage> picture =
        m_desk.session.library().pictures().get(whole ? m_card.face : m_card.art).and_then([](const QByteArray& bytes) {
            return decodePicture(bytes);
        });
    if (!succeeded(picture, this, tr("The picture cannot be used")))
        return;
    if (CropDialog dialog(*picture, whole, this); dialog.exec() == QDialog::Accepted)
        store(encodePicture(dialog.cropped()));
}

void ArtPanel::store(const Result<QByteArray>& bytes) {
    const Result<std::string> key = bytes.and_then([this](const QByteArray& file) {
        return measurePicture(file).and_then([&](QSize) { return m_desk.session.library().pictures().add(file); });
    });
    if (succeeded(key, this, tr("The picture cannot be used")))
        setPicture(*key);
}

void ArtPanel::setPicture(const std::string& key) {
    Card card = m_card;
    (shownField() == Field::Face ? card.face : card.art) = key;
    Q_EMIT pictureChanged(card);
}

} // namespace orbat
