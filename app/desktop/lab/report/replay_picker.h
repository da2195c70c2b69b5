#pragma once

#include "core/lab/reports/report.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSpinBox;

namespace orbat::lab {

/// Offers the games behind a figure: typical ones by name, and any by its number.
class ReplayPicker : public QWidget {
    Q_OBJECT

public:
    explicit ReplayPicker(QWidget* parent = nullptr);

    /// Disabled while there are no games.
    void offer(const Replays& replays, const QString& name);
    /// The first example: a typical loss, if there was one.
    void pickTypical();

Q_SIGNALS:
    void picked(const orbat::lab::Replays& replays, std::int64_t game);

private:
    Replays m_replays;
    QMenu* m_typical;
    QSpinBox* m_number;
    QLabel* m_name;
};

} // namespace orbat::lab
