#pragma once

#include "app/desktop/shell/desk.h"
#include "core/lab/advice/advisor.h"

#include <QWidget>

class QFormLayout;

namespace orbat::lab {

/// What the user has chosen for every question alike.
struct Subject {
    StoredDeck deck{};
    std::vector<Deck> field{};
};

struct Answer {
    Report report{};
    std::optional<Counsel> counsel{};
    DeckId deck = 0; // The deck that `counsel` is about.
};

/// Runs on another thread, so it owns all that it uses.
using Inquiry = std::function<Result<Answer>(const Study&, Progress&)>;

/// One tab of the lab: what it needs, the controls that only it has, and how to answer it.
class Question : public QWidget {
    Q_OBJECT

public:
    struct Outline {
        QString key;
        QString title;
        QString introduction;
        bool aboutDeck = true;
        bool needsField = true;
        bool quick = false;                 // Answered without being asked, whenever the deck changes.
        std::int64_t games = Study().games; // 0 for an exact answer.
        bool gamesInAll = false;
    };

    explicit Question(Outline outline);

    [[nodiscard]] const Outline& outline() const { return m_outline; }
    /// The chosen deck or the library has changed.
    virtual void refresh(const Deck& /*deck*/) {}
    virtual void chooseCard(const CardRef& /*card*/) {}
    [[nodiscard]] virtual Result<Inquiry> inquiry(const Subject& subject) const = 0;

Q_SIGNALS:
    void edited();

protected:
    [[nodiscard]] QFormLayout& form() const { return *m_form; }

private:
    Outline m_outline;
    QFormLayout* m_form;
};

/// Labels stand above their fields, which leaves room for any language.
QFormLayout* makeSidebarForm(QWidget* parent);

inline Result<Answer> answerOf(Result<Report> report) {
    return std::move(report).map([](Report&& value) { return Answer{std::move(value)}; });
}

Question* makeOddsQuestion(Desk& desk);
Question* makeAdviceQuestion();
Question* makeSetQuestion(Desk& desk);
Question* makeEditQuestion(Desk& desk);

/// All of them, in the order of their tabs.
std::vector<Question*> makeQuestions(Desk& desk);

} // namespace orbat::lab
