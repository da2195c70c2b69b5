#pragma once

#include "core/lab/reports/report.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace orbat {
class Banner;
class Chart;
} // namespace orbat

namespace orbat::lab {

class ReplayPicker;
class SectionTable;

/// A report as a page, with its answer first. Showing a later state of the same report changes its figures and nothing
/// else.
class ReportView : public QScrollArea {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    void showReport(const Report& report);
    /// What stands on the page before there is a report.
    void showIntroduction(const QString& title, const QString& text);
    /// Puts a widget between the findings and the sections.
    void addAboveSections(QWidget* widget);

Q_SIGNALS:
    void cardChosen(const orbat::CardRef& card);
    void cardActivated(const orbat::CardRef& card);
    void replayPicked(const orbat::lab::Replays& replays, std::int64_t game);

private:
    struct Block {
        QWidget* frame;
        QLabel* title;
        QLabel* note;
        Banner* unplayed;
        Chart* chart;
        SectionTable* table;
        ReplayPicker* replays;
    };

    Block makeBlock();
    void keepBlocks(std::size_t count);
    void follow(const Block& block);

    QLabel* m_title;
    QLabel* m_method;
    QLabel* m_findings;
    Banner* m_unplayed; // For the proposals.
    QVBoxLayout* m_column;
    std::vector<Block> m_blocks;
};

} // namespace orbat::lab
