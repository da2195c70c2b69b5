#pragma once

#include <QTimer>
#include <QWidget>

namespace orbat {

class SearchBox;

/// A bubble that points at the fault in a search box and says what it is, once the typing pauses.
/// It floats over the box's siblings, so nothing moves when it comes and goes.
class SearchHint : public QWidget {
    Q_OBJECT

public:
    explicit SearchHint(SearchBox& box, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void appear();

    SearchBox& m_box;
    QTimer m_pause;
    int m_tip = 0;
};

} // namespace orbat
