#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/format_settings.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace orbat {

/// Every setting of one format, on tabs.
class FormatForm : public QTabWidget {
    Q_OBJECT

public:
    explicit FormatForm(CataloguePtr catalogue, QWidget* parent = nullptr);

    void setFormat(const Format& format);
    [[nodiscard]] Format format() const;
    void focusName();

Q_SIGNALS:
    void renamed(const QString& name);

private:
    QFormLayout* addFormTab(const QString& title);
    void addSettings(QFormLayout& form, FormatSetting::Section section);
    void addCardTab(const QString& title, const QString& help, QTreeWidget* list,
                    const std::function<void(const Card&)>& add);
    void addSetsTab();
    void addRestriction(const Restriction& restriction);
    void addSideCard(const CardRef& card);
    void showSets(const Format& format);

    CataloguePtr m_catalogue;
    Format m_format; // For what the form does not show.
    QLineEdit* m_name;
    QComboBox* m_rules;
    std::vector<std::pair<const FormatSetting*, QWidget*>> m_settings;
    QTreeWidget* m_restrictions;
    QCheckBox* m_everySet;
    QListWidget* m_sets;
    QTreeWidget* m_sideCards;
};

} // namespace orbat
