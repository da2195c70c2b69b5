#include "app/common/text.h"
#include "app/desktop/lab/questions/card_name_edit.h"
#include "app/desktop/lab/questions/question.h"
#include "core/cards/fields/cells.h"
#include "core/decks/card_lookup.h"
#include "core/lab/balance/balance.h"
#include "core/lab/studies/card_studies.h"
#include "core/lab/studies/matchups.h"
#include "core/support/try.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace orbat::lab {
namespace {

class SetQuestion : public Question {
public:
    using Measure = Result<Report> (*)(const Study&, const std::string& set, std::span<const Deck> field, Progress&);

    SetQuestion(Desk& desk, Outline outline, Measure measure)
        : Question(std::move(outline)), m_desk(desk), m_measure(measure), m_set(new QComboBox) {
        m_set->setObjectName(this->outline().key + "Set");
        m_set->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Question::tr("Set"), m_set);
    }

    void refresh(const StoredDeck& /*deck*/) override {
        const QVariant chosen = m_set->currentData();
        m_set->clear();
        for (const CardSet& set : m_desk.session.catalogue()->sets())
            m_set->addItem(qs(set.name.empty() ? set.id : set.name), qs(set.id));
        m_set->setCurrentIndex(std::max(0, m_set->findData(chosen)));
    }

    void chooseCard(const CardRef& card) override { m_set->setCurrentIndex(m_set->findData(qs(card.set))); }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        return [measure = m_measure, set = m_set->currentData().toString().toStdString(), field = subject.field](
                   const Study& study, Progress& progress) { return measure(study, set, field, progress); };
    }

private:
    Desk& m_desk;
    Measure m_measure;
    QComboBox* m_set;
};

class EditQuestion : public Question {
public:
    explicit EditQuestion(Desk& desk)
        : Question({.topic = Topic::Fairness,
                    .key = "edit",
                    .title = Question::tr("One edit"),
                    .introduction = Question::tr(
                        "Did an edit make a card stronger? Its decks play the same games with both versions."),
                    .aboutDeck = false}),
          m_desk(desk), m_name(makeCardNameEdit(desk.session)), m_version(new QComboBox) {
        m_name->setObjectName("editedCard");
        m_version->setObjectName("earlierVersion");
        m_version->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Question::tr("Card"), m_name);
        form().addRow(Question::tr("Compare with"), m_version);
        connect(m_name, &QLineEdit::textChanged, this, [this] { listVersions(); });
    }

    void refresh(const StoredDeck& /*deck*/) override { listVersions(); }

    void chooseCard(const CardRef& ref) override {
        const Catalogue& catalogue = *m_desk.session.catalogue();
        if (const Card* card = catalogue.find(ref))
            m_name->setText(
                qs(catalogue.named(card->name).size() > 1 ? card->name + " (" + card->set + ')' : card->name));
    }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        ORBAT_TRY(const std::vector<CardRevision> earlier, earlierVersions(typedCard()));
        const auto chosen =
            std::min(earlier.size() - 1, static_cast<std::size_t>(std::max(0, m_version->currentIndex())));
        return [before = earlier[chosen].card, field = subject.field](const Study& study, Progress& progress) {
            return editReport(study, before, field, progress);
        };
    }

private:
    [[nodiscard]] Result<FoundCard> typedCard() const {
        if (m_name->text().trimmed().isEmpty())
            return fail(msg("Lab", "Type the name of a card that you have edited."));
        return lookUpCard(*m_desk.session.catalogue(), m_name->text().toStdString());
    }

    [[nodiscard]] Result<std::vector<CardRevision>> earlierVersions(const Result<FoundCard>& typed) const {
        ORBAT_TRY(const FoundCard found, typed);
        return m_desk.session.library().cards().earlierPlayingVersions(*found.card);
    }

    void listVersions() {
        const int chosen = m_version->currentIndex();
        m_version->clear();
        const Result<FoundCard> typed = typedCard();
        for (const CardRevision& version : earlierVersions(typed).value_or(std::vector<CardRevision>())) {
            QStringList fields;
            for (const FieldChange& change : diffCards(version.card, *typed->card))
                fields << worded(change.label());
            fields << QLocale().toString(version.savedAt.toLocalTime(), QLocale::ShortFormat);
            m_version->addItem(fields.join(" · "));
        }
        m_version->setCurrentIndex(chosen > 0 && chosen < m_version->count() ? chosen : 0);
        m_version->setEnabled(m_version->count() > 0);
    }

    Desk& m_desk;
    QLineEdit* m_name;
    QComboBox* m_version;
};

} // namespace

std::vector<Question*> makeFairnessQuestions(Desk& desk) {
    return {
        new SetQuestion(
            desk,
            {.topic = Topic::Fairness,
             .key = "balance",
             .title = Question::tr("Balance"),
             .introduction = Question::tr(
                 "Builds decks for the set to see how its factions fare, then looks for bargains and duds, and proposes an edit for each. It takes a minute or two."),
             .aboutDeck = false,
             .games = defaultBalanceGames,
             .gamesInAll = true},
            [](const Study& study, const std::string& set, std::span<const Deck> field, Progress& progress) {
                return balanceSet(study, set, field, progress).map(&Balance::report);
            }),
        new PlainQuestion({.topic = Topic::Fairness,
                           .key = "field",
                           .title = Question::tr("Deck against deck"),
                           .introduction = Question::tr(
                               "All against all. A cell has colour only if its whole interval is on one side of 50 %."),
                           .aboutDeck = false},
                          [](const Study& study, const Subject& subject, Progress& progress) {
                              return fieldReport(study, subject.field, progress);
                          }),
        new SetQuestion(
            desk,
            {.topic = Topic::Fairness,
             .key = "set",
             .title = Question::tr("Every card"),
             .introduction = Question::tr("How often is each card of a set played, and does being dealt it win games?"),
             .aboutDeck = false},
            setReport),
        new EditQuestion(desk)};
}

} // namespace orbat::lab
