#pragma once

#include "app/desktop/look/theme_form.h"

#include <set>

class QListWidget;
class QMenu;

namespace orbat {

/// The boxes of the selected frame: a list to add to, remove from and reorder, and the settings of the selected one.
class BoxPanel : public QWidget {
    Q_OBJECT

public:
    /// `customFields` are the names of the set's.
    BoxPanel(Desk& desk, ThemeDraft& draft, std::set<std::string> customFields, QWidget* parent = nullptr);

private:
    QLayout* buildButtons();
    ThemeForm* buildForm();
    void showBoxes();
    void fillAddMenu(QMenu& menu);
    void addField(const std::string& field, const std::string& label = {});

    Desk& m_desk;
    ThemeDraft& m_draft;
    std::set<std::string> m_customFields;
    QListWidget* m_list;
    QList<QWidget*> m_needBox;
};

} // namespace orbat
