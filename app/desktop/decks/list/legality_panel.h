#pragma once

#include "app/desktop/style/colors.h"
#include "core/decks/legality.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace orbat {

class Banner;
class DeckDocument;

Tone toneOf(Verdict verdict);

/// The verdict on the open deck, then each problem with its cards and fixes, then the warnings.
class LegalityPanel : public QWidget {
    Q_OBJECT

public:
    explicit LegalityPanel(DeckDocument& document, QWidget* parent = nullptr);

    /// The panel is as high as its content, up to this.
    void setHeightLimit(int height);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);
    void transcriptionWanted(const std::string& set);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    void fitHeight();

    QVBoxLayout* addFinding(QVBoxLayout& list, Tone tone, const QString& text, const Pile& cards);
    void addProblem(QVBoxLayout& list, const DeckProblem& problem);
    void addWarnings(QVBoxLayout& list);

    DeckDocument& m_document;
    Banner* m_verdict;
    QScrollArea* m_findings;
    int m_heightLimit = 240;
    bool m_warningsOpen = true;
};

} // namespace orbat
