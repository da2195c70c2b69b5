#include "app/common/text.h"
#include "app/desktop/lab/questions/question.h"
#include "app/desktop/style/icons.h"
#include "core/decks/known_cards.h"
#include "core/lab/odds/deck_odds.h"
#include "core/lab/odds/draw_odds.h"
#include "core/lab/studies/goldfish.h"
#include "core/lab/studies/matchups.h"
#include "core/lab/studies/series.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace orbat::lab {
namespace {

class OddsQuestion : public Question {
public:
    explicit OddsQuestion(Desk& desk)
        : Question({.key = "odds",
                    .title = Question::tr("Draw odds"),
                    .introduction =
                        Question::tr("The exact chance of holding what you want. Type searches as in the builder."),
                    .needsField = false,
                    .quick = true,
                    .games = 0}),
          m_desk(desk), m_doctrine(new QComboBox), m_rows(new QVBoxLayout) {
        m_doctrine->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Question::tr("Starting doctrine"), m_doctrine);
        form().addRow(Question::tr("At least"), m_rows);
        auto* more = new QPushButton(icon("add"), Question::tr("Add a search"));
        form().addRow(more);
        connect(m_doctrine, &QComboBox::activated, this, &Question::edited);
        connect(more, &QPushButton::clicked, this, [this, more] {
            addWant(1, {})->setFocus();
            more->setEnabled(m_wants.size() < mostWants);
        });
        addWant(3, "kind:unit");
        addWant(2, "kind:economy");
    }

    void refresh(const StoredDeck& stored) override {
        const QString chosen = m_doctrine->currentText();
        m_doctrine->clear();
        m_doctrines.clear();
        for (const KnownCard& known : knownCards(stored.deck.main, *m_desk.session.catalogue())) {
            if (known.card->kind == Kind::Doctrine) {
                m_doctrine->addItem(qs(known.card->name));
                m_doctrines.push_back(known.card->ref());
            }
        }
        m_doctrine->setCurrentText(chosen);
    }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        std::vector<Want> wants;
        for (const WantRow& row : m_wants)
            if (!row.query->text().trimmed().isEmpty())
                wants.push_back({row.count->value(), row.query->text().toStdString()});
        const CardRef doctrine =
            m_doctrines.empty() ? CardRef() : m_doctrines[static_cast<std::size_t>(m_doctrine->currentIndex())];
        return [deck = subject.deck.deck, wants, doctrine](const Study& study, Progress& /*progress*/) {
            return oddsReport(deck, *study.catalogue, wants, doctrine);
        };
    }

private:
    struct WantRow {
        QSpinBox* count;
        QLineEdit* query;
    };

    QLineEdit* addWant(int count, const QString& query) {
        const WantRow want{new QSpinBox, new QLineEdit(query)};
        want.count->setRange(1, 99);
        want.count->setValue(count);
        want.count->setAccessibleName(Question::tr("At least"));
        want.query->setObjectName("want");
        want.query->setAccessibleName(Question::tr("Search"));
        want.query->setPlaceholderText("type:tank");
        want.query->setClearButtonEnabled(true);
        connect(want.count, &QSpinBox::valueChanged, this, &Question::edited);
        connect(want.query, &QLineEdit::textChanged, this, &Question::edited);
        auto* row = new QHBoxLayout;
        row->addWidget(want.count);
        row->addWidget(want.query, 1);
        m_rows->addLayout(row);
        setTabOrder(m_wants.empty() ? static_cast<QWidget*>(m_doctrine) : m_wants.back().query, want.count);
        setTabOrder(want.count, want.query);
        m_wants.push_back(want);
        return want.query;
    }

    Desk& m_desk;
    QComboBox* m_doctrine;
    QVBoxLayout* m_rows;
    std::vector<CardRef> m_doctrines;
    std::vector<WantRow> m_wants;
};

} // namespace

std::vector<Question*> makeStrengthQuestions(Desk& desk) {
    return {
        new PlainQuestion(
            {.key = "matchups",
             .title = Question::tr("Against opponents"),
             .introduction = Question::tr("Whom does it beat, how does it lose, and which of its cards win games?"),
             .quick = true},
            [](const Study& study, const Subject& subject, Progress& progress) {
                return deckReport(study, subject.deck.deck, opponentsOf(subject.deck.deck, subject.field), progress);
            }),
        new PlainQuestion(
            {.key = "goldfish",
             .title = Question::tr("Unopposed"),
             .introduction = Question::tr(
                 "How fast is the deck against an opponent who does nothing, and which doctrine should it start with?"),
             .needsField = false,
             .quick = true},
            [](const Study& study, const Subject& subject, Progress& progress) {
                return goldfishReport(study, subject.deck.deck, progress);
            }),
        new OddsQuestion(desk)};
}

} // namespace orbat::lab
