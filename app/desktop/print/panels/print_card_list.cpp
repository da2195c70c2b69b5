#include "app/desktop/print/panels/print_card_list.h"

#include "app/common/text.h"
#include "app/desktop/print/panels/print_list_model.h"
#include "app/desktop/shell/library_session.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"
#include "core/decks/card_lookup.h"
#include "core/decks/deck_edits.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QStringListModel>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace orbat {

PrintCardList::PrintCardList(const LibrarySession& session, PrintListModel& model, QWidget* parent)
    : QWidget(parent), m_session(session), m_model(model), m_view(new QTreeView(this)), m_name(new QLineEdit(this)),
      m_hint(makeLabel({}, TextStyle::Muted, this)) {
    m_view->setObjectName("printList");
    m_view->setAccessibleName(tr("Cards to print"));
    m_view->setModel(&model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->header()->resizeSection(PrintListModel::CopiesColumn,
                                    std::max(64, m_view->header()->sectionSizeHint(PrintListModel::CopiesColumn)));
    connect(m_view, &QTreeView::activated, this,
            [this](const QModelIndex& index) { m_view->edit(index.siblingAtColumn(PrintListModel::CopiesColumn)); });
    m_view->setEditTriggers(QAbstractItemView::EditKeyPressed);

    m_name->setObjectName("printAddCard");
    m_name->setPlaceholderText(tr("Add a card"));
    m_name->setAccessibleName(m_name->placeholderText());
    auto* completer = new QCompleter(this);
    completer->setModel(new QStringListModel(completer));
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_name->setCompleter(completer);
    connect(m_name, &QLineEdit::textEdited, this, &PrintCardList::offerNames);
    // Queued, as the completer writes its choice into the field after these signals.
    connect(m_name, &QLineEdit::returnPressed, this, &PrintCardList::addTypedCard, Qt::QueuedConnection);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &PrintCardList::addTypedCard,
            Qt::QueuedConnection);
    m_hint->hide();

    auto* row = new QHBoxLayout;
    row->addWidget(m_name, 1);
    const auto addButton = [&](const char* iconName, const QString& text, Qt::Key key, int (*change)(int)) {
        QAction* action =
            m_view->addAction(icon(iconName), text, key, this, [this, change] { changeSelected(change); });
        action->setShortcutContext(Qt::WidgetShortcut);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    };
    addButton("remove", tr("One copy fewer"), Qt::Key_Minus, [](int copies) { return copies - 1; });
    addButton("add", tr("One copy more"), Qt::Key_Plus, [](int copies) { return copies + 1; });
    addButton("delete", tr("Leave out"), Qt::Key_Delete, [](int) { return 0; });
    m_view->addAction(tr("One copy of each"), this, [this] { changeSelected([](int) { return 1; }); });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enableActions = [this] {
        for (QAction* action : m_view->actions())
            action->setEnabled(m_view->selectionModel()->hasSelection());
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, enableActions);
    connect(&model, &QAbstractItemModel::modelReset, this, enableActions);
    enableActions();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addWidget(m_hint);
    layout->addLayout(row);
}

void PrintCardList::changeSelected(const std::function<int(int)>& fromPresent) {
    QList<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << row;
    }
    m_model.setCopies(rows, fromPresent);
}

void PrintCardList::offerNames(const QString& typed) {
    constexpr qsizetype mostOffered = 30;
    const Catalogue& catalogue = *m_session.catalogue();
    const std::string folded = fold(typed.toStdString());
    const NamePart part(folded);
    QStringList names;
    for (const CatalogueCardPtr& entry : catalogue.cards()) {
        if (folded.empty() || names.size() == mostOffered)
            break;
        const Card& card = entry->card;
        if (part.isIn(entry->foldedName))
            names << qs(catalogue.named(card.name).size() > 1 ? card.name + " (" + card.set + ')' : card.name);
    }
    static_cast<QStringListModel*>(m_name->completer()->model())->setStringList(names);
    m_hint->hide();
}

void PrintCardList::addTypedCard() {
    if (m_name->text().trimmed().isEmpty())
        return;
    const Result<FoundCard> found = lookUpCard(*m_session.catalogue(), m_name->text().toStdString());
    m_hint->setText(found ? worded(found->warning) : worded(found.error()));
    m_hint->setHidden(m_hint->text().isEmpty());
    if (!found)
        return;
    m_view->setCurrentIndex(m_model.index(m_model.addCopy(entryFor(*found->card)), PrintListModel::CopiesColumn));
    m_name->clear();
}

} // namespace orbat
