#include "app/desktop/look/box_panel.h"

#include "app/common/text.h"
#include "app/desktop/look/box_canvas.h"
#include "app/desktop/style/icons.h"
#include "app/render/face/face_layout.h"
#include "app/render/themes.h"
#include "core/cards/fields/cells.h"

#include <QCheckBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace orbat {

BoxPanel::BoxPanel(Desk& desk, ThemeDraft& draft, std::set<std::string> customFields, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_draft(draft), m_customFields(std::move(customFields)), m_list(new QListWidget) {
    m_list->setObjectName("boxes");
    m_list->setAccessibleName(tr("Boxes"));
    m_list->setFixedHeight(130);
    auto* allKinds = new QCheckBox(tr("Change the same box on every kind"));
    allKinds->setObjectName("allKinds");
    allKinds->setChecked(true);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(9, 9, 9, 0);
    top->addLayout(buildButtons());
    top->addWidget(m_list);
    top->addWidget(allKinds);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(buildForm());
    column->addStretch();

    connect(allKinds, &QCheckBox::toggled, &draft, &ThemeDraft::setEditsAllKinds);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { m_draft.select(m_draft.kind(), row); });
    connect(&draft, &ThemeDraft::changed, this, &BoxPanel::showBoxes);
    showBoxes();
}

QLayout* BoxPanel::buildButtons() {
    auto* adding = new QPushButton(icon("add"), tr("Add a box"));
    adding->setObjectName("addBox");
    adding->setAutoDefault(false);
    auto* menu = new QMenu(adding);
    adding->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(adding);
    row->addStretch();
    const auto add = [&](const QString& iconName, const QString& text, const std::function<void()>& clicked) {
        auto* button = new QToolButton;
        button->setObjectName(iconName + "Box");
        button->setIcon(icon(iconName));
        button->setToolTip(text);
        button->setAccessibleName(text);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, clicked);
        row->addWidget(button);
        m_needBox << button;
    };
    add("up", tr("Draw it earlier, under the others"), [this] { m_draft.moveBox(-1); });
    add("down", tr("Draw it later, over the others"), [this] { m_draft.moveBox(1); });
    add("delete", tr("Remove the box"), [this] { m_draft.removeBox(); });
    return row;
}

ThemeForm* BoxPanel::buildForm() {
    auto* form = new ThemeForm(m_desk, m_draft, true);
    const auto part = [this]<class Value>(Value FaceBox::*member, const std::function<bool(const FaceBox&)>& has) {
        return ThemeForm::Part<Value>([this, member, has](Theme& theme) {
            FaceBox* box = m_draft.boxIn(theme);
            return box && has(*box) ? &(box->*member) : nullptr;
        });
    };
    const auto isField = [](const FaceBox& box) { return box.content == BoxContent::Field; };
    const auto isPicture = [](const FaceBox& box) { return box.content == BoxContent::Picture; };
    const auto access = [&](auto member, const auto& has) { return ThemeForm::accessTo(part(member, has)); };
    const QString millimetres = tr(" mm");
    form->addText("boxLabel", tr("Label"), access(&FaceBox::label, isField));
    form->addPicture("boxPicture", tr("Picture"), access(&FaceBox::picture, isPicture));
    form->addNumber("boxSize", tr("Letters"), access(&FaceBox::size, &FaceBox::hasLetters), leastLetterSize / 10,
                    mostLetterSize / 10, millimetres, 10);
    form->addColor("boxColor", tr("Colour"), access(&FaceBox::color, &FaceBox::hasLetters), true);
    form->addWord("boxAlignment", tr("Alignment"), {tr("Left"), tr("Centred"), tr("Right")},
                  part(&FaceBox::alignment, &FaceBox::hasLetters));
    form->addWord("boxFont", tr("Font"), {tr("As titles"), tr("As rules text")},
                  part(&FaceBox::font, &FaceBox::hasLetters));
    form->addFlag("boxBold", tr("Bold"), access(&FaceBox::bold, &FaceBox::hasLetters));

    const auto addSide = [&](const char* name, const QString& label, qreal (QRectF::*get)() const,
                             void (QRectF::*set)(qreal), double least) {
        form->addNumber(name, label,
                        {[this, get](Theme& theme) {
                             return m_draft.boxIn(theme) ? std::optional((m_draft.boxIn(theme)->area.*get)())
                                                         : std::nullopt;
                         },
                         [this, set](Theme& theme, double length) { (m_draft.boxIn(theme)->area.*set)(length); }},
                        least, 100, millimetres, 10);
    };
    addSide("boxLeft", tr("From the left"), &QRectF::x, &QRectF::moveLeft, -100);
    addSide("boxTop", tr("From the top"), &QRectF::y, &QRectF::moveTop, -100);
    addSide("boxWidth", tr("Width"), &QRectF::width, &QRectF::setWidth, leastBoxSide / 10);
    addSide("boxHeight", tr("Height"), &QRectF::height, &QRectF::setHeight, leastBoxSide / 10);
    return form;
}

