#include "app/desktop/decks/pages/versions_page.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "core/decks/resolve.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace orbat {
namespace {

QTreeWidget* makeFlatList(const char* objectName, const QString& title, const QStringList& columns) {
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(title);
    list->setRootIsDecorated(false);
    list->setHeaderLabels(columns);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return list;
}

} // namespace

VersionsPage::VersionsPage(DeckDocument& document, QWidget* parent)
    : DeckPage(document, parent), m_record(makeLabel({})), m_label(new QLineEdit),
      m_list(makeFlatList("deckVersions", tr("Versions"), {tr("Version"), tr("Cards"), tr("Record"), tr("Saved")})),
      m_restore(new QPushButton(icon("history"), tr("Go back to this version"))),
      m_rename(new QPushButton(icon("edit"), tr("Rename…"))), m_remove(new QPushButton(icon("delete"), tr("Delete"))),
      m_before(new QComboBox), m_after(new QComboBox),
      m_changes(makeFlatList("deckChanges", tr("Differences"), {tr("Card"), tr("Before"), tr("After"), tr("Change")})),
      m_summary(makeLabel({}, TextStyle::Muted)) {
    auto* keep = new QPushButton(icon("save"), tr("Keep this version"));
    m_record->setObjectName("deckRecord");
    m_label->setObjectName("versionName");
    m_label->setPlaceholderText(tr("A name for the deck as it is now"));
    m_label->setAccessibleName(m_label->placeholderText());
    m_restore->setObjectName("restoreVersion");
    m_rename->setObjectName("renameVersion");
    m_remove->setObjectName("deleteVersion");
    m_before->setObjectName("compareBefore");
    m_before->setPlaceholderText(tr("Choose a version or a deck"));
    m_before->setAccessibleName(tr("Before"));
    m_after->setAccessibleName(tr("After"));
    setFocusProxy(m_label);
    arrange(keep);

    connect(keep, &QPushButton::clicked, this, &VersionsPage::keepVersion);
    connect(m_label, &QLineEdit::returnPressed, this, &VersionsPage::keepVersion);
    connect(m_restore, &QPushButton::clicked, this, &VersionsPage::restoreVersion);
    connect(m_rename, &QPushButton::clicked, this, &VersionsPage::renameVersion);
    connect(m_list, &QTreeWidget::doubleClicked, this, &VersionsPage::renameVersion);
    connect(m_remove, &QPushButton::clicked, this, &VersionsPage::removeVersion);
    for (QComboBox* box : {m_before, m_after}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentIndexChanged, this, &VersionsPage::compare);
    }
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        enableButtons();
        if (index.isValid()) {
            m_before->setCurrentIndex(index.row() + 1);
            m_after->setCurrentIndex(0);
        }
    });
    connect(m_changes->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    Q_EMIT cardChosen(m_differences[static_cast<std::size_t>(index.row())].card);
            });
    connect(&document, &DeckDocument::opened, this, [this] {
        m_before->clear();
        m_after->clear();
    });
    connect(&document.session(), &LibrarySession::decksChanged, this, &VersionsPage::invalidate);
}

void VersionsPage::arrange(QPushButton* keep) {
    auto* naming = new QHBoxLayout;
    naming->addWidget(m_label, 1);
    naming->addWidget(keep);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_rename);
    buttons->addWidget(m_remove);
    buttons->addWidget(m_restore);
    auto* pair = new QHBoxLayout;
    pair->addWidget(m_before, 1);
    pair->addWidget(new QLabel("→"));
    pair->addWidget(m_after, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_record);
    column->addLayout(naming);
    column->addWidget(m_list, 2);
    column->addLayout(buttons);
    column->addWidget(makeLabel(tr("Compare"), TextStyle::Heading));
    column->addLayout(pair);
    column->addWidget(m_changes, 4);
    column->addWidget(m_summary);
}

void VersionsPage::offer(const QString& title, const QString& key, const Deck& deck) {
    m_offered.push_back(deck);
    m_before->addItem(title, key);
    m_after->addItem(title, key);
}

void VersionsPage::offerVersions(const StoredDeck& stored, const std::vector<DeckVersion>& versions) {
    for (const DeckVersion& version : versions)
        offer(qs(stored.deck.name + " · " + version.label), "version" + QString::number(version.id), version.deck);
}

const std::vector<DeckVersion>& VersionsPage::versionsOf(DeckId id) {
    if (!m_read.contains(id))
        m_read[id] = document().session().library().decks().versions(id).value_or(std::vector<DeckVersion>());
    return m_read[id];
}

/// Versions that other programs have added show from the next visit.
void VersionsPage::hideEvent(QHideEvent* event) {
    DeckPage::hideEvent(event);
    m_read.clear();
    invalidate();
}

