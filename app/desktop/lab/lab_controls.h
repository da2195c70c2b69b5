#pragma once

#include "app/desktop/lab/questions/question.h"
#include "app/desktop/shell/open_deck.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace orbat::lab {

class TickList;

/// The lab's sidebar: the choices that all questions share, around the controls of the present one.
class LabControls : public QWidget {
    Q_OBJECT

public:
    /// Takes the questions as its children.
    LabControls(Desk& desk, std::vector<Question*> questions);

    void showQuestion(std::size_t index);
    void chooseDeck(DeckId id);
    /// None if the library has no deck.
    [[nodiscard]] std::optional<Subject> subject() const;
    [[nodiscard]] Study study() const;

Q_SIGNALS:
    /// Another deck was chosen, or the library changed.
    void subjectChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void proposeGames();
    void reload();
    void refreshQuestions();

    Desk& m_desk;
    std::vector<Question*> m_questions;
    std::vector<int> m_gamesByQuestion;
    std::size_t m_current = 0;
    bool m_stale = false;
    OpenDeckFollower m_builder;
    QComboBox* m_deck;
    TickList* m_field;
    QComboBox* m_format;
    QComboBox* m_bot;
    QSpinBox* m_games;
    QSpinBox* m_seed;
    QLabel* m_deckLabel;
    QLabel* m_fieldLabel;
    QWidget* m_runSettings;
    QFormLayout* m_runForm;
};

} // namespace orbat::lab
