#include "app/desktop/cards/form/field_editor.h"
#include "app/desktop/cards/form/inputs.h"
#include "core/cards/card_limits.h"
#include "core/cards/editing/shorthand.h"
#include "core/cards/fields/cells.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <map>

namespace orbat {
namespace {

/// An editor whose controls stand in one row.
class RowOfInputs : public FieldEditor {
protected:
    explicit RowOfInputs(Field field) : m_field(field) { m_row->setContentsMargins({}); }

    template <class Input>
    Input* place(Input* input) {
        input->setObjectName(qs(spell(m_field)));
        input->setAccessibleName(worded(nameOf(m_field)));
        m_row->addWidget(input);
        setFocusProxy(input);
        return input;
    }

    Field m_field;
    QHBoxLayout* m_row = new QHBoxLayout(this);
};

class CellEditor : public RowOfInputs {
public:
    explicit CellEditor(Field field) : RowOfInputs(field), m_line(place(new QLineEdit(this))) {
        if (const std::string_view example = cellExample(field); !example.empty())
            m_line->setPlaceholderText(worded(msg("Cells", "For example: %1").arg(example)));
        connect(m_line, &QLineEdit::textEdited, this, announcer());
    }

    void load(const Card& card, std::span<const CardSet> sets) override {
        m_sets.assign(sets.begin(), sets.end());
        m_line->setText(qs(cellText(card, m_field)));
        m_line->setCursorPosition(0);
    }
    Result<> store(Card& card) const override {
        return setCell(card, m_field, expandShorthand(m_field, m_line->text().toStdString(), m_sets));
    }

private:
    QLineEdit* m_line;
    std::vector<CardSet> m_sets;
};

class TextEditor : public RowOfInputs {
public:
    explicit TextEditor(Field field) : RowOfInputs(field), m_text(place(new QPlainTextEdit(this))) {
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(fontMetrics().lineSpacing() * 2 + 18);
        connect(m_text, &QPlainTextEdit::textChanged, this, announcer());
    }

    void load(const Card& card, std::span<const CardSet>) override {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(qs(cellText(card, m_field)));
    }
    Result<> store(Card& card) const override { return setCell(card, m_field, m_text->toPlainText().toStdString()); }

private:
    QPlainTextEdit* m_text;
};

constexpr QSize silhouetteIconSize{44, 22};

/// In a grey that shows on light and dark grounds. Drawing is slow, so it is done only to fill an empty box.
QIcon silhouetteIcon(const QString& name) {
    return QPixmap::fromImage(silhouetteImage(name, 2 * silhouetteIconSize, Qt::darkGray, Qt::lightGray));
}

class ChoiceEditor : public RowOfInputs {
public:
    explicit ChoiceEditor(Field field) : RowOfInputs(field), m_box(place(new ChoiceBox({}, this, announcer()))) {
        m_box->setMinimumContentsLength(16);
        if (field == Field::Silhouette)
            m_box->setIconSize(silhouetteIconSize);
        m_row->addStretch();
    }

    void load(const Card& card, std::span<const CardSet> sets) override {
        m_box->offer(choices(card, sets), cellText(card, m_field));
    }
    Result<> store(Card& card) const override { return setCell(card, m_field, m_box->value()); }

private:
    [[nodiscard]] InputChoices choices(const Card& card, std::span<const CardSet> sets) const {
        if (m_field == Field::Kind) {
            InputChoices kinds = wordChoices(allOf<Kind>());
            if (card.kind != Kind::Draft && card.face.empty())
                kinds.pop_back(); // A draft is nothing but its picture.
            return kinds;
        }
        if (m_field == Field::Deck)
            return wordChoices(allOf<DeckLimit>());
        InputChoices offered;
        if (m_field == Field::Faction) {
            for (const std::string& id :
                 withDeclared({builtInFactions.begin(), builtInFactions.end()}, sets, &CardSet::factions))
                offered.push_back({id, worded(factionName(id, sets)), symbolIcon(factionSymbol(id))});
            return offered;
        }
        offered.push_back({{}, FieldEditor::tr("Automatic")});
        for (const QString& name : silhouetteNames())
            offered.push_back({name.toStdString(), name, m_box->count() == 0 ? silhouetteIcon(name) : QIcon()});
        return offered;
    }

