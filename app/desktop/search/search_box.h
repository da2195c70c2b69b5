#pragma once

#include "core/cards/catalogue.h"
#include "core/search/query.h"

#include <QLineEdit>

#include <optional>

class QCompleter;
class QStringListModel;

namespace orbat {

/// A line for the search language. It completes fields and values, and underlines a fault and says what it is.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(QWidget* parent = nullptr);

    /// For the factions, traits and sets that it completes.
    void setCatalogue(CataloguePtr catalogue);
    /// While the text has a fault: as much of it as makes sense, or else the last query that did.
    [[nodiscard]] const Query& query() const { return m_query; }
    /// What is wrong with the text, in words; empty if nothing is.
    [[nodiscard]] QString hint() const;
    /// Where the fault begins, from the left of the box.
    [[nodiscard]] int faultX() const;

Q_SIGNALS:
    void queryChanged();
    /// Down or Enter was pressed with no completion open.
    void resultsWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void parse();
    void offerCompletions();
    void complete(const QString& choice);
    [[nodiscard]] int positionOf(std::size_t byte) const;
    [[nodiscard]] int xOf(std::size_t byte) const;

    CataloguePtr m_catalogue = std::make_shared<const Catalogue>();
    Query m_query;
    std::optional<QueryError> m_fault;
    TextSpan m_completing;
    QStringListModel* m_choices;
    QCompleter* m_completer;
};

} // namespace orbat
