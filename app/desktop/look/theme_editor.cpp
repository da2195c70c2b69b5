#include "app/desktop/look/theme_editor.h"

#include "app/common/text.h"
#include "app/desktop/look/box_canvas.h"
#include "app/desktop/look/box_panel.h"
#include "app/desktop/look/style_forms.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/themes.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/wording/names.h"
#include "database/formats/io/file_names.h"
#include "database/importing/releasing.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace orbat {
namespace {

constexpr QSize thumbnailSize{56, cardHeightFor(56)};
enum EditorTab { BoxesTab, FrameTab };

/// The rows of the list of faces are the kinds, and then the back.
std::optional<Kind> kindOfFaceRow(int row) {
    return row < std::ssize(allOf<Kind>()) ? std::optional(static_cast<Kind>(row)) : std::nullopt;
}

Theme themeOfSet(const Catalogue& catalogue, const std::string& setId) {
    const CardSet* set = catalogue.findSet(setId);
    return resolveTheme(set ? set->theme : std::string()).value_or(defaultTheme());
}

} // namespace

ThemeEditor::ThemeEditor(Desk& desk, std::string setId, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_setId(std::move(setId)), m_catalogue(desk.session.catalogue()),
      m_original(themeOfSet(*m_catalogue, m_setId)), m_draft(m_original),
      m_painter(m_catalogue, desk.session.library().pictures().source()), m_faces(new QListWidget),
      m_canvas(new BoxCanvas(m_draft, m_painter)), m_sample(new QComboBox), m_tabs(new QTabWidget) {
    constexpr std::size_t mostSamples = 300;
    setAttribute(Qt::WA_DeleteOnClose);
    const CardSet* set = m_catalogue->findSet(m_setId);
    setWindowTitle(tr("Look of “%1”").arg(qs(set ? set->name : m_setId)));
    resize(1060, 660);
    m_painter.setLive(true);
    for (const Card* card : m_catalogue->cardsOf(m_setId)) {
        if (card->face.empty() && m_cards[card->kind].size() < mostSamples)
            m_cards[card->kind].push_back(card);
    }
    for (auto& [kind, cards] : m_cards)
        std::stable_partition(cards.begin(), cards.end(), [](const Card* card) { return !card->art.empty(); });

    auto* body = new QHBoxLayout;
    body->addWidget(buildFaces());
    body->addWidget(m_canvas, 1);
    body->addWidget(buildTabs());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("saveTheme");
    makePrimary(buttons->button(QDialogButtonBox::Save));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(makeLabel(m_canvas->accessibleDescription(), TextStyle::Muted), 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(buildTools());
    column->addLayout(body, 1);
    column->addLayout(bottom);
    for (QPushButton* button : findChildren<QPushButton*>()) // Enter in a field must not close the editor.
        button->setAutoDefault(false);

    connect(buttons, &QDialogButtonBox::accepted, this, &ThemeEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ThemeEditor::reject);
    connect(&m_draft, &ThemeDraft::changed, this, &ThemeEditor::showSelection);
    m_thumbnails.setSingleShot(true);
    connect(&m_thumbnails, &QTimer::timeout, this, &ThemeEditor::paintNextThumbnail);
    showSelection();
    m_canvas->setFocus();
}

ThemeEditor::~ThemeEditor() {
    qDeleteAll(
        findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); // They refer to members, and so must go before them.
}

QLayout* ThemeEditor::buildTools() {
    auto* row = new QHBoxLayout;
    for (const bool undoes : {true, false}) {
        QAction* action = undoes ? m_draft.history().createUndoAction(this) : m_draft.history().createRedoAction(this);
        action->setObjectName(undoes ? "undoLook" : "redoLook");
        action->setIcon(icon(undoes ? "undo" : "redo"));
        action->setShortcuts(undoes ? QKeySequence::Undo : QKeySequence::Redo);
        addAction(action);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }

    auto* starts = new QPushButton(tr("Start from"));
    starts->setObjectName("startFrom");
    starts->setMenu(new QMenu(starts));
    for (const std::string_view id : builtInThemeIds)
        starts->menu()
            ->addAction(worded(builtInThemeName(id)), this, [this, id] { startFrom(std::string(id)); })
            ->setObjectName(qs(id));
    for (const CardSet& other : m_catalogue->sets()) {
        if (other.id != m_setId && other.theme.find(':') != std::string::npos)
            starts->menu()->addAction(asButtonText(qs(other.name)), this, [this, &other] { startFrom(other.theme); });
    }
    starts->menu()->addAction(tr("A theme file…"), this, [this] {
        chooseFileToOpen(m_desk, this, {Content::Theme}, [this](const QString& path) { startFrom(packTheme(path)); });
    });
    auto* save = new QPushButton(icon("save"), tr("Save as a file…"));
    connect(save, &QPushButton::clicked, this, [this] {
        chooseFileToSave(m_desk, this, safeFileName(m_setId + "-theme"), Content::Theme, [this](const QString& path) {
            succeeded(writeThemeFile(m_draft.theme(), path), this, tr("The theme was not saved"));
        });
    });

    m_sample->setObjectName("sampleCard");
    m_sample->setAccessibleName(tr("Show it on"));
    m_sample->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sample->setMinimumContentsLength(22);
    connect(m_sample, &QComboBox::activated, this, &ThemeEditor::showSample);
    row->addSpacing(24);
    row->addWidget(new QLabel(m_sample->accessibleName()));
    row->addWidget(m_sample);
    row->addStretch();
    row->addWidget(starts);
    row->addWidget(save);
    return row;
}

QWidget* ThemeEditor::buildFaces() {
    m_faces->setObjectName("faces");
    m_faces->setAccessibleName(tr("Faces"));
    m_faces->setIconSize(thumbnailSize);
    m_faces->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_faces->setSpacing(2);
    for (const Kind kind : allOf<Kind>())
        m_faces->addItem(worded(nameOf(kind)));
    m_faces->addItem(tr("Back"));
    int widest = 0;
    for (int row = 0; row < m_faces->count(); ++row) {
        m_faces->item(row)->setSizeHint({0, thumbnailSize.height() + 4});
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_faces->item(row)->text()));
    }
    m_faces->setFixedWidth(thumbnailSize.width() + widest + 44);
    connect(m_faces, &QListWidget::currentRowChanged, this, [this](int row) { m_draft.select(kindOfFaceRow(row)); });
    return m_faces;
}

