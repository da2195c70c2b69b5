#pragma once

#include "core/cards/abilities/card_abilities.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <vector>

class QVBoxLayout;

namespace orbat {

class AbilityBox;
class Banner;
class Job;

/// The box for an ability, and beneath it how Orbat reads each sentence, or why it cannot play it.
class AbilityEditor : public QWidget {
    Q_OBJECT

public:
    explicit AbilityEditor(QWidget* parent = nullptr);

    /// The card that has the ability: its kind and name decide what the words mean.
    void setBearer(const Card& card, std::span<const CardSet> sets);
    void setWords(const std::string& words);
    [[nodiscard]] AbilityBox& box() const { return *m_box; }

Q_SIGNALS:
    /// By the user, never by `setWords`.
    void edited();

protected:
    void changeEvent(QEvent* event) override;

private:
    void read();
    void lookForNearest();
    void showPassages(const std::vector<Passage>& passages);
    void showPassage(Banner& line, const Passage& passage, bool quoted);

    AbilityBox* m_box;
    QVBoxLayout* m_column;
    std::vector<Banner*> m_lines;
    Card m_card;
    std::vector<CardSet> m_sets;
    QTimer m_pause; // The nearest sentence is looked for once the typing stops.
    QPointer<Job> m_looking;
    bool m_loading = false;
};

} // namespace orbat
