#include "app/desktop/cards/ability/ability_box.h"
#include "app/desktop/cards/ability/ability_editor.h"
#include "app/desktop/cards/form/field_editor.h"
#include "app/desktop/cards/form/inputs.h"
#include "core/cards/editing/shorthand.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/operations.h"
#include "core/support/try.h"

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

class AbilityField : public RowOfInputs {
public:
    explicit AbilityField(bool typed) : RowOfInputs(Field::Ability), m_editor(new AbilityEditor(this)) {
        m_row->addWidget(m_editor);
        setFocusProxy(&m_editor->box());
        if (typed)
            m_editor->box().passOnEnter();
        connect(m_editor, &AbilityEditor::edited, this, announcer());
    }

    void load(const Card& card, std::span<const CardSet> sets) override {
        follow(card, sets);
        m_editor->setWords(card.ability);
    }
    void follow(const Card& card, std::span<const CardSet> sets) override { m_editor->setBearer(card, sets); }
    Result<> store(Card& card) const override { return setCell(card, m_field, m_editor->box().words()); }

private:
    AbilityEditor* m_editor;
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
                // A draft is nothing but its picture.
                std::erase_if(kinds, [](const InputChoice& kind) { return kind.value == spell(Kind::Draft); });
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
        m_box->setText(worded(rowOf(field).tickText->message()));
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
        for (const Field field : allOf<Field>()) {
            if (!isNumberField(field))
                continue;
            m_boxes[field] = new NumberBox(worded(nameOf(field)), 0, rowOf(field).most, this, announcer());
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
        for (const auto& [field, box] : m_boxes) {
            if (usesField(card.kind, field))
                ORBAT_CHECK(setCell(card, field, std::to_string(box->value())));
        }
        return {};
    }

private:
    std::map<Field, NumberBox*> m_boxes;
};

class ResourcesEditor : public RowOfInputs {
public:
    explicit ResourcesEditor(Field field)
        : RowOfInputs(field), m_member(std::get<Resources Card::*>(rowOf(field).member)) {
        const bool provides = field == Field::Provides;
        for (const Resource resource : playableResources(provides ? Operation::Add : Operation::Exhaust)) {
            m_boxes[resource] = new NumberBox(worded(nameOf(resource)), provides ? -rowOf(field).most : 0,
                                              rowOf(field).most, this, announcer());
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

struct EditorMaker {
    Field field;
    bool typed;

    FieldEditor* operator()(int) const { return new NumbersEditor; }
    FieldEditor* operator()(bool) const { return new FlagEditor(field); }
    FieldEditor* operator()(Kind) const { return new ChoiceEditor(field); }
    FieldEditor* operator()(DeckLimit) const { return new ChoiceEditor(field); }
    FieldEditor* operator()(const Resources&) const { return new ResourcesEditor(field); }
    FieldEditor* operator()(const std::optional<double>&) const { return line(); }
    FieldEditor* operator()(const Framing&) const { return line(); }
    FieldEditor* operator()(const SheetCell&) const { return line(); }
    FieldEditor* operator()(const Slots&) const { return typed ? line() : makeSlotsEditor(field); }
    FieldEditor* operator()(const std::vector<UnitType>&) const { return typed ? line() : makeTypesEditor(); }
    FieldEditor* operator()(const std::vector<Phase>&) const { return typed ? line() : makeTicksEditor(field); }
    FieldEditor* operator()(const std::vector<std::string>&) const { return typed ? line() : makeTicksEditor(field); }
    FieldEditor* operator()(const std::vector<Attack>&) const { return typed ? line() : makeAttacksEditor(); }
    FieldEditor* operator()(const std::vector<CustomField>&) const { return makeCustomEditor(); }
    FieldEditor* operator()(const std::vector<Effect>&) const {
        return makeEffectsEditor(field == Field::Breakthrough ? EffectList::Breakthrough : EffectList::Effects);
    }
    FieldEditor* operator()(const std::string&) const {
        if (field == Field::Ability)
            return new AbilityField(typed);
        if (!typed && (field == Field::Faction || field == Field::Silhouette))
            return new ChoiceEditor(field);
        return !typed && rowOf(field).hasParagraphs() ? new TextEditor(field) : line();
    }

    [[nodiscard]] FieldEditor* line() const { return new CellEditor(field); }
};

} // namespace

FieldEditor* makeFieldEditor(Field field, bool typed) {
    const Card anyCard;
    return visitField(field, EditorMaker{field, typed}, anyCard);
}

} // namespace orbat
