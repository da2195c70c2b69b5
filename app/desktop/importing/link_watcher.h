#pragma once

#include <QObject>

#include <map>

class QWidget;

namespace orbat {

struct Desk;
struct LinkedFile;

/// Offers to reload a linked file that has changed, once the user is back in the window and no dialog is open.
class LinkWatcher : public QObject {
    Q_OBJECT

public:
    LinkWatcher(Desk& desk, QWidget* window);

private:
    void check();
    void offer(const LinkedFile& link);

    Desk& m_desk;
    QWidget* m_window;
    std::map<QString, std::string> m_offered; // The stamp of each file when it was last offered.
};

} // namespace orbat