QWidget* ThemeEditor::buildTabs() {
    const auto add = [this](QWidget* page, const QString& title) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(page);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        m_tabs->addTab(scroller, title);
    };
    add(new BoxPanel(m_desk, m_draft, customFieldsOf(*m_catalogue, m_setId)), tr("Boxes"));
    add(makeFrameForm(m_desk, m_draft), tr("Frame"));
    add(makeCommonForm(m_desk, m_draft), tr("All cards"));
    add(makeEmblemForm(m_desk, m_draft, *m_catalogue, m_setId), tr("Emblems"));
    m_tabs->setObjectName("lookTabs");
    m_tabs->setFixedWidth(390);
    return m_tabs;
}

void ThemeEditor::startFrom(const Result<std::string>& theme) {
    if (const Result<Theme> start = theme.and_then(resolveTheme);
        succeeded(start, this, tr("The theme cannot be used")))
        m_draft.edit(tr("Start from"), [&](Theme& whole) { whole = *start; });
}

Card ThemeEditor::sampleOf(Kind kind) const {
    if (const auto own = m_cards.find(kind); own != m_cards.end() && !own->second.empty())
        return *own->second.front();
    Card card = starterCard(kind);
    card.set = m_setId;
    card.name = worded(nameOf(kind)).toStdString();
    return card;
}

void ThemeEditor::showSelection() {
    constexpr int restMilliseconds = 150;
    m_nextThumbnail = 0;
    m_thumbnails.start(m_shownKind ? restMilliseconds : 0);
    const std::optional<Kind> kind = m_draft.kind();
    if (m_draft.boxIndex() >= 0 && m_canvas->hasFocus())
        m_tabs->setCurrentIndex(BoxesTab);
    if (m_shownKind.has_value() && *m_shownKind == kind)
        return;
    m_shownKind.emplace(kind);

    const QSignalBlocker quiet(m_faces);
    m_faces->setCurrentRow(kind ? static_cast<int>(*kind) : m_faces->count() - 1);
    if (!kind)
        m_tabs->setCurrentIndex(FrameTab);
    m_tabs->setTabEnabled(BoxesTab, kind.has_value());
    m_tabs->setTabText(FrameTab, kind ? tr("Frame") : tr("Back"));
    m_sample->clear();
    for (const Card* card : kind ? m_cards[*kind] : std::vector<const Card*>())
        m_sample->addItem(qs(card->name));
    m_sample->setEnabled(m_sample->count() > 1);
    showSample();
}

void ThemeEditor::showSample() {
    const Kind kind = m_draft.kind().value_or(Kind::Unit);
    m_canvas->setSample(m_sample->currentIndex() > 0
                            ? *m_cards[kind][static_cast<std::size_t>(m_sample->currentIndex())]
                            : sampleOf(kind));
}

void ThemeEditor::paintNextThumbnail() {
    const std::optional<Kind> kind = kindOfFaceRow(m_nextThumbnail);
    const QSize pixels = thumbnailSize * devicePixelRatio() * 2;
    m_painter.previewTheme(m_draft.theme());
    const QPixmap face =
        QPixmap::fromImage(kind ? m_painter.faceImage(sampleOf(*kind), pixels) : m_painter.backImage(m_setId, pixels));
    QIcon untinted(face);
    untinted.addPixmap(face, QIcon::Selected);
    m_faces->item(m_nextThumbnail)->setIcon(untinted);
    if (++m_nextThumbnail < m_faces->count())
        m_thumbnails.start(0);
}

Result<std::string> ThemeEditor::storedForm() const {
    Theme theme = m_draft.theme();
    for (const std::string_view id : builtInThemeIds) {
        if (theme == resolveTheme(std::string(id)))
            return id == defaultThemeId ? std::string() : std::string(id);
    }
    if (const CardSet* set = m_catalogue->findSet(m_setId);
        set && std::ranges::any_of(builtInThemeIds, [&](std::string_view id) {
            return resolveTheme(std::string(id))->name == theme.name;
        }))
        theme.name = set->name;
    std::string document = themeDocument(theme);
    return resolveTheme(document).map([&](const Theme&) { return std::move(document); }); // It may be past a limit.
}

void ThemeEditor::accept() {
    const CardSet* stored = m_desk.session.catalogue()->findSet(m_setId);
    if (stored && m_draft.theme() != m_original) {
        const Result<> saved = storedForm().and_then([&](std::string theme) {
            CardSet set = *stored;
            set.theme = std::move(theme);
            return m_desk.cardUndo.apply({.sets = {set}}, tr("Change theme"));
        });
        if (!succeeded(saved, this, tr("The theme was not saved")))
            return;
    }
    QDialog::accept();
}

void ThemeEditor::reject() {
    if (m_draft.theme() == m_original || confirm(this, tr("Discard your changes to the look?"), {}, tr("Discard")))
        QDialog::reject();
}

} // namespace orbat
