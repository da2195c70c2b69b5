#include "app/desktop/help/command_palette.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

#include <algorithm>

namespace orbat {
namespace {

constexpr std::size_t mostCardsOffered = 30;

void collectMenuEntries(const QList<QAction*>& actions, const QString& path, std::vector<PaletteEntry>& entries) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString text = path + action->text().remove('&');
        if (const QMenu* menu = action->menu())
            collectMenuEntries(menu->actions(), text + " › ", entries);
        else
            entries.push_back({action->icon(), text, action->shortcut().toString(QKeySequence::NativeText),
                               [action = QPointer(action)] {
                                   if (action)
                                       action->trigger();
                               }});
    }
}

std::vector<PaletteEntry> findEntries(const std::vector<PaletteEntry>& commands, Desk& desk, const QString& typed) {
    std::vector<NamePart> words;
    for (const QString& word : typed.split(' ', Qt::SkipEmptyParts))
        words.emplace_back(fold(word.toStdString()));
    const auto matches = [&words](const std::string& folded) {
        return std::ranges::all_of(words, [&folded](const NamePart& word) { return word.isIn(folded); });
    };
    const auto going = [&desk](const Request& request) { return [&desk, request] { desk.navigator.go(request); }; };

    std::vector<PaletteEntry> found;
    std::ranges::copy_if(commands, std::back_inserter(found),
                         [&](const PaletteEntry& entry) { return matches(fold(entry.text.toStdString())); });
    for (const StoredDeck& stored : desk.session.decks()) {
        if (matches(fold(stored.deck.name)))
            found.push_back(
                {icon("deck"), qs(stored.deck.name), CommandPalette::tr("Deck"), going(request::EditDeck{stored.id})});
    }
    const std::size_t most = found.size() + (words.empty() ? 0 : mostCardsOffered);
    for (const CatalogueCardPtr& entry : desk.session.catalogue()->cards()) {
        if (found.size() >= most)
            break;
        if (matches(entry->foldedName))
            found.push_back({icon("cards"), qs(entry->card.name), CommandPalette::tr("Card"),
                             going(request::EditCard{entry->card.ref()})});
    }
    return found;
}

} // namespace

CommandPalette::CommandPalette(Finder find, QWidget* parent)
    : QDialog(parent), m_find(std::move(find)), m_input(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(tr("Command palette"));
    resize(580, 400);
    m_input->setPlaceholderText(tr("Type a command, a deck or a card"));
    m_input->setAccessibleName(m_input->placeholderText());
    m_input->installEventFilter(this);
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_input);
    column->addWidget(m_list);

    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::narrow);
    connect(m_input, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    narrow({});
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void CommandPalette::narrow(const QString& typed) {
    m_entries = m_find(typed);
    m_list->clear();
    for (const PaletteEntry& entry : m_entries) {
        auto* item = new QTreeWidgetItem(m_list, {entry.text, entry.hint});
        item->setIcon(0, entry.icon.isNull() ? icon("right") : entry.icon);
        item->setForeground(1, palette().placeholderText());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    if (row < 0)
        return;
    // Once the palette has gone, so that the command finds the focus where the user left it.
    QMetaObject::invokeMethod(parent(), m_entries[static_cast<std::size_t>(row)].run, Qt::QueuedConnection);
    accept();
}

void showCommandPalette(QMainWindow& window, Desk& desk) {
    std::vector<PaletteEntry> commands;
    collectMenuEntries(window.menuBar()->actions(), {}, commands);
    auto* palette = new CommandPalette(
        [commands, &desk](const QString& typed) { return findEntries(commands, desk, typed); }, &window);
    palette->setAttribute(Qt::WA_DeleteOnClose);
    palette->open();
}

} // namespace orbat
