#include "app/desktop/cards/form/list_editor.h"
#include "core/cards/abilities/card_abilities.h"
#include "core/cards/card_limits.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/ability_text.h"

#include <QGridLayout>
#include <QLabel>

namespace orbat {
namespace {

InputChoices traitChoices(std::span<const CardSet> sets, bool toGrant) {
    std::vector<std::string> ids;
    for (const Trait trait : allOf<Trait>()) {
        if (!toGrant || rowOf(trait).granted != Granted::Never)
            ids.emplace_back(spell(trait));
    }
    InputChoices choices;
    if (!toGrant)
        choices.push_back({{}, worded(nameOf(UnitClass::Any))});
    for (const std::string& id : withDeclared(std::move(ids), sets, &CardSet::traits))
        choices.push_back({id, worded(traitName(id, sets))});
    return choices;
}

/// Forty choices are too many for one list, so a long one has a heading for each group.
template <class Word, std::size_t Groups, class GroupOf>
InputChoices groupedChoices(const std::vector<Word>& words, const std::array<QString, Groups>& headings,
                            GroupOf groupOf) {
    constexpr std::size_t longestPlainList = 8;
    if (words.size() <= longestPlainList)
        return wordChoices(words);
    InputChoices choices;
    for (std::size_t group = 0; group < Groups; ++group) {
        std::vector<Word> members = words;
        std::erase_if(members, [&](Word word) { return groupOf(word) != group; });
        if (!members.empty())
            choices.push_back({.text = headings[group], .heading = true});
        std::ranges::move(wordChoices(members), std::back_inserter(choices));
    }
    return choices;
}

InputChoices operationChoices(const std::vector<Operation>& playable) {
    return groupedChoices(
        playable, std::array{FieldEditor::tr("For a player"), FieldEditor::tr("On units"), FieldEditor::tr("Lasting")},
        [](Operation operation) -> std::size_t {
            return shapeOf(operation).lasting ? 2 : shapeOf(operation).onUnits() ? 1 : 0;
        });
}

InputChoices triggerChoices(const std::vector<Trigger>& triggers) {
    return groupedChoices(
        triggers,
        std::array{FieldEditor::tr("General"), FieldEditor::tr("About you"), FieldEditor::tr("About this card")},
        [](Trigger trigger) -> std::size_t {
            const About about = rowOf(trigger).about;
            return about == About::Card ? 2 : about == About::Player ? 1 : 0;
        });
}

/// Shows only the parts that the operation uses, and only the choices that can be played.
class EffectRow : public QWidget {
public:
    static constexpr bool tall = true;

    EffectRow(QWidget* parent, std::function<void()> edited) : QWidget(parent), m_edited(std::move(edited)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(m_grid);
        column->addWidget(m_sentence);
        for (int i = 0; i < columns; ++i)
            m_grid->setColumnStretch(i, 1);
        m_grid->setVerticalSpacing(2);
        m_count->setSpecialValueText(FieldEditor::tr("All"));
        m_operation->setObjectName("operation");
        m_trigger->setObjectName("trigger");
        m_duration->setObjectName("duration");
        QFont italic = m_sentence->font();
        italic.setItalic(true);
        m_sentence->setFont(italic);
        setFocusProxy(m_operation);
    }

    void showEffect(const Effect& effect, const Card& card, EffectList list, std::span<const CardSet> sets) {
        const EffectShape shape = shapeOf(effect.operation);
        const Selector& selector = effect.selector;
        m_shown = effect;
        m_operation->offer(operationChoices(playableOperations(card, list)), spell(effect.operation));
        m_trigger->offer(triggerChoices(playableTriggers(card, list, effect.operation)), spell(effect.trigger));
        m_duration->offer(wordChoices(playableDurations(card, list, effect)), spell(effect.duration));
        m_line->offer(wordChoices(playableLines(card, list, effect)), spell(selector.line));
        m_resource->offer(wordChoices(playableResources(effect.operation)), spell(effect.resource));
        m_token->offer(wordChoices(playableTokens()), spell(effect.token));
        m_side->offer(wordChoices(allOf<Side>()), spell(selector.side));
        m_slot->offer(wordChoices(allOf<UnitClass>()), spell(effect.slot));
        m_type->offer(wordChoices(allOf<UnitClass>()), spell(selector.type));
        m_kind->offer(wordChoices(std::array{Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq},
                                  worded(nameOf(UnitClass::Any))),
                      selector.kind ? spell(*selector.kind) : "");
        m_granted->offer(traitChoices(sets, true), effect.trait);
        m_trait->offer(traitChoices(sets, false), selector.trait);
        {
            const QSignalBlocker quiet(m_amount);
            m_amount->setMinimum(shape.negative ? -cardLimits::amount : 1);
        }
        m_amount->showNumber(effect.amount);
        m_piercing->showNumber(effect.piercing);
        m_count->showNumber(selector.count);
        m_sentence->setText(worded(abilityText(abilityOf(effect, card, list == EffectList::Breakthrough), card, sets)));

        const bool token = shape.main == MainValue::Token;
        arrange({{m_operation, true},
                 {m_amount, shape.main == MainValue::Amount},
                 {m_token, token},
                 {m_granted, shape.main == MainValue::Trait},
                 {m_slot, shape.main == MainValue::Slot},
                 {m_resource, shape.resource},
                 {m_piercing, token},
                 {m_count, token || shape.main == MainValue::Count},
                 {m_side, shape.side},
                 {m_line, shape.line},
                 {m_kind, shape.kind},
                 {m_type, shape.filter && selector.kind.value_or(Kind::Unit) == Kind::Unit},
                 {m_trait, shape.filter},
                 {m_trigger, m_trigger->count() > 1},
                 {m_duration, shape.lasting}});
    }

