#pragma once

#include "app/desktop/shell/desk.h"
#include "core/lab/studies/study.h"

#include <QWidget>

class QFormLayout;

namespace orbat::lab {

/// What people come to the lab to learn. Each is a tab.
enum class Topic : std::uint8_t { Strength, Improvement, Fairness };

/// What the user has chosen for every question alike.
struct Subject {
    StoredDeck deck{};
    std::vector<Deck> field{};
};

/// Runs on another thread, so it owns all that it uses.
using Inquiry = std::function<Result<Report>(const Study&, Progress&)>;

/// One way to ask about a topic: what it needs, the controls that only it has, and how to answer it.
class Question : public QWidget {
    Q_OBJECT

public:
    struct Outline {
        Topic topic = Topic::Strength;
        QString key;
        QString title;
        QString introduction;
        bool aboutDeck = true;
        bool needsField = true;
        bool quick = false;                       // Answered without being asked, whenever the deck changes.
        std::int64_t games = defaultPairingGames; // With the expert bot; 0 for an exact answer.
        bool gamesInAll = false;
    };

    explicit Question(Outline outline);

    [[nodiscard]] const Outline& outline() const { return m_outline; }
    /// The chosen deck or the library has changed.
    virtual void refresh(const StoredDeck& /*deck*/) {}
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

/// A question without controls of its own.
class PlainQuestion : public Question {
public:
    using Measure = Result<Report> (*)(const Study&, const Subject&, Progress&);

    PlainQuestion(Outline outline, Measure measure) : Question(std::move(outline)), m_measure(measure) {}

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override;

private:
    Measure m_measure;
};

/// Those of each topic, the one that answers it best first.
std::vector<Question*> makeStrengthQuestions(Desk& desk);
std::vector<Question*> makeImprovementQuestions(Desk& desk);
std::vector<Question*> makeFairnessQuestions(Desk& desk);

/// All of them, in that order.
std::vector<Question*> makeQuestions(Desk& desk);

} // namespace orbat::lab