    ChoiceBox* m_box;
};

class FlagEditor : public RowOfInputs {
public:
    explicit FlagEditor(Field field) : RowOfInputs(field), m_box(place(new QCheckBox(this))) {
        m_box->setText(field == Field::Side ? FieldEditor::tr("Formats may offer it from the side")
                                            : FieldEditor::tr("Stays in play"));
        connect(m_box, &QCheckBox::clicked, this, announcer());
    }

    void load(const Card& card, std::span<const CardSet>) override {
        m_box->setChecked(cellText(card, m_field) == "true");
    }
    Result<> store(Card& card) const override { return setCell(card, m_field, m_box->isChecked() ? "true" : "false"); }

private:
    QCheckBox* m_box;
};

class NumbersEditor : public RowOfInputs {
public:
    NumbersEditor() : RowOfInputs(Field::Factory) {
        for (const Field field : {Field::Factory, Field::Infrastructure, Field::Supply, Field::Tech, Field::Armor}) {
            const int most = field == Field::Tech    ? cardLimits::tech
                             : field == Field::Armor ? cardLimits::armor
                                                     : cardLimits::cost;
            m_boxes[field] = new NumberBox(worded(nameOf(field)), 0, most, this, announcer());
            m_boxes[field]->setObjectName(qs(spell(field)));
            m_row->addWidget(withCaption(m_boxes[field]), 1);
        }
    }

    void load(const Card& card, std::span<const CardSet>) override {
        for (const auto& [field, box] : m_boxes) {
            box->showNumber(qs(cellText(card, field)).toInt());
            box->parentWidget()->setVisible(usesField(card.kind, field));
        }
    }
    Result<> store(Card& card) const override {
        card.cost = {valueOf(Field::Factory), valueOf(Field::Infrastructure), valueOf(Field::Supply)};
        card.tech = valueOf(Field::Tech);
        if (usesField(card.kind, Field::Armor))
            card.armor = valueOf(Field::Armor);
        return {};
    }

private:
    [[nodiscard]] int valueOf(Field field) const { return m_boxes.at(field)->value(); }

    std::map<Field, NumberBox*> m_boxes;
};

class ResourcesEditor : public RowOfInputs {
public:
    explicit ResourcesEditor(Field field)
        : RowOfInputs(field), m_member(field == Field::Provides ? &Card::provides : &Card::useCost) {
        const bool provides = field == Field::Provides;
        for (const Resource resource : playableResources(provides ? Operation::Add : Operation::Exhaust)) {
            m_boxes[resource] = new NumberBox(worded(nameOf(resource)), provides ? -cardLimits::provides : 0,
                                              provides ? cardLimits::provides : cardLimits::cost, this, announcer());
            m_row->addWidget(withCaption(m_boxes[resource]), 1);
        }
        if (!provides)
            m_row->addStretch(1);
    }

    void load(const Card& card, std::span<const CardSet>) override {
        for (const auto& [resource, box] : m_boxes)
            box->showNumber((card.*m_member)[resource]);
    }
    Result<> store(Card& card) const override {
        for (const auto& [resource, box] : m_boxes)
            (card.*m_member)[resource] = box->value();
        return {};
    }

private:
    Resources Card::*m_member;
    std::map<Resource, NumberBox*> m_boxes;
};

} // namespace

FieldEditor* makeCellEditor(Field field) {
    return new CellEditor(field);
}

FieldEditor* makeTextEditor(Field field) {
    return new TextEditor(field);
}

FieldEditor* makeChoiceEditor(Field field) {
    return new ChoiceEditor(field);
}

FieldEditor* makeFlagEditor(Field field) {
    return new FlagEditor(field);
}

FieldEditor* makeNumbersEditor() {
    return new NumbersEditor;
}

FieldEditor* makeResourcesEditor(Field field) {
    return new ResourcesEditor(field);
}

} // namespace orbat
