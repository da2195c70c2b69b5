#pragma once

#include "core/cards/catalogue.h"

#include <QDialog>

class QLineEdit;

namespace orbat {

class ChoiceBox;

/// Asks for what new cards or copies need before they can be saved.
class NewCardDialog : public QDialog {
    Q_OBJECT

public:
    /// `sets` are offered with `set` chosen. The kind is asked for only if one is given, and so is the name.
    NewCardDialog(const QString& title, std::vector<CardSet> sets, const std::string& set, std::optional<QString> name,
                  std::optional<Kind> kind, QWidget* parent);

    [[nodiscard]] std::string name() const;
    [[nodiscard]] Kind kind() const;
    [[nodiscard]] const CardSet& set() const;

private:
    std::vector<CardSet> m_sets;
    QLineEdit* m_name;
    ChoiceBox* m_kind;
    ChoiceBox* m_set;
};

} // namespace orbat