void VersionsPage::showDeck() {
    m_read.erase(document().id());
    m_versions = versionsOf(document().id());
    {
        const QSignalBlocker quietBefore(m_before);
        const QSignalBlocker quietAfter(m_after);
        const QVariant before = m_before->currentData();
        const QVariant after = m_after->currentData();
        const int row = m_list->currentIndex().row();
        m_before->clear();
        m_after->clear();
        m_offered.clear();
        m_list->clear();
        offer(qs(document().deck().name), "open", document().deck());
        offerVersions({.deck = document().deck()}, m_versions);
        for (const StoredDeck& stored : document().session().decks()) {
            if (stored.id != document().id()) {
                offer(qs(stored.deck.name), "deck" + QString::number(stored.id), stored.deck);
                offerVersions(stored, versionsOf(stored.id));
            }
        }
        for (const DeckVersion& version : m_versions) {
            new QTreeWidgetItem(m_list, {qs(version.label), QString::number(countCards(version.deck.main)),
                                         worded(version.record.describe()),
                                         locale().toString(version.savedAt.toLocalTime(), QLocale::ShortFormat)});
        }
        m_list->setCurrentItem(m_list->topLevelItem(row));
        enableButtons();
        const int kept = m_before->findData(before);
        m_before->setCurrentIndex(kept >= 0 ? kept : m_versions.empty() ? -1 : 1);
        m_after->setCurrentIndex(std::max(0, m_after->findData(after)));
    }
    showRecord();
    compare();
}

void VersionsPage::showRecord() {
    const DeckRepository decks = document().session().library().decks();
    const DeckRecord all = decks.get(document().id()).value_or(StoredDeck()).record;
    const DeckRecord present = decks.recordWith(document().id(), document().deck().main).value_or(DeckRecord());
    if (all.games() == 0)
        m_record->setText(tr("No record yet. Each game that you finish against a bot or a person counts."));
    else if (all == present)
        m_record->setText(tr("Record: %1.").arg(worded(all.describe())));
    else if (present.games() == 0)
        m_record->setText(
            tr("Record: %1. The deck has not played with its present cards yet.").arg(worded(all.describe())));
    else
        m_record->setText(
            tr("Record: %1. With its present cards: %2.").arg(worded(all.describe()), worded(present.describe())));
}

void VersionsPage::keepVersion() {
    const QString typed = m_label->text().simplified();
    const QString label = typed.isEmpty() ? tr("Version %1").arg(m_versions.size() + 1) : typed;
    if (!succeeded(document().keepVersion(label), this, tr("The version was not saved")))
        return;
    m_label->clear();
    m_list->setCurrentItem(nullptr);
    showDeck();
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void VersionsPage::restoreVersion() {
    const DeckVersion version = m_versions[static_cast<std::size_t>(m_list->currentIndex().row())];
    Deck deck = version.deck;
    deck.name = document().deck().name;
    deck.notes = document().deck().notes;
    document().replace(std::move(deck), tr("Go back to “%1”").arg(qs(version.label)));
}

void VersionsPage::enableButtons() {
    for (QPushButton* button : {m_restore, m_rename, m_remove})
        button->setEnabled(m_list->currentIndex().isValid());
}

void VersionsPage::renameVersion() {
    const DeckVersion version = m_versions[static_cast<std::size_t>(m_list->currentIndex().row())];
    const QString label =
        QInputDialog::getText(this, tr("Rename the version"), tr("Name"), QLineEdit::Normal, qs(version.label))
            .simplified();
    if (!label.isEmpty() &&
        succeeded(document().session().library().decks().renameVersion(version.id, label.toStdString()), this,
                  tr("The version was not saved")))
        showDeck();
}

void VersionsPage::removeVersion() {
    const DeckVersion version = m_versions[static_cast<std::size_t>(m_list->currentIndex().row())];
    if (confirm(this, tr("Delete the version “%1”?").arg(qs(version.label)), tr("This cannot be undone."),
                tr("Delete")) &&
        succeeded(document().session().library().decks().removeVersion(version.id), this, tr("The deck was not saved")))
        showDeck();
}

void VersionsPage::compare() {
    m_changes->clear();
    if (m_before->currentIndex() < 0 || m_after->currentIndex() < 0) {
        m_summary->setText(tr("Keep a version to see what changes from here on, or choose another deck."));
        return;
    }
    const auto chosen = [this](const QComboBox* box) {
        return resolveDeck(m_offered[static_cast<std::size_t>(box->currentIndex())], document().catalogue()).deck;
    };
    const Deck before = chosen(m_before);
    const Deck after = chosen(m_after);
    m_differences = diffDecks(before, after);
    for (const DeckDifference& change : m_differences) {
        auto* item = new QTreeWidgetItem(m_changes, {worded(change.label()), QString::number(change.before),
                                                     QString::number(change.after), qs(change.signedChange())});
        item->setIcon(0, icon(change.after > change.before ? "add" : "remove"));
        item->setForeground(3, Colors::of(palette()).ink(change.after > change.before ? Tone::Good : Tone::Bad));
    }
    m_summary->setText(m_differences.empty() ? worded(msg("Decks", "Both have the same cards."))
                                             : tr("Cards in: %1. Cards out: %2.")
                                                   .arg(countCards(cardsAdded(before, after)))
                                                   .arg(countCards(cardsAdded(after, before))));
}

} // namespace orbat