void BoxPanel::showBoxes() {
    const QSignalBlocker quiet(m_list);
    const FaceBoxes none;
    const FaceBoxes& boxes = m_draft.kind() ? m_draft.theme().frame(*m_draft.kind()).boxes : none;
    while (m_list->count() > std::ssize(boxes))
        delete m_list->takeItem(0);
    for (int row = 0; row < std::ssize(boxes); ++row)
        (row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list))
            ->setText(captionOf(boxes[static_cast<std::size_t>(row)]));
    if (m_list->currentRow() != m_draft.boxIndex()) {
        m_list->setCurrentRow(m_draft.boxIndex());
        m_list->scrollToItem(m_list->currentItem());
    }
    for (QWidget* button : std::as_const(m_needBox))
        button->setEnabled(m_draft.boxIndex() >= 0);
}

void BoxPanel::fillAddMenu(QMenu& menu) {
    menu.clear();
    const auto offer = [this](QMenu& into, const std::string& field, const QString& text) {
        into.addAction(asButtonText(text), this, [this, field] { addField(field); })->setObjectName(qs(field));
    };
    std::set<std::string> keys;
    for (const std::string& name : m_customFields) {
        offer(menu, boxFieldFor(name), qs(name));
        keys.insert(customKey(name));
    }
    for (const auto& [name, text] :
         {std::pair("Number", tr("Number")), std::pair("Artist", tr("Artist")), std::pair("Rarity", tr("Rarity"))}) {
        if (!keys.contains(customKey(name)))
            offer(menu, name, text);
    }
    for (const char* field : {"version", "set"})
        offer(menu, field, captionOf({.field = field}));
    QMenu& others = *menu.addMenu(tr("Another field"));
    for (const Field field : allOf<Field>()) {
        if (!concernsPicture(field))
            offer(others, std::string(spell(field)), worded(nameOf(field)));
    }

    menu.addSeparator();
    menu.addAction(tr("Fixed words"), this, [this] { addField({}, tr("Playtest card").toStdString()); });
    menu.addAction(tr("Picture or emblem…"), this, [this] {
        ThemeForm::chooseFile(m_desk, this, Content::Picture, [this](const QByteArray& file) {
            m_draft.addBox({.content = BoxContent::Picture, .area = {510, 132, 80, 80}, .picture = file});
        });
    });
    const Kind kind = m_draft.kind().value_or(Kind::Unit);
    for (const FaceBox& usual : defaultTheme().frame(kind).boxes) { // Those that were removed.
        if (!usual.mayRepeat() && !findBox(m_draft.theme().frame(kind).boxes, usual.content))
            menu.addAction(captionOf(usual), this, [this, usual] { m_draft.addBox(usual); });
    }
}

/// In the first of a few places at the foot of the card that no box has yet.
void BoxPanel::addField(const std::string& field, const std::string& label) {
    constexpr std::array<std::pair<QRectF, BoxAlignment>, 4> places{{{{215, 830, 200, 34}, BoxAlignment::Center},
                                                                     {{406, 798, 180, 26}, BoxAlignment::Right},
                                                                     {{44, 798, 180, 26}, BoxAlignment::Left},
                                                                     {{225, 798, 180, 26}, BoxAlignment::Center}}};
    const FaceBoxes& boxes = m_draft.theme().frame(m_draft.kind().value_or(Kind::Unit)).boxes;
    const auto place = std::find_if(places.begin(), places.end() - 1, [&](const auto& one) {
        return std::ranges::count(boxes, one.first, &FaceBox::area) == 0;
    });
    m_draft.addBox({.area = place->first, .field = field, .label = label, .alignment = place->second});
}

} // namespace orbat
