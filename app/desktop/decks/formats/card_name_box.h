#pragma once

#include "core/cards/catalogue.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStringListModel;

namespace orbat {

/// A line that completes card names, with an Add button. A name that is no card's gets the nearest ones.
class CardNameBox : public QWidget {
    Q_OBJECT

public:
    explicit CardNameBox(CataloguePtr catalogue, QWidget* parent = nullptr);

Q_SIGNALS:
    void cardAdded(const orbat::Card& card);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void suggest();
    void add();

    CataloguePtr m_catalogue;
    QLineEdit* m_name;
    QStringListModel* m_suggestions;
    QLabel* m_fault;
};

} // namespace orbat
