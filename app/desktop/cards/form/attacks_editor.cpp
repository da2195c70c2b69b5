#include "app/desktop/cards/form/list_editor.h"
#include "core/cards/card_limits.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace orbat {
namespace {

class AttackRow : public QWidget {
public:
    static constexpr bool tall = true;

    AttackRow(QWidget* parent, const std::function<void()>& edited)
        : QWidget(parent), m_range(new ChoiceBox(FieldEditor::tr("Range"), this, edited)),
          m_token(new ChoiceBox(FieldEditor::tr("Token"), this, edited)),
          m_piercing(new NumberBox(worded(msg("Field", "Piercing")), 0, cardLimits::piercing, this, edited)),
          m_count(new NumberBox(worded(msg("Field", "Count")), 1, cardLimits::attackCount, this, edited)) {
        m_piercing->setObjectName("piercing");
        m_token->setObjectName("token");
        auto* menu = new QMenu(m_targets);
        for (const UnitClass target : allOf<UnitClass>()) {
            QAction* action = menu->addAction(worded(nameOf(target)));
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, [this, target, edited](bool ticked) {
                std::erase_if(m_chosen, [&](UnitClass one) {
                    return one == target || one == UnitClass::Any || target == UnitClass::Any;
                });
                if (ticked && target != UnitClass::Any)
                    m_chosen.push_back(target);
                edited();
            });
        }
        m_targets->setMenu(menu);
        m_targets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_inverse->setToolTip(worded(inverseReminder()));
        connect(m_inverse, &QCheckBox::clicked, this, edited);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(4);
        int column = 0;
        for (QWidget* input : std::initializer_list<QWidget*>{m_range, m_token, m_piercing, m_count}) {
            grid->setColumnStretch(column, column < 2 ? 1 : 0);
            grid->addWidget(withCaption(input), 0, column++);
        }
        grid->addWidget(m_targets, 1, 0, 1, 2);
        grid->addWidget(m_inverse, 1, 2, 1, 2);
        setFocusProxy(m_range);
    }

    void showAttack(const Attack& attack) {
        m_range->offer(wordChoices(allOf<Range>()), spell(attack.range));
        m_token->offer(wordChoices(allOf<Token>()), spell(attack.token));
        m_token->setToolTip(worded(reminderOf(attack.token)));
        m_piercing->showNumber(attack.piercing);
        m_count->showNumber(attack.count);
        m_inverse->setChecked(attack.inverse);
        m_chosen = attack.targets;
        QStringList names;
        for (const UnitClass target : allOf<UnitClass>()) {
            QAction* action = m_targets->menu()->actions().at(static_cast<int>(target));
            action->setChecked(m_chosen.empty() ? target == UnitClass::Any : std::ranges::count(m_chosen, target) > 0);
            if (action->isChecked())
                names.append(action->text());
        }
        m_targets->setText(FieldEditor::tr("Targets: %1").arg(names.join(", ")));
        for (QWidget* input : std::initializer_list<QWidget*>{m_piercing, m_count, m_targets, m_inverse})
            input->setEnabled(attack.token != Token::Cover && attack.token != Token::Swap);
    }

    [[nodiscard]] Attack item() const {
        const Attack plain{*m_range->word<Range>(), *m_token->word<Token>()};
        if (plain.token == Token::Cover || plain.token == Token::Swap)
            return plain;
        return {plain.range, plain.token, m_inverse->isChecked(), m_piercing->value(), m_count->value(), m_chosen};
    }

private:
    ChoiceBox* m_range;
    ChoiceBox* m_token;
    NumberBox* m_piercing;
    NumberBox* m_count;
    QPushButton* m_targets = new QPushButton(this);
    QCheckBox* m_inverse = new QCheckBox(FieldEditor::tr("Inverse"), this);
    std::vector<UnitClass> m_chosen;
};

class AttacksEditor : public ListEditor<Attack, AttackRow> {
public:
    AttacksEditor() : ListEditor(FieldEditor::tr("Add attack"), cardLimits::attacks) {}

    void load(const Card& card, std::span<const CardSet>) override {
        m_items = card.attacks;
        showItems();
    }
    Result<> store(Card& card) const override {
        card.attacks = m_items;
        return {};
    }

private:
    void showItem(AttackRow& row, Attack& attack) override { row.showAttack(attack); }
};

} // namespace

FieldEditor* makeAttacksEditor() {
    return new AttacksEditor;
}

} // namespace orbat
