#include "app/desktop/match/page/saved_games_list.h"

#include "app/common/text.h"
#include "app/desktop/match/page/table_page.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "core/support/try.h"
#include "database/formats/games/saved_game_file.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace orbat {

SavedGamesList::SavedGamesList(Desk& desk, TablePage& page, std::vector<std::string> games, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_games(std::move(games)), m_list(new QTreeWidget),
      m_empty(makeLabel(tr("Games save themselves as you play, and appear here."), TextStyle::Muted)),
      m_resume(new QPushButton(icon("play"), tr("Resume"))), m_replay(new QPushButton(icon("history"), tr("Replay"))),
      m_remove(new QPushButton(icon("delete"), tr("Delete"))) {
    m_list->setObjectName("saved-games");
    m_resume->setObjectName("resume");
    m_replay->setObjectName("replay");
    m_list->setAccessibleName(tr("Saved games"));
    m_list->setHeaderLabels({tr("Game"), tr("State"), tr("Saved")});
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_empty);
    auto* open = new QPushButton(icon("open"), tr("Open a file…"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_resume, m_replay, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(open);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(m_list->accessibleName(), TextStyle::Heading));
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(m_resume, &QPushButton::clicked, this,
            [this, &page] { page.openStored(current(), TablePage::Mode::Play); });
    connect(m_replay, &QPushButton::clicked, this,
            [this, &page] { page.openStored(current(), TablePage::Mode::Replay); });
    connect(m_remove, &QPushButton::clicked, this, &SavedGamesList::removeSelected);
    connect(open, &QPushButton::clicked, this, &SavedGamesList::openFile);
    connect(m_list, &QTreeWidget::activated, m_resume, &QPushButton::click);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &SavedGamesList::refreshButtons);
    connect(&desk.session, &LibrarySession::gamesChanged, this, [this] {
        if (isVisible())
            reload();
    });
}

void SavedGamesList::showEvent(QShowEvent* /*event*/) {
    reload();
}

void SavedGamesList::reload() {
    m_list->clear();
    const Result<std::vector<StoredGame>> stored = m_desk.session.library().games().all();
    if (!succeeded(stored, this, tr("Saved games")))
        return;
    for (const StoredGame& game : *stored) {
        if (std::find(m_games.begin(), m_games.end(), game.game) == m_games.end())
            continue;
        const QString state = game.sandbox ? tr("Sandbox") : game.finished ? tr("Finished") : tr("In progress");
        auto* item = new QTreeWidgetItem(
            m_list, {qs(game.title), state, locale().toString(game.savedAt.toLocalTime(), QLocale::ShortFormat)});
        item->setData(0, Qt::UserRole, qlonglong{game.id});
        item->setData(1, Qt::UserRole, qs(game.game));
        item->setData(2, Qt::UserRole, game.savedAt);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_empty->setVisible(m_list->topLevelItemCount() == 0);
    refreshButtons();
}

void SavedGamesList::refreshButtons() {
    const qsizetype selected = m_list->selectedItems().size();
    m_resume->setEnabled(selected == 1);
    m_replay->setEnabled(selected == 1);
    m_remove->setEnabled(selected > 0);
}

StoredGame SavedGamesList::current() const {
    const QTreeWidgetItem* item = m_list->selectedItems().constFirst();
    return {.id = item->data(0, Qt::UserRole).toLongLong(),
            .game = item->data(1, Qt::UserRole).toString().toStdString(),
            .title = item->text(0).toStdString(),
            .savedAt = item->data(2, Qt::UserRole).toDateTime()};
}

void SavedGamesList::removeSelected() {
    std::vector<GameId> ids;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        ids.push_back(item->data(0, Qt::UserRole).toLongLong());
    if (!confirm(this, tr("Delete %n saved game(s)?", nullptr, static_cast<int>(ids.size())),
                 tr("This cannot be undone."), tr("Delete")))
        return;
    const Library& library = m_desk.session.library();
    const Result<> removed = library.transaction([&]() -> Result<> {
        for (const GameId id : ids)
            ORBAT_CHECK(library.games().remove(id));
        return {};
    });
    succeeded(removed, this, tr("Nothing was deleted"));
    m_desk.session.refresh();
}

void SavedGamesList::openFile() {
    chooseFilesAndOpen(m_desk, this, {Content::SavedGame});
}

} // namespace orbat
