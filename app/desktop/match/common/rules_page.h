#pragma once

#include "core/engine/rulebook.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace orbat {

/// Rich text of plain `text`, with each number of a rule in it as a link whose address is that number.
QString withRuleLinks(const QString& text, const Rulebook& rulebook);

/// A game's rules in a window that can stay open beside the table.
class RulesPage : public QDialog {
    Q_OBJECT

public:
    explicit RulesPage(Rulebook rulebook, QWidget* parent = nullptr);

    /// Shows the window at a rule, which is marked, or at a section. An empty number opens it where it was.
    void showRule(const QString& number);
    [[nodiscard]] QString markedRule() const { return m_marked; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();
    [[nodiscard]] QString ruleRow(const Rule& rule) const;

    Rulebook m_rulebook;
    QString m_marked;
    QLineEdit* m_filter;
    QListWidget* m_sections;
    QTextBrowser* m_text;
};

} // namespace orbat
