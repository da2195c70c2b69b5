#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace orbat {

/// Asks what to find in cells, and what to put in its place. Escape hides it.
class ReplaceBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplaceBar(QWidget* parent);

    void open();
    [[nodiscard]] bool matches(const QString& cell) const;
    [[nodiscard]] QString replaced(QString cell) const;
    [[nodiscard]] bool inSelectionOnly() const;

Q_SIGNALS:
    void findWanted();
    void replaceWanted();
    void replaceAllWanted();
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Qt::CaseSensitivity sensitivity() const;

    QLineEdit* m_find;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QCheckBox* m_inSelection;
};

} // namespace orbat
