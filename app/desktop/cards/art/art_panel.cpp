#include "app/desktop/cards/art/art_panel.h"

#include "app/common/text.h"
#include "app/desktop/cards/art/framed_face.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/card_limits.h"
#include "database/formats/io/pictures.h"

#include <QAction>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace orbat {
namespace {

constexpr double bleedStep = 0.5; // Millimetres. One step below 0 stands for no value.

QString droppedFile(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

} // namespace

ArtPanel::ArtPanel(Desk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk),
      m_face(new FramedFace(desk.images, desk.session.library().pictures().source(), this)) {
    setAcceptDrops(true);
    m_face->setToolTip(tr("Drop a picture here to use it as art. Drag to move it, and turn the wheel to zoom."));
    connect(m_face, &FramedFace::framed, this, [this](const CardRef& card, const Framing& framing) {
        if (card == m_card.ref())
            setFraming(framing);
    });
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
    const auto zoom = [this](int steps) {
        m_face->setFocus(); // So that the arrow keys move it.
        m_face->zoomBy(steps);
    };
    m_needPicture << add("add", tr("Zoom in on the art"), [zoom] { zoom(1); })
                  << add("remove", tr("Zoom out of the art"), [zoom] { zoom(-1); })
                  << add("crop", tr("Centre the art again"), [this] { setFraming({}); });
    m_wholeFace = add("cards", tr("Use the picture as the whole face"), [this](bool whole) {
        Card card = m_card;
        (whole ? card.face : card.art) = std::exchange(whole ? card.art : card.face, {});
        card.faceBleed.reset();
        card.framing = {};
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
    column->addWidget(makeBleedRow(), 0, Qt::AlignHCenter);
}

QWidget* ArtPanel::makeBleedRow() {
    auto* holder = new QWidget(this);
    holder->setToolTip(
        tr("How much bleed the picture already has on each side. Orbat knows the print shops' sizes by itself."));
    m_bleed = new QDoubleSpinBox(holder);
    m_bleed->setObjectName("faceBleed");
    m_bleed->setAccessibleName(worded(nameOf(Field::FaceBleed)));
    m_bleed->setDecimals(3);
    m_bleed->setRange(-bleedStep, cardLimits::bleed);
    m_bleed->setSingleStep(bleedStep);
    m_bleed->setSuffix(tr(" mm"));
    m_bleed->setSpecialValueText(tr("Automatic"));
    m_bleed->setKeyboardTracking(false);
    connect(m_bleed, &QDoubleSpinBox::valueChanged, this, [this](double millimetres) {
        Card card = m_card;
        card.faceBleed = millimetres >= 0 ? std::optional(millimetres) : std::nullopt;
        Q_EMIT pictureChanged(card);
    });
    QLabel* label = makeLabel(m_bleed->accessibleName(), TextStyle::Muted);
    label->setWordWrap(false);
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_bleed);
    return holder;
}

void ArtPanel::setCard(const Card& card) {
    m_card = card;
    m_face->setCard(card);
    m_wholeFace->setChecked(!card.face.empty());
    m_bleed->parentWidget()->setVisible(!card.face.empty());
    const QSignalBlocker quiet(m_bleed);
    m_bleed->setValue(card.faceBleed.value_or(m_bleed->minimum()));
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
    const QString path = QFileDialog::getOpenFileName(this, {}, folder, filterToOpen({Content::Picture}));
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

void ArtPanel::store(const Result<QByteArray>& bytes) {
    const Result<std::string> key = bytes.and_then([this](const QByteArray& file) {
        return measurePicture(file).and_then([&](QSize) { return m_desk.session.library().pictures().add(file); });
    });
    if (succeeded(key, this, tr("The picture cannot be used")))
        setPicture(*key);
}

void ArtPanel::setFraming(const Framing& framing) {
    Card card = m_card;
    if (std::exchange(card.framing, framing) != framing)
        Q_EMIT pictureChanged(card);
}

void ArtPanel::setPicture(const std::string& key) {
    Card card = m_card;
    (shownField() == Field::Face ? card.face : card.art) = key;
    card.faceBleed.reset(); // Both described the picture before.
    card.framing = {};
    Q_EMIT pictureChanged(card);
}

} // namespace orbat
