#pragma once

#include "app/desktop/cards/cards_view.h"
#include "app/desktop/cards/model/card_commands.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace orbat {

class LabelsTable;
class TraitAbilityPane;

/// The sets in their order of priority, and the name, theme and declarations of one.
class SetsPage : public CardsView {
    Q_OBJECT

public:
    SetsPage(Desk& desk, CardCommands& commands, QWidget* parent);

    /// Shows the sets as the library has them now, with that one open.
    void showSet(const std::string& id);
    void savePending() override;
    void addSet();

Q_SIGNALS:
    void setChosen(const std::string& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* buildList();
    void buildDetails();
    void change(const std::function<void(CardSet&)>& edit);
    void copySet();
    void move(int places);
    void showTraitAbility();
    void saveTraitAbility(const std::string& setId, const std::string& trait, const std::string& ability);

    Desk& m_desk;
    CardCommands& m_commands;
    CardSet m_set;
    QListWidget* m_list;
    QWidget* m_details;
    QLineEdit* m_name;
    QLabel* m_id;
    QPlainTextEdit* m_description;
    QPushButton* m_theme;
    LabelsTable* m_factions;
    LabelsTable* m_traits;
    TraitAbilityPane* m_traitAbility;
};

} // namespace orbat
