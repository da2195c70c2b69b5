#pragma once

#include "core/text/problem.h"

#include <QWidget>

#include <set>

class QListWidget;

namespace orbat {

struct Desk;

/// A set's custom fields, each with a tick that lets it out in releases and galleries. Those on a face always go.
class FieldTicks : public QWidget {
    Q_OBJECT

public:
    FieldTicks(Desk& desk, std::string setId, QWidget* parent = nullptr);

    [[nodiscard]] bool hasFields() const;
    /// Also remembers them for the set.
    [[nodiscard]] std::set<std::string> takeTicked() const;

private:
    Desk& m_desk;
    std::string m_setId;
    QListWidget* m_list;
};

} // namespace orbat
