#pragma once

#include "app/desktop/style/colors.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace orbat {

/// A message in the page, with the icon and colour of its tone. Hidden while it has none.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Plain text. Removes the buttons of the message before.
    void showMessage(Tone tone, const QString& text);
    QPushButton* addButton(const QString& text, const std::function<void()>& clicked);
    void clear();
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    QLabel* m_text;
    QHBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
};

} // namespace orbat
