#include "app/desktop/cards/form/list_editor.h"
#include "core/cards/card_limits.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"

#include <QLineEdit>

namespace orbat {
namespace {

class CustomRow : public QWidget {
public:
    static constexpr bool tall = false;

    CustomRow(QWidget* parent, const std::function<void()>& edited) : QWidget(parent) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        m_name->setPlaceholderText(worded(nameOf(Field::Name)));
        m_value->setPlaceholderText(FieldEditor::tr("Value"));
        for (QLineEdit* line : {m_name, m_value}) {
            line->setAccessibleName(line->placeholderText());
            row->addWidget(line, line == m_name ? 1 : 2);
            connect(line, &QLineEdit::textEdited, this, edited);
        }
        setFocusProxy(m_name);
    }

    void showField(const CustomField& field) {
        if (field == item())
            return;
        m_name->setText(qs(field.name));
        m_value->setText(qs(field.value));
    }

    [[nodiscard]] CustomField item() const { return {m_name->text().toStdString(), m_value->text().toStdString()}; }

private:
    QLineEdit* m_name = new QLineEdit(this);
    QLineEdit* m_value = new QLineEdit(this);
};

class CustomEditor : public ListEditor<CustomField, CustomRow> {
public:
    CustomEditor() : ListEditor(FieldEditor::tr("Add field"), cardLimits::customFields) {}

    void load(const Card& card, std::span<const CardSet>) override {
        m_items = card.custom;
        showItems();
    }
    Result<> store(Card& card) const override {
        Card typed;
        for (const CustomField& field : m_items) {
            if (!customValue(typed, cleanText(field.name)).empty())
                return fail(msg("CardChecks", "“%1” is given twice.").arg(field.name));
            setCustomValue(typed, field.name, field.value);
        }
        card.custom = typed.custom;
        return {};
    }

private:
    void showItem(CustomRow& row, CustomField& field) override { row.showField(field); }
};

} // namespace

FieldEditor* makeCustomEditor() {
    return new CustomEditor;
}

} // namespace orbat
