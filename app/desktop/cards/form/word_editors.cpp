#include "app/desktop/cards/form/field_editor.h"
#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/traits.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace orbat {
namespace {

constexpr int wordColumns = 3;
constexpr int tickColumns = 2; // Traits have long names in some languages.

QGridLayout* makeEvenGrid(QWidget* parent, int columns = wordColumns) {
    auto* grid = new QGridLayout(parent);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

/// A box for each word of a list, and an empty one to add the next.
template <class Word>
class WordRow : public QWidget {
public:
    WordRow(QString name, QWidget* parent, std::function<void()> chosen)
        : QWidget(parent), m_chosen(std::move(chosen)) {
        setAccessibleName(name);
    }

    void showWords(const std::vector<Word>& words, bool roomForMore) {
        const std::size_t wanted = words.size() + (roomForMore ? 1 : 0);
        while (m_boxes.size() < wanted) {
            const int place = static_cast<int>(m_boxes.size());
            m_boxes.push_back(new ChoiceBox(QString("%1 %2").arg(accessibleName()).arg(place + 1), this, m_chosen));
            m_grid->addWidget(m_boxes.back(), place / wordColumns, place % wordColumns);
        }
        for (std::size_t i = 0; i < m_boxes.size(); ++i) {
            const bool filled = i < words.size();
            m_boxes[i]->offer(wordChoices(allOf<Word>(), filled ? FieldEditor::tr("None") : FieldEditor::tr("Add…")),
                              filled ? spell(words[i]) : "");
            m_boxes[i]->setVisible(i < wanted);
        }
    }

    [[nodiscard]] std::vector<Word> words() const {
        std::vector<Word> chosen;
        for (const ChoiceBox* box : m_boxes) {
            if (const std::optional<Word> word = box->word<Word>())
                chosen.push_back(*word);
        }
        return chosen;
    }

private:
    std::function<void()> m_chosen;
    QGridLayout* m_grid = makeEvenGrid(this);
    std::vector<ChoiceBox*> m_boxes;
};

class TypesEditor : public FieldEditor {
public:
    TypesEditor()
        : m_types(new WordRow<UnitType>(worded(nameOf(Field::Types)), this, [this] {
              showTypes(m_types->words());
              Q_EMIT edited();
          })) {
        makeEvenGrid(this)->addWidget(m_types, 0, 0, 1, wordColumns);
    }

    void load(const Card& card, std::span<const CardSet>) override { showTypes(card.types); }
    Result<> store(Card& card) const override {
        card.types = m_types->words();
        return {};
    }

private:
    void showTypes(const std::vector<UnitType>& types) { m_types->showWords(types, types.size() < cardLimits::types); }

    WordRow<UnitType>* m_types;
};

class SlotsEditor : public FieldEditor {
public:
    explicit SlotsEditor(Field field) : m_member(std::get<Slots Card::*>(rowOf(field).member)) {
        const auto chosen = [this] {
            showSlots({m_front->words(), m_extra->words()});
            Q_EMIT edited();
        };
        m_front = new WordRow<UnitClass>(FieldEditor::tr("Front slots"), this, chosen);
        m_extra = new WordRow<UnitClass>(FieldEditor::tr("Extra slots"), this, chosen);
        QGridLayout* grid = makeEvenGrid(this);
        grid->addWidget(withCaption(m_front), 0, 0, 1, wordColumns);
        grid->addWidget(withCaption(m_extra), 1, 0, 1, wordColumns);
    }

    void load(const Card& card, std::span<const CardSet>) override { showSlots(card.*m_member); }
    Result<> store(Card& card) const override {
        card.*m_member = {m_front->words(), m_extra->words()};
        return {};
    }

private:
    void showSlots(const Slots& side) {
        const bool room = side.front.size() + side.extra.size() < cardLimits::slots;
        m_front->showWords(side.front, room);
        m_extra->showWords(side.extra, room && !side.front.empty());
        m_extra->parentWidget()->setVisible(!side.empty());
    }

    Slots Card::*m_member;
    WordRow<UnitClass>* m_front = nullptr;
    WordRow<UnitClass>* m_extra = nullptr;
};

class TicksEditor : public FieldEditor {
public:
    explicit TicksEditor(Field field) : m_field(field) {}

    void load(const Card& card, std::span<const CardSet> sets) override {
        m_ticked = qs(cellText(card, m_field)).split(", ", Qt::SkipEmptyParts);
        std::size_t shown = 0;
        for (const std::string& id : offered(card, sets)) {
            QCheckBox* box = boxAt(shown++);
            const QString name = worded(m_field == Field::Phases ? nameOf(*parseWord<Phase>(id)) : traitName(id, sets));
            const QString reminder = m_field == Field::Phases ? QString() : worded(traitReminder(id, sets));
            box->setObjectName(qs(id));
            box->setText(asButtonText(name));
            box->setToolTip(asRichText(reminder.isEmpty() ? name : name + ": " + reminder));
            box->setChecked(m_ticked.contains(qs(id)));
        }
        for (std::size_t i = 0; i < m_boxes.size(); ++i)
            m_boxes[i]->setVisible(i < shown);
        m_none->setVisible(shown == 0);
    }
    Result<> store(Card& card) const override { return setCell(card, m_field, m_ticked.join(',').toStdString()); }

private:
    [[nodiscard]] std::vector<std::string> offered(const Card& card, std::span<const CardSet> sets) const {
        if (m_field == Field::Phases)
            return {Spellings<Phase>::words.begin(), Spellings<Phase>::words.end()};
        std::vector<std::string> ids;
        for (const Trait trait : allOf<Trait>()) {
            if (rowOf(trait).kind == card.kind)
                ids.emplace_back(spell(trait));
        }
        return withDeclared(std::move(ids), sets, &CardSet::traits);
    }

    QCheckBox* boxAt(std::size_t index) {
        if (index < m_boxes.size())
            return m_boxes[index];
        auto* box = m_boxes.emplace_back(new QCheckBox(this));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // A long name must not widen the form.
        m_grid->addWidget(box, static_cast<int>(index) / tickColumns + 1, static_cast<int>(index) % tickColumns);
        connect(box, &QCheckBox::clicked, this, [this, box](bool ticked) {
            m_ticked.removeAll(box->objectName());
            if (ticked)
                m_ticked.append(box->objectName());
            Q_EMIT edited();
        });
        return box;
    }

    QLabel* makeNoneLabel() {
        QLabel* label =
            makeLabel(FieldEditor::tr("None that fit. Declare your own under Sets."), TextStyle::Muted, this);
        m_grid->addWidget(label, 0, 0, 1, tickColumns);
        return label;
    }

    Field m_field;
    QGridLayout* m_grid = makeEvenGrid(this, tickColumns);
    QLabel* m_none = makeNoneLabel();
    std::vector<QCheckBox*> m_boxes;
    QStringList m_ticked; // In the card's own order, which its face keeps.
};

} // namespace

FieldEditor* makeTicksEditor(Field field) {
    return new TicksEditor(field);
}

FieldEditor* makeTypesEditor() {
    return new TypesEditor;
}

FieldEditor* makeSlotsEditor(Field field) {
    return new SlotsEditor(field);
}

} // namespace orbat
