#pragma once

#include <QListView>

namespace orbat {

class LogModel;
class MatchController;

/// All that has happened, a line each. Choosing a line rewinds the table to it; later lines stay, greyed.
class LogView : public QListView {
    Q_OBJECT

public:
    explicit LogView(MatchController& controller, QWidget* parent = nullptr);

Q_SIGNALS:
    void ruleRequested(const QString& number);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void follow();
    void rewindTo(const QModelIndex& line);
    [[nodiscard]] QString ruleAt(QPoint point) const;

    MatchController& m_controller;
    LogModel* m_lines;
};

} // namespace orbat
