#include "app/desktop/lab/questions/question.h"

#include "core/lab/studies/card_studies.h"
#include "core/lab/studies/goldfish.h"
#include "core/lab/studies/matchups.h"
#include "core/lab/studies/series.h"

#include <QFormLayout>

namespace orbat::lab {
namespace {

/// A question without controls of its own.
class PlainQuestion : public Question {
public:
    using Measure = Result<Report> (*)(const Study&, const Subject&, Progress&);

    PlainQuestion(Outline outline, Measure measure) : Question(std::move(outline)), m_measure(measure) {}

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        return [measure = m_measure, subject](const Study& study, Progress& progress) {
            return answerOf(measure(study, subject, progress));
        };
    }

private:
    Measure m_measure;
};

} // namespace

QFormLayout* makeSidebarForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(3);
    return form;
}

Question::Question(Outline outline) : m_outline(std::move(outline)), m_form(makeSidebarForm(this)) {}

std::vector<Question*> makeQuestions(Desk& desk) {
    return {
        new PlainQuestion(
            {.key = "goldfish",
             .title = Question::tr("Goldfish"),
             .introduction = Question::tr(
                 "How fast is the deck against an opponent who does nothing, and which doctrine should it start with?"),
             .needsField = false,
             .quick = true},
            [](const Study& study, const Subject& subject, Progress& progress) {
                return goldfishReport(study, subject.deck.deck, progress);
            }),
        makeOddsQuestion(desk),
        new PlainQuestion({"matchups", Question::tr("Matchups"),
                           Question::tr("Which decks does it beat? Any of the games can be replayed.")},
                          [](const Study& study, const Subject& subject, Progress& progress) {
                              return matchupReport(study, subject.deck.deck,
                                                   opponentsOf(subject.deck.deck, subject.field), progress);
                          }),
        new PlainQuestion(
            {"cards", Question::tr("Cards"), Question::tr("Which of its cards win games, and which stay in the hand?")},
            [](const Study& study, const Subject& subject, Progress& progress) {
                return cardReport(study, subject.deck.deck, opponentsOf(subject.deck.deck, subject.field), progress);
            }),
        makeAdviceQuestion(),
        new PlainQuestion({.key = "field",
                           .title = Question::tr("Heat map"),
                           .introduction = Question::tr(
                               "All against all. A cell has colour only if its whole interval is on one side of 50 %."),
                           .aboutDeck = false,
                           .games = 1000},
                          [](const Study& study, const Subject& subject, Progress& progress) {
                              return fieldReport(study, subject.field, progress);
                          }),
        makeSetQuestion(desk),
        makeEditQuestion(desk)};
}

} // namespace orbat::lab
