#pragma once

#include "core/cards/checks/card_checks.h"

#include <QScrollArea>

#include <functional>
#include <vector>

class QGridLayout;
class QLabel;

namespace orbat {

class Banner;
class FieldEditor;
struct PrintOnlyRule;

/// The fields of one card's kind, with each problem beneath its field. It saves nothing itself.
class CardForm : public QScrollArea {
    Q_OBJECT

public:
    /// `Typed` has a line of shorthand in place of each builder, and only the fields that play needs.
    enum class Style { Builders, Typed };

    explicit CardForm(Style style, QWidget* parent = nullptr);

    void setCard(const Card& card, const std::vector<CardSet>& sets);
    [[nodiscard]] const Card& card() const { return m_card; }
    [[nodiscard]] const FieldProblems& problems() const { return m_problems; }
    /// For a form that starts with offered values. When the kind changes, those that the user has not changed give way
    /// to what is offered for the new kind.
    void setOffers(std::function<Card(Kind)> offerFor) { m_offerFor = std::move(offerFor); }
    /// Puts a name in its line, selected, and leaves the rest of the form as it is.
    void proposeName(const std::string& name);
    /// Moves the focus there, and selects the text of a line.
    void focusField(Field field);

Q_SIGNALS:
    void edited(orbat::Field field);

private:
    struct Row {
        Field field;
        QLabel* label;
        FieldEditor* editor;
        Banner* notes;
        Problems unread{};
    };

    void addRow(Field field, FieldEditor* editor);
    void takeEdit(Row& row);
    void keepInSight(const QWidget* editor);
    void changeKind(Card before);
    void showRows();
    void offerAsAbility(Banner& notes, const PrintOnlyRule& rule);

    QGridLayout* m_grid;
    std::vector<Row> m_rows;
    Card m_card;
    Card m_ofOtherKinds; // What a change of kind cleared, in case the user changes back.
    std::function<Card(Kind)> m_offerFor;
    std::vector<CardSet> m_sets;
    FieldProblems m_problems;
};

} // namespace orbat
