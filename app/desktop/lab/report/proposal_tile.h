#pragma once

#include "app/desktop/shell/desk.h"
#include "core/lab/reports/report.h"

#include <QFrame>

#include <array>

class QLabel;
class QPushButton;

namespace orbat {
class CardFace;
}

namespace orbat::lab {

/// One proposal: its cards, what it is, its figure, its reason, and a button.
class ProposalTile : public QFrame {
    Q_OBJECT

public:
    explicit ProposalTile(Desk& desk, QWidget* parent = nullptr);

    void setProposal(const Proposal& proposal);
    [[nodiscard]] QPushButton& button() const { return *m_button; }

private:
    Desk& m_desk;
    std::array<CardFace*, 3> m_faces{};
    QLabel* m_arrow;
    QLabel* m_title;
    QLabel* m_figure;
    QLabel* m_why;
    QPushButton* m_button;
};

} // namespace orbat::lab
