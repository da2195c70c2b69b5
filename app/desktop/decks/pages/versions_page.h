#pragma once

#include "app/desktop/decks/pages/deck_page.h"
#include "core/decks/deck_diff.h"
#include "database/store/repositories/deck_repository.h"

#include <map>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace orbat {

/// Keeps named versions of the open deck with their records, goes back to one, and compares any two decks or versions.
class VersionsPage : public DeckPage {
    Q_OBJECT

public:
    explicit VersionsPage(DeckDocument& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);

protected:
    void showDeck() override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange(QPushButton* keep);
    void offer(const QString& title, const QString& key, const Deck& deck);
    void offerVersions(const StoredDeck& stored, const std::vector<DeckVersion>& versions);
    const std::vector<DeckVersion>& versionsOf(DeckId id);
    void keepVersion();
    void restoreVersion();
    void renameVersion();
    void removeVersion();
    void enableButtons();
    void showRecord();
    void compare();

    QLabel* m_record;
    QLineEdit* m_label;
    QTreeWidget* m_list;
    QPushButton* m_restore;
    QPushButton* m_rename;
    QPushButton* m_remove;
    QComboBox* m_before;
    QComboBox* m_after;
    QTreeWidget* m_changes;
    QLabel* m_summary;
    std::map<DeckId, std::vector<DeckVersion>> m_read; // So that an edit need not read other decks' versions again.
    std::vector<DeckVersion> m_versions;
    std::vector<Deck> m_offered; // As in the two boxes: the open deck, its versions, then all else.
    std::vector<DeckDifference> m_differences;
};

} // namespace orbat
