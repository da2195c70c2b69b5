#include "app/desktop/lab/questions/question.h"

#include <QFormLayout>

namespace orbat::lab {

Question::Question(Outline outline) : m_outline(std::move(outline)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows); // Labels above their fields leave room for any language.
    m_form->setVerticalSpacing(3);
}

Result<Inquiry> PlainQuestion::inquiry(const Subject& subject) const {
    return [measure = m_measure, subject](const Study& study, Progress& progress) {
        return measure(study, subject, progress);
    };
}

std::vector<Question*> makeQuestions(Desk& desk) {
    std::vector<Question*> questions;
    for (const auto make : {makeStrengthQuestions, makeImprovementQuestions, makeFairnessQuestions})
        std::ranges::copy(make(desk), std::back_inserter(questions));
    return questions;
}

} // namespace orbat::lab
