#pragma once

#include <QWidget>

class QVBoxLayout;

namespace orbat {

/// The column of large buttons at the left of the window, one for each action.
class PageRail : public QWidget {
    Q_OBJECT

public:
    explicit PageRail(QWidget* parent = nullptr);

    void addButton(QAction* action);
    /// Pushes the buttons that follow to the foot.
    void addGap();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

} // namespace orbat
