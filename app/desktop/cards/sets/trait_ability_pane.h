#pragma once

#include "core/cards/catalogue.h"

#include <QScrollArea>
#include <QTimer>

class QLabel;

namespace orbat {

class AbilityEditor;
class Banner;

/// Edits the ability of one declared trait.
class TraitAbilityPane : public QScrollArea {
    Q_OBJECT

public:
    explicit TraitAbilityPane(QWidget* parent);

    /// Null hides the pane.
    void showTrait(const Label* trait, const std::string& set, const Catalogue& catalogue);
    /// Announces an edit that is waiting for its turn.
    void flush();

Q_SIGNALS:
    void edited(const std::string& set, const std::string& trait, const std::string& ability);

private:
    QLabel* m_caption;
    AbilityEditor* m_editor;
    Banner* m_problem;
    QTimer m_waiting;
    std::string m_set;
    Label m_trait; // As the library has it.
};

} // namespace orbat
