#pragma once

#include <QListWidget>

namespace orbat::lab {

/// Named things to tick, whose ticks survive a change of the list.
class TickList : public QListWidget {
    Q_OBJECT

public:
    struct Entry {
        QString key;
        QString name;
        bool tickedAtFirst = false;
    };

    explicit TickList(QWidget* parent = nullptr);

    void setEntries(const std::vector<Entry>& entries);
    /// More than these scroll.
    void setMostRows(int rows);
    [[nodiscard]] bool isTicked(const QString& key) const { return m_ticks.value(key); }
    [[nodiscard]] QSize sizeHint() const override;

private:
    QHash<QString, bool> m_ticks;
    int m_mostRows = 7;
};

} // namespace orbat::lab