    [[nodiscard]] Effect item() const {
        Effect effect = defaultEffect(*m_operation->word<Operation>());
        effect.trigger = *m_trigger->word<Trigger>();
        if (effect.operation != m_shown.operation) {
            effect.duration = m_shown.duration;
            return effect;
        }
        // Stepping onto 0, which is no amount, goes on to the other sign.
        effect.amount = m_amount->value() != 0 ? m_amount->value() : m_shown.amount > 0 ? -1 : 1;
        effect.resource = *m_resource->word<Resource>();
        effect.token = *m_token->word<Token>();
        effect.piercing = m_piercing->value();
        effect.trait = m_granted->value();
        effect.slot = *m_slot->word<UnitClass>();
        effect.selector = {*m_side->word<Side>(), *m_line->word<Line>(), *m_type->word<UnitClass>(),
                           m_trait->value(),      m_kind->word<Kind>(),  m_count->value()};
        effect.duration = *m_duration->word<Duration>();
        return effect;
    }

private:
    static constexpr int columns = 3;

    void arrange(std::initializer_list<std::pair<QWidget*, bool>> inputs) {
        int place = 0;
        for (const auto& [input, used] : inputs) {
            QWidget* holder = input->parentWidget();
            m_grid->removeWidget(holder);
            holder->setVisible(used);
            if (!used)
                continue;
            const int span = input == m_trigger ? 2 : 1; // Triggers have long names.
            if (place % columns + span > columns)
                ++place;
            m_grid->addWidget(holder, place / columns, place % columns, 1, span);
            place += span;
        }
    }

    ChoiceBox* choice(const QString& name) {
        auto* box = new ChoiceBox(name, this, m_edited);
        withCaption(box);
        return box;
    }

    NumberBox* number(const Message& name, int most) {
        auto* box = new NumberBox(worded(name), 0, most, this, m_edited);
        withCaption(box);
        return box;
    }

    std::function<void()> m_edited;
    Effect m_shown;
    QGridLayout* m_grid = new QGridLayout;
    QLabel* m_sentence = makeLabel({}, TextStyle::Body, this);
    ChoiceBox* m_operation = choice(FieldEditor::tr("Effect"));
    ChoiceBox* m_trigger = choice(FieldEditor::tr("When"));
    ChoiceBox* m_duration = choice(FieldEditor::tr("Duration"));
    ChoiceBox* m_resource = choice(FieldEditor::tr("Resource"));
    ChoiceBox* m_token = choice(FieldEditor::tr("Token"));
    ChoiceBox* m_granted = choice(FieldEditor::tr("Trait"));
    ChoiceBox* m_slot = choice(FieldEditor::tr("Slot"));
    ChoiceBox* m_side = choice(FieldEditor::tr("Side"));
    ChoiceBox* m_line = choice(FieldEditor::tr("Line"));
    ChoiceBox* m_kind = choice(worded(nameOf(Field::Kind)));
    ChoiceBox* m_type = choice(FieldEditor::tr("Type"));
    ChoiceBox* m_trait = choice(FieldEditor::tr("With trait"));
    NumberBox* m_amount = number(msg("Field", "Amount"), cardLimits::amount);
    NumberBox* m_piercing = number(msg("Field", "Piercing"), cardLimits::piercing);
    NumberBox* m_count = number(msg("Field", "Count"), cardLimits::chosenUnits);
};

class EffectsEditor : public ListEditor<Effect, EffectRow> {
public:
    explicit EffectsEditor(EffectList list)
        : ListEditor(FieldEditor::tr("Add effect"), cardLimits::effects), m_list(list),
          m_member(list == EffectList::Effects ? &Card::effects : &Card::breakthrough) {}

    void load(const Card& card, std::span<const CardSet> sets) override {
        m_card = card;
        m_sets.assign(sets.begin(), sets.end());
        m_items = card.*m_member;
        showItems();
    }
    Result<> store(Card& card) const override {
        card.*m_member = m_items;
        return {};
    }

private:
    [[nodiscard]] Effect newItem() const override {
        return defaultEffect(m_list == EffectList::Effects ? Operation::Draw : Operation::Vp);
    }

    void showItem(EffectRow& row, Effect& effect) override {
        effect = nearestPlayable(m_card, m_list, effect);
        row.showEffect(effect, m_card, m_list, m_sets);
    }

    EffectList m_list;
    std::vector<Effect> Card::*m_member;
    Card m_card;
    std::vector<CardSet> m_sets;
};

} // namespace

FieldEditor* makeEffectsEditor(EffectList list) {
    return new EffectsEditor(list);
}

} // namespace orbat
