#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace orbat {

class LibrarySession;
class PrintListModel;

/// The list of cards to print, with the means to change their counts and to add others.
class PrintCardList : public QWidget {
    Q_OBJECT

public:
    PrintCardList(const LibrarySession& session, PrintListModel& model, QWidget* parent = nullptr);

private:
    void changeSelected(const std::function<int(int)>& fromPresent);
    void offerNames(const QString& typed);
    void addTypedCard();

    const LibrarySession& m_session;
    PrintListModel& m_model;
    QTreeView* m_view;
    QLineEdit* m_name;
    QLabel* m_hint;
};

} // namespace orbat
