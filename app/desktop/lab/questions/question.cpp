#include "app/desktop/lab/questions/question.h"

#include <QFormLayout>

namespace orbat::lab {

QFormLayout* makeSidebarForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(3);
    return form;
}

Question::Question(Outline outline) : m_outline(std::move(outline)), m_form(makeSidebarForm(this)) {}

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
